//! The tool as its users call it, in folders of its own.

mod attempts;
mod builds;
mod bundling;
mod checkers;
mod folder;
mod layout;
mod listening;
mod starting;
mod stressing;
mod verdicts;
