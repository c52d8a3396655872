//! The search from the solved board to the one given, and the slides that lead back.

use bfs_kit::Input;
use judge_aids::{cases, chosen_case, numbers, Scene};

type Board = [u8; 9];

fn main() {
    let mut input = Input::stdin();
    let [count] = if input.next_ends_line() { numbers(&mut input) } else { [usize::MAX] };
    let given = chosen_case(cases(&mut input, read_board).take(count));

    let is_given = |board: &Board| *board == given;
    let scene = Scene::search([*b"12345678x"], is_given, |&board, queue| {
        let gap = board.iter().take_while(|&&tile| tile != b'x').count();
        let (row, col) = (gap / 3, gap % 3);
        let slides = [(row > 0, -3, 'd'), (col > 0, -1, 'r'), (col < 2, 1, 'l'), (row < 2, 3, 'u')];
        for (_, offset, back) in slides.into_iter().filter(|&(fits, ..)| fits) {
            let mut next = board;
            next.swap(gap, gap.wrapping_add_signed(offset));
            queue.push_by(back, next);
        }
    })
    .backwards();
    let answer = scene.distance().map_or("unsolvable".into(), |_| scene.route_moves().concat());
    scene
        .label(|board| rows(board).join("\n"))
        .goal(format!("Slide the gap x until {} becomes 123/456/78x.", rows(&given).join("/")))
        .note("The search runs from the solved board. A letter is the move of x that leads back.")
        .labels_mean("a board")
        .numbers_mean("slides from the solved board")
        .answer(answer)
        .print();
}

fn read_board(input: &mut Input) -> Option<Board> {
    Some(std::array::from_fn(|_| match input.peek() {
        Some(b'x') => input.read::<char>("a tile") as u8,
        _ => b'0' + input.int("a tile", 1..=8),
    }))
}

fn rows(board: &Board) -> Vec<String> {
    board.chunks(3).map(|row| String::from_utf8_lossy(row).into()).collect()
}
