//! The command line of a generator, and its random choices.

use fastrand::Rng;
use std::io::Write;
use std::ops::{Deref, DerefMut};

/// The name of an input on which the problem is at its hardest, and how to make it.
pub type WorstCase = (&'static str, fn(&mut Draw) -> String);

/// The `main` of a generator. It answers `SEED SIZE JUDGE`, `--list`, and a worst case's name.
pub fn generator(random: fn(&mut Draw) -> String, worst_cases: &[WorstCase]) {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let draw =
        |seed, size, judge: &str| Draw { rng: Rng::with_seed(seed), size, judge: judge.into() };
    let text = match arguments.as_slice() {
        [flag] if flag == "--list" => {
            Some(worst_cases.iter().map(|case| format!("{}\n", case.0)).collect())
        }
        [name] => {
            // A worst case keeps to the statement, so here `any` is no judge in particular.
            let judge = std::env::var("GENERATE_FOR").ok().filter(|judge| judge != "any");
            let mut draw = draw(1, 100, &judge.unwrap_or_default());
            worst_cases.iter().find(|case| case.0 == name).map(|case| case.1(&mut draw))
        }
        [seed, size, judge] => match (seed.parse(), size.parse()) {
            (Ok(seed), Ok(size @ 1..=100)) => Some(random(&mut draw(seed, size, judge))),
            _ => None,
        },
        _ => None,
    };
    let Some(text) = text else {
        eprintln!("usage: generate SEED SIZE JUDGE (SIZE is 1 to 100) | --list | NAME");
        std::process::exit(2);
    };
    if std::io::stdout().write_all(text.as_bytes()).is_err() {
        std::process::exit(1);
    }
}

/// A seeded [`Rng`], to which it dereferences, that knows what kind of input is wanted.
pub struct Draw {
    rng: Rng,
    size: u32,
    judge: String,
}

impl Draw {
    /// A number from `min` up. Size 1 allows `min + 1`, size 100 allows `limit`, and the top grows
    /// geometrically in between.
    pub fn scaled(&mut self, min: usize, limit: usize) -> usize {
        let reach = ((limit - min) as f64).powf(f64::from(self.size) / 100.0).round() as usize;
        // The larger of two draws, because a board with a side of 1 hides most mistakes.
        let top = (min + reach).min(limit);
        self.rng.usize(min..=top).max(self.rng.usize(min..=top))
    }

    /// Whether to write the input as one of these judges would.
    pub fn for_judge(&mut self, judges: &[&str]) -> bool {
        judges.contains(&self.judge.as_str()) || self.beyond_statement()
    }

    /// Whether to go beyond the statement's limits. Never so when someone's own attempt is tested.
    pub fn beyond_statement(&mut self) -> bool {
        self.judge == "any" && self.chance(0.3)
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.rng.f64() < probability
    }

    /// One of the options, which may not be none.
    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.usize(..options.len())]
    }

    /// One case half of the time, else a few, which catch state that a case leaves for the next.
    pub fn cases(&mut self, case: impl FnMut(&mut Draw) -> String) -> Vec<String> {
        let count = self.one_of(&[1, 1, 1, 2, 3, 5]);
        self.repeat(count, case)
    }

    /// The cases of a worst case: `count` of them, enough to time. An attempt gets at most two,
    /// since it owes nothing to a count that its statement does not give.
    pub fn many(&mut self, count: usize, case: impl FnMut(&mut Draw) -> String) -> Vec<String> {
        self.repeat(if self.is_for_attempt() { count.min(2) } else { count }, case)
    }

    /// As [`many`](Self::many), but an attempt gets one `large` case and then a `small` one, which
    /// shows what the large one has left behind. `small` is drawn at a small size.
    pub fn large_then_small(
        &mut self,
        count: usize,
        mut large: impl FnMut(&mut Draw) -> String,
        small: impl FnOnce(&mut Draw) -> String,
    ) -> Vec<String> {
        if !self.is_for_attempt() {
            return self.repeat(count, large);
        }
        let mut smaller = Draw { rng: self.rng.fork(), size: 50, judge: self.judge.clone() };
        vec![large(self), small(&mut smaller)]
    }

    /// Whether the input is for a verdict, and so may hold no more cases than a judge's file would.
    pub fn is_for_attempt(&self) -> bool {
        !["", "any", "rival"].contains(&self.judge.as_str())
    }

    /// So many results of `make`.
    pub fn repeat<T>(&mut self, count: usize, mut make: impl FnMut(&mut Draw) -> T) -> Vec<T> {
        (0..count).map(|_| make(self)).collect()
    }
}

impl Deref for Draw {
    type Target = Rng;

    fn deref(&self) -> &Rng {
        &self.rng
    }
}

impl DerefMut for Draw {
    fn deref_mut(&mut self) -> &mut Rng {
        &mut self.rng
    }
}

/// The cases, after a line with their number.
pub fn counted(cases: Vec<String>) -> String {
    format!("{}\n{}", cases.len(), cases.concat())
}
