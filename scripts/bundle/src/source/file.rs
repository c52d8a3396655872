//! Reads one source file.

use std::path::Path;

use anyhow::{Context, Result};

/// A source file as rustc reads it: without a byte-order mark, and with plain line ends.
pub fn read(path: &Path) -> Result<String> {
    let text = std::fs::read_to_string(path);
    let text = text.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}
