//! The picture of any search, from its starts, its goal and its moves.

mod cases;
mod describe;
mod queue;
mod words;

pub use cases::{cases, chosen_case, chosen_case_or_largest, numbers};
pub use queue::Queue;

use crate::either;
use bfs_kit::{Grid, directions::Direction};
use itertools::Itertools;
use std::hash::Hash;

const MOST_UNREACHED: usize = 20;

/// A search that has been run, and how to draw it.
///
/// With [`on_map`](Self::on_map) its states are drawn on a grid. Without, they are nodes in layers,
/// and need a [`label`](Self::label).
///
/// ```
/// // From 5 to 17, by adding 1 or doubling.
/// let scene = judge_aids::Scene::search([5], |&n| n == 17, |&n, queue| {
///     queue.push_by("+1", n + 1);
///     queue.push_by("x2", 2 * n);
/// });
/// assert_eq!(scene.distance(), Some(5));
/// scene.label(|n| n.to_string()).print();
/// ```
#[must_use = "nothing is drawn until `print` is called"]
pub struct Scene<'a, S> {
    queue: Queue<S>,
    goal: Option<usize>,
    /// The starts of the second search and later ones.
    restarts: Vec<usize>,
    route: Vec<usize>,
    route_moves: Vec<String>,
    /// Lines that do not depend on the search.
    lines: Vec<String>,
    fronts: Vec<String>,
    front: OfState<'a, S, usize>,
    cells: OfState<'a, S, Vec<usize>>,
    /// A cell as the description writes it.
    place: Box<dyn Fn(usize) -> String + 'a>,
    /// The walls that the map shows another character on.
    marked_walls: Vec<usize>,
    /// The cells that have thin walls, each with the letters of those sides.
    partitions: Vec<(usize, String)>,
    label: OfState<'a, S, String>,
    count: Option<OfState<'a, S, usize>>,
    shows_unused_moves: bool,
    /// The nodes that are drawn although the search did not reach them.
    unreached: Vec<S>,
    /// The edges that are drawn although the search may not have tried them.
    edges: Vec<(S, S)>,
}

type OfState<'a, S, T> = Box<dyn Fn(&S) -> T + 'a>;

impl<'a> Scene<'a, usize> {
    /// A plain maze, in which a move may enter any cell that is not `wall`.
    ///
    /// With no goal, the route leads to a farthest cell.
    pub fn maze<T: PartialEq, const N: usize>(
        maze: &'a Grid<T>,
        wall: T,
        directions: [impl Direction; N],
        start: usize,
        goal: Option<usize>,
    ) -> Self {
        let moves = maze.moves(directions);
        let is_goal = |&cell: &usize| Some(cell) == goal;
        let scene = Scene::search([start], is_goal, |&cell, queue| {
            moves.from(cell).filter(|&next| maze[next] != wall).for_each(|next| queue.push(next));
        });
        let character = |cell| match cell {
            _ if cell == start => 'S',
            _ if Some(cell) == goal => 'G',
            _ if maze[cell] == wall => '#',
            _ => '.',
        };
        let end = goal.or(scene.order().last().copied()).unwrap_or(start);
        let walls = [start, end].into_iter().filter(|&cell| maze[cell] == wall);
        let start_is = match maze[start] == wall {
            _ if goal == Some(start) => either("the start and the goal", "起点，也是终点"),
            true => either("the start: a wall, which may be left", "起点：是墙，但可以从这里出发"),
            false => either("the start", "起点"),
        };
        let goal_is = match maze[end] == wall {
            true => either("the goal: a wall, which no step enters", "终点：是墙，所以走不进去"),
            false => either("the goal", "终点"),
        };
        scene
            .on_map(maze, character, |&cell| [cell])
            .with_walls_at(walls)
            .mark("S", start_is)
            .mark("G", goal_is)
            .route_to(&end)
    }
}

impl<'a, S: Clone + Eq + Hash> Scene<'a, S> {
    /// Searches as bfs-kit's `Bfs::find` does. The route leads to the goal, if one is reached.
    pub fn search(
        starts: impl IntoIterator<Item = S>,
        is_goal: impl FnMut(&S) -> bool,
        moves: impl FnMut(&S, &mut Queue<S>),
    ) -> Self {
        let mut scene = Self::empty();
        scene.goal = scene.queue.run(starts, is_goal, moves);
        scene.trace_route(scene.goal);
        scene
    }

    /// Searches with no goal, until the queue is empty.
    pub fn explore(
        starts: impl IntoIterator<Item = S>,
        moves: impl FnMut(&S, &mut Queue<S>),
    ) -> Self {
        Self::search(starts, |_| false, moves)
    }

    /// A flood fill: explores from each start in turn, unless an earlier search has reached it.
    pub fn regions(
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(&S, &mut Queue<S>),
    ) -> Self {
        let mut scene = Self::empty();
        for start in starts {
            let first = scene.queue.visits.len();
            scene.queue.run([start], |_| false, &mut moves);
            if first > 0 && scene.queue.visits.len() > first {
                scene.restarts.push(first);
            }
        }
        scene
    }

    /// The goal's distance, if it was reached.
    pub fn distance(&self) -> Option<usize> {
        self.goal.map(|goal| self.queue.visits[goal].distance)
    }

    /// Any state's distance, if it was reached.
    pub fn distance_to(&self, state: &S) -> Option<usize> {
        self.queue.number(state).map(|number| self.queue.visits[number].distance)
    }

    /// The route's states, from its start. With no route there are none.
    pub fn route_states(&self) -> Vec<S> {
        self.route.iter().map(|&number| self.queue.visits[number].state.clone()).collect()
    }

    /// The names of the route's moves.
    pub fn route_moves(&self) -> &[String] {
        &self.route_moves
    }

