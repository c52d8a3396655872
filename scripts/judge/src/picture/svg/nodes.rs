//! A search without a map, as labelled nodes in layers.

use super::{Drawing, cross};
use crate::common::text::markup;
use crate::picture::Model;
use crate::picture::model::edges::Edge;
use crate::picture::model::legend::Look;
use crate::picture::model::nodes::{Layout, Row, still_label};
use crate::picture::model::palette::{FAINT, PAPER, REFUSED, ROUTE};
use itertools::{Itertools, chain};

fn style() -> String {
    format!(
        r".edge,.unused{{fill:none;stroke:{FAINT}}}.unused{{stroke-dasharray:4 4}}
.refused{{stroke:{REFUSED}}}
.route{{fill:none;stroke:{ROUTE};stroke-width:3}}
.label{{font:16px monospace;text-anchor:middle;white-space:pre}}
.name{{text-anchor:middle;stroke:{PAPER};stroke-width:5px;paint-order:stroke}}"
    )
}

pub(super) fn draw(model: &Model, layout: &Layout) -> Drawing {
    let picture = &model.picture;
    let edges = || layout.edges.iter();
    let line = |edge: &Edge, class| {
        let colour = if class == "route" { ROUTE } else { FAINT };
        let head = edge.head.iter().map(|head| format!(r#"<path fill="{colour}" d="{head}"/>"#));
        format!(r#"<path class="{class}" d="{}"/>{}"#, edge.path, head.format(""))
    };
    let has_counts = picture.has_counts();
    let is_solid =
        |edge: &Edge| if has_counts { !picture.is_taken(edge.ends.0) } else { edge.is_move };
    let frame = |state: usize, look: &str| {
        let ((x, y), (width, height)) = (layout.centres[state]?, layout.node);
        let corner = format!(r#"x="{:.0}" y="{:.0}""#, x - width / 2.0, y - height / 2.0);
        Some(format!(r#"<rect {corner} width="{width:.0}" height="{height}" rx="9" {look}/>"#))
    };
    let node = |&state: &usize| {
        let ((x, y), label) = (layout.centres[state]?, still_label(picture, state));
        let look = match picture.states[state].distance {
            Some(_) => format!(r#"fill="{}""#, model.shade_of(state)),
            None => format!(r#"fill="{PAPER}" stroke="{FAINT}""#),
        };
        let lines = label.iter().enumerate().map(|(line, text)| {
            let y = y + 14.0 + 18.0 * line as f64 - 9.0 * label.len() as f64;
            format!(r#"<text class="label" x="{x}" y="{y}">{}</text>"#, markup(text))
        });
        Some(frame(state, &look)? + &lines.collect::<String>())
    };
    let row = |row: &Row| {
        // An edge appears with the lower of its ends.
        let y_of = |state: usize| layout.centres[state].map_or(0.0, |(_, y)| y);
        let lines = edges().filter(|edge| y_of(edge.ends.0).max(y_of(edge.ends.1)) == row.y);
        let lines = lines.map(|edge| line(edge, if is_solid(edge) { "edge" } else { "unused" }));
        let stubs = layout.stubs.iter().filter(|(state, _)| y_of(*state) == row.y);
        let stubs = stubs.map(|&(_, [(x1, y1), (x2, y2)])| {
            format!(r#"<path class="refused" d="M{x1:.0} {y1}L{x2:.0} {y2}"/>"#) + &cross((x2, y2))
        });
        let number = row.layer.map(|layer| picture.layer_number(layer));
        let number = number.map(|layer| format!(r#"<text y="{}">{layer}</text>"#, row.y + 5.0));
        chain!(number, lines, stubs, row.states.iter().filter_map(node)).collect()
    };
    let names = edges().filter_map(|edge| edge.name.as_ref()).map(|(name, (x, y))| {
        format!(r#"<text class="name" x="{x}" y="{}">{}</text>"#, y + 4.0, markup(name))
    });
    let mut looks = vec![
        Look::Label,
        Look::Number,
        Look::Reached,
        Look::Edge,
        Look::Unused,
        Look::Route,
        Look::Refused,
    ];
    looks.extend(layout.rows.iter().any(|row| row.layer.is_none()).then_some(Look::Unseen));
    Drawing {
        size: (layout.size.0 as usize, layout.size.1 as usize),
        style: style(),
        below: format!(r#"<text y="8">{}</text>"#, model.tally.layer_word()),
        layers: layout.rows.iter().map(row).collect(),
        route: edges().filter(|it| it.route_step.is_some()).map(|it| line(it, "route")).join("")
            + &picture.route.iter().filter_map(|&state| frame(state, r#"class="route""#)).join(""),
        above: names.collect(),
        looks,
    }
}
