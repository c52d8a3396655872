//! Dungeons from empty to nearly solid. A `Board` here holds the levels' rows one after another.

use judge_aids::{corridor, generator, Board, Draw};

const SIDE: usize = 30;
const MANY: usize = 300;

fn main() {
    generator(
        random,
        &[
            ("open", |draw| many(draw, |draw| across(rocky(draw, 0.0)))),
            ("random", |draw| many(draw, |draw| across(rocky(draw, 0.35)))),
            ("cut-in-two", |draw| many(draw, cut_in_two)),
            ("corridor", |draw| many(draw, |_| long_corridor())),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    if draw.for_judge(&["luogu"]) {
        small(draw)
    } else {
        ended(draw.cases(small))
    }
}

fn many(draw: &mut Draw, case: fn(&mut Draw) -> String) -> String {
    if draw.for_judge(&["luogu"]) {
        case(draw)
    } else {
        ended(draw.many(MANY, case))
    }
}

fn small(draw: &mut Draw) -> String {
    let beyond = draw.beyond_statement();
    let (levels, rows) = (draw.scaled(1, SIDE), draw.scaled(1, SIDE));
    // The submission's words end after 32 and 64 cells.
    let cols = if beyond { draw.one_of(&[31, 32, 33, 64, 70]) } else { draw.scaled(2, SIDE) };
    let rock = draw.one_of(&[0.0, 0.2, 0.45, 0.6]);
    let marks = if beyond { draw.one_of(&["S", "SE", "SE", "SEE"]) } else { "SE" };
    case(&Board::new(levels * rows, cols, '.').sprinkle(draw, '#', rock).scatter(draw, marks), rows)
}

fn case(dungeon: &Board, rows: usize) -> String {
    let levels: Vec<_> =
        dungeon.0.chunks(rows).map(|level| Board(level.to_vec()).lines("") + "\n").collect();
    format!("{} {rows} {}\n{}", levels.len(), dungeon.0[0].len(), levels.concat())
}

fn ended(cases: Vec<String>) -> String {
    cases.concat() + "0 0 0\n"
}

fn rocky(draw: &mut Draw, rock: f64) -> Board {
    Board::new(SIDE * SIDE, SIDE, '.').sprinkle(draw, '#', rock)
}

/// From near one corner to near the opposite one.
fn across(dungeon: Board) -> String {
    case(&dungeon.paint([(SIDE + 1, 1)], 'S').paint([(SIDE * (SIDE - 1) - 2, SIDE - 2)], 'E'), SIDE)
}

/// The middle level is solid, so a search from either end must exhaust its half.
fn cut_in_two(draw: &mut Draw) -> String {
    let mut dungeon = rocky(draw, 0.15);
    dungeon.0[SIDE * SIDE / 2..][..SIDE].fill(vec!['#'; SIDE]);
    across(dungeon)
}

fn long_corridor() -> String {
    let floor = corridor(SIDE, SIDE);
    let place = |(level, step): (usize, usize)| (level * SIDE + floor[step].0, floor[step].1);
    let way: Vec<_> = corridor(SIDE, floor.len()).into_iter().map(place).collect();
    let (start, exit) = (way[0], way[way.len() - 1]);
    case(
        &Board::new(SIDE * SIDE, SIDE, '#').paint(way, '.').paint([start], 'S').paint([exit], 'E'),
        SIDE,
    )
}
