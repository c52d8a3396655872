//! Writes out what proconio's two attributes do, for judges that cannot run procedural macros.

use std::collections::BTreeSet;

use anyhow::Result;

use super::write_out::{Use, write_out};
use crate::syntax::{
    Edits, Item, Token, attributes, span, split_outside_angles, without_visibility,
};

/// The statements that open a `#[fastout]` function. The buffer is dropped last, which flushes it.
const OPENING: [&str; 3] = [
    "#[allow(unused)] let mut fastout_buffer = ::std::io::BufWriter::new(::std::io::stdout().lock());",
    "#[allow(unused)] macro_rules! print { ($($text:tt)*) => {{ use ::std::io::Write as _; ::std::write!(fastout_buffer, $($text)*).unwrap() }} }",
    "#[allow(unused)] macro_rules! println { ($($text:tt)*) => {{ use ::std::io::Write as _; ::std::writeln!(fastout_buffer, $($text)*).unwrap() }} }",
];

/// The source without `#[fastout]` and `#[derive_readable]`, and with the same meaning. It has
/// these `words`, and calls the crate `proconio`.
pub fn write_out_proconio(
    mut source: String,
    proconio: &str,
    words: &BTreeSet<String>,
) -> Result<String> {
    if words.contains("fastout") {
        source = write_out(&source, "fastout", open_with_buffer)?;
    }
    if words.contains("derive_readable") {
        let derive = |found: &Use, edits: &mut Edits| derive_readable(&found.item, proconio, edits);
        source = write_out(&source, "derive_readable", derive)?;
    }
    Ok(source)
}

fn open_with_buffer(Use { item, condition, .. }: &Use, edits: &mut Edits) -> Option<()> {
    let body = item.body?;
    let (first, _) = attributes(&body.inner);
    let inner = first.iter().rfind(|attribute| attribute.is_inner);
    let start = inner.and_then(|one| one.tokens.last()).map_or(body.start + 1, Token::end);
    edits.insert(start, "\n    // Written out from proconio's attribute for buffered output.");
    for statement in OPENING {
        edits.insert(start, format!("\n    {condition}{statement}"));
    }
    Some(())
}

/// Gives each field the type that reading it yields, and reads the fields in their order.
fn derive_readable(item: &Item, proconio: &str, edits: &mut Edits) -> Option<()> {
    let (name, source) = (item.name?.text, format!("::{proconio}::source"));
    let fields = item.body.or(item.head.get(1)).map_or(&[][..], |group| &group.inner);
    let mut values = String::new();
    for (number, field) in split_outside_angles(fields, ",").into_iter().enumerate() {
        let field = without_visibility(attributes(field).1);
        let (label, kind) = match field {
            [] => continue,
            [label, _, kind @ ..] if item.body.is_some() => (label.text.to_owned(), kind),
            kind => (number.to_string(), kind),
        };
        let readable = format!("<{} as {source}::Readable>", edits.text(kind));
        values += &format!("{label}: {readable}::read(source), ");
        edits.replace(span(kind), format!("{readable}::Output"));
    }
    let signature =
        format!("fn read<R: ::std::io::BufRead, S: {source}::Source<R>>(source: &mut S)");
    let members = format!("type Output = Self;\n    {signature} -> Self {{ Self {{ {values}}} }}");
    let head = format!("#[allow(unused)]\nimpl {source}::Readable for {name}");
    edits.insert(span(item.tokens).end, format!("\n{head} {{\n    {members}\n}}"));
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written_out(source: &str) -> String {
        write_out_proconio(source.to_owned(), "p", &crate::source::words(source).unwrap()).unwrap()
    }

    #[test]
    fn a_readable_struct_holds_what_its_markers_yield() {
        let written = written_out("#[derive_readable] struct A(pub Usize1, B<C, D>,);");
        assert!(
            written.starts_with(" struct A(pub <Usize1 as ::p::source::Readable>::Output, <B<")
        );
        assert!(written.contains("1: <B<C, D> as ::p::source::Readable>::read(source), }"));
    }

    #[test]
    fn every_way_to_name_the_attribute_is_written_out() {
        for attribute in ["fastout", "::proconio::fastout", "quick", "cfg_attr(unix, fastout)"] {
            let source = format!("use proconio::fastout as quick; #[{attribute}] fn main() {{}}");
            let written = written_out(&source);
            assert!(written.contains(OPENING[0]) && !written.contains(&format!("[{attribute}]")));
            assert_eq!(written.contains("#[cfg(unix)]"), attribute.contains("unix"));
        }
    }

    #[test]
    fn inner_attributes_stay_first_and_other_functions_stay_as_they_are() {
        let source = "#[inline] fn a() {} #[fastout] #[inline] fn b() { #![allow(x)] c() }";
        let written = written_out(source);
        assert!(written.starts_with("#[inline] fn a() {}  #[inline] fn b() { #![allow(x)]\n"));
    }
}
