//! Starts new problems: by hand, from a template, or from a browser.

pub mod companion;
pub mod draft;
pub mod templates;
