//! Reads what a `show.rs` printed. docs/pictures.md lists the lines.

use super::description::{Cell, Link, OUTSIDE, Picture, Refusal, Side, State};
use super::prose::amount;
use crate::common::locale::{either, say};
use crate::common::text::printable;
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;
use std::str::FromStr;

#[derive(Default)]
struct Parser<'a> {
    picture: Picture,
    names: HashMap<&'a str, usize>,
    /// The state that a bare cell stands for at each distance.
    bare: HashMap<(Cell, usize), usize>,
    /// The current level, and how many rows it has so far.
    level: usize,
    rows: usize,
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
    let picture = parser.picture;
    let needs_nodes = picture.is_heap() || picture.has_arrows;
    ensure!(
        !needs_nodes || picture.map.characters.is_empty(),
        say!(
            "show.rs printed a map, but `costs`, `arrows` and `count` are only for nodes",
            "show.rs 输出了地图，但 `costs`、`arrows` 和 `count` 只能用于结点"
        )
    );
    let has_nothing = picture.map.characters.is_empty() && picture.states.is_empty();
    let lacks_case = picture.case.is_some_and(|(nth, count)| nth > count);
    ensure!(
        !has_nothing || !picture.lists_all() || lacks_case,
        say!("show.rs printed no `row` and no `state`", "show.rs 没有输出任何 `row` 或 `state`")
    );
    Ok(picture)
}

