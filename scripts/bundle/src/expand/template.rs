//! The right side of a macro's rule, and how it is filled in.

use std::collections::{BTreeSet, HashMap};

use super::fragments::Fragment;
use super::pattern::{Capture, Captures, Repetition};
use crate::syntax::{Kind, Token, visit_groups};

/// What a rule expands to.
pub struct Template {
    pieces: Vec<Piece>,
    /// The names that it may give to local variables of its own.
    locals: BTreeSet<String>,
}

enum Piece {
    Text(String),
    Variable(String),
    Repeat { body: Vec<Piece>, separator: String },
}

/// The captures in force, in which each enclosing repetition has picked its round.
type Picked<'c, 't> = HashMap<&'c str, &'c Capture<'t>>;

impl Template {
    /// Reads an expansion, in which `$crate` stands for the path `home`.
    pub fn parse<'t>(tokens: &'t [Token<'t>], home: &str) -> Template {
        let mut pieces = Vec::new();
        read(tokens, home, &mut pieces);
        let mut locals = BTreeSet::new();
        visit_groups(tokens, &mut |tokens| {
            let bound = (0..tokens.len()).filter(|&at| is_bound(tokens, at));
            locals.extend(bound.map(|at| tokens[at].text.to_owned()));
        });
        Template { pieces, locals }
    }

    /// The text for one call. `None` if text alone would give it another meaning.
    pub fn fill(&self, captures: &Captures) -> Option<String> {
        let mut text = String::new();
        let picked = captures.iter().map(|(&name, capture)| (name, capture)).collect();
        self.write(&self.pieces, &picked, &mut text)?;
        Some(text)
    }

    fn write(&self, pieces: &[Piece], picked: &Picked, text: &mut String) -> Option<()> {
        for piece in pieces {
            match piece {
                Piece::Text(own) => *text += own,
                Piece::Variable(name) => match picked.get(name.as_str()) {
                    Some(Capture::One(tokens, fragment)) => self.paste(tokens, *fragment, text)?,
                    Some(Capture::Many(_)) => return None,
                    // It belongs to a macro that this one defines.
                    None => text.extend([" $", name]),
                },
                Piece::Repeat { body, separator } => {
                    let repeated = variables(body).into_iter().filter_map(|name| {
                        match picked.get_key_value(name)? {
                            (&name, Capture::Many(rounds)) => Some((name, rounds)),
                            _ => None,
                        }
                    });
                    let repeated: Vec<_> = repeated.collect();
                    let mut inner = picked.clone();
                    for round in 0..repeated.first()?.1.len() {
                        for (name, rounds) in &repeated {
                            inner.insert(name, rounds.get(round)?);
                        }
                        text.extend([" ", if round > 0 { separator } else { "" }, " "]);
                        self.write(body, &inner, text)?;
                    }
                    text.push(' ');
                }
            }
        }
        Some(())
    }

    fn paste(&self, tokens: &[Token], fragment: Fragment, text: &mut String) -> Option<()> {
        // The compiler keeps the macro's local variables apart from the caller's, and text cannot.
        let mut clashes = false;
        if !matches!(fragment, Fragment::Type | Fragment::Meta | Fragment::Item) {
            visit_groups(tokens, &mut |tokens| {
                let mut alone = (0..tokens.len()).filter(|&at| stands_alone(tokens, at));
                clashes |= alone.any(|at| self.locals.contains(tokens[at].text));
            });
        }
        let is_operator = |token: &Token| {
            token.is("as")
                || (token.kind == Kind::Symbol && !matches!(token.text, "." | "::" | "!"))
        };
        let needs_brackets = fragment == Fragment::Expression
            && (tokens.iter().any(is_operator) || tokens.first()?.is("!"));
        *text += if needs_brackets { " (" } else { " " };
        for token in tokens {
            text.extend([gap(token), token.text]);
        }
        *text += if needs_brackets { ") " } else { " " };
        (!clashes).then_some(())
    }
}

/// The texts of the tokens before and after the one at `at`.
fn neighbours<'t>(tokens: &[Token<'t>], at: usize) -> (&'t str, &'t str) {
    let text = |at: Option<usize>| at.and_then(|at| tokens.get(at)).map_or("", |token| token.text);
    (text(at.checked_sub(1)), text(Some(at + 1)))
}

/// Whether the token at `at` is a word that is neither a member nor part of a path.
fn stands_alone(tokens: &[Token], at: usize) -> bool {
    tokens[at].is_word() && !matches!(neighbours(tokens, at), ("." | "::" | "fn", _) | (_, "::"))
}

/// Whether the token at `at` may introduce a local variable. In doubt, it does.
fn is_bound(tokens: &[Token], at: usize) -> bool {
    let (before, after) = neighbours(tokens, at);
    let word = &tokens[at];
    word.is_path_segment()
        && word.text.starts_with(char::is_lowercase)
        && !matches!(word.text, "self" | "crate" | "super" | "true" | "false")
        && !is_primitive(word.text)
        && match before {
            "let" | "mut" | "ref" | "for" | "|" => true,
            // In a list that may be a pattern or the parameters.
            "" | "," => matches!(after, "" | "," | ":" | "|" | "@" | "=>"),
            _ => false,
        }
}

fn is_primitive(word: &str) -> bool {
    let width = word.strip_prefix(['i', 'u', 'f']).unwrap_or(word);
    matches!(width, "8" | "16" | "32" | "64" | "128" | "size" | "bool" | "char" | "str")
}

fn gap(token: &Token) -> &'static str {
    if token.lead == token.start { "" } else { " " }
}

fn read<'t>(mut tokens: &'t [Token<'t>], home: &str, pieces: &mut Vec<Piece>) {
    let add = |pieces: &mut Vec<Piece>, parts: [&str; 2]| match pieces.last_mut() {
        Some(Piece::Text(text)) => text.extend(parts),
        _ => pieces.push(Piece::Text(parts.concat())),
    };
    while let [first, rest @ ..] = tokens {
        tokens = match (Repetition::parse(tokens), rest) {
            (Some(repetition), _) => {
                let mut body = Vec::new();
                read(repetition.body, home, &mut body);
                let separator = repetition.separator.iter().map(|token| token.text).collect();
                pieces.push(Piece::Repeat { body, separator });
                repetition.rest
            }
            (_, [name, rest @ ..]) if first.is("$") && name.is_word() => {
                match name.text {
                    "crate" => add(pieces, [" ", home]),
                    name => pieces.push(Piece::Variable(name.to_owned())),
                }
                rest
            }
            _ if first.kind == Kind::Doc => rest,
            _ if first.kind == Kind::Group => {
                add(pieces, [gap(first), &first.text[..1]]);
                read(&first.inner, home, pieces);
                add(pieces, ["", &first.text[first.text.len() - 1..]]);
                rest
            }
            _ => {
                add(pieces, [gap(first), first.text]);
                rest
            }
        };
    }
}

fn variables(pieces: &[Piece]) -> Vec<&str> {
    let each = pieces.iter().flat_map(|piece| match piece {
        Piece::Text(_) => Vec::new(),
        Piece::Variable(name) => vec![name.as_str()],
        Piece::Repeat { body, .. } => variables(body),
    });
    each.collect()
}
