//! Which traits a method call in a module may be reaching.

use std::collections::{HashMap, HashSet};

use super::index::Id;

/// What live code has shown about the traits that are in scope in each module.
#[derive(Default)]
pub struct TraitScopes<'a> {
    /// The modules that define or import each trait.
    holders: HashMap<Id, HashSet<Id>>,
    /// The modules whose globs open each module.
    openers: HashMap<Id, HashSet<Id>>,
    /// The modules whose code mentions each member's name.
    callers: HashMap<&'a str, HashSet<Id>>,
    all_callers: HashSet<Id>,
}

impl<'a> TraitScopes<'a> {
    /// Notes that `module` defines or imports a trait, and says whether that is news.
    pub fn hold(&mut self, module: Id, held: Id) -> bool {
        self.holders.entry(held).or_default().insert(module)
    }

    /// Notes that `module` has a glob of `opened`, and says whether that is news.
    pub fn open(&mut self, module: Id, opened: Id) -> bool {
        self.openers.entry(opened).or_default().insert(module)
    }

    pub fn call(&mut self, module: Id, member: &'a str) {
        self.callers.entry(member).or_default().insert(module);
        self.all_callers.insert(module);
    }

    /// Whether a module that has the trait `owner` in scope mentions `member`.
    pub fn is_called(&self, owner: Id, member: &str) -> bool {
        let (Some(callers), Some(holders)) = (self.callers.get(member), self.holders.get(&owner))
        else {
            return false;
        };
        self.is_seen_from(holders.clone(), callers)
    }

    /// Whether a trait that `module` imports could serve any call at all.
    pub fn has_calls(&self, module: Id) -> bool {
        self.is_seen_from(HashSet::from([module]), &self.all_callers)
    }

    /// Whether one of `callers` is among the modules in `seen`, or opens one by globs.
    fn is_seen_from(&self, mut seen: HashSet<Id>, callers: &HashSet<Id>) -> bool {
        let mut modules = Vec::from_iter(seen.iter().copied());
        while let Some(module) = modules.pop() {
            if callers.contains(&module) {
                return true;
            }
            let openers = self.openers.get(&module).into_iter().flatten();
            modules.extend(openers.filter(|&&opener| seen.insert(opener)));
        }
        false
    }
}
