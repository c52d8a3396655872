//! A search as a picture.
//!
//! A `show.rs` prints a description, which `parse` reads as a [`Picture`]. The [`Model`] works out
//! from it all that there is to show and to say. The terminal, the SVG and the page only draw that.
//!
//! All words are in the current language, so draw a model in the language that it was made in.

mod description;
mod model;
pub mod page;
mod parse;
mod prose;
mod still;
pub mod svg;
pub mod terminal;

pub use description::Picture;
pub use model::Model;
pub use parse::parse;

#[cfg(test)]
mod tests;
