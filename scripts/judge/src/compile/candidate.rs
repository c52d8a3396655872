//! A program under test, with what its compiler had to say.

use crate::process::Executable;
use anyhow::{Result, anyhow};

pub struct Candidate {
    pub program: Executable,
    pub(super) warnings: Vec<Warning>,
    /// Why the judge would not compile it, although it can be run here.
    pub refusal: Option<String>,
    /// What else to try if it runs out of time.
    pub advice_on_time: Option<String>,
}

#[derive(Clone, Eq, Hash, PartialEq)]
pub(super) struct Warning {
    pub text: String,
    /// It is shown even if the program passes, because another compiler would break the program.
    pub is_serious: bool,
}

impl Candidate {
    /// The warnings to show once it is known whether the program has passed.
    pub fn warnings(&self, passed: bool) -> Vec<String> {
        const MOST: usize = 8;
        let shown = self.warnings.iter().filter(|warning| warning.is_serious || !passed);
        shown.take(MOST).map(|warning| warning.text.clone()).collect()
    }

    /// To be asked after its tests, which are worth seeing whatever the answer.
    pub fn compiles_on_judge(&self) -> Result<()> {
        self.refusal.clone().map_or(Ok(()), |refusal| Err(anyhow!(refusal)))
    }
}

impl From<Executable> for Candidate {
    fn from(program: Executable) -> Self {
        Candidate { program, warnings: Vec::new(), refusal: None, advice_on_time: None }
    }
}

impl std::ops::Deref for Candidate {
    type Target = Executable;

    fn deref(&self) -> &Executable {
        &self.program
    }
}
