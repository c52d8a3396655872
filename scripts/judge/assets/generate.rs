//! Prints one input for the arguments `SEED SIZE JUDGE`. SIZE runs from 1 to 100.

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments[0].as_str() {
        // The worst cases, which are asked for by these names.
        "--list" => println!("largest"),
        "largest" => print_input(&mut Random(1), 1000),
        seed => print_input(&mut Random(seed.parse().unwrap()), arguments[1].parse().unwrap()),
    }
}

fn print_input(random: &mut Random, size: i64) {
    // EDIT: print a legal input, and a small one when `size` is small.
    let count = random.between(1, size);
    println!("{count}");
    for _ in 0..count {
        println!("{}", random.between(1, 10 * size));
    }
}

struct Random(u64);

impl Random {
    /// From `low` to `high`, both included.
    fn between(&mut self, low: i64, high: i64) -> i64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let mixed = (self.0 ^ self.0 >> 32).wrapping_mul(0xd6e8feb86659fd93);
        low + ((mixed ^ mixed >> 32) % (high - low + 1) as u64) as i64
    }
}
