//! Just enough of Rust's grammar to edit source text in place.
//!
//! The bundler works on tokens and not on a full syntax tree, for three reasons: comments and
//! layout survive, the insides of macros read like any other code, and a large crate takes
//! milliseconds even in an unoptimised build.

mod edits;
mod imports;
mod items;
mod tokens;

pub use edits::Edits;
pub use imports::{Import, imports};
pub use items::{
    Attribute, Item, ItemKind, attributes, items, outside_angles, split_outside_angles,
    without_visibility,
};
pub use tokens::{Kind, Token, is_doc_comment, lex, parse, span, visit_groups};
