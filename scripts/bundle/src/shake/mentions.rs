//! Finds the names that a piece of code refers to. In doubt, a name counts.

use std::collections::HashSet;

use crate::syntax::{Import, Kind, Token, imports};

/// The most mentions that one block's imports may add. Each glob adds one for every path in the
/// block. Past this some are lost, and the compiler tells if they mattered.
const MAX_ADDED_BY_IMPORTS: usize = 20_000;

/// How code refers to a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// A path in a type, pattern or expression; or a local variable, which looks the same.
    Path,
    /// A path among a macro's arguments, where it may also be another macro's name.
    Argument,
    /// A path in a `use` within the code, which must resolve whether it is used or not.
    Import,
    /// The path of a macro that is called.
    MacroCall,
    /// A method or associated item of a type that only the compiler knows.
    Member,
    /// A function defined within the code, which may implement a trait's method.
    Definition,
}

/// One reference to a name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mention<'a> {
    pub form: Form,
    pub path: Vec<&'a str>,
    /// Whether a `#[cfg]` may hide it from this machine's compiler.
    pub is_gated: bool,
}

impl Mention<'_> {
    pub fn is_path(&self) -> bool {
        matches!(self.form, Form::Path | Form::Argument)
    }

    /// Restates a path from a module within the code, such as in a macro's arguments, as seen from
    /// outside that module.
    fn leave_module(&mut self) {
        if let ["super", _, ..] = self.path[..] {
            self.path.remove(0);
        }
    }
}

/// All mentions in `tokens`, apart from the name at offset `own_name`.
pub fn mentions<'a>(tokens: &'a [Token<'a>], own_name: Option<usize>) -> Vec<Mention<'a>> {
    let mut scanner = Scanner { own_name, found: Vec::new(), imports: Vec::new() };
    scanner.scan(tokens, false, false);
    scanner.close_block(0, 0);
    scanner.found
}

/// What `path` stands for if it goes through `import`, which leads to `target`.
fn through<'a>(path: &[&'a str], import: &Import, target: &[&'a str]) -> Option<Vec<&'a str>> {
    let rest = match path.split_first()? {
        (&("" | "crate" | "self" | "super" | "std" | "core"), _) => return None,
        _ if import.is_glob() => path,
        (first, rest) if import.name() == Some(first) => rest,
        _ => return None,
    };
    Some([target, rest].concat())
}

struct Scanner<'a> {
    own_name: Option<usize>,
    found: Vec<Mention<'a>>,
    imports: Vec<Import<'a>>,
}

