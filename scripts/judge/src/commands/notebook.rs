//! `judge notebook`: the templates as a page to print.

use crate::common::{files, text};
use crate::notebook;
use crate::problem::Workspace;
use anstream::println;
use anyhow::Result;
use bfs_kit::sources::TEMPLATES;
use std::path::Path;

pub fn run() -> Result<()> {
    let root = Workspace::around(Path::new(".")).map_or(".".into(), |workspace| workspace.root);
    let path = root.join("dist/notebook.html");
    files::generate(&path, notebook::write(TEMPLATES)?)?;
    let count = text::counted(TEMPLATES.len(), "template");
    println!("{count}, to print from a browser on A4 or Letter: {}", text::path(&path));
    Ok(())
}
