//! The player: one HTML file with the picture's data, the script and the style sheet in it.

use super::{Picture, View};
use crate::common::text;
use itertools::Itertools;
use serde_json::json;

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../assets/player/", $name))
    };
}

/// Each comes after those that it imports.
const MODULES: [&str; 8] = [
    asset!("dom.js"),
    asset!("timeline.js"),
    asset!("words.js"),
    asset!("map.js"),
    asset!("nodes.js"),
    asset!("sizes.js"),
    asset!("panel.js"),
    asset!("main.js"),
];

pub fn write(picture: &Picture, title: &str) -> String {
    format!(
        asset!("page.html"),
        title = text::markup(title),
        style = asset!("player.css"),
        // With no `<` in it, no text can end the element that holds it.
        data = data(picture).to_string().replace('<', r"\u003c"),
        script = script(),
    )
}

/// The modules as one, since a page that is opened from a disk cannot import.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let lines = lines.filter(|line| !line.starts_with("import "));
    lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).join("\n")
}

/// `Picture` in timeline.js describes this.
fn data(picture: &Picture) -> serde_json::Value {
    let view = picture.view();
    let is_whole = !matches!(view, View::Sizes);
    // Of a search that is not drawn whole, the page needs only the route.
    let (kept, route) = if is_whole {
        ((0..picture.states.len()).collect(), picture.route.clone())
    } else {
        (picture.route.clone(), (0..picture.route.len()).collect())
    };
    let state = |&number: &usize| {
        let state = &picture.states[number];
        (&state.cells, picture.label(number), state.front, state.distance, state.restarts)
    };
    let rows = |level: &Vec<Vec<char>>| level.iter().map(String::from_iter).collect_vec();
    json!({
        "isWhole": is_whole,
        "map": picture.map_fits().then(|| picture.levels.iter().map(rows).collect_vec()),
        "layout": if let View::Nodes(layout) = view { Some(layout) } else { None },
        "levelCount": picture.levels.len(),
        "origin": picture.origin,
        "fronts": picture.fronts,
        "sizes": picture.sizes(),
        "states": kept.iter().map(state).collect_vec(),
        "order": if is_whole { picture.order() } else { Vec::new() },
        "links": if is_whole { &picture.links[..] } else { &[] },
        "stop": picture.stop.filter(|_| is_whole),
        "route": route,
        "routeMoves": picture.route_moves,
        "notes": picture.notes,
        "outcome": picture.outcome(),
    })
}