impl<'a> Scanner<'a> {
    fn scan(&mut self, tokens: &'a [Token<'a>], mut is_gated: bool, in_macro_call: bool) {
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let previous = at.checked_sub(1).map_or("", |previous| tokens[previous].text);
            let mut length = 1;
            match token.kind {
                Kind::Group => {
                    // Where the gated code ends is not worked out: the rest of the block counts.
                    is_gated |= previous == "#" && is_undecided(token);
                    let (known, imports) = (self.found.len(), self.imports.len());
                    self.scan(&token.inner, is_gated, in_macro_call || previous == "!");
                    if token.opens('{') && previous != "!" {
                        self.close_block(known, imports);
                    }
                    if at >= 2 && tokens[at - 2].is("mod") {
                        self.found[known..].iter_mut().for_each(Mention::leave_module);
                    }
                }
                Kind::Literal if in_macro_call => {
                    for name in format_captures(token.text) {
                        self.add(Form::Path, vec![name], is_gated);
                    }
                }
                Kind::Word if Some(token.start) == self.own_name => {}
                Kind::Word if previous == "$" && !token.is("crate") => {}
                Kind::Word if token.is("use") => length = self.import(&tokens[at..], is_gated),
                Kind::Word => length = self.path(previous, &tokens[at..], is_gated, in_macro_call),
                _ => {}
            }
            at += length;
        }
    }

    /// Ends a block, whose mentions and imports start at these indexes. Each path in it may go
    /// through one of its imports, and that import through another.
    fn close_block(&mut self, first_mention: usize, first_import: usize) {
        let imports = self.imports.split_off(first_import);
        if imports.is_empty() {
            return;
        }
        let mut seen = HashSet::new();
        let mut mentions = self.found.split_off(first_mention);
        mentions.retain(|mention| seen.insert(mention.clone()));
        let direct = imports.iter().map(|import| (import, import.target().to_vec()));
        let indirect = imports.iter().flat_map(|import| {
            let others = imports.iter().filter(move |other| other.position != import.position);
            others
                .filter_map(move |one| Some((import, through(import.target(), one, one.target())?)))
        });
        let paths =
            || mentions.iter().filter(|one| !matches!(one.form, Form::Member | Form::Definition));
        let added =
            direct.chain(indirect).take(MAX_ADDED_BY_IMPORTS).flat_map(|(import, target)| {
                paths().filter_map(move |one| {
                    Some(Mention { path: through(&one.path, import, &target)?, ..*one })
                })
            });
        let added: Vec<_> = added.take(MAX_ADDED_BY_IMPORTS).collect();
        self.found.extend(mentions.into_iter().chain(added));
    }

    fn add(&mut self, form: Form, path: Vec<&'a str>, is_gated: bool) {
        self.found.push(Mention { form, path, is_gated });
    }

    /// Reads the `use` at the front of `tokens`, and gives its length.
    fn import(&mut self, tokens: &'a [Token<'a>], is_gated: bool) -> usize {
        let end = tokens.iter().position(|token| token.is(";"));
        // `use<..>` is a bound, and no import.
        let Some(end) = end.filter(|_| !tokens[1].is("<")) else { return 1 };
        for import in imports(&tokens[1..end]) {
            self.add(Form::Import, import.target().to_vec(), is_gated);
            self.imports.push(import);
        }
        end
    }

    /// Reads the path at the front of `tokens`, and gives its length.
    fn path(
        &mut self,
        previous: &str,
        tokens: &'a [Token<'a>],
        is_gated: bool,
        in_macro_call: bool,
    ) -> usize {
        let mut path = vec![tokens[0].name()];
        let mut rest = &tokens[1..];
        while let [colons, segment, after @ ..] = rest
            && colons.is("::")
            && segment.is_word()
            && tokens[0].is_path_segment()
        {
            path.push(segment.name());
            rest = after;
        }
        let is_called = rest.first().is_some_and(|next| next.opens('(') || next.is("::"));
        let form = match (previous, rest) {
            (".", _) if is_called => Form::Member,
            (".", _) => return 1,
            ("fn", _) => Form::Definition,
            (_, [bang, group, ..]) if bang.is("!") && group.kind == Kind::Group => Form::MacroCall,
            _ if in_macro_call => Form::Argument,
            _ => Form::Path,
        };
        // After `<T>::` or `const` may come a member, and a macro can make one of any name given.
        if matches!(previous, "::" | "const") || form == Form::Argument {
            self.add(Form::Member, vec![path[0]], is_gated);
        }
        // std's `write!` calls this method on any type that has it, with or without a trait.
        if form == Form::MacroCall && matches!(path[..], [.., "write" | "writeln"]) {
            self.add(Form::Member, vec!["write_fmt"], is_gated);
        }
        self.add(form, path, is_gated);
        tokens.len() - rest.len()
    }
}

/// Whether the brackets of an attribute hold a condition that is left to the judge.
pub fn is_undecided(attribute: &Token) -> bool {
    attribute.text.starts_with("[cfg(")
        && !matches!(attribute.text, "[cfg(all())]" | "[cfg(any())]")
}

/// The words between braces in a literal: `NAME` and `WIDTH` in `"{NAME:>WIDTH$}"`.
fn format_captures(literal: &str) -> impl Iterator<Item = &str> {
    let fields = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let words = fields.flat_map(|field| field.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words
        .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|word| !word.is_empty())
}
