//! What is said of each step of the search, of each move of the route, and of the result.

use super::Model;
use super::replay::{Kind, Step};
use crate::common::locale::{either, say};
use crate::common::text::grouped;
use crate::picture::description::Refusal;
use crate::picture::prose::{amount, listed, paragraph};
use itertools::{Itertools, chain};
use std::collections::{BTreeMap, HashSet};

/// More states than this are only counted.
const MOST_NAMED: usize = 3;
/// A longer answer is not part of the ending.
const SHORT_ANSWER: usize = 40;

/// The states that one step puts in the queue.
#[derive(Default)]
struct Arrivals {
    /// These are new, and wait in a later layer.
    later: Vec<usize>,
    /// These are new, and join the current layer.
    now: Vec<usize>,
    /// These were waiting already, and a cheaper move brings them forward.
    forward: Vec<usize>,
    /// The layer that each of all these joins.
    layers: BTreeMap<usize, usize>,
}

impl Model {
    /// A paragraph for each of the search's steps, and then for each state of the route.
    pub(in crate::picture) fn narration(&self) -> Vec<String> {
        let refusals = self.refusals_by_state();
        let refused = |state: usize| refusals.get(&state).cloned().unwrap_or_default();
        let steps = self.replay.steps.iter().zip(self.arrivals()).enumerate();
        let search = steps.map(|(number, (step, arrivals))| {
            let is_last = number + 1 == self.replay.steps.len();
            let starts = || self.names(&arrivals.now);
            match step.kind {
                Kind::Start if self.picture.is_heap() => {
                    let starts = starts();
                    paragraph([say!(
                        "The heap starts with {starts}.",
                        "一开始，堆里只有 {starts}。"
                    )])
                }
                Kind::Start => {
                    let starts = starts();
                    paragraph([say!("The queue starts with {starts}.", "一开始，{starts} 入队。")])
                }
                Kind::Restart => {
                    let starts = starts();
                    paragraph([say!(
                        "The queue is empty, so a new search starts at {starts}.",
                        "队列空了，从 {starts} 开始新的一次搜索。"
                    )])
                }
                Kind::Take => {
                    let refused = refused(self.replay.order[step.taken - 1]);
                    if self.picture.is_heap() {
                        self.taking_from_heap(step, &arrivals, refused, is_last)
                    } else {
                        self.taking(step, &arrivals, refused, is_last)
                    }
                }
                Kind::Layer => self.whole_layer(step.layer, is_last),
                Kind::Empty if self.tally.sizes.is_empty() => {
                    say!("There is no start, so the queue is empty.", "没有起点，队列是空的。")
                }
                Kind::Empty => say!(
                    "Nothing new can be reached, so the queue is empty.",
                    "再也到不了新的状态，队列空了。"
                ),
            }
        });
        let mut visited = HashSet::new();
        let route = self.picture.route.iter().enumerate().map(|(step, &state)| {
            let is_back = self.picture.states[state].head().is_some_and(|it| !visited.insert(it));
            let back = is_back.then(|| {
                say!(
                    "It has been on this cell before, in another state.",
                    "之前到过这一格，但那时的状态不同。"
                )
            });
            // On a map a refusal names its cell, and may explain a detour. Any other would read
            // as a refusal of the move that was just made.
            let refused = self.picture.states[state].head().map(|_| refused(state));
            paragraph(chain!([self.route_move(step)], back, refused))
        });
        search.chain(route).collect()
    }

    /// For each state that has refused moves, a sentence for each reason.
    pub(in crate::picture) fn refusals_by_state(&self) -> BTreeMap<usize, String> {
        let sentences = |own: Vec<&Refusal>| {
            paragraph(own.iter().map(|refusal| &refusal.why).unique().map(|why| {
                let cells = own.iter().filter(|it| it.why == *why).filter_map(|it| it.cell);
                match listed(&cells.map(|cell| self.picture.map.place(cell)).collect_vec(), "or") {
                    places if places.is_empty() => {
                        say!("One move is refused: {why}.", "有一种走法不行：{why}。")
                    }
                    places => say!(
                        "From here it cannot go to {places}: {why}.",
                        "从这里不能走到 {places}：{why}。"
                    ),
                }
            }))
        };
        let by_state = self.picture.refusals.iter().into_group_map_by(|refusal| refusal.from);
        by_state.into_iter().map(|(state, own)| (state, sentences(own))).collect()
    }

    /// What stands before a state's text to say whose it is. With one front that is nothing.
    pub(in crate::picture) fn whose(&self, front: usize) -> String {
        match &self.picture.fronts[..] {
            [] | [_] => String::new(),
            // A node is not a place that a front could be at.
            fronts if self.picture.map.levels() == 0 => {
                either(format!("{}'s ", fronts[front]), format!("{} ", fronts[front]))
            }
            fronts => either(format!("{} at ", fronts[front]), format!("{} ", fronts[front])),
        }
    }

