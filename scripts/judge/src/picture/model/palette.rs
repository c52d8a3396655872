//! The colours of every drawing. The terminal and the SVG have the light ones, and the player both.
//!
//! No meaning rests on hue alone: what waits is strong where what is done is pale, and every front
//! but the first has a mark of its own. The fronts are blue, orange and violet.

use std::fmt;

/// A colour as `0xrrggbb`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u32);

macro_rules! palette {
    ($($name:ident $light:literal $dark:literal,)*) => {
        $(pub const $name: Colour = Colour($light);)*
        /// Each colour's name, and its value on a light page and on a dark one.
        pub const ALL: &[(&str, [Colour; 2])] = &[$((stringify!($name), [$name, Colour($dark)])),*];
    };
}

palette! {
    PAPER     0xffffff 0x12151c,
    PANEL     0xf1f3f7 0x1d222d,
    INK       0x141821 0xf1f3f7,
    FAINT     0x535c6e 0xaab3c4,
    LINE      0xb9c0cd 0x485165,
    WALL      0x333a4a 0x7b8291,
    FLOOR     0xffffff 0x12151c,
    OUTSIDE   0xd9efcb 0x1b3a22,
    ROUTE     0x141821 0xffd84d,
    WALKED    0xffe680 0x5a500f,
    REFUSED   0xd0162b 0xff6473,
    FORWARD   0x0a9a4a 0x46e08a,
    BODY      0xf0a010 0xf0a010,
    ON_BODY   0x141821 0x141821,
    ON_STRONG 0xffffff 0x0c0f14,
    PALE_0    0xdcecfd 0x182f50,
    DEEP_0    0x93c0f5 0x22569c,
    STRONG_0  0x1660c0 0x8cc2ff,
    PALE_1    0xffe4c2 0x57280c,
    DEEP_1    0xffb877 0x8f3d10,
    STRONG_1  0xb84e00 0xffb066,
    PALE_2    0xefe3fa 0x382455,
    DEEP_2    0xcfb0f0 0x5f3c96,
    STRONG_2  0x7440b8 0xcfaaff,
}

impl Colour {
    /// The red, the green and the blue.
    pub fn parts(self) -> [u8; 3] {
        let [_, parts @ ..] = self.0.to_be_bytes();
        parts
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{:06x}", self.0)
    }
}

/// A front's colour at this share of the way to the last layer.
pub fn shade(front: usize, share: f64) -> Colour {
    let fronts = [[PALE_0, DEEP_0], [PALE_1, DEEP_1], [PALE_2, DEEP_2]];
    let ([near, far], share) = (fronts[front % fronts.len()].map(Colour::parts), share.min(1.0));
    let mix = |part: usize| f64::from(near[part]) * (1.0 - share) + f64::from(far[part]) * share;
    Colour((0..3).fold(0, |colour, part| colour << 8 | mix(part).round() as u32))
}
