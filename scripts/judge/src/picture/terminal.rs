//! The picture as coloured text, which still says everything when the colours are dropped.

use super::Model;
use super::description::Cell;
use super::model::View;
use super::model::legend::{Entry, Look};
use super::still::{Colour, FLOOR, INK, OUTSIDE, WALL, shade, wrapped};
use crate::common::text;
use anstyle::{Ansi256Color, Style};
use itertools::{Itertools, chain};
use std::collections::{HashMap, HashSet};
use unicode_width::UnicodeWidthStr;

/// Stands before the distances of every front but the first.
const OTHER_FRONT: &str = "~";
const COLUMNS: usize = 100;
/// A map that would be wider than this gets one character for each cell.
const WIDEST_MAP: usize = 160;
const ANSWER_LINES: usize = 12;

pub fn draw(model: &Model) -> String {
    let (drawing, is_compact) = match model.view {
        View::Map(_) => {
            let map = Map::of(model);
            (Some(map.draw()), map.digits.is_none())
        }
        View::Nodes(_) => (Some(nodes(model)), false),
        View::Bars => (None, false),
    };
    let bars = (drawing.is_none() || !model.picture.lists_all()).then(|| bars(model));
    let legend =
        model.legend.iter().filter_map(|entry| legend_line(model, entry, is_compact)).collect_vec();
    let width = legend.iter().map(|(sample, _)| sample.width()).max().unwrap_or(0);
    let legend = legend.iter().map(|(sample, meaning)| format!("{sample:>width$}  {meaning}"));
    let remarks = model.remarks();
    let remarks = remarks.iter().flat_map(|remark| wrapped(remark.split(' '), COLUMNS));
    let route = if let View::Map(_) = model.view { Vec::new() } else { model.route_pieces() };
    let answer = match model.long_answer() {
        [] => None,
        lines => {
            Some(format!("Answer:\n{}", text::excerpt(lines.join("\n").as_bytes(), ANSWER_LINES)))
        }
    };
    let ending = chain!(wrapped(route, COLUMNS), [model.ending()], answer).join("\n");
    let parts = chain!(drawing, bars, [{ legend }.join("\n"), { remarks }.join("\n"), ending]);
    parts.filter(|part| !part.is_empty()).join("\n\n")
}

/// A sample and what it means, unless the terminal draws no such thing.
fn legend_line(model: &Model, entry: &Entry, is_compact: bool) -> Option<(String, String)> {
    let is_map = matches!(model.view, View::Map(_));
    let (sample, meaning) = match entry.look {
        Look::Number if is_compact => {
            return Some(("5".into(), format!("{}, but only the last digit", entry.meaning)));
        }
        Look::Mark | Look::Number => (&*entry.sample, &entry.meaning),
        Look::Label if !is_map => (&*entry.sample, &entry.meaning),
        Look::Revisit if !is_compact => (&*entry.sample, &entry.meaning),
        Look::Reached if model.picture.fronts.len() > 1 && is_map => {
            let sample = if is_compact { ["5", OTHER_FRONT] } else { ["5", "~5"] };
            (sample[entry.front.min(1)], &entry.meaning)
        }
        Look::Wall => ("#", &entry.meaning),
        Look::Floor => (".", &entry.meaning),
        Look::Outside => (":", &entry.meaning),
        Look::Route => (if is_compact { "*" } else { "[ ]" }, &entry.meaning),
        _ => return None,
    };
    Some((sample.into(), meaning.clone()))
}

struct Map<'a> {
    model: &'a Model,
    visits: HashMap<Cell, Vec<usize>>,
    route: HashSet<Cell>,
    /// The room for a cell's distances, if the map is narrow enough to give them.
    digits: Option<usize>,
}

impl<'a> Map<'a> {
    fn of(model: &'a Model) -> Self {
        let route = model.picture.route_cells().into_iter().collect();
        let mut map = Map { model, visits: model.visits(), route, digits: None };
        let digits = map.visits.values().map(|states| map.distances(states).len()).max();
        let fits = |digits: &usize| model.picture.map.cols * (digits + 2) <= WIDEST_MAP;
        map.digits = digits.or(Some(1)).filter(fits);
        map
    }

