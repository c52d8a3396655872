//! What each mark of a picture means. Only those that the picture has are listed.

use super::View;
use super::captions::count_line;
use super::nodes::Layout;
use super::replay::Replay;
use super::sheet::Sheet;
use super::tally::Tally;
use crate::common::locale::{either, say};
use crate::picture::Picture;
use crate::picture::description::{FLOOR, OUTSIDE, WALL};
use itertools::Itertools;
use serde::Serialize;

#[derive(Serialize)]
pub struct Entry {
    pub look: Look,
    /// Whose colour it has.
    pub front: usize,
    /// The text of a look that is text.
    pub sample: String,
    pub meaning: String,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    Mark,
    Wall,
    Partition,
    Floor,
    Outside,
    Reached,
    Number,
    Label,
    Revisit,
    Route,
    Climb,
    Refused,
    Edge,
    Unused,
    // The rest are drawn only by the player.
    Waiting,
    Taken,
    Added,
    Forward,
    Count,
    Earlier,
    Body,
    Unseen,
}

struct Legend<'a> {
    picture: &'a Picture,
    entries: Vec<Entry>,
}

pub fn of(picture: &Picture, view: &View, tally: &Tally, replay: &Replay) -> Vec<Entry> {
    let mut legend = Legend { picture, entries: Vec::new() };
    let numbers = picture
        .words
        .numbers
        .as_deref()
        .unwrap_or(either("steps from the start", "从起点出发的步数"));
    match view {
        View::Map(sheet) => {
            legend.ground();
            legend.text(Look::Number, "5", numbers);
            legend.on_map(sheet, replay);
            legend.search(replay);
        }
        View::Nodes(layout) => {
            legend.labels();
            legend.text(Look::Number, tally.layer_word(), numbers);
            legend.nodes(layout);
            legend.search(replay);
        }
        View::Bars => {
            legend.labels();
            let meaning = if !tally.is_of_regions {
                numbers
            } else {
                either("all that one search reaches", "一次搜索能到达的全部状态")
            };
            legend.text(Look::Number, tally.unit(), meaning);
            let unit = tally.unit();
            legend.add(Look::Reached, say!("the states of a {unit}", "各{unit}的状态"));
            legend.add(Look::Waiting, say!("those of the current {unit}", "当前{unit}的状态"));
        }
    }
    legend.entries
}

