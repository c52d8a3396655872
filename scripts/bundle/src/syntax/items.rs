//! Splits tokens into items, without looking into types or expressions.

use super::tokens::{Kind, Token};

/// An attribute or a doc comment.
pub struct Attribute<'a> {
    pub tokens: &'a [Token<'a>],
    /// What stands between the square brackets; nothing for a doc comment.
    pub content: &'a [Token<'a>],
    /// Whether it is written `#![..]` or `//!`, and so belongs to what encloses it.
    pub is_inner: bool,
}

impl<'a> Attribute<'a> {
    fn parse(tokens: &'a [Token<'a>]) -> Option<Self> {
        let (length, content, is_inner): (_, &[Token], _) = match tokens {
            [doc, ..] if doc.kind == Kind::Doc => (1, &[], doc.text[2..].starts_with('!')),
            [hash, group, ..] if hash.is("#") && group.opens('[') => (2, &group.inner, false),
            [hash, bang, group, ..] if hash.is("#") && bang.is("!") && group.opens('[') => {
                (3, &group.inner, true)
            }
            _ => return None,
        };
        let tokens = &tokens[..length];
        Some(Attribute { tokens, content, is_inner })
    }

    pub fn name(&self) -> &'a str {
        self.content.first().map_or("doc", |token| token.text)
    }
}

/// The attributes at the front of `tokens`, and what follows them.
/// Inner and outer attributes have different owners, so a run holds only one sort.
pub fn attributes<'a>(mut tokens: &'a [Token<'a>]) -> (Vec<Attribute<'a>>, &'a [Token<'a>]) {
    let mut found: Vec<Attribute> = Vec::new();
    while let Some(attribute) = Attribute::parse(tokens)
        && found.iter().all(|other| other.is_inner == attribute.is_inner)
    {
        tokens = &tokens[attribute.tokens.len()..];
        found.push(attribute);
    }
    (found, tokens)
}

/// What an item declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Module,
    Use,
    ExternCrate,
    /// `extern "C" { .. }`
    ExternBlock,
    /// A struct, enum or union.
    Type,
    /// `type A = B;`
    Alias,
    Trait,
    Impl,
    /// A function, constant or static.
    Value,
    MacroRules,
    MacroCall,
}

/// An item of a module, a trait or an impl.
pub struct Item<'a> {
    pub kind: ItemKind,
    /// The whole item, attributes included.
    pub tokens: &'a [Token<'a>],
    pub attributes: Vec<Attribute<'a>>,
    /// The item after its attributes.
    pub declaration: &'a [Token<'a>],
    /// What follows the keyword, without the closing `;` or `{ .. }`. For a macro call, its path.
    pub head: &'a [Token<'a>],
    pub name: Option<&'a Token<'a>>,
    /// The closing `{ .. }`, or a macro's group.
    pub body: Option<&'a Token<'a>>,
}

impl<'a> Item<'a> {
    /// Reads the item at the front of `tokens`, if there is one.
    pub fn parse(tokens: &'a [Token<'a>]) -> Option<Self> {
        let (attributes, declaration) = attributes(tokens);
        if attributes.iter().any(|attribute| attribute.is_inner) {
            return None;
        }
        let (kind, rest) = keyword(declaration)?;
        let (head, body, length) = match kind {
            ItemKind::MacroRules | ItemKind::MacroCall => macro_extent(rest)?,
            _ => {
                let keyword = &declaration[declaration.len() - rest.len() - 1];
                extent(rest, !matches!(keyword.text, "use" | "const" | "static" | "mut" | "type"))?
            }
        };
        let name = match kind {
            ItemKind::Use | ItemKind::Impl | ItemKind::ExternBlock | ItemKind::MacroCall => None,
            // The name that `extern crate a as b` binds is the last one.
            ItemKind::ExternCrate => head.last(),
            _ => Some(head.first().filter(|name| name.is_word())?),
        };
        let unread = rest.len() - length;
        let tokens = &tokens[..tokens.len() - unread];
        let declaration = &declaration[..declaration.len() - unread];
        Some(Item { kind, tokens, attributes, declaration, head, name, body })
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute<'a>> {
        self.attributes.iter().find(|found| found.name() == name)
    }

    /// The tokens inside the body.
    pub fn contents(&self) -> &'a [Token<'a>] {
        self.body.map_or(&[], |body| &body.inner)
    }

    pub fn is_public(&self) -> bool {
        self.declaration[0].is("pub")
    }
}