    /// What the search found and why that is the best, and the answer too if it is one short line.
    pub(in crate::picture) fn ending(&self) -> String {
        let (picture, target) = (&self.picture, self.target());
        let result = picture.words.result.clone().unwrap_or_else(|| match picture.route.len() {
            0 => say!("no route", "没有路径"),
            states => {
                let steps = amount(states - 1, "step", "步");
                say!("route of {steps}", "路径共 {steps}")
            }
        });
        let has_target = picture.words.target.is_some() || picture.words.result.is_none();
        let reason = if picture.stop.is_some() && picture.is_heap() {
            let cost = grouped(picture.layer_number(self.tally.sizes.len().saturating_sub(1)));
            say!(
                "The heap hands out {target} at cost {cost} and holds nothing cheaper, so no route is better.",
                "{target} 出队时的代价是 {cost}，堆里没有更便宜的状态，所以没有更优的路径。"
            )
        } else if picture.stop.is_some() {
            let layer = grouped(self.tally.sizes.len().saturating_sub(1));
            say!(
                "The search first reaches {target} in layer {layer}, so no route is better.",
                "搜索在第 {layer} 层第一次到达 {target}，所以没有更优的路径。"
            )
        } else if picture.route.is_empty() && has_target {
            let queue =
                if picture.is_heap() { either("heap", "堆") } else { either("queue", "队列") };
            say!(
                "The {queue} ran empty, and the search never reached {target}.",
                "直到{queue}变空，搜索也没有到达 {target}。"
            )
        } else {
            String::new()
        };
        let answer = match self.short_answer() {
            Some("") => say!("The answer is an empty line.", "答案是一个空行。"),
            Some(answer) => say!("Answer: {answer}", "答案：{answer}"),
            None => String::new(),
        };
        // The answer's own spaces are kept.
        let ending = paragraph([say!("Result: {result}.", "结果：{result}。"), reason]);
        [ending, answer].join(either(" ", "")).trim_end().into()
    }

    /// The lines of an answer that [`ending`](Self::ending) has no room for.
    pub(in crate::picture) fn long_answer(&self) -> &[String] {
        if self.short_answer().is_some() { &[] } else { &self.picture.words.answer }
    }

    fn short_answer(&self) -> Option<&str> {
        match &self.picture.words.answer[..] {
            [line] if line.len() <= SHORT_ANSWER => Some(line),
            _ => None,
        }
    }

    fn target(&self) -> &str {
        self.picture.words.target.as_deref().unwrap_or(either("the goal", "终点"))
    }

    fn name(&self, state: usize) -> String {
        self.whose(self.picture.states[state].front) + &self.picture.text(state)
    }

    fn names(&self, states: &[usize]) -> String {
        if states.len() > MOST_NAMED {
            return amount(states.len(), "state", "个状态");
        }
        listed(&states.iter().map(|&state| self.name(state)).collect_vec(), "and")
    }

    /// What each step puts in the queue.
    fn arrivals(&self) -> impl Iterator<Item = Arrivals> {
        let (mut has_joined, mut done) = (vec![false; self.picture.states.len()], 0);
        self.replay.steps.iter().map(move |step| {
            let joins = &self.replay.joins[done..step.joined];
            done = step.joined;
            let mut arrivals = Arrivals::default();
            // A state that joins twice in one step is where its second move puts it.
            let latest = joins.iter().rev().unique_by(|join| join.state).collect_vec();
            for join in latest.into_iter().rev() {
                arrivals.layers.insert(join.state, join.distance);
                match std::mem::replace(&mut has_joined[join.state], true) {
                    true => arrivals.forward.push(join.state),
                    false if step.kind == Kind::Take && join.distance != step.layer => {
                        arrivals.later.push(join.state);
                    }
                    false => arrivals.now.push(join.state),
                }
            }
            arrivals
        })
    }

    fn taking(&self, step: &Step, arrivals: &Arrivals, refused: String, is_last: bool) -> String {
        let (name, target) = (self.name(self.replay.order[step.taken - 1]), self.target());
        if is_last && self.picture.stop.is_some() {
            return paragraph([say!(
                "Take {name} from the queue. It is {target}, so the search stops.",
                "{name} 出队。它就是 {target}，搜索结束。"
            )]);
        }
        let (layer, next) = (step.layer, step.layer + 1);
        let [later, now, forward] = [&arrivals.later, &arrivals.now, &arrivals.forward]
            .map(|states| (!states.is_empty()).then(|| self.names(states)));
        let is_dead_end = later.is_none() && now.is_none() && forward.is_none();
        let taken = match later {
            Some(later) => {
                say!("Take {name} from the queue, and add {later}.", "{name} 出队，{later} 入队。")
            }
            None => say!("Take {name} from the queue.", "{name} 出队。"),
        };
        let now = now.map(|now| {
            say!("A free move adds {now} to this layer.", "不花代价就能到的 {now} 加入当前这一层。")
        });
        let forward = forward.map(|forward| {
            say!(
                "A free move brings {forward} forward, from layer {next} to {layer}.",
                "不花代价就能到的 {forward} 从第 {next} 层提前到第 {layer} 层。"
            )
        });
        let counts = self.falling_counts(step);
        let dead_end = (is_dead_end && counts.is_none())
            .then(|| say!("It leads to nothing new.", "没有新的状态入队。"));
        let empty = is_last.then(|| say!("The queue is empty.", "队列空了。"));
        paragraph(chain!([taken], counts, now, forward, [refused], dead_end, empty))
    }

