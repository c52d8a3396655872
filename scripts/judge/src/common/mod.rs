//! What every folder needs: whole files, text that is safe to print, and messages.

pub mod files;
pub mod locale;
pub mod messages;
pub mod text;
