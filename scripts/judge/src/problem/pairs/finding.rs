//! Finds pairs under the names that people and judges give them, and notes what it passes over.

use super::saving::JUDGES;
use crate::common::locale::{either, say};
use crate::common::{files, text};
use crate::problem::Language;
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Where other tools and judges' packages put the pairs of a loose file.
const TEST_FOLDERS: [&str; 6] = ["test", "tests", "sample", "secret", "data/sample", "data/secret"];
/// A file with one of these words in its name is probably meant as half a pair.
const TEST_WORDS: &str = "in inp input out outp output ans answer exp expect expected ok res \
    result sol dat sample test case stdin stdout";
/// A file with one of these extensions is no half of a pair, whatever its name.
const OTHER_EXTENSIONS: &str = "md png jpg svg pdf desc hint yaml toml json sh";

/// An input and its answer, of which at least one exists.
pub struct Pair {
    /// The path from the folder that was searched, without the extension.
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
    /// The file of another tool that describes it. A half that it lacks is to be added there.
    pub listed_in: Option<PathBuf>,
}

#[derive(Default)]
pub struct Found {
    /// The samples come first.
    pub pairs: Vec<Pair>,
    pub warnings: Vec<String>,
}

pub fn is_source(file: &Path) -> bool {
    Language::of(file).is_some()
}

/// The pairs in a folder and below it. A folder that does not exist has none.
pub fn in_folder(folder: &Path) -> Result<Found> {
    Ok(pair_up(folder, files::list(folder, usize::MAX)?))
}

/// The pairs of a loose `a.rs`: `a.in` and `a-*.in` beside it, or else those in a folder such as
/// `test/`, or else those beside it that belong to no other source file.
pub fn beside(source: &Path) -> Result<Found> {
    let folder = source.parent().unwrap_or(Path::new("."));
    let (sources, mut others): (Vec<_>, Vec<_>) =
        files::list(folder, 1)?.into_iter().partition(|file| is_source(file));
    let stem = |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let stems = sources.iter().map(|file| stem(file)).collect_vec();
    // `a-b-1.in` goes with `a-b.rs` where there is one.
    let owner = |name: &str| {
        let owns = |stem: &&String| name == *stem || name.starts_with(&format!("{stem}-"));
        stems.iter().filter(owns).max_by_key(|stem| stem.len())
    };
    others.retain(|file| {
        let name = half(&file_name(file)).map_or(stem(file), |(name, _)| name.into());
        owner(&name).is_none_or(|owner| *owner == stem(source))
    });

    let Found { pairs, mut warnings } = pair_up(folder, others);
    let (pairs, lone): (Vec<_>, Vec<_>) = pairs.into_iter().partition(|pair| pair.input.exists());
    // A lone `a.out` is most likely a C compiler's.
    let lone = lone.iter().map(|pair| &pair.answer).filter(|file| !file.ends_with("a.out"));
    warnings.extend(
        lone.map(|file| text::path(file)).map(|file| {
            say!("{file} is skipped: it has no input", "已跳过 {file}：它没有对应的输入")
        }),
    );

    let (own, unowned) = pairs.into_iter().partition(|pair| owner(&pair.name).is_some());
    let below: Vec<_> = TEST_FOLDERS
        .iter()
        .map(|name| files::list(&folder.join(name), usize::MAX))
        .try_collect()?;
    let mut below = pair_up(folder, below.concat());
    for pair in &mut below.pairs {
        let shorter = ["test/", "data/"].iter().find_map(|folder| pair.name.strip_prefix(folder));
        pair.name = shorter.unwrap_or(&pair.name).to_string();
    }
    warnings.extend(below.warnings);

    let mut groups = [own, below.pairs, unowned].into_iter().filter(|group| !group.is_empty());
    let pairs: Vec<Pair> = groups.next().unwrap_or_default();
    warnings.extend(groups.map(|skipped| {
        let more = if skipped.len() > 1 {
            either(" and the pairs beside it are", " 和它旁边的测试点")
        } else {
            either(" is", "")
        };
        let [skipped, used] = [&skipped, &pairs].map(|group| text::path(&group[0].input));
        say!(
            "{skipped}{more} skipped, because there are pairs such as {used}",
            "已跳过 {skipped}{more}，因为已经有 {used} 这样的测试点"
        )
    }));
    Ok(Found { pairs, warnings })
}

