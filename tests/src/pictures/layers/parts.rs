//! A plain search, places on a map, and the words of an input.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::iter::Peekable;
use std::str::SplitWhitespace;

/// A level, a row and a column.
pub type Place = [i64; 3];
/// What is not in it is outside.
pub type Map = HashMap<Place, u8>;

pub fn layers<S: Clone + Eq + Hash>(
    starts: impl IntoIterator<Item = S>,
    is_goal: impl Fn(&S) -> bool,
    moves: impl Fn(&S) -> Vec<S>,
) -> Vec<Vec<S>> {
    let mut layer: Vec<S> = starts.into_iter().collect();
    let (mut seen, mut all) = (HashSet::<S>::from_iter(layer.clone()), Vec::new());
    while !layer.is_empty() {
        let next = layer.iter().flat_map(&moves);
        let next = if layer.iter().any(&is_goal) {
            Vec::new()
        } else {
            next.filter(|it| seen.insert(it.clone())).collect()
        };
        all.push(std::mem::replace(&mut layer, next));
    }
    all
}

pub fn counted<S>(layers: Vec<Vec<S>>) -> Vec<usize> {
    layers.iter().map(Vec::len).collect()
}

pub fn tallied(distances: Vec<usize>) -> Vec<usize> {
    let mut sizes = vec![0; distances.iter().max().map_or(0, |last| last + 1)];
    distances.into_iter().for_each(|distance| sizes[distance] += 1);
    sizes
}

/// The places on the same level whose distance, squared, is in this range.
pub fn near(
    [level, row, col]: Place,
    squared: std::ops::RangeInclusive<i64>,
) -> impl Iterator<Item = Place> {
    let square = (0..25).map(|index| (index / 5 - 2, index % 5 - 2));
    let fitting =
        square.filter(move |(down, right)| squared.contains(&(down * down + right * right)));
    fitting.map(move |(down, right)| [level, row + down, col + right])
}

pub fn steps(map: &Map, place: Place, wall: u8) -> Vec<Place> {
    let climbs = [-1, 1].map(|up| [place[0] + up, place[1], place[2]]);
    near(place, 1..=1)
        .chain(climbs)
        .filter(|next| map.get(next).is_some_and(|&it| it != wall))
        .collect()
}

pub fn all(map: &Map, character: u8) -> Vec<Place> {
    let mut places: Vec<_> = map.keys().copied().filter(|it| map[it] == character).collect();
    places.sort();
    places
}

pub struct Words<'a>(pub Peekable<SplitWhitespace<'a>>);

impl<'a> Words<'a> {
    pub fn word(&mut self) -> &'a str {
        self.0.next().unwrap()
    }

    pub fn number(&mut self) -> i64 {
        self.word().parse().unwrap()
    }

    pub fn numbers<const N: usize>(&mut self) -> [i64; N] {
        std::array::from_fn(|_| self.number())
    }

    pub fn place(&mut self) -> Place {
        [0, self.number(), self.number()]
    }

    /// Its rows and columns count from 1. A cell is one character, with or without blanks between.
    pub fn map(&mut self, [levels, rows, cols]: Place) -> Map {
        let characters = std::iter::repeat_with(|| self.word()).flat_map(str::bytes);
        let places = (0..levels * rows * cols)
            .map(|at| [at / cols / rows, at / cols % rows + 1, at % cols + 1]);
        places.zip(characters).collect()
    }

    pub fn sized_map(&mut self) -> Map {
        let [rows, cols] = self.numbers();
        self.map([1, rows, cols])
    }
}
