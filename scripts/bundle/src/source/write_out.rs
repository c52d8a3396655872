//! Finds the uses of an attribute macro, so that what it generates can be written in its place.

use anyhow::Result;

use crate::syntax::{
    Attribute, Edits, Item, Kind, Token, attributes, imports, parse, visit_groups,
};

/// An item that has the attribute.
pub struct Use<'a> {
    pub item: Item<'a>,
    /// What the attribute has in its parentheses.
    pub arguments: &'a [Token<'a>],
    /// What its code must start with: a `cfg`, or nothing.
    pub condition: String,
}

/// Removes each attribute `name` for whose item `write` succeeds.
pub fn write_out(
    source: &str,
    name: &str,
    write: impl Fn(&Use, &mut Edits) -> Option<()>,
) -> Result<String> {
    let tokens = parse(source)?;
    let mut names = vec![name];
    visit_groups(&tokens, &mut |tokens| {
        let starts = (0..tokens.len()).filter(|&at| tokens[at].is("use"));
        let leaves =
            starts.flat_map(|at| Item::parse(&tokens[at..])).flat_map(|one| imports(one.head));
        names.extend(
            leaves.filter(|leaf| leaf.path.ends_with(&[name])).flat_map(|leaf| leaf.rename),
        );
    });
    let mut edits = Edits::new(source);
    visit_groups(&tokens, &mut |tokens| {
        for at in (0..tokens.len()).filter(|&at| tokens[at].is("#")) {
            if let Some(attribute) = attributes(&tokens[at..]).0.first()
                && let Some((path, condition)) = applied(attribute, &edits)
                && let Some(arguments) = arguments_of(path, &names)
                && let Some(item) = Item::parse(&tokens[first_attribute(tokens, at)..])
                && write(&Use { item, arguments, condition }, &mut edits).is_some()
            {
                edits.remove(attribute.tokens);
            }
        }
    });
    Ok(edits.apply())
}

/// Where the outer attributes begin of which one is at `at`.
fn first_attribute(tokens: &[Token], at: usize) -> usize {
    match &tokens[..at] {
        [.., hash, group] if hash.is("#") && group.opens('[') => first_attribute(tokens, at - 2),
        [.., doc] if doc.kind == Kind::Doc && !doc.text[2..].starts_with('!') => {
            first_attribute(tokens, at - 1)
        }
        _ => at,
    }
}

/// What an attribute applies, and on which condition.
fn applied<'a>(attribute: &Attribute<'a>, edits: &Edits) -> Option<(&'a [Token<'a>], String)> {
    match attribute.content {
        // Reading the source has left each `cfg_attr` with one attribute.
        [name, list] if name.is("cfg_attr") => {
            let comma = list.inner.iter().position(|token| token.is(",")).filter(|&at| at > 0)?;
            let condition = format!("#[cfg({})] ", edits.text(&list.inner[..comma]));
            Some((&list.inner[comma + 1..], condition))
        }
        content => Some((content, String::new())),
    }
}

/// `None` unless the path ends in one of the `names`.
fn arguments_of<'a>(content: &'a [Token<'a>], names: &[&str]) -> Option<&'a [Token<'a>]> {
    let (path, arguments): (_, &[Token]) = match content {
        [path @ .., list] if list.opens('(') => (path, &list.inner),
        path => (path, &[]),
    };
    let is_path = path.iter().all(|token| token.is_word() || token.is("::"));
    (is_path && names.contains(&path.last()?.text)).then_some(arguments)
}
