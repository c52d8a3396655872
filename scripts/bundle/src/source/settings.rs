//! How a crate is to be read.

use std::collections::BTreeMap;

use super::cfg::Configuration;

/// How to read one crate.
#[derive(Default)]
pub struct Settings {
    pub configuration: Configuration,
    /// The variables that cargo and the build script set for `env!`.
    pub environment: BTreeMap<String, String>,
    /// A library loses its docs and inert attributes; the user's own code keeps them.
    pub is_library: bool,
}

/// Where tokens stand. Inside a macro, what looks like an item may be anything, so less can be
/// removed.
#[derive(Clone, Copy, PartialEq)]
pub enum Within {
    /// Directly in a module, a trait or an impl.
    Items,
    /// Elsewhere in plain code.
    Code,
    MacroRules,
    MacroCall,
}

impl Within {
    pub fn is_macro(self) -> bool {
        matches!(self, Within::MacroRules | Within::MacroCall)
    }
}
