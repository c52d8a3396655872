//! A module with a folder of its own.

pub mod table;

use super::settings::NODES;

pub fn title() -> String {
    format!("Degrees of {NODES} nodes")
}