impl Legend<'_> {
    fn add(&mut self, look: Look, meaning: impl Into<String>) {
        self.text(look, "", meaning);
    }

    fn add_if(&mut self, is_drawn: bool, look: Look, meaning: impl Into<String>) {
        if is_drawn {
            self.add(look, meaning);
        }
    }

    fn text(&mut self, look: Look, sample: &str, meaning: impl Into<String>) {
        self.entries.push(Entry { look, front: 0, sample: sample.into(), meaning: meaning.into() });
    }

    fn ground(&mut self) {
        let Picture { map, words, .. } = self.picture;
        let given = |character| words.marks.iter().position(|mark| mark.0.contains(character));
        let marks = (0..map.characters.len()).filter_map(|cell| map.mark(cell)).unique().sorted();
        let groups = marks.into_group_map_by(|&mark| given(mark).unwrap_or(usize::MAX));
        for (number, marks) in groups.into_iter().sorted() {
            let meaning =
                words
                    .marks
                    .get(number)
                    .map_or(either("as on the input's map", "输入的地图上的字符"), |mark| &mark.1);
            self.text(Look::Mark, &String::from_iter(marks), meaning);
        }
        for (look, character, usual) in [
            (Look::Wall, WALL, either("a wall", "墙")),
            (Look::Floor, FLOOR, either("not reached", "还没到达")),
            (Look::Outside, OUTSIDE, either("outside", "外面")),
        ] {
            let is_beneath = look == Look::Wall && !map.marked_walls.is_empty();
            let meaning = given(character).map_or(usual, |number| &words.marks[number].1);
            self.add_if(is_beneath || map.characters.contains(&character), look, meaning);
        }
        let meaning = either("a wall between cells", "格子之间的墙");
        self.add_if(!map.partitions.is_empty(), Look::Partition, meaning);
    }

    fn labels(&mut self) {
        let Picture { states, words, .. } = self.picture;
        if let Some(label) = states.iter().map(|state| state.lines()).find(|it| !it.is_empty()) {
            let usual = if states[0].cells.is_empty() {
                either("a state", "一个状态")
            } else {
                either("what the state carries", "状态携带的信息")
            };
            self.text(Look::Label, &label.join("/"), words.labels.as_deref().unwrap_or(usual));
        }
    }

    fn on_map(&mut self, sheet: &Sheet, replay: &Replay) {
        let picture = self.picture;
        self.labels();
        if !replay.order.iter().map(|&state| picture.states[state].head()).all_unique() {
            self.text(
                Look::Count,
                "×3",
                either(
                    "three states here; click or tap to list them",
                    "这一格有 3 个状态，点击可以列出",
                ),
            );
        }
        let visits = replay.visits(picture);
        let later = visits.values().flat_map(|states| &states[1..]).collect_vec();
        if !later.is_empty() {
            let meaning = either(
                "first reached in layer 2, and on the route in layer 4",
                "在第 2 层首次到达，路径在第 4 层经过这里",
            );
            self.text(Look::Revisit, "2/4", meaning);
        }
        if later.iter().any(|&&state| !picture.states[state].label.is_empty()) {
            let meaning =
                either("in thin type: a visit off the route", "细体：不在路径上的一次到达");
            self.text(Look::Earlier, "5", meaning);
        }
        let has_body = picture.states.iter().any(|state| state.cells.len() > 1);
        self.add_if(
            has_body,
            Look::Body,
            either("the whole of the current state", "当前状态占据的所有格子"),
        );
        self.add_if(!picture.route.is_empty(), Look::Route, either("the route", "路径"));
        let climbs = sheet.arrows.iter().any(|arrow| arrow.climbs);
        self.add_if(
            climbs,
            Look::Climb,
            either("the route goes to another level", "路径通往另一个楼层"),
        );
        self.refusals(sheet.crosses.iter().map(|cross| cross.refusal));
    }

    fn nodes(&mut self, layout: &Layout) {
        if self.picture.has_counts() {
            self.counts(layout);
        } else {
            self.edges(layout);
        }
        self.add_if(!self.picture.route.is_empty(), Look::Route, either("the route", "路径"));
        self.refusals(0..self.picture.refusals.len());
        let has_unseen = layout.rows.len() > 1 || layout.rows[0].layer.is_none();
        self.add_if(has_unseen, Look::Unseen, either("not reached", "还没到达"));
    }

    fn edges(&mut self, layout: &Layout) {
        let has_edge = |is_move| layout.edges.iter().any(|edge| edge.is_move == is_move);
        let meaning = if self.picture.is_heap() {
            either(
                "a move that was the cheapest so far to its state",
                "当时最便宜地到达某个状态的一步",
            )
        } else {
            either("a move that reached a new state", "到达新状态的一步")
        };
        self.add_if(has_edge(true), Look::Edge, meaning);
        self.add_if(
            has_edge(false),
            Look::Unused,
            either("an edge that the search did not need", "搜索没有用到的边"),
        );
    }

    fn counts(&mut self, layout: &Layout) {
        let meaning = either("two arrows to it still count", "还有 2 条没删掉的边指向它");
        self.text(Look::Label, &count_line(2), meaning);
        let has_edges = !layout.edges.is_empty();
        self.add_if(has_edges, Look::Edge, either("an arrow that still counts", "还没删掉的边"));
        let meaning =
            either("an arrow from a node that has been taken", "起点已经出队，删掉了的边");
        self.add_if(has_edges, Look::Unused, meaning);
    }

    fn refusals(&mut self, drawn: impl Iterator<Item = usize>) {
        let reasons = drawn.map(|number| &self.picture.refusals[number].why).unique().collect_vec();
        let meaning = match reasons[..] {
            [] => return,
            [why] => say!("a refused move: {why}", "不能走的一步：{why}"),
            [why, other] => {
                say!("a refused move: {why}; or {other}", "不能走的一步：{why}；或者{other}")
            }
            [why, ..] => say!("a refused move, as when {why}", "不能走的一步，例如：{why}"),
        };
        self.add(Look::Refused, meaning);
    }

    fn search(&mut self, replay: &Replay) {
        let picture = self.picture;
        let waiting = match (replay.is_by_state, picture.lists_all()) {
            (true, _) if picture.is_heap() => either("in the heap", "在堆中"),
            (true, _) => either("in the queue", "在队列中"),
            (false, true) => either("in the current layer", "在当前这一层"),
            (false, false) => either("first reached in the current layer", "在当前这一层首次到达"),
        };
        let fronts =
            replay.order.iter().map(|&state| picture.states[state].front).unique().sorted();
        for front in fronts {
            let whose = if picture.fronts.len() > 1 {
                picture.fronts[front].clone() + either(": ", "：")
            } else {
                String::new()
            };
            for (look, what) in
                [(Look::Reached, either("reached", "已到达")), (Look::Waiting, waiting)]
            {
                self.entries.push(Entry {
                    look,
                    front,
                    sample: String::new(),
                    meaning: format!("{whose}{what}"),
                });
            }
        }
        self.add_if(
            replay.is_by_state || !picture.route.is_empty(),
            Look::Taken,
            either("the current state", "当前状态"),
        );
        let (added, forward) = if picture.is_heap() {
            (
                either("just added to the heap", "刚刚加入堆"),
                either("just reached for less", "代价刚刚变小"),
            )
        } else {
            (
                either("just added to the queue", "刚刚入队"),
                either("brought forward by a free move", "因不花代价的一步而提前"),
            )
        };
        self.add_if(replay.is_by_state, Look::Added, added);
        self.add_if(replay.joins.len() > replay.order.len(), Look::Forward, forward);
    }
}
