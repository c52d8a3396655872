//! Stands in for a crate of procedural macros, which cannot be inlined.

use anyhow::Result;

use crate::syntax::{items, parse};

/// An empty function under the name of each macro that `source` defines.
///
/// Imports of the macros then still resolve, so a program that never applies one is not held up,
/// and for a program that does, the placeholders that survive shaking tell which.
pub fn placeholders(source: &str) -> Result<String> {
    let tokens = parse(source)?;
    let mut text = String::new();
    for item in items(&tokens) {
        let name = match item.attribute("proc_macro_derive") {
            Some(derive) => derive.content.last().and_then(|list| list.inner.first()),
            None => {
                let marker = item.attribute("proc_macro");
                marker.or(item.attribute("proc_macro_attribute")).and(item.name)
            }
        };
        text.extend(name.map(|name| format!("pub fn {}() {{}}\n", name.text)));
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_derive_goes_by_the_name_in_its_attribute() {
        let source = "#[proc_macro_attribute] pub fn fast(a: T, b: T) -> T { b }
            #[proc_macro_derive(Parse, attributes(skip))] pub fn derive(a: T) -> T { a }
            fn helper() {}";
        let expected = "pub fn fast() {}\npub fn Parse() {}\n";
        assert_eq!(super::placeholders(source).unwrap(), expected);
    }
}
