//! Both fronts of the first case, up to the minute in which Joe steps outside.

use bfs_kit::{directions::FOUR, Grid, Input, Search};
use itertools::Itertools;
use judge_aids::Picture;

const OUTSIDE: u8 = b'o';

fn main() {
    let maze = &first_maze();
    let moves = maze.moves(FOUR);
    let all = |sign| maze.iter().positions(move |&cell| cell == sign);
    let open = |&cell: &usize| {
        moves.from(cell).filter(move |&next| maze[cell] != OUTSIDE && maze[next] != b'#')
    };

    // Joe takes the cells where he would arrive before the fire, and the fire takes the rest.
    let [joe_at, fire_at] =
        [b'J', b'F'].map(|sign| Search::dense(maze.len(), open).distances(all(sign)));
    let is_safe = |&cell: &usize| {
        let [joe, fire] = [&joe_at, &fire_at].map(|table| table.get(cell).unwrap_or(u32::MAX));
        joe < fire || maze[cell] == OUTSIDE
    };
    let joe = || Search::dense(maze.len(), |cell| open(cell).filter(is_safe));
    let fire = Search::dense(maze.len(), |cell| open(cell).filter(|next| !is_safe(next)));
    let route = joe().path(all(b'J'), |&cell| maze[cell] == OUTSIDE);

    let places = |cells: Vec<usize>| cells.into_iter().map(|cell| maze.position(cell));
    let minutes = route.as_ref().map_or(usize::MAX, Vec::len);
    let sign = |(row, col)| match maze.row(row)[col] {
        OUTSIDE => '.',
        sign => sign.into(),
    };
    Picture::of_map(maze.rows(), maze.cols(), sign)
        .front("Joe", joe().layers(all(b'J')).into_iter().take(minutes).map(places))
        .front("fire", fire.layers(all(b'F')).into_iter().take(minutes).map(places))
        .route(places(route.unwrap_or_default()));
}

/// The maze inside a ring of [`OUTSIDE`], so that the last step is in the picture.
fn first_maze() -> Grid<u8> {
    let mut input = Input::stdin();
    let mut header = Vec::new();
    while header.len() < 2 || input.peek().is_some_and(|byte| byte.is_ascii_digit()) {
        header.push(input.int("a count or a size", 1..=u32::MAX as usize));
    }
    let sides = &header[header.len() - 2..];
    input.cap_cells(sides, 4_000_000);
    let mut maze = Grid::new(sides[0] + 2, sides[1] + 2, b'#').filled(OUTSIDE);
    for row in 1..=sides[0] {
        input.row(&mut maze.row_mut(row)[1..=sides[1]], b"#.", b"JF");
    }
    maze
}
