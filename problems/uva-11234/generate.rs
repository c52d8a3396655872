//! Trees of every shape, from a lone operand to a chain.

use judge_aids::{counted, generator, Draw};

const MOST_OPERANDS: usize = 5000;

/// How many of a subtree's operands, two or more, go to its left.
type Shape = fn(&mut Draw, usize) -> usize;

const RANDOM: Shape = |draw, operands| draw.usize(1..operands);
const BALANCED: Shape = |_, operands| operands / 2;
const LEFT_DEEP: Shape = |_, operands| operands - 1;
const RIGHT_DEEP: Shape = |_, _| 1;

fn main() {
    generator(
        random,
        &[
            ("random", |draw| full_size(draw, RANDOM)),
            ("balanced", |draw| full_size(draw, BALANCED)),
            ("left-deep", |draw| full_size(draw, LEFT_DEEP)),
            ("right-deep", |draw| full_size(draw, RIGHT_DEEP)),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    counted(draw.cases(|draw| {
        let shape = draw.one_of(&[RANDOM, RANDOM, RANDOM, BALANCED, LEFT_DEEP, RIGHT_DEEP]);
        let operands = draw.scaled(1, MOST_OPERANDS);
        expression(draw, operands, shape)
    }))
}

fn full_size(draw: &mut Draw, shape: Shape) -> String {
    let count = if draw.is_for_attempt() { 20 } else { 200 };
    counted(draw.repeat(count, |draw| expression(draw, MOST_OPERANDS, shape)))
}

fn expression(draw: &mut Draw, operands: usize, shape: Shape) -> String {
    let mut backwards = vec!['\n'];
    let mut subtrees = vec![operands];
    while let Some(operands) = subtrees.pop() {
        if operands == 1 {
            backwards.push(draw.lowercase());
        } else {
            backwards.push(draw.uppercase());
            let left = shape(draw, operands);
            subtrees.extend([left, operands - left]);
        }
    }
    backwards.iter().rev().collect()
}
