//! Explains why a program does not compile against the small `std`.

/// What the small `std` lacks: a name, the ways in which rustc mentions it, and the way out.
const MISSING: &[(&str, &[&str], &str)] = &[
    (
        "threads that wait for each other (channels, `Condvar`, `Barrier`, `sleep`)",
        &["mpsc", "Condvar", "Barrier", "thread::sleep", "`sleep`"],
        "A thread runs to its end as soon as it is started: have it return its result to `join`.",
    ),
    (
        "files (`std::fs`)",
        &["std::fs", "`fs`", "`File`", "OpenOptions", "`Path`", "PathBuf"],
        "Use stdin and stdout. For a judge that wants named files, give `files` for that judge in the problem's Cargo.toml.",
    ),
    ("network (`std::net`)", &["Tcp", "Udp"], "Use stdin and stdout."),
    (
        "other processes (`std::process::Command`)",
        &["process::Command", "`Command` in `process`"],
        "Do the work in the program itself.",
    ),
    (
        "way to catch a panic",
        &["catch_unwind", "set_hook"],
        "A panic ends the program: return a `Result` instead.",
    ),
];

const MOST_ERRORS: usize = 8;

/// Whether rustc found that the program counts on a 64-bit `usize`. Some of these are only warnings.
pub fn needs_wide_usize(diagnostics: &str) -> bool {
    let signs = [
        "out of range for `usize`",
        "out of range for `isize`",
        "would overflow",
        "too big for the target",
    ];
    signs.iter().any(|sign| diagnostics.contains(sign))
}

/// Words rustc's short diagnostics as an error for the program's author.
pub fn explain(diagnostics: &str, is_too_narrow: bool) -> String {
    let mut lines: Vec<_> = (MISSING.iter())
        .filter(|(_, signs, _)| signs.iter().any(|sign| diagnostics.contains(sign)))
        .map(|(name, _, way_out)| format!("the C export has no {name}. {way_out}"))
        .collect();
    if is_too_narrow {
        lines.push("`usize` and `isize` have 32 bits in this C export. Use `u64` or `i64` for larger numbers.".into());
    }
    if lines.is_empty() {
        lines.push("the program does not compile against the small `std` of the C export, which has only what contest code commonly uses:".into());
    }
    let is_summary = |line: &&str| {
        ["error: aborting", "For more", "Some errors"].iter().any(|start| line.starts_with(start))
    };
    let errors = diagnostics.lines().filter(|line| !is_summary(line));
    lines.extend(errors.take(MOST_ERRORS).map(|line| format!("  {line}")));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn advice_comes_before_what_rustc_said() {
        let error =
            "bundle.rs:1:5: error[E0432]: unresolved import `std::fs::read`: no `read` in `fs`";
        let message =
            explain(&format!("{error}\nerror: aborting due to 1 previous error\n"), false);
        assert!(message.starts_with("the C export has no files") && message.ends_with(error));
    }
}