    /// What the counts that this step lowers fall to.
    fn falling_counts(&self, step: &Step) -> Option<String> {
        let (picture, taken) = (&self.picture, &self.replay.order[..step.taken]);
        let links = picture.links.iter().filter(|link| Some(&link.from) == taken.last());
        let counted = links.filter_map(|link| Some((link.to, picture.states[link.to].count?)));
        let counted = counted.unique().collect_vec();
        if counted.len() > MOST_NAMED {
            let nodes = counted.len();
            return Some(say!(
                "The in-degrees of {nodes} nodes fall.",
                "{nodes} 个结点的入度减少了。"
            ));
        }
        let fall = |(state, first): (usize, usize)| {
            let links =
                picture.links.iter().filter(|it| it.to == state && taken.contains(&it.from));
            let (name, left) = (self.name(state), first.saturating_sub(links.count()));
            say!("{name} has in-degree {left}", "{name} 的入度减到了 {left}")
        };
        let falls = listed(&counted.into_iter().map(fall).collect_vec(), "and");
        (!falls.is_empty()).then(|| say!("Now {falls}.", "{falls}。"))
    }

    fn taking_from_heap(
        &self,
        step: &Step,
        arrivals: &Arrivals,
        refused: String,
        is_last: bool,
    ) -> String {
        let (name, target) = (self.name(self.replay.order[step.taken - 1]), self.target());
        let cost = grouped(self.picture.layer_number(step.layer));
        let taken = say!(
            "Take {name} from the heap: at cost {cost}, none is cheaper.",
            "{name} 出队：它的代价 {cost} 是堆里最小的。"
        );
        if is_last && self.picture.stop.is_some() {
            let stop = say!("It is {target}, so the search stops.", "它就是 {target}，搜索结束。");
            return paragraph([taken, stop]);
        }
        let with_cost = |&state: &usize| {
            let cost = grouped(self.picture.layer_number(arrivals.layers[&state]));
            let name = self.name(state);
            say!("{name} at cost {cost}", "{name}（代价 {cost}）")
        };
        let with_costs = |states: &[usize]| match states.len() {
            0 => None,
            1..=MOST_NAMED => Some(listed(&states.iter().map(with_cost).collect_vec(), "and")),
            _ => Some(self.names(states)),
        };
        let added = with_costs(&[&arrivals.now[..], &arrivals.later].concat())
            .map(|added| say!("Add {added}.", "{added} 入队。"));
        let cheaper = with_costs(&arrivals.forward).map(|cheaper| {
            say!(
                "It reaches {cheaper}, for less than before.",
                "找到了到 {cheaper} 的更便宜的走法。"
            )
        });
        let dead_end = (arrivals.layers.is_empty()).then(|| {
            say!("It leads to nothing new or cheaper.", "没有新的状态，也没有更便宜的走法。")
        });
        let empty = is_last.then(|| say!("The heap is empty.", "堆空了。"));
        paragraph(chain!([taken], added, cheaper, [refused], dead_end, empty))
    }

    fn whole_layer(&self, layer: usize, is_last: bool) -> String {
        let (number, target) = (grouped(self.tally.number(layer)), self.target());
        let states = amount(self.tally.sizes[layer], "state", "个状态");
        let size = if self.tally.is_of_regions {
            say!("Region {number} has {states}.", "第 {number} 个连通块有 {states}。")
        } else if self.picture.is_heap() {
            let is_partial = is_last && self.tally.is_unfinished;
            let bound = if is_partial { either("at least ", "至少") } else { "" };
            say!("Cost {number} has {bound}{states}.", "代价为 {number} 的{bound}有 {states}。")
        } else if is_last && self.tally.is_unfinished {
            say!("Layer {number} has at least {states}.", "第 {number} 层至少有 {states}。")
        } else {
            say!("Layer {number} has {states}.", "第 {number} 层有 {states}。")
        };
        let stop = (is_last && self.picture.stop.is_some()).then(|| {
            say!("One of them is {target}, so the search stops.", "其中就有 {target}，搜索结束。")
        });
        paragraph(chain!([size], stop))
    }

    fn route_move(&self, step: usize) -> String {
        let picture = &self.picture;
        let state = picture.text(picture.route[step]);
        let Some(before) = step.checked_sub(1) else {
            return say!("The route starts at {state}.", "路径从 {state} 开始。");
        };
        let (step, all) = (grouped(step), grouped(picture.route.len() - 1));
        match picture.route_moves.get(before).filter(|name| !name.is_empty()) {
            Some(name) => say!(
                "Move {step} of {all}: {name}, to {state}.",
                "第 {step} 步（共 {all} 步）：{name}，到 {state}。"
            ),
            None => {
                say!(
                    "Move {step} of {all}: to {state}.",
                    "第 {step} 步（共 {all} 步）：到 {state}。"
                )
            }
        }
    }
}
