//! Goes through far more memory than the 32 MB that it is given, so freed blocks must be reused,
//! and checks that no block is overwritten or handed out dirty.

use std::{collections::HashSet, hint::black_box};

fn churn() -> usize {
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    let mut blocks = vec![Vec::new(); 200];
    for _ in 0..20_000 {
        let (index, scale) = (below(blocks.len()), below(17));
        let (block, mark, size) = (&mut blocks[index], index as u8 + 1, below(1 << scale));
        assert!(block.iter().all(|&byte| byte == mark));
        if below(3) == 0 {
            *block = black_box(vec![0; size]);
            assert!(block.iter().all(|&byte| byte == 0));
            block.fill(mark);
        } else {
            block.resize(size, mark);
            block.shrink_to(below(2 * size + 1));
        }
    }
    blocks.iter().map(Vec::len).sum()
}

/// Lists that grow in turn leave holes of every size, and each table's rows have another size.
fn reuse_across_sizes() -> usize {
    let mut lists = vec![Vec::new(); 20_000];
    for step in 0..1_000_000_u32 {
        lists[step.wrapping_mul(2_654_435_761) as usize % 20_000].push(u64::from(step));
    }
    let longest = lists.into_iter().map(|list| list.len()).max().unwrap();
    let tables = (1..=100).map(|width| black_box(vec![vec![1_u32; width]; 10_000]).len());
    longest + tables.sum::<usize>()
}

fn align_widely() -> u64 {
    #[derive(Clone, Copy)]
    #[repr(align(128))]
    struct Line(u64);
    let (mut lines, mut spacers) = (Vec::new(), Vec::new());
    for value in 0..100 {
        lines.push(Line(value));
        lines.shrink_to_fit();
        spacers.push(black_box(vec![0_u8; value as usize]));
        assert!(black_box(lines.as_ptr().addr()).is_multiple_of(128));
    }
    lines.iter().map(|line| line.0).sum()
}

/// Leaves 7 MB of stack that is not zero.
#[inline(never)]
fn soil_the_stack() -> u64 {
    let mut on_stack = [7_u8; 7_000_000];
    black_box(&mut on_stack).iter().map(|&byte| u64::from(byte)).sum()
}

fn main() {
    // The heap and the stack take turns at the same memory.
    println!("{}", soil_the_stack());
    println!("{}", black_box(vec![0_u8; 24_000_000]).iter().all(|&byte| byte == 0));
    println!("{}", soil_the_stack());

    // The most entries that a native table holds in half of the limit.
    let mut seen = HashSet::new();
    println!("{}", (0..917_504_u64).filter(|&member| seen.insert(member)).count());
    drop(seen);
    println!("{} {}", reuse_across_sizes(), align_widely());

    // Doubling to 16 MB fits only if the block grows where it is.
    let mut growing = Vec::new();
    for value in 0..4_000_000_u32 {
        black_box(&mut growing).push(value);
    }
    println!("{}", growing.len());
    drop(growing);

    // Freed rows must merge again for the table after them to fit.
    let rows = black_box(vec![vec![1_u8; 2000]; 9000]);
    println!("{}", rows.len());
    drop(rows);
    let table = black_box(vec![0_u8; 18_000_000]);
    println!("{}", table.iter().all(|&byte| byte == 0));
    drop(table);

    println!("{}", churn());
}