    /// Levels stand side by side. One that is too wide for that is cut into strips.
    fn draw(&self) -> String {
        let map = &self.model.picture.map;
        let (levels, width) = (map.levels(), self.digits.map_or(1, |digits| digits + 2));
        let strip = if self.digits.is_some() { map.cols } else { map.cols.min(COLUMNS) };
        let block = |(level, first): (usize, usize)| {
            let cols = first..map.cols.min(first + strip);
            let [from, to] = [cols.start, cols.end - 1].map(|col| col + map.origin);
            let level_name = (levels > 1).then(|| format!("level {}", level + map.origin));
            let cols_name = (strip < map.cols).then(|| format!("columns {from} to {to}"));
            let name = chain!(level_name, cols_name).reduce(|a, b| format!("{a}, {b}"));
            let row = |row| {
                let cells = cols.clone().map(|col| (level * map.rows + row) * map.cols + col);
                cells.map(|cell| self.cell(cell)).join("")
            };
            (name, (0..map.rows).map(row).collect_vec())
        };
        let blocks = (0..levels).cartesian_product((0..map.cols).step_by(strip)).map(block);

        let span = (strip * width).max(format!("level {levels}").len()) + 2;
        let padding = " ".repeat(span - strip * width);
        let band = |blocks: &[(Option<String>, Vec<String>)]| {
            let names =
                blocks.iter().flat_map(|block| &block.0).map(|name| format!("{name:span$}"));
            let names = Some({ names }.join("").trim_end().to_string()).filter(|it| !it.is_empty());
            let line = |row: usize| blocks.iter().map(|block| &block.1[row]).join(&padding);
            chain!(names, (0..map.rows).map(line)).join("\n")
        };
        blocks.collect_vec().chunks((COLUMNS / span).max(1)).map(band).join("\n\n")
    }

    fn cell(&self, cell: Cell) -> String {
        let (model, map) = (self.model, &self.model.picture.map);
        let visits = self.visits.get(&cell);
        let is_other = visits.is_some_and(|states| model.picture.states[states[0]].front > 0);
        let (ground, filler) = match map.characters[cell] {
            _ if map.is_wall(cell) => (WALL, '#'),
            ' ' => (OUTSIDE, ':'),
            _ => (FLOOR, '.'),
        };
        let mark = map.mark(cell).map(String::from);
        let label = mark.clone().or(visits.map(|states| self.distances(states)));
        let label = label.unwrap_or(filler.into());
        let text = match self.digits {
            None if mark.is_some() => label,
            None if self.route.contains(&cell) => "*".into(),
            None if is_other => OTHER_FRONT.into(),
            None => label[label.len() - 1..].into(),
            Some(digits) if self.route.contains(&cell) => format!("[{label:>digits$}]"),
            Some(digits) if ground == WALL => format!("#{label:#>digits$}#"),
            Some(digits) if is_other => {
                format!("{:>1$} ", format!("{OTHER_FRONT}{label}"), digits + 1)
            }
            Some(digits) => format!(" {label:>digits$} "),
        };
        match visits {
            _ if ground == WALL => {
                painted(&text, if text.contains(|it| it != '#') { FLOOR } else { WALL }, WALL)
            }
            Some(states) => painted(&text, INK, model.shade_of(states[0])),
            None => painted(&text, INK, ground),
        }
    }

    fn distances(&self, states: &[usize]) -> String {
        states.iter().map(|&state| self.model.distance(state)).join("/")
    }
}

fn nodes(model: &Model) -> String {
    let picture = &model.picture;
    let layer = |(distance, layer): (usize, &Vec<usize>)| {
        let node = |&state: &usize| match picture.text(state) {
            text if picture.route.contains(&state) => format!("[{text}]"),
            text => format!(" {text} "),
        };
        let whole = model.tally.sizes.len() - usize::from(model.tally.is_unfinished);
        let is_cut_short = picture.stop.is_some() && distance >= whole;
        let more = is_cut_short.then(|| "(so far: the search stops here)".to_string());
        let lines = wrapped(layer.iter().map(node).chain(more), COLUMNS - 6).join("\n      ");
        let colour = shade(0, distance as f64 / model.replay.farthest.max(1) as f64);
        format!("{} {lines}", painted(&format!("{distance:>4} "), INK, colour))
    };
    format!("layer\n{}", picture.layers().iter().enumerate().map(layer).join("\n"))
}

fn bars(model: &Model) -> String {
    let (bars, unit) = (model.tally.bars(), model.tally.unit);
    let largest = bars.iter().map(|bar| bar.size).max().unwrap_or(0).max(1);
    let width = bars.iter().map(|bar| bar.name.len()).fold(unit.len(), usize::max);
    let mut lines = bars.iter().map(|bar| {
        let length = (50 * bar.size).div_ceil(largest);
        format!("{:>width$} {:>9} {}", bar.name, bar.size_text, "=".repeat(length))
    });
    format!("{}\n{unit:>width$}    states\n{}", model.tally.summary(), lines.join("\n"))
}

fn painted(text: &str, ink: Colour, paper: Colour) -> String {
    let style =
        Style::new().fg_color(Some(nearest(ink).into())).bg_color(Some(nearest(paper).into()));
    format!("{style}{text}{style:#}")
}

/// The nearest colour in the 6 x 6 x 6 cube of a 256-colour terminal, since not all have more.
fn nearest((red, green, blue): Colour) -> Ansi256Color {
    let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
    Ansi256Color(16 + 36 * level(red) + 6 * level(green) + level(blue))
}
