//! Expressions by recursion: read the tree depth first, and file each letter under its depth.

use proconio::{input, marker::Chars};

fn main() {
    input! { expressions: [Chars] }
    for mut postfix in expressions {
        let mut levels = Vec::new();
        take_subtree(&mut postfix, 0, &mut levels);
        levels.reverse();
        println!("{}", levels.concat());
    }
}

/// From the end, postfix is the operator, its right subtree and its left, so each level fills from
/// right to left, as the answer wants it.
fn take_subtree(postfix: &mut Vec<char>, depth: usize, levels: &mut Vec<String>) {
    let letter = postfix.pop().expect("a valid expression");
    if levels.len() == depth {
        levels.push(String::new());
    }
    levels[depth].push(letter);
    if letter.is_uppercase() {
        take_subtree(postfix, depth + 1, levels);
        take_subtree(postfix, depth + 1, levels);
    }
}
