//! A search on a map, with its levels side by side.

use super::{Drawing, cross};
use crate::common::text::markup;
use crate::picture::Model;
use crate::picture::description::{self, Cell};
use crate::picture::model::Point;
use crate::picture::model::legend::Look;
use crate::picture::model::palette::{Colour, FLOOR, OUTSIDE, PAPER, ROUTE, WALKED, WALL};
use crate::picture::model::sheet::{Arrow, Sheet};
use itertools::{Itertools, chain};

/// A cell's side in pixels, where the cells have their distances.
const SIDE: f64 = 36.0;
/// A map with more cells than this on a side has smaller ones, with only their colours.
const LONGEST: f64 = 64.0;

fn style() -> String {
    format!(
        r".distance,.again{{text-anchor:middle}}.again{{font-size:10px}}
.mark{{font-weight:bold;text-anchor:middle;stroke:{PAPER};stroke-width:4px;paint-order:stroke}}
.halo,.route{{fill:none;stroke-linejoin:round;stroke-linecap:round}}
.halo{{stroke:{WALKED};stroke-width:6}}.route{{stroke:{ROUTE};stroke-width:2.2}}
.climb{{stroke-dasharray:.1 5}}"
    )
}

struct Pen<'a> {
    model: &'a Model,
    sheet: &'a Sheet,
    side: f64,
}

pub(super) fn draw(model: &Model, sheet: &Sheet) -> Drawing {
    let longest = sheet.size.0.max(sheet.size.1);
    let side = if longest <= LONGEST { SIDE } else { (900.0 / longest).ceil().max(3.0) };
    let (pen, map) = (Pen { model, sheet, side }, &model.picture.map);
    let cells = || 0..map.characters.len();
    let outside = cells().filter(|&cell| map.characters[cell] == description::OUTSIDE);
    let crosses = sheet.crosses.iter().filter(|it| it.stays && side == SIDE);
    let crosses = crosses.map(|it| cross(pen.scaled(it.at))).unique().join("");

    let mut looks = vec![
        Look::Mark,
        Look::Wall,
        Look::Partition,
        Look::Floor,
        Look::Outside,
        Look::Reached,
        Look::Route,
        Look::Climb,
    ];
    looks.extend((side == SIDE).then_some([Look::Number, Look::Revisit]).into_iter().flatten());
    looks.extend((!crosses.is_empty()).then_some(Look::Refused));
    let (width, height) = pen.scaled(sheet.size);
    Drawing {
        size: (width as usize, height as usize),
        style: style(),
        below: (0..map.levels()).map(|level| pen.floor(level)).join("")
            + &pen.squares(outside, OUTSIDE, 0.0)
            + &pen.squares(cells().filter(|&cell| map.is_wall(cell)), WALL, 0.0),
        layers: pen.layers(),
        route: pen.route() + &crosses,
        above: chain!(pen.partitions(), cells().filter_map(|cell| pen.mark(cell))).collect(),
        looks,
    }
}

