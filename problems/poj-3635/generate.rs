//! Maps and queries. An attempt gets no road from a city to itself, and no two between the same cities.
//!
//! A hundred queries that each reach all 101,000 states take the intended method several seconds. So
//! a worst case has a few such queries, or a hundred with small tanks.

use itertools::{chain, Itertools};
use judge_aids::{generator, Draw};

const CITIES: usize = 1000;
const ROADS: usize = 10_000;
/// The most for a price, a length, a tank and the number of queries.
const MOST: usize = 100;
const LAST: usize = CITIES - 1;

/// Two cities and the length between them.
type Road = [usize; 3];
/// The tank, the start and the goal.
type Query = [usize; 3];

fn main() {
    generator(
        random,
        &[
            ("dearest-trip", |_| {
                let roads = (0..LAST).map(|a| [a, a + 1, MOST]).collect_vec();
                text(
                    &[MOST; CITIES],
                    &roads,
                    &[[MOST, 0, LAST], [MOST - 1, 0, LAST], [MOST, LAST, 0]],
                )
            }),
            ("long-chain", |draw| {
                let roads = (0..LAST).map(|a| [a, a + 1, draw.usize(1..=10)]).collect_vec();
                text(
                    &prices(draw, CITIES, MOST),
                    &roads,
                    &[[MOST, 0, LAST], [10, LAST, 0], [MOST, LAST, 1]],
                )
            }),
            ("goal-cut-off", |draw| {
                let roads = network(draw, LAST, ROADS, MOST);
                text(&prices(draw, CITIES, MOST), &roads, &[[MOST, 0, LAST], [MOST, 0, 1]])
            }),
            ("most-queries", |draw| {
                let roads = network(draw, CITIES, ROADS, MOST);
                let queries = draw.repeat(MOST, |draw| query(draw, CITIES, 15));
                text(&prices(draw, CITIES, MOST), &roads, &queries)
            }),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    // Larger maps catch nothing that the worst cases do not.
    let (cities, tank) = (draw.scaled(2, 60), draw.scaled(3, MOST));
    let (count, longest) =
        (draw.usize(cities - 1..=2 * cities), draw.one_of(&[tank / 3, tank / 2, tank]));
    let mut roads = network(draw, cities, count, longest);
    if draw.beyond_statement() {
        let [a, b, _] = draw.one_of(&roads);
        roads.extend([[a, a, 1], [b, a, draw.usize(1..=longest)]]);
    }
    let (count, dearest) = (draw.usize(1..=6), draw.one_of(&[3, 10, MOST]));
    let queries = draw.repeat(count, |draw| query(draw, cities, tank));
    text(&prices(draw, cities, dearest), &roads, &queries)
}

fn prices(draw: &mut Draw, cities: usize, dearest: usize) -> Vec<usize> {
    draw.repeat(cities, |draw| draw.usize(1..=dearest))
}

/// So many roads, or as many as fit, each between two different cities that no other joins.
fn network(draw: &mut Draw, cities: usize, count: usize, longest: usize) -> Vec<Road> {
    let mut pairs: Vec<(usize, usize)> = (0..cities).tuple_combinations().collect();
    draw.shuffle(&mut pairs);
    let roads = pairs.into_iter().take(count).map(|(a, b)| {
        let mut road = [a, b, draw.usize(1..=longest)];
        draw.shuffle(&mut road[..2]);
        road
    });
    roads.collect()
}

fn query(draw: &mut Draw, cities: usize, largest_tank: usize) -> Query {
    [draw.usize(largest_tank / 3..=largest_tank), draw.usize(..cities), draw.usize(..cities)]
}

fn text(prices: &[usize], roads: &[Road], queries: &[Query]) -> String {
    let line = |numbers: &[usize]| numbers.iter().join(" ") + "\n";
    let lines = chain!(
        [line(&[prices.len(), roads.len()]), line(prices)],
        roads.iter().map(|road| line(road)),
        [line(&[queries.len()])],
        queries.iter().map(|query| line(query)),
    );
    lines.collect()
}
