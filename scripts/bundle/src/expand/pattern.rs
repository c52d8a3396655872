//! The left side of a macro's rule, and what it captures from a call.

use std::collections::HashMap;

use super::fragments::Fragment;
use crate::syntax::{Kind, Token};

/// One element of a matcher.
pub enum Pattern {
    Token(String),
    Group(char, Vec<Pattern>),
    Variable(String, Fragment),
    Repeat { body: Vec<Pattern>, separator: Vec<Pattern>, operator: char },
}

/// What a variable stands for in one call.
pub enum Capture<'t> {
    One(&'t [Token<'t>], Fragment),
    Many(Vec<Capture<'t>>),
}

pub type Captures<'p, 't> = HashMap<&'p str, Capture<'t>>;

/// A `$( body ) separator operator` in a matcher or an expansion.
pub struct Repetition<'t> {
    pub body: &'t [Token<'t>],
    pub separator: &'t [Token<'t>],
    pub operator: char,
    /// The tokens that follow it.
    pub rest: &'t [Token<'t>],
}

impl<'t> Repetition<'t> {
    /// Reads the one at the front of `tokens`, if there is one.
    pub fn parse(tokens: &'t [Token<'t>]) -> Option<Self> {
        let [dollar, group, rest @ ..] = tokens else { return None };
        if !dollar.is("$") || !group.opens('(') {
            return None;
        }
        let at = rest.iter().position(|token| matches!(token.text, "*" | "+" | "?"))?;
        let operator = rest[at].text.chars().next()?;
        Some(Self { body: &group.inner, separator: &rest[..at], operator, rest: &rest[at + 1..] })
    }
}

/// Reads a matcher. `None` if it has a kind of fragment that is not supported.
pub fn parse<'t>(mut tokens: &'t [Token<'t>]) -> Option<Vec<Pattern>> {
    let mut patterns = Vec::new();
    while let [first, rest @ ..] = tokens {
        let pattern;
        (pattern, tokens) = match (Repetition::parse(tokens), rest) {
            (Some(Repetition { body, separator, operator, rest }), _) => (
                Pattern::Repeat { body: parse(body)?, separator: parse(separator)?, operator },
                rest,
            ),
            (_, [name, colon, kind, rest @ ..]) if first.is("$") && colon.is(":") => {
                (Pattern::Variable(name.text.to_owned(), Fragment::named(kind.text)?), rest)
            }
            _ if first.kind == Kind::Group => {
                (Pattern::Group(first.text.chars().next()?, parse(&first.inner)?), rest)
            }
            _ => (Pattern::Token(first.text.to_owned()), rest),
        };
        patterns.push(pattern);
    }
    Some(patterns)
}

/// What `patterns` capture, if they match all of `tokens`.
pub fn capture<'p, 't>(
    patterns: &'p [Pattern],
    tokens: &'t [Token<'t>],
) -> Option<Captures<'p, 't>> {
    let mut captures = Captures::new();
    take(patterns, tokens, &mut captures)?.is_empty().then_some(captures)
}

/// Matches the front of `tokens`, and gives the rest. The compiler refuses a matcher that could
/// go two ways, so a repetition takes all that it can and never gives any back.
fn take<'p, 't>(
    patterns: &'p [Pattern],
    mut tokens: &'t [Token<'t>],
    captures: &mut Captures<'p, 't>,
) -> Option<&'t [Token<'t>]> {
    for pattern in patterns {
        tokens = match pattern {
            Pattern::Token(text) => tokens.first()?.is(text).then(|| &tokens[1..])?,
            Pattern::Group(bracket, inner) => {
                let group = tokens.first().filter(|token| token.opens(*bracket))?;
                take(inner, &group.inner, captures)?.is_empty().then(|| &tokens[1..])?
            }
            Pattern::Variable(name, fragment) => {
                let (taken, rest) = tokens.split_at(fragment.length(tokens)?);
                captures.insert(name, Capture::One(taken, *fragment));
                rest
            }
            Pattern::Repeat { body, separator, operator } => {
                let mut rounds: Vec<Captures> = Vec::new();
                while *operator != '?' || rounds.is_empty() {
                    let mut round = Captures::new();
                    let separator = if rounds.is_empty() { &[][..] } else { separator };
                    let rest = take(separator, tokens, &mut round);
                    match rest.and_then(|rest| take(body, rest, &mut round)) {
                        Some(rest) if rest.len() < tokens.len() => tokens = rest,
                        _ => break,
                    }
                    rounds.push(round);
                }
                for name in variables(body) {
                    let each = rounds.iter_mut().filter_map(|round| round.remove(name));
                    captures.insert(name, Capture::Many(each.collect()));
                }
                (*operator != '+' || !rounds.is_empty()).then_some(tokens)?
            }
        };
    }
    Some(tokens)
}

fn variables(patterns: &[Pattern]) -> Vec<&str> {
    let each = patterns.iter().flat_map(|pattern| match pattern {
        Pattern::Token(_) => Vec::new(),
        Pattern::Variable(name, _) => vec![name.as_str()],
        Pattern::Group(_, inner) | Pattern::Repeat { body: inner, .. } => variables(inner),
    });
    each.collect()
}
