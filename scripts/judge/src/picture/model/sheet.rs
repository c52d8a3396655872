//! Where a map's levels, the route's arrows and the crosses of refused moves go. A cell is 1 by 1.

use super::Point;
use crate::picture::Picture;
use crate::picture::description::{Cell, Map, Side};
use itertools::Itertools;
use serde::Serialize;
use std::collections::{HashMap, HashSet};

/// A board of 400 by 400.
const MOST_CELLS: usize = 160_000;
/// How far an arrow reaches into a cell. The rest is for the cell's text.
const REACH: f64 = 0.14;

#[derive(Default, Serialize)]
pub struct Sheet {
    pub size: Point,
    /// The top left corner of each level.
    pub corners: Vec<Point>,
    /// The room above and beside a level, for its name. A map of one level has none.
    pub gap: f64,
    /// There is an arrow for each move of the route.
    pub arrows: Vec<Arrow>,
    pub crosses: Vec<Cross>,
    /// The two ends of each thin wall.
    pub partitions: Vec<[Point; 2]>,
}

#[derive(Serialize)]
pub struct Arrow {
    pub points: Vec<Point>,
    /// Whether it leads to another level.
    pub climbs: bool,
}

#[derive(Serialize)]
pub struct Cross {
    /// Its place among the picture's refusals.
    #[serde(skip)]
    pub refusal: usize,
    /// The state whose move it is.
    pub from: usize,
    pub at: Point,
    /// Whether the move would have been the first to get there. Only then does the cross stay.
    pub stays: bool,
}

impl Sheet {
    pub fn of(picture: &Picture) -> Option<Self> {
        if picture.map.characters.len() > MOST_CELLS {
            return None;
        }
        let mut sheet = Sheet::with_levels(&picture.map);
        let moves = picture.route_cells().into_iter().tuple_windows().collect_vec();
        let made: HashSet<(Cell, Cell)> = moves.iter().copied().collect();
        let arrow = |&(from, to)| sheet.arrow(&picture.map, from, to, made.contains(&(to, from)));
        sheet.arrows = moves.iter().map(arrow).collect();
        sheet.crosses = sheet.crosses(picture);
        sheet.partitions = sheet.partitions(&picture.map);
        Some(sheet)
    }

    /// A cell's top left corner.
    pub fn corner(&self, map: &Map, cell: Cell) -> Point {
        let [level, row, col] = map.position(cell);
        (self.corners[level].0 + col as f64, self.corners[level].1 + row as f64)
    }

    /// Puts as many levels in a row as makes them largest on a screen of 4 by 3.
    fn with_levels(map: &Map) -> Self {
        let (levels, cols, rows) = (map.levels(), map.cols as f64, map.rows as f64);
        let gap = if levels > 1 { (cols.min(rows) / 4.0).max(1.25) } else { 0.0 };
        let size = |across: usize| {
            (across as f64 * (cols + gap) - gap, levels.div_ceil(across) as f64 * (rows + gap))
        };
        let room = |&across: &usize| (3.0 * size(across).0).max(4.0 * size(across).1) as usize;
        let across = (1..=levels).rev().min_by_key(room).unwrap_or(1);
        let corner = |level| {
            ((level % across) as f64 * (cols + gap), gap + (level / across) as f64 * (rows + gap))
        };
        let corners = (0..levels).map(corner).collect();
        Sheet { size: size(across), corners, gap, ..Sheet::default() }
    }

    /// A move whose straight line would cross a number runs along the lines between the cells.
    fn arrow(&self, map: &Map, from: Cell, to: Cell, is_also_made_back: bool) -> Arrow {
        let ((x1, y1), (x2, y2)) = (self.corner(map, from), self.corner(map, to));
        let (right, down) = (x2 - x1, y2 - y1);
        let points = if from == to {
            // A move that stays in its cell, such as a turn, has no arrow.
            Vec::new()
        } else if right.abs() + down.abs() == 1.0 {
            let aside = if is_also_made_back { 0.15 } else { 0.0 };
            let (x, y) =
                ((x1 + x2 + 1.0) / 2.0 - down * aside, (y1 + y2 + 1.0) / 2.0 + right * aside);
            vec![(x - right * REACH, y - down * REACH), (x + right * REACH, y + down * REACH)]
        } else if right.abs() * down.abs() == 2.0 {
            // A knight's jump passes between the middles of the cells on its way.
            let at = |share: f64| (x1 + 0.5 + right * share, y1 + 0.5 + down * share);
            vec![at((0.5 - REACH) / 2.0), at(1.0 - (0.5 - REACH) / 2.0)]
        } else {
            // The side of a cell that faces the other cell, and a point a little inside that side.
            let side = |own: f64, other: f64| match other < own {
                true => (own, own + 1.4 * REACH),
                false => (own + 1.0, own + 1.0 - 1.4 * REACH),
            };
            let [x1, y1, x2, y2] = [side(x1, x2), side(y1, y2), side(x2, x1), side(y2, y1)];
            // Either way round, so that a move to the left does not run back over one to the right.
            let elbow = if right < 0.0 { (x1.0, y2.0) } else { (x2.0, y1.0) };
            let path = [(x1.1, y1.1), (x1.0, y1.0), elbow, (x2.0, y2.0), (x2.1, y2.1)];
            path.into_iter().dedup().collect()
        };
        let points = points.into_iter().map(rounded).collect();
        Arrow { points, climbs: map.position(from)[0] != map.position(to)[0] }
    }

    fn partitions(&self, map: &Map) -> Vec<[Point; 2]> {
        let ends = |&(cell, side): &(Cell, Side)| {
            let (x, y) = self.corner(map, cell);
            match side {
                Side::Up => [(x, y), (x + 1.0, y)],
                Side::Left => [(x, y), (x, y + 1.0)],
                Side::Right => [(x + 1.0, y), (x + 1.0, y + 1.0)],
                Side::Down => [(x, y + 1.0), (x + 1.0, y + 1.0)],
            }
        };
        map.partitions.iter().map(ends).collect()
    }

    fn crosses(&self, picture: &Picture) -> Vec<Cross> {
        let mut firsts = HashMap::new();
        for state in &picture.states {
            let first = firsts.entry((state.head(), state.front)).or_insert(usize::MAX);
            *first = state.distance.unwrap_or(usize::MAX).min(*first);
        }
        let crosses = picture.refusals.iter().enumerate().filter_map(|(number, refusal)| {
            let from = &picture.states[refusal.from];
            let (x1, y1) = self.corner(&picture.map, from.head()?);
            let (x2, y2) = self.corner(&picture.map, refusal.cell?);
            let (right, down) = (x2 - x1, y2 - y1);
            // On the line between two neighbours, beside where an arrow may come later.
            let at = match right.abs() + down.abs() == 1.0 {
                true => (
                    x2 + 0.5 - right / 2.0 - down.abs() * 0.22,
                    y2 + 0.5 - down / 2.0 + right.abs() * 0.3,
                ),
                false => (x2 + 0.85, y2 + 0.85),
            };
            let first = firsts.get(&(refusal.cell, from.front)).copied().unwrap_or(usize::MAX);
            let stays = from.distance? + 1 < first;
            Some(Cross { refusal: number, from: refusal.from, at: rounded(at), stays })
        });
        crosses.collect()
    }
}

/// Rounds a point, which keeps the files short.
fn rounded((x, y): Point) -> Point {
    ((x * 100.0).round() / 100.0, (y * 100.0).round() / 100.0)
}
