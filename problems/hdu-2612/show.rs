//! The city twice, side by side: the table of distances from Y, and then the one from M.

use bfs_kit::{directions::FOUR, Grid, Input};
use itertools::{iproduct, Itertools};
use judge_aids::{cases, chosen_case, either, numbers, say, Scene};

const MINUTES_PER_STEP: usize = 11;
const WALL: u8 = b'#';
/// The sums of more restaurants than this are not listed.
const MOST_LISTED: usize = 5;

fn main() {
    let city = chosen_case(cases(&mut Input::stdin(), |input| {
        let [rows, cols] = numbers(input);
        Some(input.grid(Grid::new(rows, cols, WALL), b"#.@YM"))
    }));
    let mut tables = Grid::with_levels(2, city.rows(), city.cols(), WALL);
    for (cell, table) in iproduct!(city.cells(), 0..2) {
        let (row, col) = city.position(cell);
        let copy = tables.at_level(table, row, col);
        tables[copy] = city[cell];
    }
    let in_table = |table: usize, cell: usize| {
        let (row, col) = city.position(cell);
        tables.at_level(table, row, col)
    };

    let start = |table, person| in_table(table, city.find(person).expect("both are in the city"));
    let scene = Scene::regions([start(0, b'Y'), start(1, b'M')], |&cell, queue| {
        let open = tables.moves(FOUR).from(cell).filter(|&next| tables[next] != WALL);
        open.for_each(|next| queue.push(next));
    });
    let steps_to = |table, cell| scene.distance_to(&in_table(table, cell));
    let reached =
        city.find_all(b'@').filter_map(|it| Some((it, steps_to(0, it)?, steps_to(1, it)?)));
    let reached = reached.sorted_by_key(|(_, from_y, from_m)| from_y + from_m).collect_vec();

    let place = |cell| {
        let (row, col) = city.position(cell);
        format!("({}, {})", row + 1, col + 1)
    };
    let sums = reached.iter().take(MOST_LISTED).map(|&(cell, from_y, from_m)| {
        let (place, sum) = (place(cell), from_y + from_m);
        say!("{from_y} + {from_m} = {sum} at {place}", "{place} 是 {from_y} + {from_m} = {sum}")
    });
    let sums = sums.format(either("; ", "；")).to_string();
    let (best, from_y, from_m) = reached[0];
    let (best_place, minutes) = (place(best), (from_y + from_m) * MINUTES_PER_STEP);
    let character =
        |cell| if tables.position(cell) == city.position(best) { '*' } else { tables[cell].into() };
    scene
        .on_map(&tables, character, |&cell| [cell])
        .tables(&[either("from Y", "Y 的距离表"), either("from M", "M 的距离表")])
        .fronts(&["Y", "M"], |&cell| tables.level(cell))
        .counting_from_one()
        .goal(either(
            "Y and M walk to the same restaurant. Find the least sum of their times.",
            "Y 和 M 要走到同一家餐厅，求两人所用时间之和的最小值。",
        ))
        .note(either(
            "A step goes up, left, right or down, and takes 11 minutes. One search from each \
             person fills a table. The two tables are added at each restaurant that both reach.",
            "每一步走到上下左右相邻的格子，用时 11 分钟。从两个人各搜一次，得到两张表，\
             再在两人都能到的餐厅把距离相加。",
        ))
        .note(say!("The least sums of steps: {sums}.", "步数之和最小的几家：{sums}。"))
        .mark("YM", either("where each starts", "两人的起点"))
        .mark("*", either("a restaurant with the least sum", "距离之和最小的一家餐厅"))
        .mark("@", either("another restaurant", "其他餐厅"))
        .numbers_mean(either("steps from that table's start", "从这张表的起点出发的步数"))
        .result(say!(
            "they meet at {best_place}, in ({from_y} + {from_m}) × 11 minutes",
            "在 {best_place} 见面，共 ({from_y} + {from_m}) × 11 分钟"
        ))
        .answer(minutes)
        .print();
}
