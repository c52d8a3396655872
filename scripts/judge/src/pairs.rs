//! Test pairs on disk: finding them, reading them however they were saved, and adding one.

use crate::{files, style};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

/// `NAME.in` and `NAME.out`, of which at least one exists.
pub struct Pair {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

/// The pairs in a folder, samples first. A folder that does not exist has none.
pub fn in_folder(folder: &Path) -> Result<Vec<Pair>> {
    let entries = match folder.read_dir() {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Vec::new());
        }
        entries => entries.with_context(|| format!("cannot list {}", style::path(folder)))?,
    };
    let paths = entries.flatten().map(|entry| entry.path());
    let halves =
        paths.filter(|path| path.extension().is_some_and(|end| end == "in" || end == "out"));
    let pairs = halves.map(|path| path.with_extension("in")).unique().map(|input| Pair {
        name: input.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        answer: input.with_extension("out"),
        input,
    });
    // Hidden files are editors' and macOS's by-products. `sample-2` goes before `sample-10`.
    let order = |Pair { name, .. }: &Pair| {
        let stem = name.trim_end_matches(|sign: char| sign.is_ascii_digit()).to_string();
        (!name.starts_with("sample"), stem, name.len(), name.clone())
    };
    Ok(pairs.filter(|pair| !pair.name.starts_with('.')).sorted_by_key(order).collect())
}

/// The pairs of a loose `a.rs`: `a.in` and `a-*.in` beside it, or else those in `test/`.
pub fn beside(source: &Path) -> Result<Vec<Pair>> {
    let folder = source.parent().unwrap_or(Path::new("."));
    // `a-b-1.in` goes with `a-b.rs` where there is one.
    let owner = |name: &str| {
        let ends = name.match_indices('-').map(|(end, _)| end).chain([name.len()]);
        ends.rev().map(|end| folder.join(format!("{}.rs", &name[..end]))).find(|file| file.exists())
    };
    // A lone `a.out` is most likely a C compiler's, and no half of a pair.
    let mut pairs = in_folder(folder)?;
    pairs
        .retain(|pair| pair.input.exists() && owner(&pair.name).is_some_and(|file| file == source));
    if pairs.is_empty() { in_folder(&folder.join("test")) } else { Ok(pairs) }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    Ok(decoded(&files::read(path)?))
}

/// A test file as a judge would have it: no byte-order mark, no UTF-16, and LF for CRLF.
fn decoded(bytes: &[u8]) -> Vec<u8> {
    use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=255, 0, ..] if bytes.len().is_multiple_of(2) => (UTF_16LE, 0),
        [0, 1..=255, ..] if bytes.len().is_multiple_of(2) => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    if encoding == UTF_8 {
        with_plain_line_ends(&bytes[mark..])
    } else {
        with_plain_line_ends(encoding.decode_without_bom_handling(&bytes[mark..]).0.as_bytes())
    }
}

pub fn with_plain_line_ends(text: &[u8]) -> Vec<u8> {
    if !text.contains(&b'\r') {
        return text.to_vec();
    }
    let is_kept = |&index: &usize| !text[index..].starts_with(b"\r\n");
    (0..text.len()).filter(is_kept).map(|index| text[index]).collect()
}

/// Saves a pair as the first free `PREFIX-N`, unless it is there already, and returns its `.in`.
pub fn add(folder: &Path, prefix: &str, input: &[u8], answer: &[u8]) -> Result<PathBuf> {
    let holds = |path: &Path, content| fs::read(path).is_ok_and(|old| old == content);
    let existing = in_folder(folder)?;
    if let Some(same) =
        existing.iter().find(|old| holds(&old.input, input) && holds(&old.answer, answer))
    {
        return Ok(same.input.clone());
    }
    let names = (1..).map(|number| format!("{prefix}-{number}"));
    let free = names.into_iter().find(|name| existing.iter().all(|pair| pair.name != *name));
    let path = folder.join(free.unwrap_or_default()).with_extension("in");
    fs::create_dir_all(folder)
        .and_then(|()| fs::File::create_new(&path)?.write_all(input))
        .and_then(|()| fs::File::create_new(path.with_extension("out"))?.write_all(answer))
        .with_context(|| format!("cannot save {}", style::path(&path)))?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let windows = "3 é\r\n4\r\n";
        let marked = format!("\u{feff}{windows}");
        for text in [windows, &marked] {
            let units = text.encode_utf16();
            let little = units.clone().flat_map(u16::to_le_bytes).collect_vec();
            let big = units.flat_map(u16::to_be_bytes).collect_vec();
            for saved in [text.as_bytes(), &little, &big] {
                assert_eq!(decoded(saved), "3 é\n4\n".as_bytes());
            }
        }
        assert_eq!(decoded(b"\xe9\r1"), b"\xe9\r1");
    }

    #[test]
    fn adding_never_overwrites_even_half_a_pair_and_never_repeats() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("stress-1.out"), "mine").unwrap();
        let name = |input| add(folder.path(), "stress", input, b"answer").unwrap();
        assert!(name(b"one").ends_with("stress-2.in"));
        assert!(name(b"two").ends_with("stress-3.in"));
        assert!(name(b"one").ends_with("stress-2.in"));
        assert_eq!(fs::read(folder.path().join("stress-1.out")).unwrap(), b"mine");
    }

    #[test]
    fn a_loose_file_takes_its_own_pairs_and_not_its_neighbours() {
        let folder = tempfile::tempdir().unwrap();
        for name in
            "a.rs a.in a-2.in a-10.in ab.in a-b.rs a-b.in a-b-1.in c.rs c.out test/s.in".split(' ')
        {
            files::generate(&folder.path().join(name), "").unwrap();
        }
        let names =
            |file| beside(&folder.path().join(file)).unwrap().iter().map(|p| &p.name).join(" ");
        assert_eq!(names("a.rs"), "a a-2 a-10");
        assert_eq!(names("a-b.rs"), "a-b a-b-1");
        assert_eq!(names("c.rs"), "s");
    }
}
