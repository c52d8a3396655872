//! Any moves that solve a board are right: the statement does not ask for the fewest.

use itertools::Itertools;
use judge_aids::either;

const GOAL: &[u8] = b"12345678x";

fn main() -> std::process::ExitCode {
    judge_aids::checker(check)
}

/// A board's inversions tell whether it can be solved, so the expected answer is not needed.
fn check(input: &str, output: &str, _answer: &str) -> Result<String, String> {
    let tokens = input.split_whitespace().collect_vec();
    let has_count = tokens.len() % 9 == 1;
    let mut words = output.split_whitespace().peekable();
    let mut lines = Vec::new();
    for (number, tiles) in (1..).zip(tokens[usize::from(has_count)..].chunks(9)) {
        let board = tiles.concat().into_bytes();
        // A solved board needs no word. One that keeps it solved cannot solve any other board.
        let is_last = number == tokens.len() / 9;
        let is_its_word =
            |word: &&str| board != GOAL || is_last || check_word(&board, word).is_ok();
        let word = words.next_if(is_its_word).unwrap_or("");
        check_word(&board, word).map_err(|reason| {
            either(format!("board {number}: {reason}"), format!("第 {number} 个局面：{reason}"))
        })?;
        lines.push(word);
    }
    match words.next() {
        Some(word) => Err(either(
            format!("{word:?} is not the answer to any board"),
            format!("{word:?} 不是任何一个局面的答案"),
        )),
        None => Ok(lines.join(if has_count { "\n\n" } else { "\n" })),
    }
}

fn check_word(board: &[u8], word: &str) -> Result<(), String> {
    let tiles = board.iter().filter(|&&tile| tile != b'x');
    let is_unsolvable = tiles.tuple_combinations().filter(|(a, b)| a > b).count() % 2 == 1;
    match (is_unsolvable, word == "unsolvable") {
        (true, true) => return Ok(()),
        (true, false) => {
            return Err(either("the answer is `unsolvable`", "无解，应该输出 `unsolvable`").into())
        }
        (false, true) => return Err(either("it can be solved", "它是有解的").into()),
        (false, false) => {}
    }
    let mut board = board.to_vec();
    for (number, letter) in (1..).zip(word.chars()) {
        let gap = board.iter().position(|&tile| tile == b'x').unwrap();
        let to = match (letter, gap / 3, gap % 3) {
            ('u', 1.., _) => gap - 3,
            ('d', ..=1, _) => gap + 3,
            ('l', _, 1..) => gap - 1,
            ('r', _, ..=1) => gap + 1,
            _ => {
                return Err(either(
                    format!("the x cannot make move {number}, {letter:?}"),
                    format!("第 {number} 步是 {letter:?}，x 不能这样移动"),
                ))
            }
        };
        board.swap(gap, to);
    }
    if board != GOAL {
        let reason = either(
            "the moves do not put the tiles in order",
            "按输出的步骤移动之后，没有得到目标局面",
        );
        return Err(reason.into());
    }
    Ok(())
}
