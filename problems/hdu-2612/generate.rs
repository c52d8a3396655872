//! Cities in which both reach some restaurant, often with others that they cannot reach.
//!
//! The statement does not say whether a walk may cross a restaurant or the other's start. A city
//! keeps to the statement only if its answer is the same either way.

use itertools::iproduct;
use judge_aids::{generator, rim, staircase, Board, Cell, Draw};
use std::collections::VecDeque;

const SIDE: usize = 200;

fn main() {
    generator(
        random,
        &[
            ("many-restaurants", |draw| many(draw, many_restaurants)),
            ("longest-walks", |draw| many(draw, longest_walks)),
            ("round-the-edge", |draw| many(draw, round_the_edge)),
        ],
    );
}

fn many(draw: &mut Draw, city: fn(&mut Draw) -> Board) -> String {
    let large = |draw: &mut Draw| {
        let city = city(draw);
        assert!(has_one_answer(&city), "a worst case must keep to the statement");
        city.with_header("")
    };
    draw.large_then_small(10, large, any_city).concat()
}

fn random(draw: &mut Draw) -> String {
    draw.cases(any_city).concat()
}

fn any_city(draw: &mut Draw) -> String {
    let may_cross = draw.beyond_statement();
    loop {
        // Larger cities catch nothing that the worst cases do not.
        let (rows, cols) = (draw.scaled(2, 60), draw.scaled(2, 60));
        let (walls, restaurants) = (draw.one_of(&[0.1, 0.3, 0.4]), draw.one_of(&[0.0, 0.02, 0.1]));
        let city = Board::new(rows, cols, '.').sprinkle(draw, '@', restaurants);
        let city = city.sprinkle(draw, '#', walls).scatter(draw, "YM@");
        if has_one_answer(&city) || (may_cross && fewest_steps(&city, ".@YM").is_some()) {
            return city.with_header("");
        }
    }
}

/// Streets of restaurants in the lower half, far from Y and M.
fn many_restaurants(draw: &mut Draw) -> Board {
    let streets = iproduct!(SIDE / 2..SIDE, 1..SIDE).filter(|(row, _)| row % 3 > 0);
    let city = Board::new(SIDE, SIDE, '.').paint(streets, '@');
    city.paint([(0, draw.usize(..SIDE / 2))], 'Y').paint([(0, draw.usize(SIDE / 2..SIDE))], 'M')
}

/// Y and M stand side by side at one end of a corridor, and the restaurant is at the other.
fn longest_walks(_: &mut Draw) -> Board {
    let way = staircase(SIDE, SIDE);
    let city = Board::new(SIDE, SIDE, '#').paint([way[way.len() - 1]], '@');
    let city = city.paint(way[..way.len() - 1].to_vec(), '.').paint([(1, 1)], '.');
    city.paint([(0, 0)], '#').paint([(0, 1)], 'Y').paint([(1, 0)], 'M')
}

/// Y and M start at the two ends of a corridor. Walls shut off the restaurants that it surrounds.
fn round_the_edge(draw: &mut Draw) -> Board {
    let way = rim(SIDE, SIDE);
    let city = Board::new(SIDE, SIDE, '#').paint(iproduct!(2..SIDE - 2, 2..SIDE - 2), '@');
    let city = city.paint(way.clone(), '.').paint([(SIDE - 1, draw.usize(1..SIDE - 1))], '@');
    city.paint([way[0]], 'Y').paint([way[way.len() - 1]], 'M')
}

/// Whether the strictest reading of the statement and the freest give the same answer.
fn has_one_answer(city: &Board) -> bool {
    let strict = fewest_steps(city, ".");
    strict.is_some() && strict == fewest_steps(city, ".@YM")
}

/// The least sum, if a walk may pass only through cells with these characters.
fn fewest_steps(city: &Board, passable: &str) -> Option<usize> {
    let (rows, cols) = (city.0.len(), city.0[0].len());
    let cells_of = |character| iproduct!(0..rows, 0..cols).filter(move |&it| city[it] == character);
    let [from_y, from_m] = ['Y', 'M'].map(|person| {
        let mut table = vec![vec![None; cols]; rows];
        let mut queue: VecDeque<(Cell, usize)> = cells_of(person).map(|it| (it, 0)).collect();
        while let Some(((row, col), steps)) = queue.pop_front() {
            if row >= rows || col >= cols || table[row][col].is_some() {
                continue;
            }
            table[row][col] = Some(steps);
            if steps == 0 || passable.contains(city[(row, col)]) {
                let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
                let around = [(up, col), (row, left), (row, col + 1), (row + 1, col)];
                queue.extend(around.map(|next| (next, steps + 1)));
            }
        }
        table
    });
    cells_of('@').filter_map(|(row, col)| Some(from_y[row][col]? + from_m[row][col]?)).min()
}
