//! A search as a picture: what a `show.rs` prints, and the two ways to draw it.

pub mod svg;
pub mod terminal;

use anyhow::{Context, Result, bail, ensure};

/// Beyond this many rows or columns, the distances could not be read.
const LARGEST_SIDE: usize = 60;

type Cell = (usize, usize);
type Colour = (u8, u8, u8);

#[derive(Default)]
pub struct Picture {
    map: Vec<Vec<char>>,
    fronts: Vec<Front>,
    route: Vec<Cell>,
}

struct Front {
    name: String,
    layers: Vec<Vec<Cell>>,
}

const WALL: Colour = (51, 58, 74);
const FLOOR: Colour = (244, 244, 240);
const INK: Colour = (20, 24, 33);
/// Each front's first and last layer. All are light enough for the ink.
const SHADES: [(Colour, Colour); 3] = [
    ((205, 243, 222), (88, 158, 236)),
    ((255, 228, 150), (244, 112, 88)),
    ((240, 220, 250), (176, 132, 226)),
];

impl Picture {
    pub fn parse(text: &str) -> Result<Self> {
        let mut picture = Picture::default();
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.is_empty()) {
            picture
                .add(line)
                .with_context(|| format!("line {} of what show.rs printed", index + 1))?;
        }
        let (rows, cols) = picture.size();
        ensure!(rows * cols > 0, "show.rs printed no `row`");
        ensure!(
            rows.max(cols) <= LARGEST_SIDE,
            "a map of {rows} by {cols} is too large to draw; the most is {LARGEST_SIDE} by {LARGEST_SIDE}"
        );
        Ok(picture)
    }

    fn add(&mut self, line: &str) -> Result<()> {
        let (keyword, rest) = line.split_once(' ').unwrap_or((line, ""));
        match keyword {
            "row" => {
                self.map.push(
                    rest.chars()
                        .map(|sign| if sign.is_ascii_graphic() { sign } else { '?' })
                        .collect(),
                );
                ensure!(rest.chars().count() == self.size().1, "the rows differ in length");
            }
            "front" => self.fronts.push(Front { name: rest.to_string(), layers: Vec::new() }),
            "layer" => {
                let cells = self.cells(rest)?;
                self.fronts.last_mut().context("a `layer` before any `front`")?.layers.push(cells);
            }
            "route" => self.route = self.cells(rest)?,
            _ => bail!("expected `row`, `front`, `layer` or `route`, found {keyword:?}"),
        }
        Ok(())
    }

    fn cells(&self, list: &str) -> Result<Vec<Cell>> {
        let (rows, cols) = self.size();
        let cell = |word: &str| {
            let (row, col) = word.split_once(',')?;
            Some((row.parse().ok()?, col.parse().ok()?))
                .filter(|&(row, col)| row < rows && col < cols)
        };
        let expected = |word| format!("expected ROW,COLUMN on the map, found {word:?}");
        list.split_whitespace().map(|word| cell(word).with_context(|| expected(word))).collect()
    }

    fn size(&self) -> (usize, usize) {
        (self.map.len(), self.map.first().map_or(0, Vec::len))
    }

    fn layer_count(&self) -> usize {
        self.fronts.iter().map(|front| front.layers.len()).max().unwrap_or(0)
    }

    /// Each front's number with each of its cells at this distance.
    fn layer(&self, distance: usize) -> impl Iterator<Item = (usize, Cell)> {
        self.fronts.iter().enumerate().flat_map(move |(number, front)| {
            front.layers.get(distance).into_iter().flatten().map(move |&cell| (number, cell))
        })
    }

    fn shade(&self, front: usize, distance: usize) -> Colour {
        let (near, far) = SHADES[front % SHADES.len()];
        let share = distance as f64 / self.layer_count().saturating_sub(1).max(1) as f64;
        let mix =
            |near: u8, far: u8| (f64::from(near) * (1.0 - share) + f64::from(far) * share) as u8;
        (mix(near.0, far.0), mix(near.1, far.1), mix(near.2, far.2))
    }

    /// A sign that is neither wall nor floor.
    fn mark(&self, (row, col): Cell) -> Option<char> {
        Some(self.map[row][col]).filter(|sign| !"#.".contains(*sign))
    }

    fn outcome(&self) -> String {
        match self.route.len() {
            0 => "no route".to_string(),
            2 => "route of 1 step".to_string(),
            cells => format!("route of {} steps", cells - 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TWO_FRONTS: &str = "row J.#\nrow ..<\nfront Joe\nlayer 0,0\nlayer 0,1 1,0\nfront a & b\nlayer 1,2\nlayer 1,1\nroute 0,0 1,0\n";

    #[test]
    fn the_terminal_tells_fronts_and_route_apart_without_colour() {
        let drawn = terminal::draw(&Picture::parse(TWO_FRONTS).unwrap());
        let plain = anstream::adapter::strip_str(&drawn).to_string();
        assert!(plain.starts_with("[J] 1 ###\n[1]~1 ~< \n"), "{plain}");
    }

    #[test]
    fn texts_stay_text_in_the_svg() {
        let svg = svg::draw(&Picture::parse(TWO_FRONTS).unwrap(), "</svg><script>\u{1b}");
        assert!(svg.contains("&lt;/svg&gt;&lt;script&gt;") && svg.contains("a &amp; b"));
        assert!(!svg.contains("<script") && !svg.contains("><<") && !svg.contains('\u{1b}'));
    }

    #[test]
    fn a_wrong_or_oversized_description_is_explained() {
        for (text, cause) in [
            ("row ..\nfront a\nlayer 0,2", "line 3"),
            ("row ..\nrow .", "differ in length"),
            ("row .\nlayer 0,0", "before any `front`"),
            ("", "no `row`"),
            (&"row .\n".repeat(61), "61 by 1 is too large"),
        ] {
            let message = format!("{:#}", Picture::parse(text).err().unwrap());
            assert!(message.contains(cause), "{message}");
        }
    }
}
