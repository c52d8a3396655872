//! Tries a checker on wrong outputs, because its word counts only if it can say no.

use crate::common::locale::either;
use anyhow::Result;
use judge_compare::count_tokens;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// A checker is tried on so many cases. One would not do, as its answer may be a bare `-1`.
const CASES: u32 = 8;

/// Either could be right by chance, or leave a careless checker's variable as it was. Both cannot.
const WORD: &str = "?garbage!";
const NUMBER: &str = "918273641";

/// How many cases a checker has stood up to. Its copies share the count.
#[derive(Clone, Default)]
pub struct Vetting(Arc<AtomicU32>);

impl Vetting {
    /// What is wrong with a checker that has just accepted `output`. `accepts` asks it about
    /// another output and answer, for the same input.
    pub fn fault_of_checker(
        &self,
        output: &[u8],
        answer: &[u8],
        mut accepts: impl FnMut(&[u8], &[u8]) -> Result<bool>,
    ) -> Result<Option<&'static str>> {
        let passed = self.0.load(Relaxed);
        // An empty answer gives a checker nothing to read.
        let is_settled = output == answer && (passed > 0 || count_tokens(answer) == 0);
        if passed >= CASES || is_settled {
            return Ok(None);
        }
        if accepts_garbage(count_tokens(answer), |garbage| accepts(garbage, answer))? {
            return Ok(Some(either(
                "accepts anything, even garbage",
                "什么输出都接受，连乱写的也接受",
            )));
        }
        let wrong = spoilt(answer);
        if accepts(&spoilt(output), answer)?
            && accepts(&wrong, answer)?
            && !accepts(answer, &wrong)?
        {
            return Ok(Some(either(
                "checks the answer in place of the output, and so accepts anything",
                "检查的是答案而不是输出，所以什么输出都接受",
            )));
        }
        self.0.fetch_add(1, Relaxed);
        Ok(None)
    }

    /// Whether an interactor that has just accepted a dialogue also accepts any words at all.
    pub fn is_lax_interactor(&self, accepts: impl FnMut(&[u8]) -> Result<bool>) -> Result<bool> {
        let is_lax = self.0.load(Relaxed) == 0 && accepts_garbage(1, accepts)?;
        self.0.fetch_add((!is_lax).into(), Relaxed);
        Ok(is_lax)
    }
}

fn accepts_garbage(tokens: usize, mut accepts: impl FnMut(&[u8]) -> Result<bool>) -> Result<bool> {
    let lines = |token| format!("{token}\n").repeat(tokens.max(1));
    Ok(accepts(lines(NUMBER).as_bytes())? && accepts(lines(WORD).as_bytes())?)
}

/// The text with garbage for its last token, and a number if that was one.
fn spoilt(text: &[u8]) -> Vec<u8> {
    let text = text.trim_ascii_end();
    let start = text.iter().rposition(u8::is_ascii_whitespace).map_or(0, |blank| blank + 1);
    let is_number = String::from_utf8_lossy(&text[start..]).parse::<f64>().is_ok();
    [&text[..start], if is_number { NUMBER } else { WORD }.as_bytes(), b"\n"].concat()
}
