//! A search too large to draw whole, as a bar for each layer.

use super::Drawing;
use crate::common::locale::either;
use crate::picture::Model;
use crate::picture::model::legend::Look;
use crate::picture::model::palette::shade;
use crate::picture::model::tally::Bar;

const ROW: usize = 18;
/// Where the bars begin, and the length of the longest.
const LEFT: usize = 110;
const LONGEST: usize = 380;

pub(super) fn draw(model: &Model) -> Drawing {
    let bars = model.tally.bars();
    let largest = bars.iter().map(|bar| bar.size).max().unwrap_or(0).max(1);
    let bar = |(number, Bar { name, size, size_text, .. }): (usize, &Bar)| {
        let (y, length) = ((number + 1) * ROW, (LONGEST * size).div_ceil(largest));
        let colour = shade(0, 0.7);
        format!(
            r#"<text x="{}" y="{line}" text-anchor="end">{name}</text><rect x="{LEFT}" y="{y}" width="{length}" height="15" fill="{colour}"/><text x="{}" y="{line}">{size_text}</text>"#,
            LEFT - 8,
            LEFT + length + 6,
            line = y + 12,
        )
    };
    Drawing {
        size: (LEFT + LONGEST + 130, (bars.len() + 1) * ROW),
        below: format!(
            r#"<text x="{}" y="10" text-anchor="end">{}</text><text x="{LEFT}" y="10">{}</text>"#,
            LEFT - 8,
            model.tally.unit(),
            either("states", "状态数")
        ),
        layers: bars.iter().enumerate().map(bar).collect(),
        looks: vec![Look::Number, Look::Reached],
        ..Drawing::default()
    }
}
