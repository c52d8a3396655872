//! A search on a map, with its levels side by side.

use super::{Drawing, hex, words};
use crate::common::text::markup;
use crate::picture::{Cell, Colour, FLOOR, INK, Picture, WALL};
use itertools::{Itertools, iproduct};

/// A cell's side, in pixels.
const SIDE: usize = 32;
/// Between levels. It also holds their names.
const GAP: usize = 24;
const CELLS_ACROSS: usize = 36;
const STYLE: &str = ".distance{font-size:10px}.mark{font-size:18px;font-weight:bold;\
                     text-anchor:middle;stroke:#fff;stroke-width:4px;paint-order:stroke}";

struct Sheet<'a>(&'a Picture);

pub(super) fn draw(picture: &Picture) -> Drawing {
    let (sheet, (rows, cols), levels) = (Sheet(picture), picture.size(), picture.levels.len());
    let cells = || iproduct!(0..levels, 0..rows, 0..cols);
    let walls = cells().filter(|&cell| picture.character(cell) == '#');
    let marks = cells().filter_map(|cell| Some(sheet.label(cell, picture.mark(cell)?, "mark")));
    let corners = (0..levels).map(|level| sheet.corner((level, rows, cols)));
    Drawing {
        size: corners.fold((0, 0), |size, (x, y)| (size.0.max(x), size.1.max(y))),
        style: STYLE,
        below: (0..levels).map(|level| sheet.floor(level)).join("")
            + &walls.map(|cell| sheet.square(cell, WALL)).join(""),
        layers: sheet.layers(),
        route: sheet.route(),
        above: marks.collect(),
        remarks: picture.revisits().iter().take(3).map(|sentence| words(sentence)).collect(),
    }
}

impl Sheet<'_> {
    fn corner(&self, (level, row, col): Cell) -> (usize, usize) {
        let (rows, cols) = self.0.size();
        let across = (CELLS_ACROSS / (cols + 1)).max(1);
        let top = if self.0.levels.len() > 1 { GAP } else { 0 };
        let left = level % across * (cols * SIDE + GAP);
        (left + col * SIDE, top + level / across * (rows * SIDE + GAP) + row * SIDE)
    }

    fn floor(&self, level: usize) -> String {
        let ((x, y), (rows, cols)) = (self.corner((level, 0, 0)), self.0.size());
        let (width, height, floor, wall) = (cols * SIDE, rows * SIDE, hex(FLOOR), hex(WALL));
        let size = format!(r#"width="{width}" height="{height}" fill="{floor}" stroke="{wall}""#);
        match (self.0.levels.len(), level + self.0.origin) {
            (1, _) => format!("<rect {size}/>\n"),
            (_, name) => format!(
                r#"<rect x="{x}" y="{y}" {size}/><text x="{x}" y="{}">level {name}</text>"#,
                y - 6
            ),
        }
    }

    fn layers(&self) -> Vec<String> {
        let (picture, visits) = (self.0, self.0.visits());
        let visit = |(cell, front): (Cell, usize), distance: usize| {
            let nth = visits.get(&cell)?.iter().position(|&visit| visit == (front, distance))?;
            if nth > 0 && picture.has_named_states {
                return Some(self.revisit(cell, distance, picture.shade(front, distance)));
            }
            let number =
                picture.mark(cell).is_none().then(|| self.label(cell, distance, "distance"));
            Some(self.square(cell, picture.shade(front, distance)) + &number.unwrap_or_default())
        };
        let layer = |(distance, layer): (usize, &Vec<usize>)| {
            let states = layer.iter().map(|&state| &picture.states[state]);
            let heads = states.map(|state| (state.cells[0], state.front)).unique();
            heads.filter_map(|head| visit(head, distance)).collect()
        };
        picture.layers().iter().take(picture.layer_count()).enumerate().map(layer).collect()
    }

    /// A tag in the other top corner, which leaves the first visit's distance in sight.
    fn revisit(&self, cell: Cell, distance: usize, colour: Colour) -> String {
        let (x, y) = self.corner(cell);
        format!(
            r#"<rect x="{}" y="{}" width="15" height="12" rx="4" fill="{}" stroke="{}"/><text x="{}" y="{}" font-size="10" text-anchor="middle" class="again">{distance}</text>"#,
            x + 16,
            y + 1,
            hex(colour),
            hex(INK),
            x + 23,
            y + 11
        )
    }

    /// A line within each level, and a dotted one from a level to another.
    fn route(&self) -> String {
        let line = |cells: &[Cell], more: &str| {
            // A little off the centre, which leaves the corner free for the distance.
            let point = |(x, y)| format!("{},{}", x + 19, y + 19);
            let look =
                r#"fill="none" stroke-width="3" stroke-linejoin="round" stroke-linecap="round""#;
            let points = cells.iter().map(|&cell| point(self.corner(cell))).join(" ");
            format!(r#"<polyline points="{points}" stroke="{}" {look}{more}/>"#, hex(INK))
        };
        let cells = self.0.route_cells();
        let climbs = cells.windows(2).filter(|step| step[0].0 != step[1].0);
        cells.chunk_by(|a, b| a.0 == b.0).map(|part| line(part, "")).join("")
            + &climbs.map(|step| line(step, r#" stroke-dasharray="1 7""#)).join("")
    }

    fn square(&self, cell: Cell, colour: Colour) -> String {
        let (x, y) = self.corner(cell);
        format!(r#"<path d="M{x} {y}h{SIDE}v{SIDE}h-{SIDE}z" fill="{}"/>"#, hex(colour))
    }

    fn label(&self, cell: Cell, text: impl ToString, class: &str) -> String {
        let (right, down) = if class == "mark" { (SIDE / 2, 23) } else { (2, 11) };
        let ((x, y), text) = (self.corner(cell), markup(&text.to_string()));
        format!(r#"<text x="{}" y="{}" class="{class}">{text}</text>"#, x + right, y + down)
    }
}
