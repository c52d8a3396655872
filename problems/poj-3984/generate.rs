//! Mazes with exactly one shortest path, as the judge promises. The size makes no difference.

use itertools::iproduct;
use judge_aids::{corridor, generator, Board, Draw};

fn main() {
    generator(
        random,
        &[("corridor", |_| Board::new(5, 5, '1').paint(corridor(5, 5), '0').lines(" "))],
    );
}

fn random(draw: &mut Draw) -> String {
    // A path that only goes down and right would let a greedy walk pass.
    let least_steps = draw.one_of(&[8, 8, 10]);
    loop {
        let maze = Board::new(5, 5, '0').sprinkle(draw, '1', 0.3).paint([(0, 0), (4, 4)], '0');
        if matches!(shortest_walks(&maze), Some((steps, 1)) if steps >= least_steps) {
            return maze.lines(" ");
        }
    }
}

/// The length of the shortest walks to the goal, and their number.
fn shortest_walks(maze: &Board) -> Option<(usize, u64)> {
    // How many walks of the current length end on each cell, inside a border.
    let mut walks = [[0; 7]; 7];
    walks[1][1] = 1;
    (1..25).find_map(|steps| {
        let before = walks;
        for (r, c) in iproduct!(1..6, 1..6).filter(|&(r, c)| maze[(r - 1, c - 1)] == '0') {
            walks[r][c] = before[r - 1][c] + before[r + 1][c] + before[r][c - 1] + before[r][c + 1];
        }
        (walks[5][5] > 0).then_some((steps, walks[5][5]))
    })
}
