//! Runs a program under limits, and measures it. This is the only folder that knows the system.

mod cancellation;
mod dialogue;
mod executable;
mod limits;
mod runner;
mod running;
mod spawn;
mod streams;
pub mod supervisor;
mod terminal;
mod unix;
mod workers;

pub use cancellation::{Cancellation, Cancelled, or_warning};
pub use executable::Executable;
pub use limits::{End, Limits, Usage};
pub use runner::{Conversation, Run, Runner, TOOL};
pub use spawn::{become_program, largest_stack_kb};
pub use terminal::{Key, Terminal};
pub use unix::{
    change_mark, describe_signal, is_executable, start_in_background, symlink, uninterrupted,
};