/// The items among `tokens`, skipping whatever is not one.
pub fn items<'a>(mut tokens: &'a [Token<'a>]) -> Vec<Item<'a>> {
    let mut found = Vec::new();
    while !tokens.is_empty() {
        let item = Item::parse(tokens);
        tokens = &tokens[item.as_ref().map_or(1, |item| item.tokens.len())..];
        found.extend(item);
    }
    found
}

/// The tokens that no `<..>` encloses, with their indexes. Meant for signatures, where `<` and
/// `>` are never operators.
pub fn outside_angles<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = (usize, &'a Token<'a>)> {
    let mut depth = 0;
    tokens.iter().enumerate().filter(move |(_, token)| {
        depth += i32::from(token.is("<"));
        let outside = depth <= 0;
        depth -= i32::from(token.is(">"));
        outside
    })
}

/// The runs of tokens between separators that no `<..>` encloses. None of them is empty.
pub fn split_outside_angles<'a>(tokens: &'a [Token<'a>], separator: &str) -> Vec<&'a [Token<'a>]> {
    let ends = outside_angles(tokens).filter(|(_, token)| token.is(separator)).map(|(at, _)| at);
    let mut start = 0;
    let runs = ends.chain([tokens.len()]).map(|end| std::mem::replace(&mut start, end + 1)..end);
    runs.filter(|run| !run.is_empty()).map(|run| &tokens[run]).collect()
}

/// An item or a field without its `pub`. In a field that is just `pub (A, B)`, the group is the type.
pub fn without_visibility<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    match tokens {
        [public, scope, rest @ ..] if public.is("pub") && scope.opens('(') && !rest.is_empty() => {
            rest
        }
        [public, rest @ ..] if public.is("pub") => rest,
        all => all,
    }
}

/// Skips visibility and qualifiers. Gives the item's kind and the tokens after its keyword.
fn keyword<'a>(tokens: &'a [Token<'a>]) -> Option<(ItemKind, &'a [Token<'a>])> {
    let (first, rest) = tokens.split_first()?;
    let next = rest.first()?;
    let kind = match (first.text, next.text) {
        ("macro_rules", "!") => return Some((ItemKind::MacroRules, &rest[1..])),
        ("extern", "crate") => return Some((ItemKind::ExternCrate, &rest[1..])),
        ("static", "mut") => return Some((ItemKind::Value, &rest[1..])),
        ("pub", _) if next.opens('(') => return keyword(&rest[1..]),
        ("extern", _) => {
            let rest = &rest[usize::from(next.kind == Kind::Literal)..];
            let is_block = rest.first()?.opens('{');
            return if is_block { Some((ItemKind::ExternBlock, rest)) } else { keyword(rest) };
        }
        ("pub" | "unsafe" | "async", _) | ("const", "fn" | "unsafe" | "async" | "extern") => {
            return keyword(rest);
        }
        ("mod", _) => ItemKind::Module,
        ("use", _) => ItemKind::Use,
        ("struct" | "enum", _) => ItemKind::Type,
        ("union", _) if next.is_word() => ItemKind::Type,
        ("type", _) => ItemKind::Alias,
        ("trait", _) => ItemKind::Trait,
        ("impl", _) => ItemKind::Impl,
        ("fn" | "const" | "static", _) => ItemKind::Value,
        _ => {
            let in_path = |token: &&Token| token.is_path_segment() || token.is("::");
            let length = tokens.iter().take_while(in_path).count();
            let is_call = length > 0 && tokens.get(length)?.is("!");
            return is_call.then_some((ItemKind::MacroCall, tokens));
        }
    };
    Some((kind, rest))
}

/// An item's head, its body, and the number of tokens up to its end.
type Extent<'a> = (&'a [Token<'a>], Option<&'a Token<'a>>, usize);

fn extent<'a>(tokens: &'a [Token<'a>], may_have_body: bool) -> Option<Extent<'a>> {
    let (end, last) = if may_have_body {
        outside_angles(tokens).find(|(_, token)| token.is(";") || token.opens('{'))?
    } else {
        tokens.iter().enumerate().find(|(_, token)| token.is(";"))?
    };
    Some((&tokens[..end], last.opens('{').then_some(last), end + 1))
}

fn macro_extent<'a>(tokens: &'a [Token<'a>]) -> Option<Extent<'a>> {
    let at = tokens.iter().position(|token| token.kind == Kind::Group)?;
    let length = match tokens.get(at + 1).map(|token| token.text) {
        Some(";") => at + 2,
        // An expression or a pattern that goes on after the call.
        Some("." | "?" | "," | "=>") => return None,
        _ if tokens[at].opens('{') => at + 1,
        _ => return None,
    };
    let head = &tokens[..at];
    let head = &head[..at - usize::from(head.last()?.is("!"))];
    Some((head, Some(&tokens[at]), length))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{parse, span};

    #[test]
    fn items_end_where_the_compiler_ends_them() {
        let lines = [
            "#[inline] pub(crate) const unsafe fn a() -> B<{ 1 }> where F: Fn() -> u8 {}",
            "const C: bool = if 1 < 2 { true } else { false };",
            "pub struct D<T>(T) where T: Copy;",
            "use a::{b, c};",
            "unsafe impl<T> Send for D<T> {}",
            "extern \"C\" { fn e(); }",
            "static mut F: D = D { x: 1 };",
            "macro_rules! g(() => {});",
            "a::g! { x }",
        ];
        let source = format!("#![allow(unused)]\n{}", lines.join("\n"));
        let tokens = parse(&source).unwrap();
        let found = items(&tokens);
        let texts: Vec<_> = found.iter().map(|item| &source[span(item.tokens)]).collect();
        assert_eq!(texts, lines);
        let names: Vec<_> = found.iter().filter_map(|item| Some(item.name?.text)).collect();
        assert_eq!(names, ["a", "C", "D", "F", "g"]);
    }
}
