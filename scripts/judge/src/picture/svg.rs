//! The picture as a self-contained SVG. It loops by CSS; where that is off, it shows the end.

use super::{Cell, Colour, FLOOR, INK, Picture, WALL};
use crate::common::text;
use itertools::{Itertools, iproduct};

/// A cell's side, in pixels.
const SIDE: usize = 32;
const MARGIN: usize = 12;
const CAPTION: usize = 56;
/// The share of a loop in which the layers spread. The route shows for the rest.
const SPREADING: f64 = 70.0;

pub fn draw(picture: &Picture, title: &str) -> String {
    let (rows, cols) = picture.size();
    let (width, height) = ((cols * SIDE).max(360) + 2 * MARGIN, rows * SIDE + 2 * MARGIN + CAPTION);
    let layers = picture.layer_count();
    let seconds = (0.35 * layers as f64 + 2.0).clamp(4.0, 14.0);
    // Group `step` appears at its moment and stays until the loop starts again. The last is the route.
    let appearances = (0..=layers).map(|step| {
        let moment = SPREADING * step as f64 / layers.max(1) as f64;
        format!(
            "#s{step}{{animation:s{step} {seconds:.2}s step-end infinite}}\
             @keyframes s{step}{{0%{{opacity:0}}{moment:.3}%,to{{opacity:1}}}}\n"
        )
    });
    let cells = || iproduct!(0..rows, 0..cols);
    let walls =
        cells().filter(|&(row, col)| picture.map[row][col] == '#').map(|cell| square(cell, WALL));
    let marks =
        cells().filter_map(|cell| Some(label(cell, &picture.mark(cell)?.to_string(), "mark")));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-{MARGIN} -{MARGIN} {width} {height}" font-family="sans-serif" font-size="13" fill="{ink}">
<title>{title}</title>
<style>
.distance{{font-size:10px}}.mark{{font-size:18px;font-weight:bold;text-anchor:middle;stroke:#fff;stroke-width:4px;paint-order:stroke}}
@media (prefers-reduced-motion:no-preference){{
{appearances}}}
</style>
<rect x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" rx="6" fill="white"/>
<rect width="{map_width}" height="{map_height}" fill="{floor}" stroke="{wall}"/>
{walls}
{spread}<g id="s{layers}">{route}</g>
{marks}
{caption}
</svg>
"#,
        ink = hex(INK),
        floor = hex(FLOOR),
        wall = hex(WALL),
        title = escaped(title),
        map_width = cols * SIDE,
        map_height = rows * SIDE,
        appearances = appearances.collect::<String>(),
        walls = walls.collect::<String>(),
        spread = (0..layers).map(|distance| layer(picture, distance)).join(""),
        route = route(&picture.route),
        marks = marks.collect::<String>(),
        caption = caption(picture, title, rows * SIDE),
    )
}

fn layer(picture: &Picture, distance: usize) -> String {
    let cells = picture.layer(distance).unique().map(|(front, cell)| {
        let number =
            picture.mark(cell).is_none().then(|| label(cell, &distance.to_string(), "distance"));
        square(cell, picture.shade(front, distance)) + &number.unwrap_or_default()
    });
    format!("<g id=\"s{distance}\">{}</g>\n", cells.collect::<String>())
}

fn route(cells: &[Cell]) -> String {
    // A little off the centre, which leaves the corner free for the distance.
    let point = |&(row, col): &Cell| format!("{},{}", col * SIDE + 19, row * SIDE + 19);
    let look = r#"fill="none" stroke-width="3" stroke-linejoin="round" stroke-linecap="round""#;
    format!(
        r#"<polyline points="{}" stroke="{}" {look}/>"#,
        cells.iter().map(point).join(" "),
        hex(INK)
    )
}

fn caption(picture: &Picture, title: &str, top: usize) -> String {
    let fronts = picture.fronts.iter().enumerate().map(|(number, front)| {
        let colour = hex(picture.shade(number, picture.layer_count() * 2 / 3));
        format!(r#"<tspan fill="{colour}">&#9632;</tspan> {}&#8195;"#, escaped(&front.name))
    });
    format!(
        r#"<text y="{}" font-weight="bold">{}</text><text y="{}">{}&#9473; {}</text>"#,
        top + 26,
        escaped(title),
        top + 48,
        fronts.collect::<String>(),
        picture.outcome()
    )
}

fn square((row, col): Cell, colour: Colour) -> String {
    format!(
        r#"<path d="M{} {}h{SIDE}v{SIDE}h-{SIDE}z" fill="{}"/>"#,
        col * SIDE,
        row * SIDE,
        hex(colour)
    )
}

fn label((row, col): Cell, text: &str, class: &str) -> String {
    let (right, down) = if class == "mark" { (SIDE / 2, 23) } else { (2, 11) };
    format!(
        r#"<text x="{}" y="{}" class="{class}">{}</text>"#,
        col * SIDE + right,
        row * SIDE + down,
        escaped(text)
    )
}

fn hex((red, green, blue): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
    text::printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
