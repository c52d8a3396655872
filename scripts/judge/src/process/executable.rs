//! Something to run.

use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::process::Command;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Executable {
    /// The file and its arguments.
    words: Vec<OsString>,
    variables: Vec<(String, String)>,
    /// It reads `FILES.in` and writes `FILES.out`, not stdin and stdout.
    pub files: Option<String>,
}

impl Executable {
    pub fn new(file: impl Into<OsString>) -> Self {
        Executable { words: vec![file.into()], variables: Vec::new(), files: None }
    }

    pub fn with(&self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        let mut longer = self.clone();
        longer.words.extend(arguments.into_iter().map(Into::into));
        longer
    }

    pub fn with_variable(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    pub fn with_files(self, files: Option<String>) -> Self {
        Executable { files, ..self }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.variables.iter().cloned());
        command
    }
}
