//! A search without a map, as labelled nodes in layers.

use super::{Drawing, hex};
use crate::common::text::markup;
use crate::picture::Picture;
use crate::picture::nodes::{Edge, Layout};
use itertools::Itertools;

const STYLE: &str = ".edge{fill:none;stroke:#8890a0}.route{fill:none;stroke:#141821;stroke-width:3}\
                     .label{font:16px monospace;text-anchor:middle;white-space:pre}\
                     .name{text-anchor:middle;stroke:#fff;stroke-width:5px;paint-order:stroke}";

pub(super) fn draw(picture: &Picture, layout: &Layout) -> Drawing {
    let distance = |state: usize| picture.states[state].distance;
    let is_shown = |edge: &&Edge| layer_of(picture, edge) < Some(picture.layer_count());
    let edges = || layout.edges.iter().filter(is_shown);
    let line = |edge: &Edge, class| format!(r#"<path class="{class}" d="{}"/>"#, edge.path);
    let frame = |state: usize, look: &str| {
        let ((x, y), (width, height)) = (layout.centres[state]?, layout.node);
        let corner = format!(r#"x="{:.0}" y="{:.0}""#, x - width / 2.0, y - height / 2.0);
        Some(format!(r#"<rect {corner} width="{width:.0}" height="{height}" rx="9" {look}/>"#))
    };
    let node = |&state: &usize| {
        let ((x, y), label) = (layout.centres[state]?, picture.label(state));
        let shade = hex(picture.shade(picture.states[state].front, distance(state)?));
        let lines = label.iter().enumerate().map(|(line, text)| {
            let y = y + 14.0 + 18.0 * line as f64 - 9.0 * label.len() as f64;
            format!(r#"<text class="label" x="{x}" y="{y}">{}</text>"#, markup(text))
        });
        Some(frame(state, &format!(r#"fill="{shade}""#))? + &lines.collect::<String>())
    };
    let layer = |(number, states): (usize, &Vec<usize>)| {
        let lines = edges().filter(|edge| layer_of(picture, edge) == Some(number));
        format!(r#"<text y="{:.0}">{number}</text>"#, layout.rows[number] + 5.0)
            + &lines.map(|edge| line(edge, "edge")).join("")
            + &states.iter().filter_map(node).join("")
    };
    let steps = picture.route.iter().tuple_windows().map(|(&a, &b)| (a.min(b), a.max(b)));
    let steps = steps.collect_vec();
    let name = |Edge { middle: (x, y), name, .. }: &Edge| {
        format!(r#"<text class="name" x="{x:.0}" y="{:.0}">{}</text>"#, y + 4.0, markup(name))
    };
    let bottom = layout.rows[picture.layer_count() - 1] + layout.node.1 / 2.0 + 4.0;
    Drawing {
        size: (layout.size.0 as usize, bottom as usize),
        style: STYLE,
        below: r#"<text y="8">layer</text>"#.into(),
        layers: picture
            .layers()
            .iter()
            .take(picture.layer_count())
            .enumerate()
            .map(layer)
            .collect(),
        route: edges().filter(|it| steps.contains(&it.ends)).map(|it| line(it, "route")).join("")
            + &picture.route.iter().filter_map(|&state| frame(state, r#"class="route""#)).join(""),
        above: edges().filter(|edge| !edge.name.is_empty()).map(name).collect(),
        remarks: Vec::new(),
    }
}

/// The layer that an edge appears with.
fn layer_of(picture: &Picture, Edge { ends, .. }: &Edge) -> Option<usize> {
    picture.states[ends.0].distance.max(picture.states[ends.1].distance)
}
