//! One module a command: arguments in, report out.
//!
//! A `run` that returns a `bool` tells whether all its checks passed.

pub mod add;
pub mod bench;
pub mod book;
pub mod bundle;
pub mod check;
pub mod grade;
pub mod learn;
pub mod listen;
pub mod new;
pub mod notebook;
pub mod run;
pub mod show;
pub mod stress;
pub mod template;
pub mod test;

mod clipboard;
pub mod environment;
mod flags;
mod report;
mod selection;
mod style;
mod watch;
