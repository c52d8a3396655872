//! The layers of the first case. A cell lights up again when it is reached with more time left.

use bfs_kit::{directions::FOUR, Grid, Input, Search};
use itertools::Itertools;
use judge_aids::Picture;

fn main() {
    let mut input = Input::stdin();
    input.int("the number of cases", 1..=u32::MAX);
    let (rows, cols) = (input.int("the rows", 1..=2000), input.int("the columns", 1..=2000));
    let mut kinds = Grid::new(rows, cols, 0);
    (0..rows).for_each(|row| input.ints("a cell", kinds.row_mut(row), 4));
    let sign = |cell: usize| ['#', '.', 'S', 'E', 'R'][usize::from(kinds[cell])];

    let starts = || (0..kinds.len()).filter(|&cell| sign(cell) == 'S').map(|cell| (cell, 6));
    let search = || {
        let (kinds, mut most_time) = (&kinds, vec![0; kinds.len()]);
        starts().for_each(|(cell, timer)| most_time[cell] = timer);
        Search::hashed(move |&(cell, timer): &(usize, u8)| {
            let steps = kinds.moves(FOUR).from(cell).filter(|&next| timer > 1 && sign(next) != '#');
            let mut states = steps
                .map(|next| (next, if sign(next) == 'R' { 6 } else { timer - 1 }))
                .collect_vec();
            states.retain(|&(next, left)| left > most_time[next]);
            states.iter().for_each(|&(next, left)| most_time[next] = left);
            states
        })
    };
    let route = search().path(starts(), |&(cell, _)| sign(cell) == 'E');
    let layers =
        search().layers(starts()).into_iter().take(route.as_ref().map_or(usize::MAX, Vec::len));

    let places =
        |states: Vec<(usize, u8)>| states.into_iter().map(|(cell, _)| kinds.position(cell));
    Picture::of_map(rows, cols, |(row, col)| sign(kinds.at(row, col)))
        .front("the bomb", layers.map(places))
        .route(places(route.unwrap_or_default()));
}
