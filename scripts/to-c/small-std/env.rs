//! The environment, which is empty: a judge sets no variable and passes no argument.

use crate::ffi::OsString;
use alloc_crate::string::String;
use core::{array, error::Error, fmt, iter};

/// Why a variable has no text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VarError {
    NotPresent,
    NotUnicode(OsString),
}

impl fmt::Display for VarError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("environment variable not found")
    }
}

impl Error for VarError {}

/// The program's name, and nothing after it.
pub type Args = array::IntoIter<String, 1>;
/// The variables, of which there are none.
pub type Vars = iter::Empty<(String, String)>;

pub fn var<K: AsRef<str>>(_name: K) -> Result<String, VarError> {
    Err(VarError::NotPresent)
}

pub fn var_os<K: AsRef<str>>(_name: K) -> Option<OsString> {
    None
}

pub fn vars() -> Vars {
    iter::empty()
}

#[inline]
pub fn args() -> Args {
    ["main".into()].into_iter()
}
