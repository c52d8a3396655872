//! A search without a map, as labelled nodes in layers.

use super::{Drawing, cross};
use crate::common::text::markup;
use crate::picture::Model;
use crate::picture::model::legend::Look;
use crate::picture::model::nodes::{Edge, Layout};
use crate::picture::model::palette::{FAINT, PAPER, ROUTE};
use itertools::Itertools;

fn style() -> String {
    format!(
        r".edge,.unused{{fill:none;stroke:{FAINT}}}.unused{{stroke-dasharray:4 4}}
.route{{fill:none;stroke:{ROUTE};stroke-width:3}}
.label{{font:16px monospace;text-anchor:middle;white-space:pre}}
.name{{text-anchor:middle;stroke:{PAPER};stroke-width:5px;paint-order:stroke}}"
    )
}

pub(super) fn draw(model: &Model, layout: &Layout) -> Drawing {
    let picture = &model.picture;
    let edges = || layout.edges.iter();
    let line = |edge: &Edge, class| format!(r#"<path class="{class}" d="{}"/>"#, edge.path);
    let frame = |state: usize, look: &str| {
        let ((x, y), (width, height)) = (layout.centres[state]?, layout.node);
        let corner = format!(r#"x="{:.0}" y="{:.0}""#, x - width / 2.0, y - height / 2.0);
        Some(format!(r#"<rect {corner} width="{width:.0}" height="{height}" rx="9" {look}/>"#))
    };
    let node = |&state: &usize| {
        let ((x, y), label) = (layout.centres[state]?, picture.states[state].lines());
        let shade = model.shade_of(state);
        let lines = label.iter().enumerate().map(|(line, text)| {
            let y = y + 14.0 + 18.0 * line as f64 - 9.0 * label.len() as f64;
            format!(r#"<text class="label" x="{x}" y="{y}">{}</text>"#, markup(text))
        });
        Some(frame(state, &format!(r#"fill="{shade}""#))? + &lines.collect::<String>())
    };
    let layer = |(number, states): (usize, &Vec<usize>)| {
        let layer_of = |edge: &Edge| model.distance(edge.ends.0).max(model.distance(edge.ends.1));
        let lines = edges().filter(|edge| layer_of(edge) == number);
        format!(r#"<text y="{:.0}">{number}</text>"#, layout.rows[number] + 5.0)
            + &lines.map(|edge| line(edge, if edge.is_move { "edge" } else { "unused" })).join("")
            + &states.iter().filter_map(node).join("")
    };
    let refusing = picture.refusals.iter().map(|refusal| refusal.from).unique();
    let centres = refusing.filter_map(|state| layout.centres[state]);
    let crosses = centres.map(|(x, y)| cross((x + layout.node.0 / 2.0, y + layout.node.1 / 2.0)));
    let name = |Edge { middle: (x, y), name, .. }: &Edge| {
        format!(r#"<text class="name" x="{x:.0}" y="{:.0}">{}</text>"#, y + 4.0, markup(name))
    };
    Drawing {
        size: (layout.size.0 as usize, layout.size.1 as usize),
        style: style(),
        below: format!(r#"<text y="8">{}</text>"#, model.tally.unit()),
        layers: picture.layers().iter().enumerate().map(layer).collect(),
        route: edges().filter(|it| it.route_step.is_some()).map(|it| line(it, "route")).join("")
            + &picture.route.iter().filter_map(|&state| frame(state, r#"class="route""#)).join(""),
        above: edges().filter(|edge| !edge.name.is_empty()).map(name).chain(crosses).collect(),
        looks: vec![
            Look::Label,
            Look::Number,
            Look::Reached,
            Look::Edge,
            Look::Unused,
            Look::Route,
            Look::Refused,
        ],
    }
}
