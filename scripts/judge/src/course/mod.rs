//! The course: its lessons, their statements, and the learner's files.

mod markdown;
mod practice;
mod statement;

pub use markdown::rendered;
pub use practice::Course;
pub use statement::Statement;
