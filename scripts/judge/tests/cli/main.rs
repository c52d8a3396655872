//! The tool as its users call it, in folders of its own.

mod bundling;
mod folder;
mod listening;
mod starting;
mod stressing;
mod verdicts;
