//! Which macro a name means at a place in a crate.

use std::rc::Rc;

use super::rules::Macro;

/// The macros that a crate has defined so far, in the order of its text.
#[derive(Default)]
pub struct Scope {
    definitions: Vec<Definition>,
}

struct Definition {
    name: String,
    /// `None` if it cannot be expanded, or if a `cfg` leaves open whether it exists.
    rules: Option<Rc<Macro>>,
    /// Whether its bare name still reaches it. After that, only a path or an import does.
    is_in_reach: bool,
}

impl Scope {
    pub fn define(&mut self, name: &str, rules: Option<Macro>) {
        let rules = rules.map(Rc::new);
        self.definitions.push(Definition { name: name.to_owned(), rules, is_in_reach: true });
    }

    /// A mark to pass to [`close`](Self::close) at the end of what starts here.
    pub fn mark(&self) -> usize {
        self.definitions.len()
    }

    /// Ends an item that may have defined macros since `mark`.
    pub fn close(&mut self, mark: usize, stay_in_reach: bool, is_gated: bool) {
        for definition in &mut self.definitions[mark..] {
            definition.is_in_reach &= stay_in_reach;
            definition.rules.take_if(|_| is_gated);
        }
    }

    pub fn defines(&self, name: &str) -> bool {
        self.definitions.iter().any(|one| one.name == name)
    }

    /// The macro that `name` means here, if that is certain and it can be expanded.
    pub fn find(&self, name: &str) -> Option<Rc<Macro>> {
        let named: Vec<_> = self.definitions.iter().filter(|one| one.name == name).collect();
        match named[..] {
            [only] => only.rules.clone(),
            _ => named.iter().rfind(|one| one.is_in_reach)?.rules.clone(),
        }
    }
}
