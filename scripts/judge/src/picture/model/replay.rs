//! The search step by step: when each state joins the queue, and when it leaves.

use super::View;
use super::tally::Tally;
use crate::picture::Picture;
use crate::picture::description::Cell;
use itertools::Itertools;
use serde::Serialize;
use std::collections::HashMap;

pub struct Replay {
    /// Otherwise a step takes a whole layer.
    pub is_by_state: bool,
    /// The states that are drawn, in the order in which they leave the queue.
    pub order: Vec<usize>,
    /// The joins are in the order in which they happen.
    pub joins: Vec<Join>,
    pub steps: Vec<Step>,
    /// The greatest distance, for the shades.
    pub farthest: usize,
}

/// A state enters the queue. A cheaper move lets one that waits there enter once more.
pub struct Join {
    pub state: usize,
    pub distance: usize,
    /// The queue is sorted by the distance, and then by this.
    pub rank: usize,
    /// How many states have left the queue by then.
    after: usize,
}

/// After a step, the queue has the first `joined` of `joins`, less the first `taken` of `order`.
pub struct Step {
    pub kind: Kind,
    pub layer: usize,
    pub taken: usize,
    pub joined: usize,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Start,
    /// One state leaves the queue.
    Take,
    /// A flood fill begins its next search.
    Restart,
    /// A whole layer is in the queue.
    Layer,
    /// The last layer has led to nothing.
    Empty,
}

impl Replay {
    pub fn of(picture: &Picture, view: &View, tally: &Tally) -> Self {
        let is_drawn = !matches!(view, View::Bars);
        let order = if is_drawn { order(picture) } else { Vec::new() };
        let tells_moves = picture.links.iter().any(|link| link.is_move)
            || picture.stop.is_some()
            || picture.states.iter().any(|state| state.restarts)
            || tally.sizes.len() == 1;
        let is_by_state = is_drawn && picture.lists_all() && tells_moves;
        let farthest = picture.states.iter().filter_map(|state| state.distance).max().unwrap_or(0);
        let mut replay =
            Replay { is_by_state, order, farthest, joins: Vec::new(), steps: Vec::new() };
        replay.joins = replay.work_out_joins(picture);
        replay.steps = match is_by_state {
            true => replay.state_by_state(picture),
            false => replay.layer_by_layer(picture, tally),
        };
        replay
    }

    /// The states that each cell shows in the end: its first, and then the route's later ones.
    pub fn visits(&self, picture: &Picture) -> HashMap<Cell, Vec<usize>> {
        let firsts = self.order.iter().unique_by(|&&state| picture.states[state].head());
        let shown = firsts.chain(&picture.route).filter_map(|&number| {
            let state = &picture.states[number];
            Some((state.head()?, state.distance?, number))
        });
        let shown = shown.unique_by(|&(cell, distance, _)| (cell, distance));
        shown.map(|(cell, _, number)| (cell, number)).into_group_map()
    }

    fn work_out_joins(&self, picture: &Picture) -> Vec<Join> {
        let distance = |state: usize| picture.states[state].distance.unwrap_or(0);
        let mut places = vec![0; picture.states.len()];
        self.order.iter().enumerate().for_each(|(place, &state)| places[state] = place);
        let moves = picture.links.iter().filter(|link| link.is_move && self.is_by_state);
        let mut last_move = vec![None; picture.states.len()];
        moves.clone().enumerate().for_each(|(number, link)| last_move[link.to] = Some(number));

        let mut joins = Vec::new();
        let mut last_ranks = vec![0; picture.costs.len().max(self.farthest + 2)];
        for (number, link) in moves.enumerate() {
            let (state, after) = (link.to, (places[link.from] + 1).min(places[link.to]));
            let is_last = last_move[state] == Some(number);
            let waits_in = link.waits_in.unwrap_or(distance(link.from) + 1);
            let distance = if is_last { distance(state) } else { waits_in };
            // One that a later move will bring forward waits until then behind the one before it.
            if is_last {
                last_ranks[distance] = places[state];
            }
            joins.push(Join { state, distance, rank: last_ranks[distance], after });
        }
        // A state that no move leads to is there when its layer begins.
        let layers =
            self.order.chunk_by(|&a, &b| distance(a) == distance(b) && !picture.states[b].restarts);
        for layer in layers {
            let starts = layer.iter().copied().filter(|&state| last_move[state].is_none());
            let after = places[layer[0]];
            joins.extend(starts.map(|state| Join {
                state,
                distance: distance(state),
                rank: places[state],
                after,
            }));
        }
        joins.sort_by_key(|join| (join.after, picture.states[join.state].restarts));
        joins
    }

    fn state_by_state(&self, picture: &Picture) -> Vec<Step> {
        // The queue is seen empty before a new search begins.
        let joined = |taken, with_restart| {
            let moment = |join: &Join| (join.after, picture.states[join.state].restarts);
            self.joins.partition_point(|join| moment(join) <= (taken, with_restart))
        };
        let mut steps =
            vec![Step { kind: Kind::Start, layer: 0, taken: 0, joined: joined(0, true) }];
        for (taken, &number) in self.order.iter().enumerate() {
            let state = &picture.states[number];
            if state.restarts && taken > 0 {
                steps.push(Step {
                    kind: Kind::Restart,
                    layer: 0,
                    taken,
                    joined: joined(taken, true),
                });
            }
            let (layer, taken) = (state.distance.unwrap_or(0), taken + 1);
            steps.push(Step { kind: Kind::Take, layer, taken, joined: joined(taken, false) });
            if picture.stop == Some(number) {
                break;
            }
        }
        steps
    }

    fn layer_by_layer(&self, picture: &Picture, tally: &Tally) -> Vec<Step> {
        let before = |layer| self.joins.partition_point(|join| join.distance < layer);
        let step =
            |kind, layer| Step { kind, layer, taken: before(layer), joined: before(layer + 1) };
        let count = tally.sizes.len();
        let runs_out = count == 0 || (picture.stop.is_none() && picture.route.is_empty());
        let layers = (0..count).map(|layer| step(Kind::Layer, layer));
        layers.chain(runs_out.then(|| step(Kind::Empty, count))).collect()
    }
}

/// Search by search, and layer by layer. Where sizes stand for the layers, only a cell's first
/// state is part of the wave: the others are listed for the route's sake.
fn order(picture: &Picture) -> Vec<usize> {
    let mut search = 0;
    let keyed = picture.states.iter().enumerate().filter_map(|(number, state)| {
        search += usize::from(state.restarts);
        Some((search, state.distance?, number))
    });
    let order = keyed.sorted().map(|(_, _, number)| number);
    match picture.lists_all() {
        true => order.collect(),
        false => order.unique_by(|&number| picture.states[number].head()).collect(),
    }
}
