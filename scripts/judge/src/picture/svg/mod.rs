//! The picture as a self-contained SVG. It loops by CSS; where that is off, it shows the end.

mod bars;
mod map;
mod nodes;

use super::Model;
use super::model::View;
use super::model::legend::{Entry, Look};
use super::model::palette::{FAINT, FLOOR, INK, OUTSIDE, PAPER, REFUSED, ROUTE, WALL, shade};
use super::prose::{packed, wrapped};
use crate::common::locale::either;
use crate::common::text::{excerpt, markup};
use itertools::{Itertools, chain};

const MARGIN: usize = 12;
const LINE: usize = 18;
const LEAST_WIDTH: usize = 460;
const ANSWER_LINES: usize = 9;
/// The share of a loop in which the layers spread. The route shows for the rest.
const SPREADING: f64 = 70.0;
/// An animation has at most so many frames. With more layers, several appear together.
const MOST_MOMENTS: usize = 100;

/// What one kind of drawing puts above the caption.
#[derive(Default)]
struct Drawing {
    size: (usize, usize),
    style: String,
    below: String,
    /// What appears, one after another.
    layers: Vec<String>,
    route: String,
    above: String,
    /// What it draws of all that the legend explains.
    looks: Vec<Look>,
}

pub fn draw(model: &Model) -> String {
    let drawing = match &model.view {
        View::Map(sheet) => map::draw(model, sheet),
        View::Nodes(layout) => nodes::draw(model, layout),
        View::Bars => bars::draw(model),
    };
    // There is no measuring of text here, so a character is taken to be a little wide.
    let inner = drawing.size.0.max(LEAST_WIDTH);
    let caption = caption(model, &drawing, inner.min(900) * 2 / 15);
    let Drawing { size, style, below, layers, route, above, .. } = drawing;
    let (width, height) = (inner + 2 * MARGIN, size.1 + 2 * MARGIN + 8 + caption.len() * LINE);
    let line = |(line, number)| {
        format!(r#"<text y="{}">{line}</text>"#, size.1 + 8 + number * LINE) + "\n"
    };

    let layers = layers.chunks(layers.len().div_ceil(MOST_MOMENTS).max(1)).map(<[_]>::concat);
    let count = layers.len();
    let seconds = (0.35 * count as f64 + 2.0).clamp(4.0, 14.0);
    // Group `step` appears at its moment and stays until the loop starts again. The last is the route.
    let appearances = (0..=count).map(|step| {
        let moment = SPREADING * step as f64 / count.max(1) as f64;
        format!(
            r"#s{step}{{animation:s{step} {seconds:.2}s step-end infinite}}
@keyframes s{step}{{0%{{opacity:0}}{moment:.3}%,to{{opacity:1}}}}
"
        )
    });
    let group = |(step, layer)| format!(r#"<g id="s{step}">{layer}</g>"#) + "\n";
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-{MARGIN} -{MARGIN} {width} {height}" font-family="sans-serif" font-size="13" fill="{INK}" xml:lang="{language}">
<title>{title}</title>
<style>
{style}
@media (prefers-reduced-motion:no-preference){{
{appearances}}}
</style>
<rect x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" rx="6" fill="{PAPER}"/>
{below}
{spread}<g id="s{count}">{route}</g>
{above}
{caption}</svg>
"#,
        language = either("en", "zh-CN"),
        title = markup(&model.title),
        appearances = appearances.collect::<String>(),
        spread = layers.enumerate().map(group).join(""),
        caption = caption.iter().zip(1..).map(line).join(""),
    )
}

/// The lines of the caption, as markup.
fn caption(model: &Model, drawing: &Drawing, columns: usize) -> Vec<String> {
    let bold = |text: &str| {
        let lines = wrapped(text, columns * 9 / 10).into_iter();
        lines.map(|line| format!(r#"<tspan font-weight="bold">{}</tspan>"#, markup(&line)))
    };
    let legend = model.legend.iter().filter(|entry| drawing.looks.contains(&entry.look));
    let legend = legend.flat_map(|entry| {
        let mut meaning = wrapped(&entry.meaning, columns - 8).into_iter();
        let first =
            format!("{}&#8194;{}", swatch(entry), markup(&meaning.next().unwrap_or_default()));
        chain!([first], meaning.map(|line| format!("&#8195;&#8194;{}", markup(&line))))
    });
    let mut remarks = model.remarks().iter().flat_map(|it| wrapped(it, columns)).collect_vec();
    if let View::Bars = model.view {
        remarks.extend(wrapped(&model.tally.summary(), columns));
        remarks.extend(packed(model.route_pieces(), columns));
    }
    let remarks = remarks.iter().map(|line| markup(line));
    let answer = excerpt(model.long_answer().join("\n").as_bytes(), ANSWER_LINES);
    let heading = (!answer.is_empty()).then_some(either("Answer:", "答案："));
    let answer = chain!(heading, answer.lines()).flat_map(|line| {
        let pieces = line.chars().collect_vec();
        pieces.chunks(columns).map(|piece| markup(&String::from_iter(piece))).collect_vec()
    });
    chain!(bold(&model.title), legend, remarks, bold(&model.ending()), answer).collect()
}

fn swatch(entry: &Entry) -> String {
    let (colour, sign) = match entry.look {
        Look::Reached => (shade(entry.front, 0.7), "■"),
        Look::Wall => (WALL, "■"),
        Look::Partition => (WALL, "┃"),
        Look::Floor => (FLOOR, "■"),
        Look::Outside => (OUTSIDE, "■"),
        Look::Route => (ROUTE, "━"),
        Look::Climb => (ROUTE, "•••"),
        Look::Edge => (FAINT, "─"),
        Look::Unused => (FAINT, "- -"),
        Look::Unseen => (PAPER, "■"),
        Look::Refused => (REFUSED, "✕"),
        _ => (INK, &*entry.sample),
    };
    let outline = if sign == "■" {
        format!(r#" stroke="{FAINT}" stroke-width=".5""#)
    } else {
        String::new()
    };
    format!(r#"<tspan fill="{colour}" font-weight="bold"{outline}>{}</tspan>"#, markup(sign))
}

fn cross((x, y): (f64, f64)) -> String {
    let path = format!(r#"<path d="M{:.0} {:.0}l8 8m0-8l-8 8" fill="none""#, x - 4.0, y - 4.0);
    format!(
        r#"{path} stroke="{PAPER}" stroke-width="5"/>{path} stroke="{REFUSED}" stroke-width="2.5"/>"#
    )
}
