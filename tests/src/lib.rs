//! Tests of the solutions and of the checkout as a whole.
#![cfg(test)]

mod attempts;
mod bad_input;
mod checkers;
mod contest_exports;
mod exports;
mod generators;
mod journeys;
mod large_input;
mod lessons;
mod makefile;
mod messy_input;
mod notes;
mod packages;
mod pictures;
mod rust_exports;
mod statements;
mod support;
mod templates;
mod wrong;
