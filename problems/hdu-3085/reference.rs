//! Nightmare II by playing out the rules on sets of cells, with no queue and no visited marks.
//!
//! A set has a bit for each cell. The ghosts spread as a set too, and not by a formula.

use itertools::{iproduct, izip};
use proconio::{input, marker::Bytes};

/// The words of each row, with an empty row above and below, and an empty word before each row.
#[derive(Clone)]
struct Cells {
    words: Vec<u64>,
    width: usize,
}

impl Cells {
    fn of(maze: &[Vec<u8>], characters: &[u8]) -> Self {
        let width = maze[0].len().div_ceil(64) + 1;
        let mut words = vec![0; (maze.len() + 2) * width];
        for (row, col) in iproduct!(0..maze.len(), 0..maze[0].len()) {
            let bit = u64::from(characters.contains(&maze[row][col]));
            words[(row + 1) * width + 1 + col / 64] |= bit << (col % 64);
        }
        Cells { words, width }
    }

    /// Adds the cells of `allowed` that are one step away.
    fn spread(&mut self, allowed: &Cells) {
        let (old, width) = (self.words.clone(), self.width);
        for at in width..old.len() - width {
            let sideways = old[at] << 1 | old[at - 1] >> 63 | old[at] >> 1 | old[at + 1] << 63;
            self.words[at] |= (sideways | old[at - width] | old[at + width]) & allowed.words[at];
        }
    }

    fn remove(&mut self, other: &Cells) {
        izip!(&mut self.words, &other.words).for_each(|(own, other)| *own &= !other);
    }

    fn meets(&self, other: &Cells) -> bool {
        izip!(&self.words, &other.words).any(|(own, other)| own & other != 0)
    }
}

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { rows: usize, _cols: usize, maze: [Bytes; rows] }
        println!("{}", second_of_meeting(&maze).unwrap_or(-1));
    }
}

fn second_of_meeting(maze: &[Vec<u8>]) -> Option<i32> {
    let [all, mut safe, mut ghosts, mut m, mut g] =
        ["X.MGZ", ".MG", "Z", "M", "G"].map(|characters| Cells::of(maze, characters.as_bytes()));
    let mut second = 0;
    while m.meets(&safe) && g.meets(&safe) {
        second += 1;
        (0..2).for_each(|_| ghosts.spread(&all));
        [&mut safe, &mut m, &mut g].into_iter().for_each(|cells| cells.remove(&ghosts));
        (0..3).for_each(|_| m.spread(&safe));
        g.spread(&safe);
        if m.meets(&g) {
            return Some(second);
        }
    }
    None
}
