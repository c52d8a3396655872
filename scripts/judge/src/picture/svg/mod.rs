//! The picture as a self-contained SVG. It loops by CSS; where that is off, it shows the end.

mod map;
mod nodes;
mod sizes;

use super::{Colour, INK, Picture, View, wrapped};
use crate::common::text::markup;
use itertools::{Itertools, chain};

const MARGIN: usize = 12;
const CAPTION: usize = 56;
const LINE: usize = 18;
/// The share of a loop in which the layers spread. The route shows for the rest.
const SPREADING: f64 = 70.0;

/// What one kind of drawing puts above the caption.
#[derive(Default)]
struct Drawing {
    size: (usize, usize),
    style: &'static str,
    below: String,
    /// What appears, one after another.
    layers: Vec<String>,
    route: String,
    above: String,
    /// More for the caption, in paragraphs of words.
    remarks: Vec<Vec<String>>,
}

pub fn draw(picture: &Picture, title: &str) -> String {
    let drawing = match picture.view() {
        View::Map => map::draw(picture),
        View::Nodes(layout) => nodes::draw(picture, &layout),
        View::Sizes => sizes::draw(picture),
    };
    let Drawing { size, style, below, layers, route, above, remarks } = drawing;
    // There is no measuring of text here, so a character is taken to be a little wide.
    let legend = picture.fronts.iter().map(|name| name.len() + 4).sum::<usize>();
    let longest = title.len().max(legend + picture.outcome().len().min(80));
    let inner = size.0.max(360).max(longest * 15 / 2);
    let notes = picture.notes.iter().map(|note| words(note));
    let remarks = chain!(notes, remarks).flat_map(|words| wrapped(words, inner / 7)).collect_vec();
    let (width, height) =
        (inner + 2 * MARGIN, size.1 + 2 * MARGIN + CAPTION + remarks.len() * LINE);

    let count = layers.len();
    let seconds = (0.35 * count as f64 + 2.0).clamp(4.0, 14.0);
    // Group `step` appears at its moment and stays until the loop starts again. The last is the route.
    let appearances = (0..=count).map(|step| {
        let moment = SPREADING * step as f64 / count.max(1) as f64;
        format!(
            "#s{step}{{animation:s{step} {seconds:.2}s step-end infinite}}\
             @keyframes s{step}{{0%{{opacity:0}}{moment:.3}%,to{{opacity:1}}}}\n"
        )
    });
    let group = |(step, layer)| format!("<g id=\"s{step}\">{layer}</g>\n");
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-{MARGIN} -{MARGIN} {width} {height}" font-family="sans-serif" font-size="13" fill="{ink}">
<title>{title}</title>
<style>
{style}
@media (prefers-reduced-motion:no-preference){{
{appearances}}}
</style>
<rect x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" rx="6" fill="white"/>
{below}
{spread}<g id="s{count}">{route}</g>
{above}
{caption}
</svg>
"#,
        ink = hex(INK),
        title = markup(title),
        appearances = appearances.collect::<String>(),
        spread = layers.iter().enumerate().map(group).join(""),
        caption = caption(picture, title, &remarks, size.1),
    )
}

fn caption(picture: &Picture, title: &str, remarks: &[String], top: usize) -> String {
    let fronts = picture.fronts.iter().enumerate().map(|(number, name)| {
        let colour = hex(picture.shade(number, picture.layer_count() * 2 / 3));
        format!(r#"<tspan fill="{colour}">&#9632;</tspan> {}&#8195;"#, markup(name))
    });
    let remarks = remarks.iter().zip(1..).map(|(remark, line)| {
        format!(r#"<text y="{}">{}</text>"#, top + 48 + line * LINE, markup(remark))
    });
    format!(
        r#"<text y="{}" font-weight="bold">{}</text><text y="{}">{}&#9473; {}</text>{}"#,
        top + 26,
        markup(title),
        top + 48,
        fronts.collect::<String>(),
        markup(&picture.outcome()),
        remarks.collect::<String>()
    )
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(String::from).collect()
}

fn hex((red, green, blue): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
