//! Expands calls of `macro_rules!`, from text to text.
//!
//! Shaking keeps or drops a macro call whole, and crates such as num-traits write nearly all of
//! their impls with a few calls. Expanded, those are items like any other. Where text cannot do
//! what the compiler does, the call is left as it is, which costs size and nothing else.

mod fragments;
mod pattern;
mod rules;
mod scope;
mod template;

pub use rules::Macro;
pub use scope::Scope;

#[cfg(test)]
mod tests;
