//! The words on the player's buttons and panels. `Captions` in model.js lists the same keys.

use super::Model;
use crate::common::locale::{either, say};
use crate::picture::prose::amount;
use std::collections::BTreeMap;

/// The line of a node that shows its count.
pub fn count_line(count: impl std::fmt::Display) -> String {
    say!("in-degree {count}", "入度 {count}")
}

/// That line in a picture that does not move, with the count before the search and after it.
pub fn still_count_line((first, last): (usize, usize)) -> String {
    if first == last { count_line(first) } else { count_line(format!("{first}→{last}")) }
}

/// The name of a level of a map. A layer of the search is 层 too, so Chinese needs another word.
fn level_name(number: impl std::fmt::Display) -> String {
    say!("level {number}", "楼层 {number}")
}

impl Model {
    /// What stands above a level of the map, which counts from 0 here.
    pub(in crate::picture) fn heading(&self, level: usize) -> String {
        let map = &self.picture.map;
        map.tables.get(level).cloned().unwrap_or_else(|| level_name(level + map.origin))
    }

    /// The player puts a number or a name in place of each `{}`.
    pub(in crate::picture) fn captions(&self) -> BTreeMap<&str, String> {
        let lines = amount(self.picture.words.answer.len(), "line", "行");
        let sizes = match self.tally.is_of_regions {
            true => either("The sizes of the regions", "各连通块的状态数"),
            false => either("The sizes of the layers", "各层的状态数"),
        };
        let fixed = [
            ("drawing", either("The search", "搜索过程")),
            ("controls", either("Player", "播放器")),
            ("layerBack", either("A layer back (Up)", "后退一层（↑）")),
            ("back", either("A step back (Left)", "后退一步（←）")),
            ("playOrPause", either("Play or pause (Space)", "播放或暂停（空格）")),
            ("play", either("Play", "播放")),
            ("pause", either("Pause", "暂停")),
            ("forward", either("A step forward (Right)", "前进一步（→）")),
            ("layerForward", either("A layer forward (Down)", "前进一层（↓）")),
            ("speed", either("Speed", "速度")),
            ("slow", either("slow", "慢速")),
            ("normal", either("normal", "中速")),
            ("fast", either("fast", "快速")),
            ("fastest", either("fastest", "最快")),
            ("step", either("Step", "进度")),
            ("zoomOut", either("Zoom out (-)", "缩小（-）")),
            ("zoomIn", either("Zoom in (+)", "放大（+）")),
            ("showAll", either("Show all", "显示全图")),
            ("zoomToRead", either("Zoom to read", "放大看清")),
            ("layer", self.tally.layer_word()),
            ("unit", self.tally.unit()),
            ("states", either("states", "状态数")),
            ("layerNumber", either("layer {}", "第 {} 层")),
            ("isInLayer", either("{} is in layer {}.", "{} 在第 {} 层。")),
            ("inQueue", either("in the queue", "队列长度")),
            ("reached", either("states reached", "已到达的状态")),
            ("inUnit", either("states in it", "其中的状态")),
            ("movesMade", either("moves made", "已走步数")),
            ("movesLeft", either("moves left", "剩余步数")),
            ("queue", either("The queue, front first", "队列（队首在前）")),
            ("empty", either("empty", "空")),
            ("more", either("… {} more …", "……另有 {} 个……")),
            ("route", either("The route", "路径")),
            ("sizes", sizes),
            ("answerIsCut", either("… scroll for the rest", "……滚动可以看到其余部分")),
            ("legend", either("Legend", "图例")),
            (
                "why",
                either(
                    "A layer is all the states that are equally far from where the search began. \
                 The queue hands them out layer by layer, so nothing nearer is left untried.",
                    "离搜索的起点一样远的状态组成一层。\
                     队列让状态一层一层地出队，所以不会漏掉更近的。",
                ),
            ),
        ];
        let made = [
            ("level", level_name("{}")),
            ("count", count_line("{}")),
            ("answer", say!("The answer, {lines}", "答案（共 {lines}）")),
        ];
        let fixed = fixed.into_iter().chain(self.replacements());
        fixed.map(|(key, words)| (key, words.into())).chain(made).collect()
    }

    /// The captions that differ where a layer is not a number of moves from the start.
    fn replacements(&self) -> Vec<(&'static str, &'static str)> {
        if self.picture.is_heap() {
            let why = either(
                "The heap always hands out its cheapest state. No move lowers a cost, so nothing \
                 that still waits can lead to that state for less.",
                "堆总是让代价最小的状态先出队。走一步不会让代价变小，\
                 所以从还在堆里的状态出发，不可能更便宜地到达它。",
            );
            vec![
                ("layerNumber", either("cost {}", "代价 {}")),
                ("isInLayer", either("{} costs {}.", "{} 的代价是 {}。")),
                ("inQueue", either("in the heap", "堆中的状态")),
                ("queue", either("The heap, cheapest first", "堆（代价小的在前）")),
                ("why", why),
            ]
        } else if self.picture.has_counts() {
            let why = either(
                "A node joins the queue only when its in-degree is 0. So it leaves after \
                 every node that has an arrow to it.",
                "入度减到 0 的结点才入队，所以它出队时，有箭头指向它的结点都已经出队了。",
            );
            vec![("why", why)]
        } else {
            Vec::new()
        }
    }
}
