//! The picture as coloured text, which still says everything when the colours are dropped.

use super::Model;
use super::description::{Cell, Side};
use super::model::View;
use super::model::legend::{Entry, Look};
use super::model::nodes::{Layout, Row, still_label};
use super::model::palette::{Colour, FLOOR, INK, OUTSIDE, WALL, shade};
use super::prose::{packed, right_aligned, wrapped};
use crate::common::locale::{either, say};
use crate::common::text;
use anstyle::{Ansi256Color, Style};
use itertools::{Itertools, chain};
use std::collections::{HashMap, HashSet};
use unicode_width::UnicodeWidthStr;

/// Stands before the distances of every front but the first.
const OTHER_FRONT: &str = "~";
/// Longer lines of text are hard to read, however wide the terminal is.
const WIDEST_TEXT: usize = 100;
const BOLD: Style = Style::new().bold();
const ANSWER_LINES: usize = 12;

/// Draws it in this many columns. The answer's lines alone are never broken.
pub fn draw(model: &Model, columns: usize) -> String {
    let text_columns = columns.min(WIDEST_TEXT);
    let (drawing, is_compact) = match &model.view {
        View::Map(_) => {
            let map = Map::of(model, columns);
            (Some(map.draw(text_columns)), map.digits.is_none())
        }
        View::Nodes(layout) => (Some(nodes(model, layout, text_columns)), false),
        View::Bars => (None, false),
    };
    let bars = (drawing.is_none() || !model.picture.lists_all()).then(|| bars(model, text_columns));
    let legend = legend(model, is_compact, text_columns);
    let remarks = model.remarks().iter().flat_map(|it| wrapped(it, text_columns)).join("\n");
    let route = if let View::Map(_) = model.view { Vec::new() } else { model.route_pieces() };
    let answer = text::excerpt(model.long_answer().join("\n").as_bytes(), ANSWER_LINES);
    let answer = (!answer.is_empty()).then(|| say!("Answer:\n{answer}", "答案：\n{answer}"));
    let ending = wrapped(&model.ending(), text_columns);
    let ending = chain!(packed(route, text_columns), ending, answer).join("\n");
    let title = wrapped(&text::printable(&model.title), text_columns).into_iter();
    let title = title.map(|line| format!("{BOLD}{line}{BOLD:#}")).join("\n");
    chain!([title], drawing, bars, [legend, remarks, ending])
        .filter(|part| !part.is_empty())
        .join("\n\n")
}

fn legend(model: &Model, is_compact: bool, columns: usize) -> String {
    let lines = model.legend.iter().filter_map(|entry| legend_line(model, entry, is_compact));
    let lines = lines.collect_vec();
    let width = lines.iter().map(|(sample, _)| sample.width()).max().unwrap_or(0);
    let line = |(sample, meaning): &(String, String)| {
        let meaning = wrapped(meaning, columns.saturating_sub(width + 2).max(columns / 2));
        let next_line = format!("\n{:width$}  ", "");
        format!("{}  {}", right_aligned(sample, width), meaning.join(&next_line))
    };
    lines.iter().map(line).join("\n")
}