impl Pen<'_> {
    fn scaled(&self, (x, y): Point) -> Point {
        ((x * self.side * 10.0).round() / 10.0, (y * self.side * 10.0).round() / 10.0)
    }

    /// The point at these shares of a cell's width and height.
    fn within(&self, cell: Cell, (right, down): Point) -> Point {
        let (x, y) = self.sheet.corner(&self.model.picture.map, cell);
        self.scaled((x + right, y + down))
    }

    fn floor(&self, level: usize) -> String {
        let map = &self.model.picture.map;
        let (x, y) = self.scaled(self.sheet.corners[level]);
        let (width, height) = self.scaled((map.cols as f64, map.rows as f64));
        let look = format!(r#"fill="{FLOOR}" stroke="{WALL}""#);
        let floor = format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {look}/>"#);
        if map.levels() == 1 || self.sheet.gap * self.side < 16.0 {
            return floor;
        }
        format!(
            r#"{floor}<text x="{x}" y="{}">{}</text>"#,
            y - 5.0,
            markup(&self.model.heading(level))
        )
    }

    /// A flood fill's searches come one after another.
    fn layers(&self) -> Vec<String> {
        let (model, states) = (self.model, &self.model.picture.states);
        let visits = model.replay.visits(&model.picture);
        // A cell appears when it is first reached, with the numbers that it has in the end.
        let mut seen = vec![false; model.picture.map.characters.len()];
        let layer = |layer: &[usize]| {
            let cells = layer.iter().filter_map(|&state| states[state].head());
            let cells =
                cells.filter(|&cell| !std::mem::replace(&mut seen[cell], true)).collect_vec();
            let by_colour = cells.iter().into_group_map_by(|cell| model.shade_of(visits[cell][0]));
            let squares = by_colour.into_iter().sorted().map(|(colour, cells)| {
                let (walls, floors): (Vec<Cell>, _) =
                    cells.into_iter().partition(|&&cell| model.picture.map.is_wall(cell));
                self.squares(floors.into_iter(), colour, 0.0)
                    + &self.squares(walls.into_iter(), colour, 0.15)
            });
            let numbers = cells.iter().filter_map(|cell| self.distances(*cell, &visits[cell]));
            chain!(squares, numbers).collect()
        };
        let is_same_layer =
            |&a: &usize, &b: &usize| model.distance(a) == model.distance(b) && !states[b].restarts;
        model.replay.order.chunk_by(is_same_layer).map(layer).collect()
    }

    fn distances(&self, cell: Cell, states: &[usize]) -> Option<String> {
        let down = if self.model.picture.map.mark(cell).is_some() { 0.76 } else { 0.63 };
        let (x, y) = self.within(cell, (0.5, down));
        let text = states.iter().map(|&state| self.model.distance(state)).join("/");
        let class = if text.len() > 3 { "again" } else { "distance" };
        (self.side == SIDE)
            .then(|| format!(r#"<text x="{x}" y="{y}" class="{class}">{text}</text>"#))
    }

    fn partitions(&self) -> Option<String> {
        let ends = self.sheet.partitions.iter().map(|ends| ends.map(|end| self.scaled(end)));
        let path = ends.map(|[(x1, y1), (x2, y2)]| format!("M{x1} {y1}L{x2} {y2}")).join("");
        let width = (self.side / 9.0).ceil();
        let look = format!(r#"stroke="{WALL}" stroke-width="{width}" stroke-linecap="square""#);
        (!path.is_empty()).then(|| format!(r#"<path d="{path}" {look}/>"#))
    }

    fn mark(&self, cell: Cell) -> Option<String> {
        let mark = markup(&self.model.picture.map.mark(cell)?.to_string());
        let (x, y) = self.within(cell, if self.side == SIDE { (0.22, 0.38) } else { (0.5, 1.0) });
        Some(format!(r#"<text x="{x}" y="{y}" class="mark">{mark}</text>"#))
    }

    /// Arrows where the cells have room for them, and otherwise a line.
    fn route(&self) -> String {
        let cells = self.model.picture.route_cells();
        let points = |(arrow, ends): (&Arrow, &[Cell])| match self.side == SIDE {
            true => arrow.points.iter().map(|&point| self.scaled(point)).collect(),
            false => ends.iter().map(|&cell| self.within(cell, (0.5, 0.5))).collect_vec(),
        };
        let path = |points: &[Point]| {
            format!("M{}", points.iter().map(|(x, y)| format!("{x} {y}")).join("L"))
        };
        let (mut solid, mut dotted) = (String::new(), String::new());
        let moves = self.sheet.arrows.iter().zip(cells.windows(2));
        for (arrow, ends) in moves.filter(|(arrow, _)| !arrow.points.is_empty()) {
            let points = points((arrow, ends));
            *(if arrow.climbs { &mut dotted } else { &mut solid }) += &path(&points);
            if let ([.., from, to], true) = (&points[..], self.side == SIDE) {
                solid += &path(&head(*from, *to));
            }
        }
        format!(
            r#"<path class="halo" d="{solid}{dotted}"/><path class="route" d="{solid}"/><path class="route climb" d="{dotted}"/>"#
        )
    }

    fn squares(&self, cells: impl Iterator<Item = Cell>, colour: Colour, inset: f64) -> String {
        let side = self.side * (1.0 - 2.0 * inset);
        let square = |(x, y)| format!("M{x} {y}h{side}v{side}h-{side}z");
        match cells.map(|cell| square(self.within(cell, (inset, inset)))).join("") {
            path if path.is_empty() => path,
            path => format!(r#"<path d="{path}" fill="{colour}"/>"#),
        }
    }
}

/// The two barbs and the tip of an arrow.
fn head(from: Point, to: Point) -> [Point; 3] {
    let angle = (to.1 - from.1).atan2(to.0 - from.0);
    let barb = |turn: f64| {
        let (down, right) = (angle + turn).sin_cos();
        ((to.0 - 6.0 * right).round(), (to.1 - 6.0 * down).round())
    };
    [barb(-0.6), to, barb(0.6)]
}
