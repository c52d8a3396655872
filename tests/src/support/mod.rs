//! What the tests share.

mod builds;
mod checkout;
mod commands;
mod harness;
mod problems;
mod solutions;

pub use builds::{built, lock, once_per_run, scratch, share_c_libraries, target, tool};
pub use checkout::{Checkout, copy_files, copy_with_its_time, judge, loose_folder};
pub use commands::{Outcome, cargo, limited, run, succeed};
pub use harness::{Tests, tests};
pub use problems::{
    entries, has, hosts, inputs, lesson_of, lessons, read, root, rust_files, settings, slugs,
};
pub use solutions::{generate, solutions, solve, solve_under};
