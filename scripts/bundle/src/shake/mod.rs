//! Removes the library code that the user's code does not reach.

mod generated;
mod index;
mod mentions;
mod numbers;
mod reach;
mod resolve;
mod traits;

use std::ops::Range;

use anyhow::Result;

use crate::deadline::Deadline;
use crate::link::user_code_end;
use crate::syntax::{Edits, ItemKind, parse};
use index::{Id, Index, Node, Part, ROOT};
pub use reach::Caution;

/// Shakes a linked text. Once it has been compiled, `unused` holds the places that the compiler
/// reported as unused, which settles the method calls and macro rules that names alone cannot.
pub fn shake(
    text: &str,
    caution: Caution,
    unused: Option<&[Range<usize>]>,
    deadline: Deadline,
) -> Result<String> {
    let tokens = parse(text)?;
    let index = Index::new(&tokens, user_code_end(text));
    let is_reported = |node: &Node| unused.is_some_and(|unused| is_unused(node, unused));
    let reported: Vec<_> = index.nodes.iter().map(is_reported).collect();
    let live = reach::reach(&index, &reported, caution, deadline)?;
    let mut edits = Edits::new(text);
    prune(&index, &live, ROOT, &mut edits);
    Ok(edits.apply())
}

fn is_unused(node: &Node, unused: &[Range<usize>]) -> bool {
    // The compiler does not report a rule that only raises an error, but it cannot have matched.
    let only_fails = matches!(node.part, Part::Rule(_))
        && node.code().first().is_some_and(|first| first.is("compile_error"));
    only_fails || node.position().is_some_and(|at| unused.iter().any(|range| range.contains(&at)))
}

/// Removes the dead descendants of a live node.
fn prune(index: &Index, live: &[bool], id: Id, edits: &mut Edits) {
    let children = &index.nodes[id].children;
    for &child in children {
        let node = &index.nodes[child];
        match &node.part {
            Part::Item(item) if item.kind == ItemKind::Use => {
                let leaves = node.children.iter().filter(|&&leaf| live[leaf]);
                let leaves: Vec<_> =
                    leaves.filter_map(|&leaf| index.nodes[leaf].import()).collect();
                if leaves.len() < node.children.len() {
                    edits.keep_imports(item, &leaves);
                }
            }
            _ if live[child] => prune(index, live, child, edits),
            Part::Item(item) => edits.remove_with_comments(item.tokens),
            // A macro that is imported but never called still needs a rule to be valid.
            Part::Rule(tokens) if children.iter().any(|&rule| live[rule]) => {
                edits.remove_with_comments(tokens)
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests;
