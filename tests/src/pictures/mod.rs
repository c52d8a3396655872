//! The pictures tell the truth, the player works, and the notebook can be printed and typed from.

mod browser;
mod notebook;
mod player;
mod routes;
mod showing;
