//! A program that is ready to run.

use crate::common::files;
use serde::{Deserialize, Serialize};
use std::ffi::{OsStr, OsString};
use std::hash::Hash;
use std::process::Command;

#[derive(Clone, Debug, Deserialize, Hash, Serialize)]
pub struct Executable {
    /// The file and its arguments.
    words: Vec<Word>,
    variables: Vec<(String, String)>,
    /// It reads `FILES.in` and writes `FILES.out`, not stdin and stdout.
    pub files: Option<String>,
    /// A digest of what decides its behaviour, apart from its command line.
    #[serde(skip)]
    dependencies: String,
}

/// Text goes to the supervisor many times faster than a list of bytes does.
#[derive(Clone, Debug, Deserialize, Hash, Serialize)]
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
    /// A build from the cache, whose path is a digest of what it was built from. For any other
    /// file, add [`Self::depending_on`] or [`Self::uncacheable`].
    pub fn new(file: impl Into<OsString>) -> Self {
        let words = vec![Word::new(file)];
        Executable { words, variables: Vec::new(), files: None, dependencies: String::new() }
    }

    pub fn depending_on(self, dependencies: impl Hash) -> Self {
        Executable { dependencies: files::digest(dependencies), ..self }
    }

    /// Gives it a digest that never comes again, for when its dependencies are not known.
    pub fn uncacheable(self) -> Self {
        self.depending_on(fastrand::u128(..))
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

    /// Two executables with the same digest behave alike, so it can be part of a cache key.
    pub fn digest(&self) -> String {
        files::digest(self)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.variables.iter().cloned());
        command
    }
}
