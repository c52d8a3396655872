//! Reads what a `show.rs` printed. docs/pictures.md lists the lines.

use super::{Cell, Link, Picture, State};
use crate::common::text::{counted, printable};
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;

const KEYWORDS: &str = "row, level, origin, state, label, front, layer, sizes, move, edge, \
                        restart, stop, route, by, note or result";

#[derive(Default)]
struct Parser<'a> {
    picture: Picture,
    names: HashMap<&'a str, usize>,
    /// How many layers the current front has.
    layers: usize,
}

pub fn parse(text: &str) -> Result<Picture> {
    let mut parser = Parser::default();
    let mut level_line = 0;
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        parser.add(line).with_context(|| at_line(number))?;
        if line.starts_with("level") {
            level_line = number;
        }
    }
    parser.check_last_level().with_context(|| at_line(level_line))?;
    let mut picture = parser.picture;
    let (rows, cols) = picture.size();
    ensure!(
        picture.case.is_some_and(|(nth, count)| nth > count)
            || rows * cols > 0
            || !picture.states.is_empty()
            || !picture.given_sizes.is_empty(),
        "show.rs printed no `row` and no `state`"
    );
    picture.has_named_states = !parser.names.is_empty();
    Ok(picture)
}

fn at_line(number: usize) -> String {
    format!("line {number} of what show.rs printed")
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

impl<'a> Parser<'a> {
    fn add(&mut self, line: &'a str) -> Result<()> {
        let (keyword, rest) = first_word(line);
        match keyword {
            "row" => self.add_row(rest)?,
            "level" => {
                ensure!(!self.picture.levels.is_empty(), "a `level` before any `row`");
                self.check_last_level()?;
                self.picture.levels.push(Vec::new());
            }
            "origin" => self.picture.origin = number(rest.trim())?,
            "state" => self.add_state(rest)?,
            "label" => {
                let (name, text) = first_word(rest);
                let state = self.named(name)?;
                self.picture.states[state].label.push(printable(text));
            }
            "front" => {
                self.picture.fronts.push(printable(rest));
                self.layers = 0;
            }
            "layer" => self.add_layer(rest)?,
            "sizes" => {
                self.picture.given_sizes =
                    rest.split_whitespace().map(number).collect::<Result<_>>()?;
            }
            "move" | "edge" => {
                let (from, rest) = first_word(rest);
                let (to, name) = first_word(rest);
                let (from, to) = (self.in_a_layer(from)?, self.in_a_layer(to)?);
                let is_move = keyword == "move";
                self.picture.links.push(Link { from, to, name: printable(name), is_move });
            }
            "restart" => {
                let start = self.in_a_layer(rest.trim())?;
                self.picture.states[start].restarts = true;
            }
            "stop" => self.picture.stop = Some(self.in_a_layer(rest.trim())?),
            "route" => {
                self.picture.route =
                    rest.split_whitespace().map(|word| self.state(word)).collect::<Result<_>>()?;
                self.picture.route_moves.clear();
            }
            "by" => {
                let moves = self.picture.route.len().saturating_sub(1);
                ensure!(
                    self.picture.route_moves.len() < moves,
                    "one `by` too many for a route of {}",
                    counted(moves, "move")
                );
                self.picture.route_moves.push(printable(rest));
            }
            "wall" | "refuse" => {}
            "case" => {
                let (nth, count) = first_word(rest);
                self.picture.case = Some((number(nth)?, number(count.trim())?));
            }
            "note" | "goal" | "mark" | "numbers" | "labels" | "answer" => {
                self.picture.notes.push(printable(rest))
            }
            "result" => self.picture.result = Some(printable(rest)),
            _ => bail!("expected {KEYWORDS}, found {keyword:?}"),
        }
        Ok(())
    }

    fn add_row(&mut self, text: &str) -> Result<()> {
        let picture = &mut self.picture;
        let is_placed = |state: &State| !state.cells.is_empty();
        ensure!(picture.states.first().is_none_or(is_placed), "a `row` after a state with no cell");
        if picture.levels.is_empty() {
            picture.levels.push(Vec::new());
        }
        let row = text.chars().map(|it| if it.is_ascii_graphic() { it } else { '?' });
        let last = picture.levels.len() - 1;
        picture.levels[last].push(row.collect());
        ensure!(text.chars().count() == picture.size().1, "the rows differ in length");
        Ok(())
    }

    fn check_last_level(&self) -> Result<()> {
        let (rows, found) = (self.picture.size().0, self.picture.levels.last().map_or(0, Vec::len));
        ensure!(rows == found, "a level has {} where the first has {rows}", counted(found, "row"));
        Ok(())
    }

    fn add_state(&mut self, text: &'a str) -> Result<()> {
        let (name, cells) = first_word(text);
        ensure!(
            !name.is_empty() && !name.contains(','),
            "expected a state's name with no comma, found {name:?}"
        );
        let cells: Vec<_> =
            cells.split_whitespace().map(|word| self.cell(word)).collect::<Result<_>>()?;
        let has_map = !self.picture.levels.is_empty();
        ensure!(!has_map || !cells.is_empty(), "the state {name:?} needs a cell on the map");
        let earlier = self.names.insert(name, self.picture.states.len());
        ensure!(earlier.is_none(), "a second state named {name:?}");
        self.picture.states.push(State { name: printable(name), cells, ..State::default() });
        Ok(())
    }

    fn add_layer(&mut self, words: &str) -> Result<()> {
        let front = self.picture.fronts.len().checked_sub(1);
        let front = front.context("a `layer` before any `front`")?;
        for word in words.split_whitespace() {
            let state = self.state(word)?;
            let state = &mut self.picture.states[state];
            ensure!(state.distance.is_none(), "the state {word:?} is already in a layer");
            (state.front, state.distance) = (front, Some(self.layers));
        }
        self.layers += 1;
        self.picture.layers_given = self.picture.layers_given.max(self.layers);
        Ok(())
    }

    /// A named state, or a new one that lies on this cell.
    fn state(&mut self, word: &str) -> Result<usize> {
        if !word.contains(',') && !self.names.is_empty() {
            return self.named(word);
        }
        let cells = vec![self.cell(word)?];
        self.picture.states.push(State { cells, ..State::default() });
        Ok(self.picture.states.len() - 1)
    }

    fn named(&self, name: &str) -> Result<usize> {
        let found = self.names.get(name).copied();
        found.with_context(|| format!("expected the name of an earlier `state`, found {name:?}"))
    }

    fn in_a_layer(&self, name: &str) -> Result<usize> {
        let state = self.named(name)?;
        let distance = self.picture.states[state].distance;
        distance.with_context(|| format!("the state {name:?} is in no earlier `layer`"))?;
        Ok(state)
    }

    fn cell(&self, word: &str) -> Result<Cell> {
        let numbers: Option<Vec<usize>> = word.split(',').map(|part| part.parse().ok()).collect();
        let cell = match numbers.as_deref() {
            Some(&[row, col]) => Some((0, row, col)),
            Some(&[level, row, col]) => Some((level, row, col)),
            _ => None,
        };
        let levels = &self.picture.levels;
        let is_on_map = |&(level, row, col): &Cell| {
            levels.get(level).and_then(|rows| rows.get(row)).is_some_and(|row| col < row.len())
        };
        let form = if levels.len() > 1 { "LEVEL,ROW,COLUMN" } else { "ROW,COLUMN" };
        cell.filter(is_on_map)
            .with_context(|| format!("expected {form} on the map, found {word:?}"))
    }
}

fn number(word: &str) -> Result<usize> {
    let found = word.parse::<u32>().ok().map(|number| number as usize);
    found.with_context(|| format!("expected a number, found {word:?}"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_wrong_description_is_explained_by_its_line() {
        for (text, line, cause) in [
            ("row ..\nfront a\nlayer 0,2", 3, "ROW,COLUMN on the map"),
            ("row ..\nrow .", 2, "differ in length"),
            ("row .\nlayer 0,0", 2, "before any `front`"),
            ("row .\nrow .\nlevel\nrow .", 3, "1 row where the first has 2"),
            ("row .\nstate a", 2, "needs a cell"),
            ("state a\nrow .", 2, "a state with no cell"),
            ("state a\n\nstate a", 3, "a second state"),
            ("state a\nfront f\nlayer a b", 3, "earlier `state`, found \"b\""),
            ("state a\nfront f\nlayer a\nlayer a", 4, "already in a layer"),
            ("state a\nstate b\nmove a b", 3, "in no earlier `layer`"),
            ("state a\nroute a\nby up", 3, "too many"),
            ("sizes 1 -2", 1, "a number, found \"-2\""),
            ("rows ..", 1, "found \"rows\""),
        ] {
            let message = format!("{:#}", super::parse(text).err().unwrap());
            assert!(message.starts_with(&format!("line {line} ")), "{message}");
            assert!(message.contains(cause), "{message}");
        }
        assert!(super::parse("").err().unwrap().to_string().contains("no `row`"));
    }
}
