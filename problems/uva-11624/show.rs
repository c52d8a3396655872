//! Both fronts of the first case, up to the minute in which Joe reaches the edge.

use bfs_kit::{directions::FOUR, Grid, Input, Search};
use itertools::Itertools;
use judge_aids::Picture;

fn main() {
    let maze = &first_maze();
    let moves = maze.moves(FOUR);
    let all = |sign| maze.iter().positions(move |&cell| cell == sign);
    let open = |&cell: &usize| moves.from(cell).filter(|&next| b".JF".contains(&maze[next]));

    // Joe takes the cells where he would arrive before the fire, and the fire takes the rest.
    let [joe_at, fire_at] =
        [b'J', b'F'].map(|sign| Search::dense(maze.len(), open).distances(all(sign)));
    let is_safe = |&cell: &usize| {
        joe_at.get(cell).unwrap_or(u32::MAX) < fire_at.get(cell).unwrap_or(u32::MAX)
    };
    let joe = || Search::dense(maze.len(), |cell| open(cell).filter(is_safe));
    let fire = Search::dense(maze.len(), |cell| open(cell).filter(|next| !is_safe(next)));
    let route = joe().path(all(b'J'), |&cell| moves.from(cell).any(|next| maze[next] == 0));

    let places = |cells: Vec<usize>| cells.into_iter().map(|cell| maze.position(cell));
    let minutes = route.as_ref().map_or(usize::MAX, Vec::len);
    Picture::of_map(maze.rows(), maze.cols(), |(row, col)| maze[maze.at(row, col)].into())
        .front("Joe", joe().layers(all(b'J')).into_iter().take(minutes).map(places))
        .front("fire", fire.layers(all(b'F')).into_iter().take(minutes).map(places))
        .route(places(route.unwrap_or_default()));
}

fn first_maze() -> Grid<u8> {
    let mut input = Input::stdin();
    let mut header = Vec::new();
    while header.len() < 2 || input.peek().is_some_and(|byte| byte.is_ascii_digit()) {
        header.push(input.int("a count or a size", 1..=u32::MAX as usize));
    }
    let sides = &header[header.len() - 2..];
    input.cap_cells(sides, 4_000_000);
    let mut maze = Grid::new(sides[0], sides[1], 0);
    for row in 0..maze.rows() {
        input.row(maze.row_mut(row), b"#.", b"JF");
    }
    maze
}
