//! `Bfs` against Bellman-Ford, on seeded random graphs.

use bfs_kit::bfs::{Frontier, Record, States};
use bfs_kit::Bfs;
use fastrand::Rng;
use std::panic::Location;

struct Graph {
    /// From, to, and whether it is free. There are loops and repeats.
    edges: Vec<(usize, usize, bool)>,
    count: usize,
    /// Zero to three of each, which may coincide.
    starts: Vec<usize>,
    goals: Vec<usize>,
}

impl Graph {
    /// Every other one has free edges.
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let count = rng.usize(1..100);
        let edges = (0..rng.usize(..3 * count))
            .map(|_| (rng.usize(..count), rng.usize(..count), seed % 2 == 1 && rng.bool()))
            .collect();
        let mut nodes = || (0..rng.usize(0..4)).map(|_| rng.usize(..count)).collect();
        Graph { edges, count, starts: nodes(), goals: nodes() }
    }

    fn distances_from(&self, starts: &[usize]) -> Vec<Option<u32>> {
        let mut best: Vec<_> =
            (0..self.count).map(|node| starts.contains(&node).then_some(0)).collect();
        loop {
            let before = best.clone();
            for &(from, to, free) in &self.edges {
                best[to] =
                    best[from].map(|it| it + u32::from(!free)).into_iter().chain(best[to]).min();
            }
            if best == before {
                return best;
            }
        }
    }

    fn to_nearest_goal(&self) -> Option<u32> {
        let distances = self.distances_from(&self.starts);
        self.goals.iter().filter_map(|&goal| distances[goal]).min()
    }

    /// Pushes a node's edges, each under the name that `name` makes of its index.
    fn push_edges<T: States<State = usize>, R: Record<usize>>(
        &self,
        node: usize,
        queue: &mut Frontier<T, R>,
        name: fn(usize) -> R::Move,
    ) {
        for (index, &(_, to, free)) in self.edges.iter().enumerate().filter(|(_, it)| it.0 == node)
        {
            if free {
                queue.push_free_by(name(index), to);
            } else {
                queue.push_by(name(index), to);
            }
        }
    }
}

/// Runs the body on every graph with each kind of search. One search serves all the graphs, and
/// more of them than it has marks.
macro_rules! for_every_search {
    ($(.$with:ident())? |$graph:ident, $search:ident| $body:block) => {
        let (mut dense, mut hashed) = (Bfs::dense(0_usize)$(.$with())?, Bfs::hashed()$(.$with())?);
        for $graph in (0..400).map(Graph::new) {
            dense.resize($graph.count);
            let $search = &mut dense;
            $body
            hashed.clear();
            let $search = &mut hashed;
            $body
        }
    };
}

#[test]
fn distance_and_find_give_a_nearest_goal() {
    for_every_search!(|graph, search| {
        let (starts, is_goal) =
            (|| graph.starts.clone(), |node: &usize| graph.goals.contains(node));
        let distance =
            search.distance(starts(), is_goal, |&node, queue| graph.push_edges(node, queue, drop));
        assert_eq!(distance, graph.to_nearest_goal());
        let goal =
            search.find(starts(), is_goal, |&node, queue| graph.push_edges(node, queue, drop));
        assert_eq!(goal.and_then(|goal| graph.distances_from(&graph.starts)[goal]), distance);
    });
}

#[test]
fn explore_visits_each_state_once_at_its_distance_and_never_again() {
    for_every_search!(|graph, search| {
        let mut found = vec![None; graph.count];
        let count = search.explore(graph.starts.clone(), |&node, queue| {
            assert_eq!(found[node].replace(queue.distance()), None);
            graph.push_edges(node, queue, drop);
        });
        assert_eq!(found, graph.distances_from(&graph.starts));
        assert_eq!(count, found.iter().flatten().count());
        assert!((0..graph.count).all(|node| search.has_reached(&node) == found[node].is_some()));

        let rest = (0..graph.count).map(|start| {
            search.explore([start], |&node, queue| graph.push_edges(node, queue, drop))
        });
        assert_eq!(count + rest.sum::<usize>(), graph.count);
    });
}

#[test]
fn one_search_gives_a_cheapest_path_and_its_moves_to_every_state() {
    for_every_search!(.with_moves() |graph, search| {
        search.explore(graph.starts.clone(), |&node, queue| graph.push_edges(node, queue, |it| it));
        for (node, distance) in graph.distances_from(&graph.starts).into_iter().enumerate() {
            assert_eq!(search.distance_to(&node), distance);
            let Some((path, moves)) = search.path_to(&node).zip(search.moves_to(&node)) else {
                assert_eq!(distance, None);
                continue;
            };
            let edges = moves.iter().map(|&index| graph.edges[index]);
            assert!(graph.starts.contains(&path[0]) && path.last() == Some(&node));
            assert!(edges.clone().map(|(from, to, _)| [from, to]).eq(path.windows(2)));
            assert_eq!(Some(edges.filter(|edge| !edge.2).count() as u32), distance);
        }
    });
}

#[test]
fn a_search_from_both_ends_agrees_with_one_from_the_start() {
    for mut graph in (0..400).map(|seed| Graph::new(2 * seed)) {
        graph.edges =
            graph.edges.iter().flat_map(|&(a, b, _)| [(a, b, false), (b, a, false)]).collect();
        for (goal, distance) in graph.distances_from(&[0]).into_iter().enumerate().take(5) {
            let dense = Bfs::dense(graph.count).distance_from_both_ends(0, goal, |&node, queue| {
                graph.push_edges(node, queue, drop)
            });
            let hashed = Bfs::hashed().distance_from_both_ends(0, goal, |&node, queue| {
                graph.push_edges(node, queue, drop)
            });
            assert_eq!([dense, hashed], [distance; 2]);
        }
    }
}

#[test]
fn every_tuple_below_its_bounds_is_a_state_of_its_own() {
    let all = (0..60).map(|n| (n % 3, (n / 3 % 4) as u8, (n / 12) as u16));
    assert_eq!(Bfs::dense((3_usize, 4_u8, 5_u16)).explore(all, |_, _| {}), 60);
}

#[test]
fn a_panic_names_the_callers_file_and_the_values() {
    let mistakes: [(fn(), &str); 4] = [
        (
            || _ = Bfs::dense((9_usize, 4_u8)).explore([(0, 0)], |_, queue| queue.push((0, 4))),
            "4 where its bound is 4",
        ),
        (|| _ = bfs_kit::Grid::new(2, 3, 0).row(7), "(7, 0) is outside the grid of 2 x 3"),
        (|| _ = bfs_kit::Grid::from_lines(&["ab", "c"], 0), "row 1 has 1 cells"),
        (|| _ = bfs_kit::Grid::new(2, 3, 0).moves(bfs_kit::directions::SIX), "with_levels"),
    ];
    thread_local!(static FILE: std::cell::Cell<String> = Default::default());
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        FILE.with(|file| file.set(panic.location().unwrap().file().into()));
        usual(panic);
    }));
    for (mistake, words) in mistakes {
        let message = std::panic::catch_unwind(mistake).unwrap_err().downcast::<String>().unwrap();
        assert!(message.contains(words), "{message}");
        assert_eq!(FILE.with(|file| file.take()), Location::caller().file());
    }
}
