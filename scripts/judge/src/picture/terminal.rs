//! The picture as coloured text, which still says everything when the colours are dropped.

use super::{Colour, FLOOR, INK, Picture, WALL};
use crate::common::text;
use anstyle::{Ansi256Color, Style};
use itertools::Itertools;

/// Stands before the distances of every front but the first.
const OTHER_FRONT: char = '~';

pub fn draw(picture: &Picture) -> String {
    let (rows, cols) = picture.size();
    let mut last_visit = vec![vec![None; cols]; rows];
    for distance in 0..picture.layer_count() {
        for (front, (row, col)) in picture.layer(distance) {
            last_visit[row][col] = Some((front, distance));
        }
    }

    let width = picture.layer_count().saturating_sub(1).to_string().len();
    let cell = |row: usize, col: usize| {
        let visit = last_visit[row][col];
        if visit.is_none() && picture.map[row][col] == '#' {
            return painted(&"#".repeat(width + 2), WALL, WALL);
        }
        let label = match (picture.mark((row, col)), visit) {
            (Some(sign), _) => sign.to_string(),
            (None, Some((_, distance))) => distance.to_string(),
            (None, None) => ".".to_string(),
        };
        let text = match visit {
            _ if picture.route.contains(&(row, col)) => format!("[{label:>width$}]"),
            Some((1.., _)) => format!("{:>1$} ", format!("{OTHER_FRONT}{label}"), width + 1),
            _ => format!(" {label:>width$} "),
        };
        painted(&text, INK, visit.map_or(FLOOR, |(front, distance)| picture.shade(front, distance)))
    };
    let map = (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).join("")).join("\n");

    let legend = picture.fronts.iter().enumerate().map(|(number, front)| {
        let sample = if number == 0 { " n ".to_string() } else { format!("{OTHER_FRONT}n ") };
        let sample = painted(&sample, INK, picture.shade(number, picture.layer_count() / 2));
        format!("{sample} reached by {} after n steps\n", text::printable(&front.name))
    });
    format!("{map}\n\n{}[ ] {}", legend.collect::<String>(), picture.outcome())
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