/// The pair that any one file is the input of. Its answer need not exist.
pub fn with_input(input: &Path) -> Result<Pair> {
    let folder = input.parent().unwrap_or(Path::new("."));
    let mut beside = pair_up(folder, files::list(folder, 1)?).pairs.into_iter();
    Ok(beside.find(|pair| pair.input == input).unwrap_or_else(|| Pair {
        name: file_name(input),
        input: input.into(),
        answer: folder.join(file_name(input) + ".out"),
        listed_in: None,
    }))
}

/// The sources, headers, manifests and pairs in a folder.
pub fn files_that_matter(folder: &Path, is_whole: bool) -> Vec<PathBuf> {
    let below =
        TEST_FOLDERS.iter().filter(|_| !is_whole).map(|name| (folder.join(name), usize::MAX));
    let folders = below.chain([(folder.into(), if is_whole { usize::MAX } else { 1 })]);
    let files = folders.flat_map(|(folder, depth)| files::list(&folder, depth).unwrap_or_default());
    files.filter(|file| matters(file)).collect()
}

/// Whether a file is of a kind whose change may change a verdict.
pub fn matters(file: &Path) -> bool {
    let has_extension = |extension: &&str| file.extension() == Some(extension.as_ref());
    ["h", "hpp", "toml", "yaml"].iter().any(has_extension)
        || is_source(file)
        || half(&file_name(file)).is_some()
}

