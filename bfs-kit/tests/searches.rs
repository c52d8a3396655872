//! The searches against Floyd-Warshall, on seeded random graphs.

use bfs_kit::Search;
use fastrand::Rng;

struct Case {
    edges: Vec<Vec<usize>>,
    starts: Vec<usize>,
    goals: Vec<usize>,
    /// From the nearest start.
    distances: Vec<Option<u32>>,
}

impl Case {
    /// One-way edges with loops and repeats; zero to three starts and goals, which may coincide.
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let count = rng.usize(1..20);
        let mut nodes = || (0..rng.usize(0..4)).map(|_| rng.usize(..count)).collect::<Vec<_>>();
        let edges: Vec<_> = (0..count).map(|_| nodes()).collect();
        let (starts, goals) = (nodes(), nodes());

        let direct = |a: usize, b| (a == b).then_some(0).or(edges[a].contains(&b).then_some(1));
        let mut between: Vec<Vec<_>> =
            (0..count).map(|a| (0..count).map(|b| direct(a, b)).collect()).collect();
        for via in 0..count {
            for (a, b) in (0..count * count).map(|pair| (pair / count, pair % count)) {
                let detour = between[a][via].zip(between[via][b]).map(|(x, y)| x + y);
                between[a][b] = between[a][b].into_iter().chain(detour).min();
            }
        }
        let nearest = |node: usize| starts.iter().filter_map(|&start| between[start][node]).min();
        Case { distances: (0..count).map(nearest).collect(), edges, starts, goals }
    }

    fn to_nearest_goal(&self) -> Option<u32> {
        self.goals.iter().filter_map(|&goal| self.distances[goal]).min()
    }
}

/// Runs the body on every case, once with each kind of search.
macro_rules! for_every_search {
    (|$case:ident, $search:ident| $body:block) => {
        for seed in 0..500 {
            let $case = Case::new(seed);
            let successors = |&node: &usize| $case.edges[node].clone();
            let $search = Search::dense($case.edges.len(), successors);
            $body
            let $search = Search::hashed(successors);
            $body
        }
    };
}

#[test]
fn distance_is_to_the_nearest_goal() {
    for_every_search!(|case, search| {
        let found = search.distance(case.starts.clone(), |node| case.goals.contains(node));
        assert_eq!(found, case.to_nearest_goal());
    });
}

#[test]
fn path_is_a_shortest_walk_from_a_start_to_a_goal() {
    for_every_search!(|case, search| {
        let path = search.path(case.starts.clone(), |node| case.goals.contains(node));
        assert_eq!(path.as_ref().map(|path| path.len() as u32 - 1), case.to_nearest_goal());
        if let Some(path) = path {
            assert!(case.starts.contains(&path[0]) && case.goals.contains(&path[path.len() - 1]));
            assert!(path.windows(2).all(|step| case.edges[step[0]].contains(&step[1])));
        }
    });
}

#[test]
fn layers_hold_each_reachable_state_once_at_its_distance() {
    for_every_search!(|case, search| {
        let mut found = vec![None; case.edges.len()];
        for (distance, layer) in (0..).zip(search.layers(case.starts.clone())) {
            assert!(!layer.is_empty());
            layer.iter().for_each(|&node| assert_eq!(found[node].replace(distance), None));
        }
        assert_eq!(found, case.distances);
    });
}

#[test]
fn tables_hold_every_distance() {
    for case in (0..500).map(Case::new) {
        let successors = |&node: &usize| case.edges[node].clone();
        let dense = Search::dense(case.edges.len(), successors).distances(case.starts.clone());
        let hashed = Search::hashed(successors).distances(case.starts.clone());
        for (node, &distance) in case.distances.iter().enumerate() {
            assert_eq!((dense.get(node), hashed.get(&node).copied()), (distance, distance));
        }
    }
}
