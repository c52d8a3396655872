//! Each template compiles with bare rustc, answers its pairs, and has the promised form.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found: Vec<_> = paths.filter(|path| path.extension() == Some(extension.as_ref())).collect();
    assert!(!found.is_empty(), "no .{extension} file in {}", folder.display());
    found
}

fn templates() -> Vec<PathBuf> {
    files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("templates"), "rs")
}

#[test]
#[ignore = "compiles programs"]
fn each_compiles_alone_and_answers_its_pairs() {
    let scratch = tempfile::tempdir().unwrap();
    for template in templates() {
        let program = scratch.path().join(template.file_stem().unwrap());
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2021", "-Dwarnings", "-o"]).arg(&program).arg(&template);
        assert!(rustc.status().unwrap().success(), "{} does not compile", template.display());

        let pairs = template.with_file_name("pairs").join(template.file_stem().unwrap());
        for input in files(&pairs, "in") {
            let run = Command::new(&program).stdin(File::open(&input).unwrap()).output().unwrap();
            let expected = fs::read_to_string(input.with_extension("out")).unwrap();
            assert_eq!(String::from_utf8_lossy(&run.stdout), expected, "{}", input.display());
        }
    }
}

#[test]
fn each_is_short_and_says_its_task_its_use_its_cost_and_what_to_edit() {
    for template in templates() {
        let text = fs::read_to_string(&template).unwrap();
        assert!(text.lines().count() <= 70, "{} is too long", template.display());
        for part in ["Task:", "Use it", "Cost:", "// EDIT:"] {
            assert!(text.contains(part), "{} lacks `{part}`", template.display());
        }
    }
}
