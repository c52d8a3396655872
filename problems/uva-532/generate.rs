//! Dungeons from empty to nearly solid. A `Board` here holds the levels' rows one after another.

use judge_aids::{corridor, generator, rim, Board, Cell, Draw};

const SIDE: usize = 30;
const FAR_EXIT: Cell = (SIDE * (SIDE - 1) - 2, SIDE - 2);
const MANY: usize = 600;

fn main() {
    generator(
        random,
        &[
            ("open", |draw| many(draw, |draw| across(rocky(draw, 0.0)))),
            ("random", |draw| many(draw, |draw| across(rocky(draw, 0.35)))),
            ("cut-in-two", |draw| many(draw, cut_in_two)),
            ("walled-in", |draw| many(draw, walled_in)),
            ("corridor", |draw| many(draw, long_corridor)),
            ("packed-corridor", |draw| many(draw, |_| packed_corridor())),
            ("round-the-edge", |draw| many(draw, |_| round_the_edge())),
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
    // A word of fast.rs ends after 32 cells.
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
    case(&dungeon.paint([(SIDE + 1, 1)], 'S').paint([FAR_EXIT], 'E'), SIDE)
}

/// A search from the start must exhaust the dungeon, and one from the exit ends at once.
fn walled_in(draw: &mut Draw) -> String {
    let (row, col) = FAR_EXIT;
    let around = [row - SIDE, row - 1, row + 1, row + SIDE].map(|row| (row, col));
    across(rocky(draw, 0.15).paint(around, '#').paint([(row, col - 1), (row, col + 1)], '#'))
}

/// The middle level is solid, so a search from either end must exhaust its half.
fn cut_in_two(draw: &mut Draw) -> String {
    let mut dungeon = rocky(draw, 0.15);
    dungeon.0[SIDE * SIDE / 2..][..SIDE].fill(vec!['#'; SIDE]);
    across(dungeon)
}

/// Its long stretches run along any of the three axes.
fn long_corridor(draw: &mut Draw) -> String {
    let floor = corridor(SIDE, SIDE);
    let mut axes = [0, 1, 2];
    draw.shuffle(&mut axes);
    let place = |(level, step): Cell| {
        let [level, row, col] = axes.map(|axis| [level, floor[step].0, floor[step].1][axis]);
        (level * SIDE + row, col)
    };
    let way: Vec<_> = corridor(SIDE, floor.len()).into_iter().map(place).collect();
    let (start, exit) = (way[0], way[way.len() - 1]);
    case(
        &Board::new(SIDE * SIDE, SIDE, '#').paint(way, '.').paint([start], 'S').paint([exit], 'E'),
        SIDE,
    )
}

/// A tunnel that always digs as near to the first cell as it can without meeting itself, and backs
/// up when it is stuck. The exit is at its deepest point, which takes over a third of the cells.
fn packed_corridor() -> String {
    let mut dungeon = Board::new(SIDE * SIDE, SIDE, '#').paint([(0, 0)], 'S');
    let (mut trail, mut deepest) = (vec![(0, 0)], (0, (0, 0)));
    while let Some(&cell) = trail.last() {
        deepest = deepest.max((trail.len(), cell));
        let can_be_dug = |&next: &Cell| {
            dungeon[next] == '#' && beside(next).all(|it| it == cell || dungeon[it] == '#')
        };
        if let Some(next) = beside(cell).find(can_be_dug) {
            dungeon[next] = '.';
            trail.push(next);
        } else {
            trail.pop();
        }
    }
    case(&dungeon.paint([deepest.1], 'E'), SIDE)
}

/// A cell's neighbours in the largest dungeon, in reading order.
fn beside((line, col): Cell) -> impl Iterator<Item = Cell> {
    let (level, row) = (line / SIDE, line % SIDE);
    let moves = [[-1, 0, 0], [0, -1, 0], [0, 0, -1], [0, 0, 1], [0, 1, 0], [1, 0, 0]];
    let moved = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < SIDE);
    moves.into_iter().filter_map(move |[levels, rows, cols]| {
        Some((moved(level, levels)? * SIDE + moved(row, rows)?, moved(col, cols)?))
    })
}

/// One shaft leads from the first level to the last. The way goes round that, and back by another.
fn round_the_edge() -> String {
    let way = rim(SIDE, SIDE);
    let (start, exit) = (way[0], way[way.len() - 1]);
    let on = |level, (row, col): Cell| (level * SIDE + row, col);
    let shafts = (0..SIDE).flat_map(|level| [on(level, start), on(level, exit)]);
    let open = way.iter().map(|&cell| on(SIDE - 1, cell)).chain(shafts);
    let dungeon = Board::new(SIDE * SIDE, SIDE, '#').paint(open, '.');
    case(&dungeon.paint([start], 'S').paint([exit], 'E'), SIDE)
}