fn at_line(number: usize) -> String {
    say!("line {number} of what show.rs printed", "show.rs 输出的第 {number} 行")
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

impl<'a> Parser<'a> {
    fn add(&mut self, line: &'a str) -> Result<()> {
        let (keyword, rest) = first_word(line);
        let (word, text) = first_word(rest);
        let words = &mut self.picture.words;
        match keyword {
            "goal" => words.goal = Some(printable(rest)),
            "target" => words.target = Some(printable(rest)),
            "note" => words.notes.push(printable(rest)),
            "mark" => words.marks.push((word.into(), printable(text))),
            "numbers" => words.numbers = Some(printable(rest)),
            "labels" => words.labels = Some(printable(rest)),
            "result" => words.result = Some(printable(rest)),
            "answer" => words.answer.push(printable(rest)),
            "case" => self.picture.case = Some((number(word)?, number(text)?)),

            "row" => self.add_row(rest)?,
            "level" => {
                ensure!(
                    self.picture.map.rows > 0,
                    say!("a `level` before any `row`", "`level` 之前还没有 `row`")
                );
                self.check_last_level()?;
                (self.level, self.rows) = (self.level + 1, 0);
            }
            "table" => self.picture.map.tables.push(printable(rest)),
            "wall" => self.picture.map.marked_walls.push(self.cell(rest.trim())?),
            "partition" => self.add_partitions(word, text.trim())?,
            "origin" => self.picture.map.origin = number(rest)?,

            "state" => self.add_state(word, text)?,
            "label" => {
                let state = self.named(word)?;
                self.picture.states[state].label.push(printable(text));
            }
            "count" => {
                let state = self.named(word)?;
                self.picture.states[state].count = Some(number(text)?);
                self.picture.has_arrows = true;
            }
            "arrows" => self.picture.has_arrows = true,
            "costs" => {
                self.picture.costs = rest.split_whitespace().map(parsed).collect::<Result<_>>()?
            }
            "waits" => self.set_waiting_layer(number(rest)?)?,
            "front" => {
                self.picture.fronts.push(printable(rest));
                self.layers = 0;
            }
            "layer" => self.add_layer(rest)?,
            "sizes" => self.picture.sizes = numbers(rest)?,
            "regions" => self.picture.regions = numbers(rest)?,
            "unfinished" => self.picture.is_unfinished = true,
            "move" | "edge" => {
                let (to, name) = first_word(text);
                let is_move = keyword == "move";
                let end = |name| if is_move { self.in_a_layer(name) } else { self.named(name) };
                let (from, to) = (end(word)?, end(to)?);
                let name = printable(name);
                self.picture.links.push(Link { from, to, name, is_move, waits_in: None });
            }
            "refuse" => {
                let (from, (cell, why)) = (self.in_a_layer(word)?, first_word(text));
                let cell = (cell != "-").then(|| self.cell(cell)).transpose()?;
                self.picture.refusals.push(Refusal { from, cell, why: printable(why) });
            }
            "restart" => {
                let start = self.in_a_layer(rest.trim())?;
                self.picture.states[start].restarts = true;
            }
            "stop" if self.picture.lists_all() => {
                self.picture.stop = Some(self.in_a_layer(rest.trim())?);
            }
            "stop" => self.picture.stop = Some(self.named(rest.trim())?),

            "route" => self.set_route(rest)?,
            "by" => {
                let moves = self.picture.route.len().saturating_sub(1);
                let length = amount(moves, "move", "步");
                ensure!(
                    self.picture.route_moves.len() < moves,
                    say!(
                        "one `by` too many for a route of {length}",
                        "路径只有 {length}，`by` 多了一个"
                    )
                );
                self.picture.route_moves.push(printable(rest));
            }
            _ => bail!(say!(
                "expected a first word that docs/pictures.md lists, found {keyword:?}",
                "行首应为 docs/pictures.md 列出的关键字，实际是 {keyword:?}"
            )),
        }
        Ok(())
    }

    fn add_row(&mut self, text: &str) -> Result<()> {
        let Picture { map, states, .. } = &mut self.picture;
        let is_placed = |state: &State| !state.cells.is_empty();
        ensure!(
            states.first().is_none_or(is_placed),
            say!("a `row` after a state with no cell", "`row` 之前出现了没有格子的状态")
        );
        if map.rows == 0 {
            map.cols = text.chars().count();
        }
        ensure!(
            text.chars().count() == map.cols,
            say!("the rows differ in length", "各行的长度不同")
        );
        let shown = |it: char| if it.is_ascii_graphic() || it == OUTSIDE { it } else { '?' };
        map.characters.extend(text.chars().map(shown));
        map.rows += usize::from(self.level == 0);
        self.rows += 1;
        Ok(())
    }

    fn add_partitions(&mut self, cell: &str, letters: &str) -> Result<()> {
        let cell = self.cell(cell)?;
        for letter in letters.chars() {
            let side = match letter {
                'U' => Side::Up,
                'L' => Side::Left,
                'R' => Side::Right,
                'D' => Side::Down,
                _ => bail!(say!(
                    "expected sides as the letters U, L, R and D, found {letters:?}",
                    "应为表示方向的字母 U、L、R、D，实际是 {letters:?}"
                )),
            };
            self.picture.map.partitions.insert((cell, side));
        }
        Ok(())
    }

    fn check_last_level(&self) -> Result<()> {
        let (rows, found) = (self.picture.map.rows, amount(self.rows, "row", "行"));
        ensure!(
            rows == self.rows,
            say!(
                "a level has {found} where the first has {rows}",
                "有一个楼层是 {found}，而第一个是 {rows} 行"
            )
        );
        Ok(())
    }

    fn add_state(&mut self, name: &'a str, cells: &str) -> Result<()> {
        ensure!(
            !name.is_empty() && !name.contains(','),
            say!(
                "expected a state's name with no comma, found {name:?}",
                "应为不含逗号的状态名，实际是 {name:?}"
            )
        );
        let cells: Vec<_> =
            cells.split_whitespace().map(|word| self.cell(word)).collect::<Result<_>>()?;
        let has_map = self.picture.map.rows > 0;
        ensure!(
            !has_map || !cells.is_empty(),
            say!(
                "the state {name:?} needs a cell on the map",
                "状态 {name:?} 缺少它在地图上的格子"
            )
        );
        let earlier = self.names.insert(name, self.picture.states.len());
        ensure!(earlier.is_none(), say!("a second state named {name:?}", "状态名 {name:?} 重复了"));
        self.picture.states.push(State { name: printable(name), cells, ..State::default() });
        Ok(())
    }

    fn add_layer(&mut self, words: &str) -> Result<()> {
        let front = self.picture.fronts.len().checked_sub(1);
        let front =
            front.context(either("a `layer` before any `front`", "`layer` 之前还没有 `front`"))?;
        for word in words.split_whitespace() {
            let number = self.state(word)?;
            let state = &mut self.picture.states[number];
            ensure!(
                state.distance.is_none(),
                say!("the state {word:?} is already in a layer", "状态 {word:?} 已经在某一层里了")
            );
            (state.front, state.distance) = (front, Some(self.layers));
            if state.name.is_empty() {
                self.bare.entry((state.cells[0], self.layers)).or_insert(number);
            }
        }
        self.layers += 1;
        Ok(())
    }

    fn set_waiting_layer(&mut self, layer: usize) -> Result<()> {
        let Picture { links, costs, .. } = &mut self.picture;
        let link = links.last_mut().filter(|link| link.is_move);
        let link = link.context(either("a `waits` after no `move`", "`waits` 之前不是 `move`"))?;
        ensure!(
            layer < costs.len(),
            say!("layer {layer} is in no earlier `costs`", "前面的 `costs` 里没有第 {layer} 层")
        );
        link.waits_in = Some(layer);
        Ok(())
    }

    /// A bare cell stands for the visit to it that has the distance of that step, if there is one.
    fn set_route(&mut self, words: &str) -> Result<()> {
        let state = |(step, word): (usize, &str)| {
            let cell = word.contains(',').then(|| self.cell(word)).transpose()?;
            let visit = cell.and_then(|cell| self.bare.get(&(cell, step)).copied());
            visit.map_or_else(|| self.state(word), Ok)
        };
        let route = words.split_whitespace().enumerate().map(state).collect::<Result<_>>()?;
        (self.picture.route, self.picture.route_moves) = (route, Vec::new());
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
        found.with_context(|| {
            say!(
                "expected the name of an earlier `state`, found {name:?}",
                "应为前面某个 `state` 的名字，实际是 {name:?}"
            )
        })
    }

    fn in_a_layer(&self, name: &str) -> Result<usize> {
        let state = self.named(name)?;
        let distance = self.picture.states[state].distance;
        distance.with_context(|| {
            say!(
                "the state {name:?} is in no earlier `layer`",
                "状态 {name:?} 不在前面的任何 `layer` 里"
            )
        })?;
        Ok(state)
    }

    fn cell(&self, word: &str) -> Result<Cell> {
        let map = &self.picture.map;
        let numbers: Option<Vec<usize>> = word.split(',').map(|part| part.parse().ok()).collect();
        let position = match numbers.as_deref() {
            Some(&[row, col]) => Some((0, row, col)),
            Some(&[level, row, col]) => Some((level, row, col)),
            _ => None,
        };
        let form = if self.level > 0 { "LEVEL,ROW,COLUMN" } else { "ROW,COLUMN" };
        position
            .filter(|&(level, row, col)| level <= self.level && row < map.rows && col < map.cols)
            .map(|(level, row, col)| (level * map.rows + row) * map.cols + col)
            .filter(|&cell| cell < map.characters.len())
            .with_context(|| {
                say!(
                    "expected {form} on the map, found {word:?}",
                    "应为地图上的 {form}，实际是 {word:?}"
                )
            })
    }
}

fn number(word: &str) -> Result<usize> {
    parsed::<u32>(word).map(|number| number as usize)
}

fn parsed<T: FromStr>(word: &str) -> Result<T> {
    let found = word.trim().parse().ok();
    found.with_context(|| say!("expected a number, found {word:?}", "应为一个数，实际是 {word:?}"))
}

fn numbers(words: &str) -> Result<Vec<usize>> {
    words.split_whitespace().map(number).collect()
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
            ("row .\nwall 0,1", 2, "on the map"),
            ("row .\npartition 0,0 UN", 2, "found \"UN\""),
            ("state a\nfront f\nlayer a\nrefuse a why", 4, "found \"why\""),
            ("state a\ncount a many", 2, "a number"),
            ("costs 0 5\nwaits 1", 2, "after no `move`"),
            ("state a\nfront f\nlayer a\nmove a a\nwaits 1", 5, "no earlier `costs`"),
            ("case 2", 1, "a number"),
            ("sizes 1 -2", 1, "a number, found \"-2\""),
            ("rows ..", 1, "found \"rows\""),
        ] {
            let message = format!("{:#}", super::parse(text).err().unwrap());
            assert!(message.starts_with(&format!("line {line} ")), "{message}");
            assert!(message.contains(cause), "{message}");
        }
        assert!(super::parse("").err().unwrap().to_string().contains("no `row`"));
        assert!(super::parse("row .\ncosts 0").err().unwrap().to_string().contains("for nodes"));
    }
}
