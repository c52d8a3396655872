//! The examples that bfs-kit's first release had in its docs, unchanged. They must always pass.
#![cfg(feature = "proconio")]

#[test]
fn the_examples_of_bits_still_hold() {
    use bfs_kit::bits;

    let open = bits::mask(b"..#..S..#.", b'.');
    let start = bits::mask(b"..#..S..#.", b'S');
    let after_one_step = (start << 1 | start >> 1) & open;
    assert_eq!(after_one_step, 1 << 4 | 1 << 6);
    assert!(bits::positions(b"..#..S..#.", b'#').eq([2, 8]));
}

#[test]
fn the_examples_of_directions_still_hold() {
    use bfs_kit::directions::KNIGHT;

    let from_the_corner = KNIGHT.iter().filter(|&&(down, right)| down > 0 && right > 0);
    assert_eq!(from_the_corner.count(), 2);
}

#[test]
fn the_examples_of_grid_still_hold() {
    {
        use bfs_kit::{directions::FOUR, Grid};

        let mut maze = Grid::new(2, 3, b'#');
        maze.row_mut(0).copy_from_slice(b"..#");
        maze.row_mut(1).copy_from_slice(b"...");

        let open = maze.moves(FOUR).from(maze.at(0, 1)).filter(|&cell| maze[cell] == b'.');
        assert_eq!(open.map(|cell| maze.position(cell)).collect::<Vec<_>>(), [(0, 0), (1, 1)]);
    }
    {
        let mut grid = bfs_kit::Grid::new(1, 3, 0);
        let (moves, middle) = (grid.moves(bfs_kit::directions::FOUR), grid.at(0, 1));
        moves.around(middle, &mut grid, |_, value| *value += 1);
        assert_eq!(grid.row(0), [1, 0, 1]);
    }
}

#[test]
fn the_examples_of_input_integers_still_hold() {
    {
        let grid = bfs_kit::Grid::new(3, 4, 0);
        assert_eq!(bfs_kit::Input::new("3 1".as_bytes()).cell("the start", &grid), grid.at(2, 0));
    }
    {
        let mut cells = [0; 6];
        bfs_kit::Input::new("0 1 0\n1 1 0\n".as_bytes()).ints("a cell", &mut cells, 1);
        assert_eq!(cells, [0, 1, 0, 1, 1, 0]);
    }
    {
        let mut input = bfs_kit::Input::new("0 1 0\n1 2 0\n".as_bytes());
        assert_eq!(input.ints_with_mark("a cell", &mut [0; 6], 2, 2), Some(4));
    }
}

#[test]
fn the_examples_of_input_marker_still_hold() {
    use bfs_kit::{Input, Int};
    use proconio::input;

    let mut input = Input::new("3\n7 0 2\n".as_bytes());
    input! { from &mut input, floors: Int<1, 200>, jumps: [Int<0, 200>; floors] }
    assert_eq!(jumps, [7, 0, 2]);
}

#[test]
fn the_examples_of_input_still_hold() {
    use bfs_kit::Input;

    let mut input = Input::new("\u{feff}2 -7\r\n\r\n".as_bytes());
    assert_eq!(input.int("the number of floors", 1..=200), 2);
    assert_eq!(input.int("the jump", -10..=10), -7);
    assert!(input.at_end());
}

#[test]
fn the_examples_of_input_signs_still_hold() {
    {
        let mut cells = [0; 5];
        let marks = bfs_kit::Input::new("# S . . E\n".as_bytes()).row(&mut cells, b"#.", b"SE");
        assert_eq!((&cells, marks), (b"#S..E", vec![1, 4]));
    }
    {
        let mut input = bfs_kit::Input::new("\n a b\tC \nd".as_bytes());
        assert_eq!(input.line("an expression", 100), b"abC");
    }
}

#[test]
fn the_examples_of_lib_still_hold() {
    use bfs_kit::{directions::FOUR, Grid, Input, Search};

    let mut input = Input::new("3 4\n..#.\n#.#.\n....\n".as_bytes());
    let rows = input.int("the number of rows", 1..=1000);
    let cols = input.int("the number of columns", 1..=1000);
    let mut maze = Grid::new(rows, cols, b'#');
    for row in 0..rows {
        input.row(maze.row_mut(row), b"#.", b"");
    }

    let moves = maze.moves(FOUR);
    let steps = Search::dense(maze.len(), |&cell| moves.from(cell).filter(|&to| maze[to] == b'.'))
        .distance([maze.at(0, 0)], |&cell| cell == maze.at(0, 3));
    assert_eq!(steps, Some(7));
}

#[test]
fn the_examples_of_output_still_hold() {
    use bfs_kit::Output;

    let mut output = Output::stdout();
    output.text("Case ").int(1).text(": ").int(-1).end_line();
    output.ints(&[0, 3, 2]).end_line();
}

#[test]
fn the_examples_of_queue_still_hold() {
    use bfs_kit::Queue;

    // The levels of a binary tree whose node `n` has the children `2n` and `2n + 1`.
    let mut queue = Queue::new();
    queue.push(1);
    let mut levels = Vec::new();
    while queue.start_layer() {
        levels.push(queue.waiting().to_vec());
        while let Some(node) = queue.pop_in_layer() {
            for child in [2 * node, 2 * node + 1] {
                queue.push_if(child <= 5, child);
            }
        }
    }
    assert_eq!(levels, [vec![1], vec![2, 3], vec![4, 5]]);
}

#[test]
fn the_examples_of_search_still_hold() {
    use bfs_kit::Search;

    // From 5 to 17, by adding 1, taking 1 away or doubling.
    let moves = |&n: &usize| [n + 1, n.saturating_sub(1), 2 * n].into_iter().filter(|&n| n < 40);
    assert_eq!(Search::dense(40, moves).distance([5], |&n| n == 17), Some(4));
    assert_eq!(Search::dense(40, moves).distances([5]).get(12), Some(2));
    assert_eq!(Search::dense(40, moves).layers([5])[1], [6, 4, 10]);

    // States that are no small integers are hashed. There may be endlessly many.
    let grow = |word: &String| [format!("{word}b"), word.chars().rev().collect()];
    let path = Search::hashed(grow).path(["a".to_string()], |word| word == "bab");
    assert_eq!(path.unwrap(), ["a", "ab", "ba", "bab"]);
}
