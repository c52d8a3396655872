//! This crate's own text, so that the `judge` tool can use it outside a checkout.

macro_rules! texts {
    ($folder:literal, $suffix:literal, $($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!($folder, $name, $suffix)))),*]
    };
}

/// Each file under `src/` but this one: its path from there, and its text.
pub const LIBRARY: &[(&str, &str)] = texts![
    "./",
    "",
    "bfs/frontier.rs",
    "bfs/mod.rs",
    "bfs/routes.rs",
    "bfs/states.rs",
    "bits.rs",
    "directions.rs",
    "grid.rs",
    "input/cases.rs",
    "input/grids.rs",
    "input/integers.rs",
    "input/lines.rs",
    "input/marker.rs",
    "input/mod.rs",
    "input/refusal.rs",
    "input/window.rs",
    "lib.rs",
    "output.rs",
    "queue.rs",
];

/// Each template, from the simplest on: its name and its text.
pub const TEMPLATES: &[(&str, &str)] = texts![
    "../templates/",
    ".rs",
    "grid",
    "grid-path",
    "multi-source",
    "flood-fill",
    "graph",
    "topological",
    "state",
    "packed-state",
    "zero-one",
    "heap",
    "bidirectional",
    "dfs",
];
