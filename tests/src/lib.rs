//! Tests of the twelve solutions and of the checkout as a whole. Problems added later are left alone.
#![cfg(test)]

mod bad_input;
mod exports;
mod generators;
mod journeys;
mod large_input;
mod makefile;
mod messy_input;
mod support;
