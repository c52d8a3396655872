//! The Competitive Companion browser extension's side of `judge listen`.

mod http;
mod message;

pub use http::receive;
pub use message::Message;