    /// The states in the order in which they left the queue.
    pub fn order(&self) -> Vec<S> {
        self.queue.taken.iter().map(|&number| self.queue.visits[number].state.clone()).collect()
    }

    /// How many searches [`regions`](Self::regions) made.
    pub fn region_count(&self) -> usize {
        self.restarts.len() + usize::from(!self.queue.visits.is_empty())
    }

    /// Draws on a grid of one level or more.
    ///
    /// `character` gives each cell's: `#` is a wall, `.` is floor, and any other is shown as it is.
    /// `cells` gives those that a state lies on, which are several for a snake, head first.
    pub fn on_map<T, C: IntoIterator<Item = usize>>(
        mut self,
        grid: &'a Grid<T>,
        character: impl Fn(usize) -> char,
        cells: impl Fn(&S) -> C + 'a,
    ) -> Self {
        for level in 0..grid.levels() {
            if level > 0 {
                self.lines.push("level".into());
            }
            for row in 0..grid.rows() {
                let cells = (0..grid.cols()).map(|col| grid.at_level(level, row, col));
                self = self.line("row", cells.map(&character).collect::<String>());
            }
        }
        self.place = Box::new(|cell| match (grid.level(cell), grid.position(cell)) {
            (0, (row, col)) => format!("{row},{col}"),
            (level, (row, col)) => format!("{level},{row},{col}"),
        });
        self.cells = Box::new(move |state| cells(state).into_iter().collect());
        self
    }

    /// Makes walls of cells that show another character than `#`, such as a goal on a wall.
    pub fn with_walls_at(mut self, cells: impl IntoIterator<Item = usize>) -> Self {
        self.marked_walls.extend(cells);
        self
    }

    /// Draws thin walls between cells. Each cell comes with its walled sides, as letters of `ULRD`.
    pub fn with_partitions(mut self, cells: impl IntoIterator<Item = (usize, String)>) -> Self {
        self.partitions.extend(cells);
        self
    }

    /// A node's text, which may have several lines. On a map, what a state carries.
    pub fn label(self, label: impl Fn(&S) -> String + 'a) -> Self {
        Scene { label: Box::new(label), ..self }
    }

    /// Colours the states by whose they are. `front` gives an index into `names`.
    pub fn fronts(self, names: &[&str], front: impl Fn(&S) -> usize + 'a) -> Self {
        let fronts = names.iter().map(|name| name.to_string()).collect();
        Scene { fronts, front: Box::new(front), ..self }
    }

    /// Also draws the moves to nodes that were already reached.
    pub fn with_all_edges(self) -> Self {
        Scene { shows_unused_moves: true, ..self }
    }

    /// Draws each edge as an arrow, from its first node to its second.
    pub fn with_arrows(self) -> Self {
        self.line("arrows", "")
    }

    /// Shows how many arrows each node waits for. `count` gives that number before the search.
    ///
    /// It falls by 1 for each arrow from a node that is taken. So give each arrow exactly once: as
    /// a move if it brings a count to 0, and otherwise to [`with_edges`](Self::with_edges).
    pub fn with_counts(self, count: impl Fn(&S) -> usize + 'a) -> Self {
        Scene { count: Some(Box::new(count)), ..self }.with_arrows()
    }

    /// Also draws these nodes where the search did not reach them, such as a goal that is cut off.
    ///
    /// Only the first 20 of those are drawn, so give the goal first.
    pub fn with_nodes(mut self, nodes: impl IntoIterator<Item = S>) -> Self {
        let nodes = std::mem::take(&mut self.unreached).into_iter().chain(nodes);
        let unreached = nodes.filter(|node| self.queue.number(node).is_none());
        self.unreached = unreached.unique().take(MOST_UNREACHED).collect();
        self
    }

    /// Also draws these edges, even if the search never tried them, where both ends are drawn.
    pub fn with_edges(mut self, edges: impl IntoIterator<Item = (S, S)>) -> Self {
        self.edges.extend(edges);
        self
    }

    /// Makes the route lead to this state. There is none if it was not reached.
    pub fn route_to(mut self, end: &S) -> Self {
        self.trace_route(self.queue.number(end));
        self
    }

    /// Turns the route round, for a search that runs from the goal.
    pub fn backwards(mut self) -> Self {
        self.route.reverse();
        self.route_moves.reverse();
        self
    }

    /// Takes a route of your own, with the name of each of its moves.
    ///
    /// # Panics
    ///
    /// If the search did not reach one of its states.
    pub fn route(mut self, states: &[S], moves: &[impl ToString]) -> Self {
        let number = |state| self.queue.number(state).expect("the route leaves what was reached");
        self.route = states.iter().map(number).collect();
        self.route_moves = moves.iter().map(ToString::to_string).collect();
        self
    }

    fn empty() -> Self {
        Scene {
            queue: Queue::new(),
            goal: None,
            restarts: Vec::new(),
            route: Vec::new(),
            route_moves: Vec::new(),
            lines: Vec::new(),
            fronts: vec!["the search".into()],
            front: Box::new(|_| 0),
            cells: Box::new(|_| Vec::new()),
            place: Box::new(|_| "-".into()),
            marked_walls: Vec::new(),
            partitions: Vec::new(),
            label: Box::new(|_| String::new()),
            count: None,
            shows_unused_moves: false,
            unreached: Vec::new(),
            edges: Vec::new(),
        }
    }

    fn trace_route(&mut self, end: Option<usize>) {
        let parent = |&number: &usize| self.queue.visits[number].parent.as_ref();
        self.route = std::iter::successors(end, |number| Some(parent(number)?.0)).collect();
        self.route.reverse();
        self.route_moves = self.route.iter().filter_map(parent).map(|by| by.1.clone()).collect();
    }
}
