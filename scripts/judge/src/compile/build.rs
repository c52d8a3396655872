//! A program that has been built, with what its compiler had to say.

use crate::process::Executable;
use anyhow::{Result, anyhow};

pub struct Build {
    pub executable: Executable,
    /// Java with the smaller stack that its judge probably has. Other languages need only other limits.
    pub with_likely_stack: Option<Executable>,
    pub narrow_long: Option<NarrowLong>,
    pub(super) warnings: Vec<Warning>,
    /// Why the judge is known not to compile it, although it can be run here.
    pub refusal: Option<String>,
    /// What else to try if it runs out of time.
    pub advice_on_time: Option<String>,
}

/// The same program with a 32-bit `long`, for a judge that runs Windows.
pub struct NarrowLong {
    /// Each is made in another way. Only a failure that they all have is due to `long`.
    pub executables: Vec<Executable>,
    /// It names the first line that has a `long`.
    pub explanation: String,
}

#[derive(Clone, Eq, Hash, PartialEq)]
pub(super) struct Warning {
    pub text: String,
    /// It is shown even if the program passes, because the judge may refuse or break the program.
    pub is_serious: bool,
}

impl Warning {
    pub fn serious(text: String) -> Self {
        Warning { text, is_serious: true }
    }
}

impl Build {
    /// Changes how each of its executables is started.
    pub fn map(mut self, change: impl Fn(Executable) -> Executable) -> Self {
        let others = self.narrow_long.iter_mut().flat_map(|it| &mut it.executables);
        for executable in others.chain(&mut self.with_likely_stack).chain([&mut self.executable]) {
            *executable = change(executable.clone());
        }
        self
    }

    /// The warnings to show once it is known whether the program has passed.
    pub fn warnings(&self, passed: bool) -> Vec<String> {
        const MOST: usize = 8;
        let shown = self.warnings.iter().filter(|warning| warning.is_serious || !passed);
        shown.take(MOST).map(|warning| warning.text.clone()).collect()
    }

    /// Ask this after the tests, whose results are worth seeing whatever the answer.
    pub fn compiles_on_judge(&self) -> Result<()> {
        self.refusal.clone().map_or(Ok(()), |refusal| Err(anyhow!(refusal)))
    }
}

impl From<Executable> for Build {
    fn from(executable: Executable) -> Self {
        Build {
            executable,
            with_likely_stack: None,
            narrow_long: None,
            warnings: Vec::new(),
            refusal: None,
            advice_on_time: None,
        }
    }
}
