//! Writes a scene in the lines that `judge show` reads.

use super::Scene;
use super::queue::MOST_DRAWN;
use itertools::{Itertools, chain};
use std::hash::Hash;

/// With more, a drawing of nodes is too large.
const MOST_NODES: usize = 4_000;
/// With more cells reached, the map is too large.
const MOST_CELLS: usize = 160_000;

/// A line break in the text would start another line of the description.
pub(super) fn line(keyword: &str, text: &str) -> String {
    format!("{keyword} {}", text.replace(['\r', '\n'], " "))
}

impl<S: Clone + Eq + Hash> Scene<'_, S> {
    /// Hands the picture to `judge show`.
    pub fn print(self) {
        println!("{}", self.description().join("\n"));
    }

    fn description(&self) -> Vec<String> {
        let mut lines = self.lines.clone();
        lines.extend(self.marked_walls.iter().map(|&cell| line("wall", &(self.place)(cell))));
        for (cell, sides) in &self.partitions {
            lines.push(line(&format!("partition {}", (self.place)(*cell)), sides));
        }
        let order = self.queue.order();
        let most = match order.first().map_or(1, |&start| self.cells_of(start).len()) {
            0 => MOST_NODES,
            length => MOST_DRAWN / length,
        };
        let distances = self.layer_distances(&order);
        if self.queue.is_heap {
            lines.push(line("costs", &distances.iter().join(" ")));
        }
        if order.len() <= most {
            lines.extend(order.iter().flat_map(|&number| self.state_lines(number)));
            lines.extend(self.layer_lines(&order, &distances));
            lines.extend(self.move_lines(&distances));
            lines.extend(self.graph_lines());
        } else {
            lines.extend(self.summary_lines(&order, &distances));
        }
        if let Some(goal) = self.goal {
            lines.push(format!("stop {goal}"));
            lines.extend(self.queue.has_free_moves.then(|| "unfinished".into()));
        }
        lines.push(line("route", &self.route.iter().join(" ")));
        if self.route_moves.iter().any(|name| !name.is_empty()) {
            lines.extend(self.route_moves.iter().map(|name| line("by", name)));
        }
        lines
    }

    /// The distance of each layer. A heap has a layer only for those at which a state has waited.
    fn layer_distances(&self, order: &[usize]) -> Vec<usize> {
        let last = order.iter().map(|&number| self.queue.visits[number].distance);
        if !self.queue.is_heap {
            return (0..=last.max().unwrap_or(0)).collect();
        }
        let is_listed = order.len() <= MOST_NODES;
        let moves = self.queue.moves.iter().filter(|it| it.is_used && is_listed);
        last.chain(moves.map(|it| it.distance)).sorted().dedup().collect()
    }

    /// A large search: how many states it has, each cell's first, and the route's.
    fn summary_lines(&self, order: &[usize], distances: &[usize]) -> Vec<String> {
        let visits = &self.queue.visits;
        // The layer after the goal's has only begun to fill, so it is left out.
        let last = self.distance().unwrap_or(usize::MAX);
        let whole = order.iter().copied().filter(|&number| visits[number].distance <= last);
        let sizes = if self.restarts.is_empty() {
            let layers = whole
                .clone()
                .dedup_by_with_count(|&a, &b| visits[a].distance == visits[b].distance);
            line("sizes", &layers.map(|(size, _)| size).join(" "))
        } else {
            let bounds = chain!([0], self.restarts.iter().copied(), [visits.len()]);
            line("regions", &bounds.tuple_windows().map(|(start, end)| end - start).join(" "))
        };

        let heads = whole.filter_map(|number| Some((number, *self.cells_of(number).first()?)));
        let firsts = heads.unique_by(|&(_, head)| head).map(|(number, _)| number);
        let mut wave = firsts.take(MOST_CELLS + 1).collect_vec();
        if wave.len() > MOST_CELLS || !self.restarts.is_empty() {
            wave.clear();
        }
        let listed = chain!(&wave, &self.route, &self.goal).copied().unique().collect_vec();
        let states = listed.iter().flat_map(|&number| self.state_lines(number));
        let farthest = listed.iter().map(|&number| visits[number].distance).max();
        let distances = &distances[..distances.partition_point(|&it| Some(it) <= farthest)];
        let layers =
            if wave.is_empty() { Vec::new() } else { self.layer_lines(&listed, distances) };
        chain!([sizes], states, layers).collect()
    }

    fn cells_of(&self, number: usize) -> Vec<usize> {
        (self.cells)(&self.queue.visits[number].state)
    }

    /// A node that was not reached is numbered after all those that were.
    fn state_lines(&self, number: usize) -> Vec<String> {
        let visits = &self.queue.visits;
        let state = visits
            .get(number)
            .map_or_else(|| &self.unreached[number - visits.len()], |it| &it.state);
        let cells = (self.cells)(state).into_iter().map(&self.place).join(" ");
        let mut lines = vec![format!("state {number} {cells}")];
        let label = (self.label)(state);
        lines.extend(label.lines().map(|text| line(&format!("label {number}"), text)));
        lines.extend(self.count.iter().map(|count| format!("count {number} {}", count(state))));
        lines
    }

    /// The nodes and edges that were given apart from the search.
    fn graph_lines(&self) -> impl Iterator<Item = String> {
        let first = self.queue.visits.len();
        let number = move |state| {
            let unreached = || Some(first + self.unreached.iter().position(|it| it == state)?);
            self.queue.number(state).or_else(unreached)
        };
        let nodes = (first..first + self.unreached.len()).flat_map(|it| self.state_lines(it));
        let edges = self
            .edges
            .iter()
            .filter_map(move |(from, to)| Some(format!("edge {} {}", number(from)?, number(to)?)));
        nodes.chain(edges)
    }

    fn layer_lines(&self, order: &[usize], distances: &[usize]) -> Vec<String> {
        let visits = &self.queue.visits;
        let mut layers = order.iter().into_group_map_by(|&&number| {
            let front = (self.front)(&visits[number].state);
            assert!(front < self.fronts.len(), "a state is in front {front}, which has no name");
            (front, visits[number].distance)
        });
        let mut lines = Vec::new();
        for (front, name) in self.fronts.iter().enumerate() {
            lines.push(line("front", name));
            for &distance in distances {
                let layer = layers.remove(&(front, distance)).unwrap_or_default();
                lines.push(line("layer", &layer.iter().join(" ")));
            }
        }
        lines
    }

    fn move_lines(&self, distances: &[usize]) -> impl Iterator<Item = String> {
        let shown = self.queue.moves.iter().filter(|it| it.is_used || self.shows_unused_moves);
        let moves = shown.flat_map(|it| {
            let keyword = if it.is_used { "move" } else { "edge" };
            let is_undercut = it.is_used && it.distance > self.queue.visits[it.to].distance;
            let waits = (self.queue.is_heap && is_undercut).then(|| {
                format!("waits {}", distances.partition_point(|&other| other < it.distance))
            });
            chain!([line(&format!("{keyword} {} {}", it.from, it.to), &it.name)], waits)
        });
        let restarts = self.restarts.iter().map(|start| format!("restart {start}"));
        let refusals = self.queue.refusals.iter().map(|it| {
            let place = it.cell.map_or("-".into(), &self.place);
            line(&format!("refuse {} {place}", it.from), &it.why)
        });
        moves.chain(refusals).chain(restarts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has(scene: &Scene<u32>, line: &str) -> bool {
        scene.description().iter().any(|other| other.trim_end() == line)
    }

    #[test]
    fn a_free_move_brings_a_waiting_state_forward() {
        let scene = Scene::explore([0], |&state, queue| match state {
            0 => {
                queue.push(1);
                queue.push(3);
                queue.push_free(2);
            }
            2 => queue.push_free(1),
            _ => {}
        });
        assert_eq!(scene.order(), [0, 2, 1, 3]);
        assert!(has(&scene, "layer 0 3 1") && has(&scene, "layer 2"));
        assert!(has(&scene, "move 0 1") && has(&scene, "move 3 1"));
    }

    #[test]
    fn a_heap_has_a_layer_for_each_cost_at_which_a_state_has_waited() {
        let scene = Scene::explore([0], |&state, queue| match state {
            0 => [(90, 1), (20, 2)].into_iter().for_each(|it| queue.push_costing(it.0, "", it.1)),
            2 => queue.push_costing(30, "", 1),
            _ => {}
        });
        assert_eq!((scene.order(), scene.distance_to(&1)), (vec![0, 2, 1], Some(50)));
        assert!(has(&scene, "costs 0 20 50 90") && has(&scene, "waits 3"));
    }

    #[test]
    fn the_distances_are_those_that_relaxing_every_edge_gives() {
        let mut rng = fastrand::Rng::with_seed(1);
        for dearest in [1, 9].repeat(200) {
            let edges = (0..30).map(|_| (rng.usize(..12), rng.usize(..12), rng.usize(..=dearest)));
            let edges = edges.collect_vec();
            let scene = Scene::explore([0], |&state, queue| {
                for &(_, to, cost) in edges.iter().filter(|edge| edge.0 == state) {
                    match cost {
                        0 => queue.push_free(to),
                        1 => queue.push(to),
                        _ => queue.push_costing(cost, "", to),
                    }
                }
            });
            let mut distances = [None; 12];
            distances[0] = Some(0);
            for &(from, to, cost) in edges.iter().cycle().take(12 * edges.len()) {
                distances[to] = chain!(distances[to], distances[from].map(|it| it + cost)).min();
            }
            assert_eq!(std::array::from_fn(|it| scene.distance_to(&it)), distances, "{edges:?}");
            assert!(scene.order().iter().map(|&state| distances[state]).is_sorted());
        }
    }

    #[test]
    fn a_graph_has_its_first_nodes_that_are_not_reached_and_their_edges() {
        let scene = Scene::explore([0], |_, _| {}).label(u32::to_string);
        let scene = scene.with_nodes((0..100).rev()).with_edges([(99, 98), (99, 1)]);
        assert!(has(&scene, "label 1 99") && has(&scene, "label 20 80"));
        let lines = scene.description();
        assert_eq!(lines.iter().filter(|line| line.starts_with("state")).count(), 21);
        assert_eq!(lines.iter().filter(|line| line.starts_with("edge")).join(""), "edge 1 2");
    }

    #[test]
    fn a_flood_fill_starts_only_where_it_has_not_been() {
        let scene = Scene::regions(0..6, |&state, queue| queue.push(state ^ 1));
        assert_eq!((scene.region_count(), scene.order()), (3, (0..6).collect()));
        assert!(has(&scene, "restart 2") && has(&scene, "layer 1 3 5"));
    }

    #[test]
    fn a_large_search_gives_only_its_sizes_and_its_route() {
        let scene = Scene::search(
            [1],
            |&state| state == 4096,
            |&state, queue| (0..2).for_each(|bit| queue.push(2 * state + bit)),
        );
        assert!(has(&scene, "sizes 1 2 4 8 16 32 64 128 256 512 1024 2048 4096"));
        let lines = scene.description();
        assert_eq!(lines.iter().filter(|line| line.starts_with("state")).count(), 13);
    }

    #[test]
    fn a_large_search_on_a_map_keeps_each_cells_first_state() {
        let grid = bfs_kit::Grid::new(1, 3, 0);
        let scene = Scene::explore([0], |&state, queue| queue.push((state + 1) % 60_000));
        let scene = scene.on_map(&grid, |_| '.', |&state| [grid.at(0, state as usize % 3)]);
        assert!(has(&scene, "state 2 0,2") && has(&scene, "layer 2") && !has(&scene, "layer 3"));
    }

    #[test]
    fn a_large_flood_fill_counts_its_regions_and_not_its_layers() {
        let scene = Scene::regions([0, 7, 3_000], |&state, queue| {
            queue.push(state + u32::from(state != 2_999 && state != 4_999));
        });
        assert!(has(&scene, "regions 3000 2000"));
    }

    #[test]
    fn a_line_break_in_a_text_adds_no_line() {
        let scene = Scene::explore([0], |_, _| {}).note("a\nroute 9").label(|_| "b\nstop".into());
        assert!(has(&scene, "note a route 9") && has(&scene, "label 0 stop"));
    }
}
