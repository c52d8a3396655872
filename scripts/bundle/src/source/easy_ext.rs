//! Writes out easy-ext's `#[ext]`, which makes a trait of an impl block for another crate's type.

use anyhow::Result;

use super::write_out::{Use, write_out};
use crate::syntax::{
    Edits, Item, Token, items, lex, outside_angles, span, split_outside_angles, without_visibility,
};
use judge_toolchain::digest;

/// The source with a trait and its impl in the place of each `#[ext] impl`.
pub fn write_out_easy_ext(source: &str) -> Result<String> {
    write_out(source, "ext", as_trait)
}

/// The parts of `impl<parameters> subject where predicates`.
struct Header<'a> {
    parameters: Vec<&'a [Token<'a>]>,
    subject: &'a [Token<'a>],
    predicates: Vec<&'a [Token<'a>]>,
}

impl<'a> Header<'a> {
    fn parse(head: &'a [Token<'a>]) -> Option<Self> {
        let (start, _) = outside_angles(head).next()?;
        let keyword = outside_angles(head).find(|(_, token)| token.is("where"));
        let end = keyword.map_or(head.len(), |(at, _)| at);
        Some(Header {
            parameters: head
                .get(1..start.saturating_sub(1))
                .map_or(Vec::new(), |it| split_outside_angles(it, ",")),
            subject: Some(&head[start..end]).filter(|subject| !subject.is_empty())?,
            predicates: split_outside_angles(head.get(end + 1..).unwrap_or_default(), ","),
        })
    }
}

fn as_trait(Use { item, arguments, condition }: &Use, edits: &mut Edits) -> Option<()> {
    let Header { mut parameters, subject, mut predicates } = Header::parse(item.head)?;
    let name = match arguments {
        _ if !condition.is_empty() => return None,
        // Each call of a macro would need a name of its own.
        [] if edits.text(item.head).contains('$') => return None,
        [] => format!("Ext{:.6}", digest(edits.text(item.declaration))),
        name => edits.text(name).into(),
    };

    // In `impl<T: Bound> T`, the trait has no `T`: it is `Self` there.
    let is_subject = |tokens: &[Token]| subject.len() == 1 && tokens[0].is(subject[0].text);
    let blanket = parameters.iter().position(|it| is_subject(it)).map(|at| parameters.remove(at));
    predicates.extend(blanket.filter(|parameter| parameter.len() > 1));
    let bounds = predicates.iter().map(|predicate| match predicate {
        [_, colon, bounds @ ..] if colon.is(":") && blanket.is_some() && is_subject(predicate) => {
            let bounds =
                split_outside_angles(bounds, "+").into_iter().filter(|bound| !bound[0].is("?"));
            format!("Self: {}", joined(bounds, " + ", edits))
        }
        _ => edits.text(predicate).into(),
    });
    let bounds = enclosed(" where ", &bounds.collect::<Vec<_>>().join(", "), "");
    let generics = enclosed("<", &joined(parameters.iter().copied(), ", ", edits), ">");
    let names = parameters.iter().map(|it| &it[usize::from(it[0].is("const"))..][..1]);
    let names = enclosed("<", &joined(names, ", ", edits), ">");

    let members = items(item.contents());
    let mut declared = format!("{name}{generics}{bounds} {{\n");
    for member in &members {
        declared += &format!("    {}{};\n", conditions(member, edits), signature(member, edits)?);
    }
    if blanket.is_some() {
        let pieces = lex(&declared).map(|(_, range)| &declared[range]);
        declared = pieces.map(|it| if it == subject[0].text { "Self" } else { it }).collect();
    }

    let mut public = String::new();
    for (one, rest) in
        members.iter().chain([item]).map(|one| (one, without_visibility(one.declaration)))
    {
        let visibility = &one.declaration[..one.declaration.len() - rest.len()];
        if !visibility.is_empty() {
            public = format!("{} ", edits.text(visibility));
            edits.replace(visibility[0].start..rest[0].start, "");
        }
    }
    let safety = if without_visibility(item.declaration)[0].is("unsafe") { "unsafe " } else { "" };
    let head = format!("#[allow(unused)]\n{}{public}{safety}trait", conditions(item, edits));
    let comment = "// Written out from easy-ext's attribute.";
    edits.insert(subject[0].start, format!("{name}{names} for "));
    let line_break = format!("\n{}", edits.indentation(item.declaration[0].start));
    let written = format!("\n{comment}\n{head} {declared}}}").replace('\n', &line_break);
    edits.insert(span(item.tokens).end, written);
    Some(())
}

/// A member as the trait declares it: with no value, no body and no patterns.
fn signature(member: &Item, edits: &Edits) -> Option<String> {
    let is_end = |token: &Token| token.is("=") || token.opens('{');
    let tokens = without_visibility(member.declaration);
    let tokens = &tokens[..outside_angles(tokens).find(|(_, token)| is_end(token))?.0];
    if member.body.is_none() {
        return Some(edits.text(tokens).into());
    }
    let (at, list) = outside_angles(tokens).find(|(_, token)| token.opens('('))?;
    let parameters = split_outside_angles(&list.inner, ",").into_iter().map(|parameter| {
        match (parameter, parameter.iter().position(|token| token.is(":"))) {
            ([first, rest @ ..], _) if first.is("mut") && rest[0].is("self") => {
                edits.text(rest).into()
            }
            ([first, ..], Some(colon)) if !first.is("self") => {
                format!("_{}", edits.text(&parameter[colon..]))
            }
            _ => edits.text(parameter).to_string(),
        }
    });
    let (parameters, rest) = (parameters.collect::<Vec<_>>().join(", "), &tokens[at + 1..]);
    let rest = if rest.is_empty() { String::new() } else { format!(" {}", edits.text(rest)) };
    Some(format!("{}({parameters}){rest}", edits.text(&tokens[..at])))
}

/// Its `cfg` attributes, each followed by a blank.
fn conditions(item: &Item, edits: &Edits) -> String {
    let conditions = item.attributes.iter().filter(|attribute| attribute.name() == "cfg");
    conditions.map(|attribute| format!("{} ", edits.text(attribute.tokens))).collect()
}

fn joined<'a>(runs: impl Iterator<Item = &'a [Token<'a>]>, glue: &str, edits: &Edits) -> String {
    runs.map(|run| edits.text(run)).collect::<Vec<_>>().join(glue)
}

fn enclosed(before: &str, text: &str, after: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{before}{text}{after}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_trait_takes_the_visibility_and_loses_the_patterns() {
        let source = "#[ext(Grid)] impl<'a, T: Copy, const N: usize> [&'a T; N] {
            pub(crate) fn at(mut self, (r, _): (u8, u8)) -> T where T: Ord { todo!() } }";
        let written = write_out_easy_ext(source).unwrap();
        assert!(written.contains("usize> Grid<'a, T, N> for [&'a T; N] {\n            fn at(mut"));
        assert!(written.ends_with(
            "pub(crate) trait Grid<'a, T: Copy, const N: usize> {\n    \
             fn at(self, _: (u8, u8)) -> T where T: Ord;\n}"
        ));
    }

    #[test]
    fn the_parameter_of_a_blanket_impl_becomes_self() {
        let source = "#[easy_ext::ext(Min)] pub impl<T: ?Sized + Ord> T { fn f(&self, x: &T) {} }";
        let written = write_out_easy_ext(source).unwrap();
        assert!(written.starts_with(" impl<T: ?Sized + Ord> Min for T {"));
        assert!(
            written.ends_with("pub trait Min where Self: Ord {\n    fn f(&self, _: &Self);\n}")
        );
    }
}
