//! Starts new problems: by hand, from a template, or from a browser.

mod checkout;
pub mod companion;
mod draft;
mod folder;
mod package;
mod place;
mod sources;
pub mod templates;

pub use draft::Draft;
pub use place::Place;
pub use sources::{Helper, INTERACTOR, Start};
