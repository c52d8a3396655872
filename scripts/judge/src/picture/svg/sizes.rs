//! A search too large to draw whole, as a bar for each layer.

use super::{Drawing, hex, words};
use crate::common::text::grouped;
use crate::picture::Picture;

const ROW: usize = 18;
/// Where the bars begin, and the length of the longest.
const LEFT: usize = 110;
const LONGEST: usize = 380;

pub(super) fn draw(picture: &Picture) -> Drawing {
    let bars = picture.bars(32);
    let largest = bars.iter().map(|bar| bar.1).max().unwrap_or(0).max(1);
    let bar = |(number, (layers, size)): (usize, &(String, usize))| {
        let (y, length) = ((number + 1) * ROW, (LONGEST * size).div_ceil(largest));
        let colour = hex(picture.shade(0, picture.layer_count()));
        format!(
            r#"<text x="{}" y="{line}" text-anchor="end">{layers}</text><rect x="{LEFT}" y="{y}" width="{length}" height="15" fill="{colour}"/><text x="{}" y="{line}">{}</text>"#,
            LEFT - 8,
            LEFT + length + 6,
            grouped(*size),
            line = y + 12,
        )
    };
    Drawing {
        size: (LEFT + LONGEST + 80, (bars.len() + 1) * ROW),
        below: format!(
            r#"<text x="{}" y="10" text-anchor="end">layer</text><text x="{LEFT}" y="10">states</text>"#,
            LEFT - 8
        ),
        layers: bars.iter().enumerate().map(bar).collect(),
        remarks: vec![words(&picture.too_large()), picture.route_pieces()],
        ..Drawing::default()
    }
}
