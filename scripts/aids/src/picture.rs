//! Pictures of cells on a map, for a search whose layers you have worked out yourself.

use crate::Cell;
use itertools::Itertools;

/// Prints a picture's description part by part: the map, each front, then the route.
pub struct Picture(());

impl Picture {
    /// Starts with the map: `#` is a wall, `.` is floor, and any other character is shown as it is.
    pub fn of_map(rows: usize, cols: usize, character: impl Fn(Cell) -> char) -> Self {
        for row in 0..rows {
            println!("row {}", (0..cols).map(|col| character((row, col))).join(""));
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
