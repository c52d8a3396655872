//! Goes through far more memory than the 32 MB that it is given, so freed blocks must be reused,
//! and checks that no block is overwritten or handed out dirty.

use std::hint::black_box;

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

fn main() {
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
    let on_stack = black_box([7_u8; 1_500_000]);
    println!("{}", on_stack.iter().map(|&byte| u64::from(byte)).sum::<u64>());
}
