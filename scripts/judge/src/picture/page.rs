//! The player: one HTML file with the picture's data, the script and the style sheet in it.

use super::Model;
use super::model::{View, palette};
use super::prose::paragraph;
use crate::common::locale::either;
use crate::common::text;
use itertools::Itertools;
use serde_json::json;

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../assets/player/", $name))
    };
}

/// Each comes after those that it imports.
const MODULES: [&str; 11] = [
    asset!("dom.js"),
    asset!("model.js"),
    asset!("pen.js"),
    asset!("camera.js"),
    asset!("cells.js"),
    asset!("map.js"),
    asset!("nodes.js"),
    asset!("bars.js"),
    asset!("legend.js"),
    asset!("panel.js"),
    asset!("main.js"),
];

pub fn write(model: &Model) -> String {
    format!(
        asset!("page.html"),
        title = text::markup(&model.title),
        language = either("en", "zh-CN"),
        no_script = either("The player needs JavaScript.", "播放器需要 JavaScript。"),
        light = colours(0),
        dark = colours(1),
        style = asset!("player.css"),
        // With no `<` in it, no text can end the element that holds it.
        data = data(model).to_string().replace('<', r"\u003c"),
        script = script(),
    )
}

/// The palette's light or dark colours as CSS variables, such as `--on-strong`.
fn colours(theme: usize) -> String {
    let variable = |(name, values): &(&str, [palette::Colour; 2])| {
        format!("--{}: {};", name.to_lowercase().replace('_', "-"), values[theme])
    };
    palette::ALL.iter().map(variable).join(" ")
}

/// The modules as one, since a page that is opened from a disk cannot import.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let lines = lines.filter(|line| !line.starts_with("import "));
    lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).join("\n")
}

/// `Model` in model.js describes this. What there is one of for each state goes without its keys.
fn data(model: &Model) -> serde_json::Value {
    let Model { picture, view, tally, replay, legend, .. } = model;
    let (map, words) = (&picture.map, &picture.words);
    // Of a search that is not drawn whole, the page needs only the route.
    let (kept, route, refusals) = match view {
        View::Bars => {
            (picture.route.clone(), (0..picture.route.len()).collect(), Default::default())
        }
        _ => {
            ((0..picture.states.len()).collect(), picture.route.clone(), model.refusals_by_state())
        }
    };
    let states = kept.iter().map(|&number| {
        let state = &picture.states[number];
        (&state.cells, state.lines(), state.front, state.distance, picture.text(number))
    });
    let joins = replay.joins.iter().map(|join| (join.state, join.distance, join.rank));
    let steps = replay.steps.iter().map(|step| (step.kind, step.layer, step.taken, step.joined));
    let sheet = if let View::Map(sheet) = view { Some(sheet) } else { None };
    json!({
        "map": {
            "levels": map.levels(),
            "rows": map.rows,
            "cols": map.cols,
            "origin": map.origin,
            "characters": sheet.map_or(String::new(), |_| map.characters.iter().collect()),
            "tables": map.tables,
            "markedWalls": map.marked_walls,
        },
        "sheet": sheet,
        "layout": if let View::Nodes(layout) = view { Some(layout) } else { None },
        "bars": tally.bars(),
        "summary": tally.summary(),
        "tally": tally,
        "whose": (0..picture.fronts.len()).map(|front| model.whose(front)).collect_vec(),
        "states": states.collect_vec(),
        "listsAll": picture.lists_all() && !matches!(view, View::Bars),
        "isByState": replay.is_by_state,
        "farthest": replay.farthest,
        "order": replay.order,
        "joins": joins.collect_vec(),
        "steps": steps.collect_vec(),
        "refusals": refusals,
        "route": route,
        "routeMoves": picture.route_moves,
        "legend": legend,
        "goal": words.goal,
        "notes": paragraph(&words.notes),
        "captions": model.captions(),
        "narration": model.narration(),
        "ending": model.ending(),
        "answer": words.answer,
    })
}
