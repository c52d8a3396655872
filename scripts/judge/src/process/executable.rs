//! Something to run.

use crate::common::files;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Executable {
    /// The file and its arguments.
    words: Vec<Word>,
    variables: Vec<(String, String)>,
    /// It reads `FILES.in` and writes `FILES.out`, not stdin and stdout.
    pub files: Option<String>,
}

/// Text goes to the supervisor many times faster than a list of bytes does.
#[derive(Clone, Debug, Deserialize, Serialize)]
enum Word {
    Text(String),
    Bytes(OsString),
}

impl Word {
    fn new(word: impl Into<OsString>) -> Self {
        word.into().into_string().map_or_else(Word::Bytes, Word::Text)
    }
}

impl AsRef<OsStr> for Word {
    fn as_ref(&self) -> &OsStr {
        match self {
            Word::Text(text) => text.as_ref(),
            Word::Bytes(bytes) => bytes,
        }
    }
}

impl Executable {
    pub fn new(file: impl Into<OsString>) -> Self {
        Executable { words: vec![Word::new(file)], variables: Vec::new(), files: None }
    }

    pub fn with(&self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        let mut longer = self.clone();
        longer.words.extend(arguments.into_iter().map(Word::new));
        longer
    }

    pub fn with_variable(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    pub fn with_files(self, files: Option<String>) -> Self {
        Executable { files, ..self }
    }

    /// Of what it runs: each file that it names, and the Python modules beside a script.
    pub fn digest(&self) -> String {
        let is_python = |file: &PathBuf| file.extension() == Some("py".as_ref());
        let named = self.words.iter().map(PathBuf::from);
        let folders =
            named.clone().filter(is_python).flat_map(|it| it.with_file_name("").read_dir());
        let modules = folders.flatten().flatten().map(|entry| entry.path()).filter(is_python);
        let contents = named.chain(modules.sorted()).filter_map(|file| std::fs::read(file).ok());
        files::digest(contents.collect_vec())
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.variables.iter().cloned());
        command
    }
}
