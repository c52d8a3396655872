//! The picture as coloured text, which still says everything when the colours are dropped.

use super::{Cell, Colour, FLOOR, INK, Picture, View, WALL, wrapped};
use crate::common::text;
use anstyle::{Ansi256Color, Style};
use itertools::{Itertools, chain};

/// Stands before the distances of every front but the first.
const OTHER_FRONT: char = '~';
const COLUMNS: usize = 100;
const MOST_REVISITS: usize = 5;

pub fn draw(picture: &Picture) -> String {
    let (drawing, legend) = match picture.view() {
        View::Map => (map(picture), map_legend(picture)),
        View::Nodes(_) => (nodes(picture), wrapped(picture.route_pieces(), COLUMNS)),
        View::Sizes => (sizes(picture), wrapped(picture.route_pieces(), COLUMNS)),
    };
    let notes = picture.notes.iter().flat_map(|note| wrapped(note.split(' '), COLUMNS));
    let outcome = match picture.view() {
        View::Sizes => picture.outcome(),
        _ if picture.route.is_empty() => picture.outcome(),
        _ => format!("[ ] {}", picture.outcome()),
    };
    format!("{drawing}\n\n{}", chain!(notes, legend, [outcome]).join("\n"))
}

fn map(picture: &Picture) -> String {
    let (rows, cols) = picture.size();
    let (mut visits, route) = (picture.visits(), picture.route_cells());
    if !picture.has_named_states {
        visits.values_mut().for_each(|visits| drop(visits.drain(..visits.len() - 1)));
    }
    let distances = |visits: &Vec<(usize, usize)>| visits.iter().map(|visit| visit.1).join("/");
    let last = picture.layer_count().saturating_sub(1).to_string();
    let width = visits.values().map(|visits| distances(visits).len()).fold(last.len(), usize::max);

    let cell = |cell: Cell| {
        let visit = visits.get(&cell).map(|visits| visits[0]);
        if visit.is_none() && picture.character(cell) == '#' {
            return painted(&"#".repeat(width + 2), WALL, WALL);
        }
        let label = picture.mark(cell).map(String::from).or(visits.get(&cell).map(distances));
        let label = label.unwrap_or(".".into());
        let text = match visit {
            _ if route.contains(&cell) => format!("[{label:>width$}]"),
            Some((1.., _)) => format!("{:>1$} ", format!("{OTHER_FRONT}{label}"), width + 1),
            _ => format!(" {label:>width$} "),
        };
        painted(&text, INK, visit.map_or(FLOOR, |(front, distance)| picture.shade(front, distance)))
    };
    let row = |level, row| (0..cols).map(|col| cell((level, row, col))).join("");
    if picture.levels.len() == 1 {
        return (0..rows).map(|number| row(0, number)).join("\n");
    }

    let span = (cols * (width + 2)).max("level 99".len());
    let padding = " ".repeat(span - cols * (width + 2) + 2);
    let band = |levels: &[usize]| {
        let name = |level| format!("{:span$}", format!("level {}", level + picture.origin));
        let line = |number| levels.iter().map(|&level| row(level, number)).join(&padding);
        chain!([levels.iter().map(name).join("  ")], (0..rows).map(line)).join("\n")
    };
    let levels = (0..picture.levels.len()).collect_vec();
    levels.chunks((COLUMNS / (span + 2)).max(1)).map(band).join("\n\n")
}

fn map_legend(picture: &Picture) -> Vec<String> {
    let fronts = picture.fronts.iter().enumerate().map(|(number, name)| {
        let sample = if number == 0 { " n ".to_string() } else { format!("{OTHER_FRONT}n ") };
        let sample = painted(&sample, INK, picture.shade(number, picture.layer_count() / 2));
        format!("{sample} reached by {name} after n steps")
    });
    let revisits = picture.revisits();
    let more = revisits.len().checked_sub(MOST_REVISITS + 1);
    let more =
        more.map(|more| format!("... and on {} again", text::counted(more + 1, "more cell")));
    chain!(fronts, revisits.into_iter().take(MOST_REVISITS), more).collect()
}

fn nodes(picture: &Picture) -> String {
    let layer = |(distance, layer): (usize, &Vec<usize>)| {
        let node = |&state: &usize| match picture.text(state) {
            text if picture.route.contains(&state) => format!("[{text}]"),
            text => format!(" {text} "),
        };
        let shade = picture.shade(0, distance);
        let lines = wrapped(layer.iter().map(node), COLUMNS - 6).join("\n      ");
        format!("{} {lines}", painted(&format!("{distance:>4} "), INK, shade))
    };
    let layers = picture.layers();
    let layers = layers.iter().enumerate().take(picture.layer_count()).map(layer).join("\n");
    format!("layer\n{layers}")
}

fn sizes(picture: &Picture) -> String {
    let bars = picture.bars(32);
    let largest = bars.iter().map(|bar| bar.1).max().unwrap_or(0).max(1);
    let width = bars.iter().map(|bar| bar.0.len()).fold("layer".len(), usize::max);
    let mut lines = bars.iter().map(|(layers, size)| {
        let bar = "#".repeat((50 * size).div_ceil(largest));
        format!("{layers:>width$} {:>9} {bar}", text::grouped(*size))
    });
    format!("{}\n\n{:>width$}    states\n{}", picture.too_large(), "layer", lines.join("\n"))
}

fn painted(text: &str, ink: Colour, paper: Colour) -> String {
    let style =
        Style::new().fg_color(Some(nearest(ink).into())).bg_color(Some(nearest(paper).into()));
    format!("{style}{text}{style:#}")
}

/// In the 6 x 6 x 6 cube of a 256-colour terminal, since not all have more.
fn nearest((red, green, blue): Colour) -> Ansi256Color {
    let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
    Ansi256Color(16 + 36 * level(red) + 6 * level(green) + level(blue))
}
