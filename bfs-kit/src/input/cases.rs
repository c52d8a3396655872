//! A judge's whole input: its cases, and whatever is left after them.

use super::Input;
use std::ops::{Deref, DerefMut};

/// How an input says where its cases end.
#[derive(Clone, Copy, Debug)]
pub enum Cases {
    /// There is only one.
    One,
    /// Their number comes first.
    Counted,
    /// They run to the end of the input.
    ToTheEnd,
    /// They run to the end of the input, or to this line, which begins with `0` as no case does.
    /// A letter in it stands for any number, as in `"0 n"`.
    Until(&'static str),
}

/// Standard input as one test file: an [`Input`] that also knows its cases.
///
/// When it is dropped, it reads on and gives a warning if any text is left. So for an interactive
/// problem, use [`Input::stdin`].
pub struct TestFile {
    input: Input,
    cases_begun: u64,
    count: u64,
}

impl TestFile {
    pub(crate) fn stdin() -> Self {
        TestFile { input: Input::stdin(), cases_begun: 0, count: 0 }
    }

    /// Whether another case follows. It reads the count or the last line, if there is one.
    ///
    /// An empty input has a first case, which is then refused as cut off.
    #[inline(always)]
    pub fn has_case(&mut self, cases: Cases) -> bool {
        let is_first = self.cases_begun == 0;
        self.cases_begun += 1;
        match cases {
            Cases::One => is_first,
            Cases::Counted => {
                if is_first {
                    self.count = self.input.int("the number of cases", 0..=u32::MAX.into());
                }
                self.cases_begun <= self.count
            }
            Cases::ToTheEnd => is_first || !self.at_end(),
            Cases::Until(last_line) => (is_first || !self.at_end()) && !self.reads(last_line),
        }
    }

    /// The number of the case that [`has_case`](Self::has_case) found last, from 1.
    pub fn case_number(&self) -> u64 {
        self.cases_begun
    }

    /// Reads the last line if it is next.
    fn reads(&mut self, last_line: &str) -> bool {
        let input = &mut self.input;
        if input.peek() != Some(b'0') || input.byte_ahead(1).is_some_and(|it| it.is_ascii_graphic())
        {
            return false;
        }
        for word in last_line.bytes().filter(|&byte| byte != b' ') {
            if word == b'0' || !input.at_end() {
                input.int("the rest of the last line", 0..=if word == b'0' { 0 } else { u32::MAX });
            }
        }
        true
    }
}

impl Deref for TestFile {
    type Target = Input;

    fn deref(&self) -> &Input {
        &self.input
    }
}

impl DerefMut for TestFile {
    fn deref_mut(&mut self) -> &mut Input {
        &mut self.input
    }
}

impl Drop for TestFile {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.input.warn_of_the_rest();
        }
    }
}
