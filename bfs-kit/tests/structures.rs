//! The queue, the grid and the bit rows against naive models.

use bfs_kit::directions::{EIGHT, FOUR, KNIGHT, SIX};
use bfs_kit::{bits, Grid, Queue};
use fastrand::Rng;
use std::collections::{HashSet, VecDeque};

#[test]
fn queue_behaves_like_a_deque_while_it_grows_and_recycles() {
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let (mut queue, mut model, mut left_in_layer) = (Queue::new(), VecDeque::new(), 0_usize);
        let pushes = rng.u32(40..70);
        for item in 0..5000 {
            match rng.u32(..100) {
                roll if roll < pushes => {
                    let wanted = rng.u32(..5) > 0;
                    queue.push_if(wanted, item);
                    model.extend(wanted.then_some(item));
                }
                95.. => {
                    assert_eq!(queue.start_layer(), !model.is_empty());
                    left_in_layer = model.len();
                }
                roll => {
                    let in_layer = roll % 2 == 0;
                    let popped = if in_layer { queue.pop_in_layer() } else { queue.pop() };
                    let may_pop = !in_layer || left_in_layer > 0;
                    assert_eq!(popped, may_pop.then(|| model.pop_front()).flatten());
                    left_in_layer = left_in_layer.saturating_sub(1);
                }
            }
            assert_eq!(queue.len(), model.len());
            if item % 1700 == 0 {
                assert!(queue.waiting().iter().eq(&model));
                queue.clear();
                (model, left_in_layer) = (VecDeque::new(), 0);
            }
        }
    }
}

#[test]
fn a_move_reaches_the_right_cell_or_the_border() {
    for (rows, cols) in (0..25).map(|shape| (shape / 5 + 1, shape % 5 + 1)) {
        for (margin, directions) in [(1, EIGHT), (2, KNIGHT)] {
            let inside = Grid::with_margin(rows, cols, margin, false).filled(true);
            for (row, col) in (0..rows * cols).map(|index| (index / cols, index % cols)) {
                let reached = inside.moves(directions).from(inside.at(row, col));
                for (cell, (down, right)) in reached.zip(directions) {
                    let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                    let expected = (r < rows && c < cols).then_some((r, c));
                    assert_eq!(inside[cell].then(|| inside.position(cell)), expected);
                }
            }
        }
    }
}

#[test]
#[should_panic(expected = "wider border")]
fn moves_that_could_jump_the_border_are_caught() {
    Grid::new(3, 3, 0).moves(KNIGHT);
}

#[test]
fn direction_tables_have_distinct_moves_with_opposites_mirrored() {
    for (table, squares) in [(&FOUR[..], 1..=1), (&EIGHT, 1..=2), (&KNIGHT, 5..=5)] {
        assert_eq!(table.iter().collect::<HashSet<_>>().len(), table.len());
        assert!(table.iter().all(|(r, c)| squares.contains(&(r * r + c * c))));
        assert!(table.iter().rev().map(|&(r, c)| (-r, -c)).eq(table.iter().copied()));
    }
    assert_eq!(HashSet::from(SIX).len(), 6);
    assert!(SIX.iter().all(|(l, r, c)| l * l + r * r + c * c == 1));
}

#[test]
fn masks_and_positions_agree_with_comparing_each_cell() {
    let mut rng = Rng::with_seed(1);
    for length in (0..200).cycle().take(2000) {
        let character = rng.u8(..);
        let cell = |_| character ^ [0, 0, 1, 0x80, rng.u8(..)][rng.usize(..5)];
        let cells: Vec<u8> = (0..length).map(cell).collect();
        let expected: Vec<usize> = (0..length).filter(|&index| cells[index] == character).collect();
        assert_eq!(bits::positions(&cells, character).collect::<Vec<_>>(), expected);
        if length <= 64 {
            assert_eq!(
                bits::mask(&cells, character),
                expected.iter().map(|index| 1 << index).sum()
            );
        }
    }
}

#[test]
fn a_queue_takes_items_that_are_not_copy() {
    let mut queue = Queue::from_iter([0.to_string()]);
    for number in 1..1000 {
        queue.push(number.to_string());
        assert_eq!(queue.pop(), Some((number - 1).to_string()));
    }
}

#[test]
fn walking_and_searching_a_grid_leave_out_its_border() {
    let maze = Grid::from_lines(&["#.", ".S"], b'#');
    assert_eq!(maze.cells().map(|cell| maze[cell]).collect::<Vec<_>>(), b"#..S");
    assert_eq!(maze.find_all(b'#').collect::<Vec<_>>(), [maze.at(0, 0)]);
    assert_eq!((maze.find(b'S'), maze.find(b'G')), (Some(maze.at(1, 1)), None));
    assert!(maze.same_shape(0).cells().eq(maze.cells()));
    // The padded storage, as it was released.
    assert_eq!(maze.iter().filter(|&&cell| cell == b'#').count(), 10);
}

#[test]
fn moves_and_steps_in_three_dimensions_reach_the_right_cell_or_none() {
    for [levels, rows, cols] in
        (0..27).map(|shape| [shape / 9 + 1, shape / 3 % 3 + 1, shape % 3 + 1])
    {
        let inside = Grid::with_levels(levels, rows, cols, false).filled(true);
        assert_eq!(inside.find_all(true).count(), levels * rows * cols);
        for cell in inside.cells() {
            let (level, (row, col)) = (inside.level(cell), inside.position(cell));
            assert_eq!(inside.at_level(level, row, col), cell);
            for (next, direction) in inside.moves(SIX).from(cell).zip(SIX) {
                let away = |by: isize| {
                    let (l, r, c) = direction;
                    let [l, r, c] = [(level, l), (row, r), (col, c)]
                        .map(|(at, step)| at.wrapping_add_signed(by * step));
                    (l < levels && r < rows && c < cols).then(|| inside.at_level(l, r, c))
                };
                assert_eq!(inside[next].then_some(next), away(1));
                assert_eq!(inside.step(cell, direction, 2), away(2));
            }
        }
    }
}
