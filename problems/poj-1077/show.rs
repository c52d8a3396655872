//! The search from the solved board to the one given, and the slides that lead back.

use bfs_kit::Input;
use judge_aids::{cases, chosen_case, either, numbers, say, Scene};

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
    let board = rows(&given).join("/");
    scene
        .label(|board| rows(board).join("\n"))
        .goal(say!(
            "Slide the gap x until {board} becomes 123/456/78x. Print its moves, or unsolvable.",
            "移动空位 x，把 {board} 变成 123/456/78x。输出每一步的方向，无解则输出 unsolvable。"
        ))
        .note(either(
            "The gap swaps with the tile that is up (u), down (d), left (l) or right (r).",
            "空位每一步与上（u）、下（d）、左（l）或右（r）相邻的滑块交换。",
        ))
        .note(either(
            "The search runs backwards, from the solved board to the given one.",
            "搜索是倒着做的：从目标局面出发，去找初始局面。",
        ))
        .note(either(
            "So each letter is the move of x that leads back towards the solved board.",
            "所以每个字母都是朝目标局面走回去时 x 移动的方向。",
        ))
        .target(either("the given board", "初始局面"))
        .labels_mean(either("a board, row by row", "一个局面，逐行写出"))
        .numbers_mean(either("slides from the solved board", "离目标局面的步数"))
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
