//! The course: its lessons, their statements, and the learner's files.

mod class;
mod markdown;
mod practice;
mod progress;
mod statement;

pub use class::Student;
pub use markdown::rendered;
pub use practice::{Course, has_begun};
pub use progress::Progress;
pub use statement::Statement;
