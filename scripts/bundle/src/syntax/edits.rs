//! Changes to a text, collected by byte range and applied at once.

use std::cmp::Reverse;
use std::ops::Range;

use super::imports::{Import, write_imports};
use super::items::Item;
use super::tokens::{Token, span};

/// Pending changes to one text. A change that lies inside another is dropped.
pub struct Edits<'a> {
    source: &'a str,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn new(source: &'a str) -> Self {
        Edits { source, changes: Vec::new() }
    }

    /// The unedited text of a non-empty run of tokens.
    pub fn text(&self, tokens: &[Token]) -> &'a str {
        &self.source[span(tokens)]
    }

    /// The blanks that the line around an offset begins with.
    pub fn indentation(&self, offset: usize) -> &'a str {
        let line = self.source[..offset].rsplit('\n').next().unwrap_or_default();
        &line[..line.len() - line.trim_start().len()]
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.changes.push((range, text.into()));
    }

    pub fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.replace(offset..offset, text);
    }

    /// Removes tokens, and their lines too if no other code stands on them.
    pub fn remove(&mut self, tokens: &[Token]) {
        let range = self.whole_lines(tokens).unwrap_or_else(|| span(tokens));
        self.replace(range, "");
    }

    /// Like [`remove`](Self::remove), and takes along the comment lines directly above.
    pub fn remove_with_comments(&mut self, tokens: &[Token]) {
        let Some(mut range) = self.whole_lines(tokens) else {
            return self.remove(tokens);
        };
        let gap = &self.source[tokens[0].lead.min(range.start)..range.start];
        // The gap's first line is the end of the previous token's line.
        let above = gap.split_once('\n').map_or("", |(_, above)| above);
        let is_comment = |line: &&str| line.trim_start().starts_with("//") && !line.contains("*/");
        let comments = above.split_inclusive('\n').rev().take_while(is_comment);
        range.start -= comments.map(str::len).sum::<usize>();
        self.replace(range, "");
    }

    /// Reduces a `use` item to some of its leaves, or removes it if none are left.
    pub fn keep_imports(&mut self, item: &Item, leaves: &[&Import]) {
        if leaves.is_empty() {
            self.remove(item.tokens);
        } else {
            self.replace(span(item.head), write_imports(leaves));
        }
    }

    fn whole_lines(&self, tokens: &[Token]) -> Option<Range<usize>> {
        let Range { start, end } = span(tokens);
        let before = self.source[..start].trim_end_matches([' ', '\t']);
        let after = self.source[end..].split_inclusive('\n').next().unwrap_or("");
        let alone = (before.is_empty() || before.ends_with('\n'))
            && (after.trim().is_empty() || after.trim_start().starts_with("// "));
        alone.then(|| before.len()..end + after.len())
    }

    /// The text with every change made.
    pub fn apply(mut self) -> String {
        // At one offset, insertions come first, in the order given, then the widest change.
        self.changes.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
        let mut result = String::with_capacity(self.source.len());
        let mut done = 0;
        for (range, text) in &self.changes {
            if range.start >= done {
                result += &self.source[done..range.start];
                result += text;
                done = range.end;
            }
        }
        result + &self.source[done..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{items, parse};

    #[test]
    fn an_item_takes_only_its_own_comments_along() {
        let source = "fn a() {} // On a.\n  // On b.\n  fn b() {} // More.\nfn c() {}\n";
        let tokens = parse(source).unwrap();
        let b = &items(&tokens)[1];
        let mut edits = Edits::new(source);
        edits.replace(b.name.unwrap().range(), "swallowed");
        edits.remove_with_comments(b.tokens);
        assert_eq!(edits.apply(), "fn a() {} // On a.\nfn c() {}\n");
    }
}
