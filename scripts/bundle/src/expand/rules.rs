//! One `macro_rules!`.

use super::pattern::{self, Pattern};
use super::template::Template;
use crate::syntax::Token;

/// A macro that can be expanded.
pub struct Macro {
    rules: Vec<(Vec<Pattern>, Template)>,
}

impl Macro {
    /// Reads the body of a definition, in which `$crate` stands for the path `home`.
    pub fn parse<'t>(body: &'t [Token<'t>], home: &str) -> Option<Macro> {
        let rules = body.split(|token| token.is(";")).filter(|rule| !rule.is_empty());
        let rules = rules.map(|rule| {
            let [matcher, _, expansion] = rule else { return None };
            Some((pattern::parse(&matcher.inner)?, Template::parse(&expansion.inner, home)))
        });
        Some(Macro { rules: rules.collect::<Option<_>>()? })
    }

    /// What a call with these arguments expands to, unless it must stay a call.
    pub fn expand<'t>(&self, arguments: &'t [Token<'t>]) -> Option<String> {
        let mut rules = self.rules.iter();
        let (captures, template) = rules.find_map(|(matcher, template)| {
            Some((pattern::capture(matcher, arguments)?, template))
        })?;
        template.fill(&captures)
    }
}
