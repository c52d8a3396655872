//! What a `show.rs` tells `judge show`.

use crate::Cell;
use bfs_kit::{Grid, Search};
use itertools::Itertools;

/// Prints a picture's description part by part: the map, each front, then the route.
pub struct Picture(());

impl Picture {
    /// Starts with the map: `#` is a wall, `.` is floor, and any other sign is shown as it is.
    pub fn of_map(rows: usize, cols: usize, sign: impl Fn(Cell) -> char) -> Self {
        for row in 0..rows {
            println!("row {}", (0..cols).map(|col| sign((row, col))).join(""));
        }
        Picture(())
    }

    /// Adds a search as its layers, from distance 0 on. A cell may be in several.
    pub fn front<L>(self, name: &str, layers: impl IntoIterator<Item = L>) -> Self
    where
        L: IntoIterator<Item = Cell>,
    {
        println!("front {name}");
        layers.into_iter().for_each(|layer| print_cells("layer", layer));
        self
    }

    /// Ends with the route that was found, which may have no cells.
    pub fn route(self, cells: impl IntoIterator<Item = Cell>) {
        print_cells("route", cells);
    }
}

fn print_cells(keyword: &str, cells: impl IntoIterator<Item = Cell>) {
    println!("{keyword} {}", cells.into_iter().map(|(row, col)| format!("{row},{col}")).join(" "));
}

/// The whole picture of a plain search in a maze whose floor is 0.
///
/// The layers stop at the goal. With no goal, the route leads to a cell of the last layer.
pub fn show_maze<const N: usize>(
    maze: &Grid<u8>,
    directions: [(isize, isize); N],
    start: usize,
    goal: Option<usize>,
) {
    let moves = maze.moves(directions);
    let search = || Search::dense(maze.len(), |&cell| moves.from(cell).filter(|&to| maze[to] == 0));
    let mut layers = search().layers([start]);
    let end = goal.or(layers.iter().flatten().last().copied());
    let route = search().path([start], |&cell| Some(cell) == end);
    layers.truncate(route.as_ref().map_or(usize::MAX, Vec::len));

    let sign = |(row, col)| match maze.at(row, col) {
        cell if cell == start => 'S',
        cell if Some(cell) == goal => 'G',
        cell if maze[cell] == 0 => '.',
        _ => '#',
    };
    let places = |cells: Vec<usize>| cells.into_iter().map(|cell| maze.position(cell));
    Picture::of_map(maze.rows(), maze.cols(), sign)
        .front("the search", layers.into_iter().map(places))
        .route(places(route.unwrap_or_default()));
}
