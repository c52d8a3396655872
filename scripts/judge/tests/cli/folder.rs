//! A temporary folder to run the tool in.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub const SUM: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", text.split_whitespace().map(|word| word.parse::<i64>().unwrap()).sum::<i64>());
}
"#;

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Folder(tempfile::Builder::new().prefix("a \"folder' $of ").tempdir().unwrap())
    }

    /// A checkout whose one problem, `sum`, has these settings and a sample.
    pub fn checkout(settings: &str) -> Self {
        let folder = Folder::new();
        folder.write("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['problems/*']\n");
        let package = "[package]\nname = 'sum'\nversion = '0.1.0'\nedition = '2021'";
        folder.write(
            "problems/sum/Cargo.toml",
            format!("{package}\n[package.metadata.judge]\n{settings}"),
        );
        folder.write("problems/sum/src/main.rs", SUM);
        folder.pair("judge-data/sum/sample-1", "1 2\n", "3\n");
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn script(&self, name: &str, commands: &str) {
        self.write(name, format!("#!/bin/sh\n{commands}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn pair(&self, name: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) {
        self.write(&format!("{name}.in"), input);
        self.write(&format!("{name}.out"), answer);
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
        command.current_dir(self.0.path()).args(arguments).env_remove("CLICOLOR_FORCE");
        command
            .env("LC_ALL", "C")
            .env_remove("LANGUAGE")
            .env("XDG_CONFIG_HOME", self.path(".config"));
        // All tests share their builds, as a user's commands do, so that no library is built twice.
        let builds = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("some builds");
        command.env("XDG_CACHE_HOME", &builds).env("CARGO_TARGET_DIR", &builds);
        command
    }

    /// Runs the tool, which must end with this status.
    #[track_caller]
    pub fn judge(&self, status: i32, arguments: &[&str]) -> Outcome {
        self.judge_on("", status, arguments)
    }

    /// As [`Self::judge`], with this on standard input.
    #[track_caller]
    pub fn judge_on(&self, input: &str, status: i32, arguments: &[&str]) -> Outcome {
        self.write(".stdin", input);
        let stdin = fs::File::open(self.path(".stdin")).unwrap();
        fs::remove_file(self.path(".stdin")).unwrap();
        let output = self.command(arguments).stdin(stdin).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        let outcome = Outcome { status: output.status.code(), stdout, stderr };
        assert_eq!(outcome.status, Some(status), "{}{}", outcome.stdout, outcome.stderr);
        outcome
    }
}

impl Outcome {
    #[track_caller]
    pub fn never_says(&self, text: &str) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(!all.contains(text), "{text:?} in:\n{all}");
        self
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(all.contains(text), "no {text:?} in:\n{all}");
        self
    }
}
