//! The clipboard, through the system's own program.
//!
//! A library such as arboard would lose the text on Linux when the tool ends, and has no way from
//! WSL to Windows's clipboard but a display server.

use anyhow::{Result, bail};
use std::io::Write;
use std::process::{Command, Stdio};

/// macOS, Wayland, X11 twice, and WSL.
const PROGRAMS: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

pub fn copy(text: &str) -> Result<()> {
    if !PROGRAMS.iter().any(|words| copied_by(words, text).unwrap_or(false)) {
        bail!(
            "cannot reach a clipboard: it takes pbcopy, wl-copy, xclip, xsel or clip.exe, and a display"
        );
    }
    Ok(())
}

fn copied_by(words: &[&str], text: &str) -> std::io::Result<bool> {
    let bytes = match words {
        ["clip.exe"] if !text.is_ascii() => {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        _ => text.as_bytes().to_vec(),
    };
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    let written = child.stdin.take().is_some_and(|mut stdin| stdin.write_all(&bytes).is_ok());
    Ok(child.wait()?.success() && written)
}