/// A sample and what it means, unless the terminal draws no such thing.
fn legend_line(model: &Model, entry: &Entry, is_compact: bool) -> Option<(String, String)> {
    let is_map = matches!(model.view, View::Map(_));
    let (sample, meaning) = match entry.look {
        Look::Number if is_compact => {
            let meaning = &entry.meaning;
            return Some((
                "5".into(),
                say!("{meaning}, but only the last digit", "{meaning}，只写出个位"),
            ));
        }
        Look::Mark | Look::Number => (&*entry.sample, &entry.meaning),
        Look::Label if !is_map => (&*entry.sample, &entry.meaning),
        Look::Revisit if !is_compact => (&*entry.sample, &entry.meaning),
        Look::Reached if model.picture.fronts.len() > 1 && is_map => {
            let sample = if is_compact { ["5", OTHER_FRONT] } else { ["5", "~5"] };
            (sample[entry.front.min(1)], &entry.meaning)
        }
        Look::Wall => ("#", &entry.meaning),
        Look::Partition => ("| -", &entry.meaning),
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
    /// The room between two cells: 1 on a map with thin walls, and otherwise 0.
    gap: usize,
}

impl<'a> Map<'a> {
    fn of(model: &'a Model, columns: usize) -> Self {
        let route = model.picture.route_cells().into_iter().collect();
        let gap = usize::from(!model.picture.map.partitions.is_empty());
        let visits = model.replay.visits(&model.picture);
        let mut map = Map { model, visits, route, digits: None, gap };
        let digits = map.visits.values().map(|states| map.distances(states).len()).max();
        let fits = |digits: &usize| model.picture.map.cols * (digits + 2 + gap) + gap <= columns;
        map.digits = digits.or(Some(1)).filter(fits);
        map
    }

    /// Levels stand side by side. One that is too wide for that is cut into strips.
    fn draw(&self, columns: usize) -> String {
        let map = &self.model.picture.map;
        let (levels, width) = (map.levels(), self.digits.map_or(1, |digits| digits + 2));
        let strip = map.cols.min(columns.saturating_sub(self.gap) / (width + self.gap)).max(1);
        let block = |(level, first): (usize, usize)| {
            let cols = first..map.cols.min(first + strip);
            let [from, to] = [cols.start, cols.end - 1].map(|col| col + map.origin);
            let level_name = (levels > 1).then(|| self.model.heading(level));
            let cols_name =
                (strip < map.cols).then(|| say!("columns {from} to {to}", "第 {from} 到 {to} 列"));
            let name = chain!(level_name, cols_name).reduce(|a, b| say!("{a}, {b}", "{a}，{b}"));
            let row = |row| {
                let cells = cols.clone().map(|col| (level * map.rows + row) * map.cols + col);
                self.lines(&cells.collect_vec(), width)
            };
            (name, (0..map.rows).flat_map(row).collect_vec())
        };
        let blocks = (0..levels).cartesian_product((0..map.cols).step_by(strip)).map(block);

        let filled = strip * (width + self.gap) + self.gap;
        let headings = (0..levels).map(|level| self.model.heading(level).width());
        let span = headings.fold(filled, usize::max) + 2;
        let padding = " ".repeat(span - filled);
        let band = |blocks: &[(Option<String>, Vec<String>)]| {
            let names = blocks
                .iter()
                .flat_map(|block| &block.0)
                .map(|name| name.clone() + &" ".repeat(span.saturating_sub(name.width())));
            let names = Some({ names }.join("").trim_end().to_string()).filter(|it| !it.is_empty());
            let line = |row: usize| blocks.iter().map(|block| &block.1[row]).join(&padding);
            chain!(names, (0..blocks[0].1.len()).map(line)).join("\n")
        };
        blocks.collect_vec().chunks((columns / span).max(1)).map(band).join("\n\n")
    }

    /// One row of cells. With thin walls it has a line below it too, and the first has one above.
    fn lines(&self, cells: &[Cell], width: usize) -> Vec<String> {
        let map = &self.model.picture.map;
        if self.gap == 0 {
            return vec![cells.iter().map(|&cell| self.cell(cell)).collect()];
        }
        let wall = |cell, side, sign| if map.has_partition(cell, side) { sign } else { " " };
        let across = |side| {
            format!("+{}+", cells.iter().map(|&cell| wall(cell, side, "-").repeat(width)).join("+"))
        };
        let inside = cells.iter().map(|&cell| self.cell(cell) + wall(cell, Side::Right, "|"));
        let inside = format!("{}{}", wall(cells[0], Side::Left, "|"), inside.format(""));
        let [_, row, _] = map.position(cells[0]);
        chain!((row == 0).then(|| across(Side::Up)), [inside, across(Side::Down)]).collect()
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

fn nodes(model: &Model, layout: &Layout, columns: usize) -> String {
    let picture = &model.picture;
    let whole = model.tally.sizes.len() - usize::from(model.tally.is_unfinished);
    let row = |row: &Row| {
        let node = |&state: &usize| match still_label(picture, state).join("/") {
            text if picture.route.contains(&state) => format!("[{text}]"),
            text => format!(" {text} "),
        };
        let remark = match row.layer {
            None => Some(say!("(not reached)", "（没有到达）")),
            Some(layer) if picture.stop.is_some() && layer >= whole => {
                Some(say!("(so far: the search stops here)", "（搜索到此结束，这一层还不完整）"))
            }
            Some(_) => None,
        };
        let lines = packed(row.states.iter().map(node).chain(remark), columns - 6);
        let number = row.layer.map_or(" ".repeat(5), |layer| {
            let front = row.states.first().map_or(0, |&state| picture.states[state].front);
            let colour = shade(front, layer as f64 / model.replay.farthest.max(1) as f64);
            painted(&format!("{:>4} ", picture.layer_number(layer)), INK, colour)
        });
        format!("{number} {}", lines.join("\n      "))
    };
    chain!([right_aligned(model.tally.layer_word(), 4)], layout.rows.iter().map(row)).join("\n")
}

fn bars(model: &Model, columns: usize) -> String {
    let bars = model.tally.bars();
    let heading = (model.tally.unit(), either("states", "状态数"), 0);
    let rows = chain!([heading], bars.iter().map(|bar| (&*bar.name, &*bar.size_text, bar.size)));
    let (mut names, mut sizes, mut largest) = (0, 0, 1);
    for (name, size_text, size) in rows.clone() {
        names = names.max(name.width());
        sizes = sizes.max(size_text.width());
        largest = largest.max(size);
    }
    let longest = columns.saturating_sub(names + sizes + 3).min(50);
    let lines = rows.map(|(name, size_text, size)| {
        let (name, size_text) = (right_aligned(name, names), right_aligned(size_text, sizes));
        let bar = "=".repeat((longest * size).div_ceil(largest));
        format!("{name}  {size_text} {bar}").trim_end().to_string()
    });
    chain!(wrapped(&model.tally.summary(), columns), lines).join("\n")
}

fn painted(text: &str, ink: Colour, paper: Colour) -> String {
    let style =
        Style::new().fg_color(Some(nearest(ink).into())).bg_color(Some(nearest(paper).into()));
    format!("{style}{text}{style:#}")
}

/// The nearest colour in the 6 x 6 x 6 cube of a 256-colour terminal, since not all have more.
fn nearest(colour: Colour) -> Ansi256Color {
    let [red, green, blue] = colour.parts();
    let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
    Ansi256Color(16 + 36 * level(red) + 6 * level(green) + level(blue))
}
