//! The tool as its users call it, in folders of its own.

mod attempts;
mod builds;
mod bundling;
mod checkers;
mod debugging;
mod folder;
mod interacting;
mod layout;
mod listening;
mod programs;
mod rust;
mod starting;
mod stressing;
mod verdicts;
