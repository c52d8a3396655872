//! Reserves more than the 32 MB that it is given and touches less, in the way that its input names.

use std::hint::black_box;

/// Each table is new, so the pages that the last one touched must be given back.
fn tables() -> u64 {
    let sum_of_one = |round: usize| {
        let mut table = black_box(vec![0_u64; 20_000_000]);
        for at in (round * 600..table.len()).step_by(8000) {
            table[at] += at as u64;
        }
        black_box(&table).iter().sum::<u64>()
    };
    (0..6).map(sum_of_one).sum()
}

/// Three lists that double at the same time, from 6 MB in all to 48, of which 25 are used.
fn queues() -> u64 {
    let mut lists = [Vec::new(), Vec::new(), Vec::new()];
    for value in 0..1_060_000_u64 {
        lists.iter_mut().for_each(|list| black_box(list).push(value));
    }
    lists.iter().flatten().sum()
}

fn small_blocks() -> u64 {
    let spare = black_box(Vec::<u8>::with_capacity(24 << 20));
    let mut rows = Vec::from_iter((0..90_000).map(|row| black_box(vec![row; 20])));
    for (step, row) in (0..).zip(&mut rows).step_by(3) {
        row.resize(step % 30, 1);
        row.shrink_to_fit();
    }
    drop(spare);
    rows.iter().flatten().sum()
}

/// One call has a frame of its own and the other none. Both use the heap on the way.
fn down(depth: u64, trail: &mut Vec<u64>) -> u64 {
    let frame = black_box([depth; 8]);
    if depth == 0 { 0 } else { further(depth - 1, trail) / 2 + black_box(&frame)[3] }
}

#[inline(never)]
fn further(depth: u64, trail: &mut Vec<u64>) -> u64 {
    trail.push(depth);
    down(depth, trail) ^ depth
}

fn recursion() -> u64 {
    let _spare = black_box(Vec::<u8>::with_capacity(24 << 20));
    [60_000, 10, 50_000].map(|depth| down(depth, &mut Vec::new())).iter().sum()
}

/// The heap creeps up to the stack, and changes while a large frame lies between them.
fn last_bytes() -> u64 {
    #[inline(never)]
    fn shrink_under_a_frame(spare: &mut Vec<u8>) -> u64 {
        let mut frame = [1_u64; 4000];
        black_box(&mut frame);
        spare.shrink_to(spare.capacity() - 16);
        black_box(&frame).iter().sum()
    }
    let mut spare = Vec::new();
    let step = |size| {
        spare.reserve_exact(size);
        shrink_under_a_frame(black_box(&mut spare))
    };
    (24 << 20..26 << 20).step_by(8000).map(step).sum()
}

fn main() {
    let way = match std::io::read_to_string(std::io::stdin()).unwrap().as_str() {
        "tables" => tables,
        "queues" => queues,
        "small-blocks" => small_blocks,
        "last-bytes" => last_bytes,
        _ => recursion,
    };
    let thread = std::thread::Builder::new().stack_size(64 << 20).spawn(way);
    println!("{}", thread.unwrap().join().unwrap());
}
