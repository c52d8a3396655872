//! The tool as its users call it, in folders of its own.

mod attempts;
mod builds;
mod bundling;
mod checkers;
mod compete;
mod compilers;
mod debugging;
mod disks;
mod explaining;
mod folder;
mod generators;
mod interacting;
mod isolation;
mod kattis;
mod languages;
mod layout;
mod learning;
mod listening;
mod packages;
mod parts;
mod programs;
mod rust;
mod sanitizers;
mod starting;
mod stressing;
mod verdicts;