fn file_name(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Of two files for the same half, the one whose extension comes first here is used.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
enum Extension {
    In,
    Out,
    Ans,
}

/// Splits `1.in`, `1.ANS` or `1.out.txt` into the pair's name and the extension.
fn half(file: &str) -> Option<(&str, Extension)> {
    let (name, extension) = file.rsplit_once('.')?;
    match extension.to_ascii_lowercase().as_str() {
        "in" => Some((name, Extension::In)),
        "out" => Some((name, Extension::Out)),
        "ans" => Some((name, Extension::Ans)),
        "txt" => half(name),
        _ => None,
    }
}

/// Such as `input1.txt`, `1.in.bak`, `01` and `01.a`, but not `README.md` or `sample-1.png`.
fn looks_like_half(file: &Path) -> bool {
    let name = file_name(file).to_lowercase();
    let words = name.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    let words = words.filter(|word| *word != "txt").collect_vec();
    let is_test_word = |word: &&str| TEST_WORDS.split(' ').any(|known| known == *word);
    let is_numbered = name.starts_with(|first: char| first.is_ascii_digit());
    let is_other_kind =
        OTHER_EXTENSIONS.split(' ').any(|extension| words.last() == Some(&extension));
    (words.iter().any(is_test_word) || is_numbered && matches!(words[..], [] | ["a"]))
        && !is_other_kind
        && words.last() != Some(&JUDGES)
        && !is_source(file)
        && !name.ends_with('~')
}

fn pair_up(folder: &Path, files: Vec<PathBuf>) -> Found {
    let mut found = Found::default();
    let mut halves: BTreeMap<String, Vec<(Extension, PathBuf)>> = BTreeMap::new();
    for file in files.into_iter().sorted() {
        match half(&file.strip_prefix(folder).unwrap_or(&file).to_string_lossy()) {
            Some((name, extension)) => {
                halves.entry(name.into()).or_default().push((extension, file.clone()))
            }
            None if looks_like_half(&file) => {
                let file = text::path(&file);
                found.warnings.push(say!(
                    "{file} is skipped: a pair is NAME.in with NAME.out or NAME.ans",
                    "已跳过 {file}：一个测试点由 名字.in 和 名字.out（或 名字.ans）组成"
                ));
            }
            None => {}
        }
    }
    for (name, files) in halves {
        let (inputs, answers): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|(extension, _)| *extension == Extension::In);
        let [input, answer] = [(inputs, "in"), (answers, "out")].map(|(files, usual_extension)| {
            let usual = folder.join(format!("{name}.{usual_extension}"));
            let best_first =
                files.into_iter().sorted_by_key(|(extension, file)| (*file != usual, *extension));
            let mut files = best_first.map(|(_, file)| file);
            let used = files.next().unwrap_or(usual);
            let skipped = files.map(|file| [&file, &used].map(|file| text::path(file)));
            found.warnings.extend(skipped.map(|[file, used]| {
                say!("{file} is skipped for {used}", "已跳过 {file}，改用 {used}")
            }));
            used
        });
        found.pairs.push(Pair { name, input, answer, listed_in: None });
    }
    // `sample-2` goes before `sample-10`.
    found.pairs.sort_by_key(|Pair { name, .. }| {
        let stem = name.trim_end_matches(|last: char| last.is_ascii_digit()).to_string();
        (!name.starts_with("sample"), stem, name.len(), name.clone())
    });
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_of(names: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        names.split(' ').for_each(|name| files::generate(&folder.path().join(name), "").unwrap());
        folder
    }

    fn names(found: &Found) -> String {
        found.pairs.iter().map(|pair| &pair.name).join(" ")
    }

    fn skipped(found: &Found) -> String {
        let file = |warning: &String| file_name(warning.split(' ').next().unwrap().as_ref());
        found.warnings.iter().map(file).sorted().join(" ")
    }

    #[test]
    fn pairs_are_found_as_judges_and_windows_name_them() {
        let folder = folder_of(
            "1.IN 1.OUT 2.in.txt 2.out.txt 10.in 10.ans secret/g/a.b.in secret/g/a.b.ans \
             sample/1.in sample/1.ans .hidden/1.in ._1.in README.md sample/1.desc",
        );
        let found = in_folder(folder.path()).unwrap();
        assert_eq!(names(&found), "sample/1 1 2 10 secret/g/a.b");
        assert!(found.pairs.iter().all(|pair| pair.input.exists() && pair.answer.exists()));
        assert_eq!(skipped(&found), "");
    }

    #[test]
    fn whatever_else_looks_like_half_a_pair_gives_a_warning() {
        let folder = folder_of("1.in 1.out 1.ans 1.IN input2.txt 03 03.a 4.in.bak notes.txt");
        let found = in_folder(folder.path()).unwrap();
        assert!(found.pairs[0].input.ends_with("1.in") && found.pairs[0].answer.ends_with("1.out"));
        assert_eq!(skipped(&found), "03 03.a 1.IN 1.ans 4.in.bak input2.txt");
    }

    #[test]
    fn a_loose_file_takes_its_own_pairs_and_not_its_neighbours() {
        let folder = folder_of(
            "a.rs a.in a-2.IN a-10.in ab.in a-b.rs a-b.in a-b-1.in c.rs c.out d.py d.in test/s.in",
        );
        let found = |file| beside(&folder.path().join(file)).unwrap();
        assert_eq!(names(&found("a.rs")), "a a-2 a-10");
        assert_eq!(skipped(&found("a.rs")), "ab.in s.in");
        assert_eq!(names(&found("a-b.rs")), "a-b a-b-1");
        assert_eq!(names(&found("c.rs")), "s");
        assert_eq!(skipped(&found("c.rs")), "ab.in c.out");

        let folder = folder_of("main.rs a.out 1.in 1.ans");
        let found = beside(&folder.path().join("main.rs")).unwrap();
        assert_eq!((names(&found), skipped(&found)), ("1".into(), "".into()));
    }
}
