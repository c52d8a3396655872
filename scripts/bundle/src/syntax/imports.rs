//! Takes `use` trees apart into their leaves, and puts leaves together again.

use super::tokens::Token;

/// One leaf of a `use` tree.
#[derive(Clone, Debug)]
pub struct Import<'a> {
    /// The full path as written. It may end in `self` or `*`, and starts with `""` after a `::`.
    pub path: Vec<&'a str>,
    pub rename: Option<&'a str>,
    /// The offset of the leaf's last token.
    pub position: usize,
}

impl<'a> Import<'a> {
    pub fn is_glob(&self) -> bool {
        self.path.last() == Some(&"*")
    }

    /// The path of what is imported; for a glob, of what it opens.
    pub fn target(&self) -> &[&'a str] {
        match self.path.as_slice() {
            [parent @ .., "*" | "self"] if !parent.is_empty() => parent,
            path => path,
        }
    }

    /// The name that comes into scope.
    pub fn name(&self) -> Option<&'a str> {
        let name = self.rename.or(self.target().last().copied());
        name.filter(|_| !self.is_glob())
    }
}

/// The leaves of the tree between `use` and `;`.
pub fn imports<'a>(tree: &'a [Token<'a>]) -> Vec<Import<'a>> {
    let mut found = Vec::new();
    collect(tree, Vec::new(), &mut found);
    found
}

fn collect<'a>(tree: &'a [Token<'a>], mut path: Vec<&'a str>, found: &mut Vec<Import<'a>>) {
    let Some(last) = tree.last() else { return };
    let (segments, rename) = match tree {
        [segments @ .., keyword, name] if keyword.is("as") => (segments, Some(name.text)),
        _ => (tree, None),
    };
    if tree[0].is("::") {
        path.push("");
    }
    let segments = segments.iter().filter(|token| token.is_word() || token.is("*"));
    path.extend(segments.map(|token| token.text));
    if last.opens('{') {
        for branch in last.inner.split(|token| token.is(",")) {
            collect(branch, path.clone(), found);
        }
    } else {
        found.push(Import { path, rename, position: last.start });
    }
}

/// A tree with exactly these leaves, of which there is at least one.
pub fn write_imports(leaves: &[&Import]) -> String {
    let branch = |leaf: &Import, from: usize| {
        let whole = leaf.is_glob() || (from > 0 && from + 1 == leaf.path.len());
        let path = if whole { &leaf.path } else { leaf.target() }[from..].join("::");
        match leaf.rename {
            Some(name) => format!("{path} as {name}"),
            None => path,
        }
    };
    if let [only] = leaves {
        return branch(only, 0);
    }
    let first = &leaves[0].path;
    let agrees = |leaf: &&Import, at: usize| at + 1 < leaf.path.len() && leaf.path[at] == first[at];
    let shared = (0..).take_while(|&at| leaves.iter().all(|leaf| agrees(leaf, at))).count();
    let prefix: String = first[..shared].iter().flat_map(|segment| [segment, "::"]).collect();
    let branches: Vec<_> = leaves.iter().map(|leaf| branch(leaf, shared)).collect();
    format!("{prefix}{{{}}}", branches.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::parse;

    #[test]
    fn any_choice_of_leaves_makes_a_valid_tree() {
        let tokens = parse("::std::{io::{self, Write as _}, cmp::*,}").unwrap();
        let leaves = imports(&tokens);
        let [io, write, cmp] = &leaves[..] else { panic!("{leaves:?}") };
        assert_eq!((io.name(), write.name(), cmp.name()), (Some("io"), Some("_"), None));
        assert_eq!(write_imports(&[io]), "::std::io");
        assert_eq!(write_imports(&[io, write]), "::std::io::{self, Write as _}");
        assert_eq!(write_imports(&[io, cmp]), "::std::{io, cmp::*}");
    }
}
