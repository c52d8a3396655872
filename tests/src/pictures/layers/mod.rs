//! The sizes of each problem's layers, by searches that share nothing with the pictures'.

mod parts;

use parts::{Map, Place, Words, all, counted, layers, near, steps, tallied};
use std::collections::{HashMap, HashSet};

/// For each case, up to the goal's layer. For a flood fill, the sizes of the regions.
pub fn sizes(slug: &str, input: &str) -> Vec<Vec<usize>> {
    let words = &mut Words(input.split_whitespace().peekable());
    let first_line = input.trim_start().lines().next().unwrap_or_default();
    let is_counted = ["hdu-1072", "uva-11234", "uva-11624", "poj-1077"].contains(&slug)
        && first_line.split_whitespace().count() == 1;
    let count = if is_counted { words.number() as usize } else { usize::MAX };
    let has_terminator = ["elevator", "hdu-1241", "poj-1324", "uva-532"].contains(&slug);
    let next_case = || match words.0.peek() {
        None => None,
        Some(&"0") if has_terminator => None,
        _ if slug == "distance-map" => Some(distance_map(input, words)),
        _ => Some(case(slug, words)),
    };
    std::iter::from_fn(next_case).take(count).collect()
}

fn case(slug: &str, words: &mut Words) -> Vec<usize> {
    match slug {
        "atcoder-abc176-d" => wizard(words),
        "cses-1193" => maze(&words.sized_map(), b'A', b'B', b'#'),
        "cses-1667" | "uva-1599" => graph(words, slug == "uva-1599"),
        "elevator" => {
            let [floors, from, to] = words.numbers();
            let jumps: HashMap<_, _> = (1..=floors).map(|floor| (floor, words.number())).collect();
            let moves = |floor: &i64| {
                let both = jumps.get(floor).into_iter().flat_map(|by| [floor - by, floor + by]);
                both.filter(|next| jumps.contains_key(next)).collect()
            };
            counted(layers([from], |&floor| floor == to, moves))
        }
        "grid-shortest-path" | "maze-rescue" | "poj-3984" => textbook_maze(slug, words),
        "hdu-1072" => carrying(&words.sized_map(), [b'2', b'3'], 6, |cell, timer| match cell {
            _ if cell == b'0' || timer == 1 => None,
            b'4' => Some(6),
            _ => Some(timer - 1),
        }),
        "hdu-1241" => deposits(words.sized_map()),
        "hdu-1429" => {
            let [rows, cols, _] = words.numbers();
            carrying(&words.map([1, rows, cols]), [b'@', b'^'], 0, |cell, keys| match cell {
                b'a'..=b'j' => Some(keys | (1 << (cell - b'a'))),
                b'A'..=b'J' => (keys >> (cell - b'A') & 1 == 1).then_some(keys),
                _ => (cell != b'*').then_some(keys),
            })
        }
        "knight-table" => {
            let [rows, cols, row, col] = words.numbers();
            let is_on_board =
                |&[_, row, col]: &Place| (1..=rows).contains(&row) && (1..=cols).contains(&col);
            let jumps = |&square: &Place| near(square, 5..=5).filter(is_on_board).collect();
            counted(layers([[0, row, col]], |_| false, jumps))
        }
        "poj-1077" => {
            let given: Vec<u8> = (0..9).map(|_| words.word().as_bytes()[0]).collect();
            let slides = |board: &Vec<u8>| {
                let gap = board.iter().position(|&tile| tile == b'x').unwrap();
                let is_beside =
                    |tile: &usize| (tile / 3).abs_diff(gap / 3) + (tile % 3).abs_diff(gap % 3) == 1;
                let slide = |tile| {
                    let mut next = board.clone();
                    next.swap(gap, tile);
                    next
                };
                (0..9).filter(is_beside).map(slide).collect()
            };
            counted(layers([b"12345678x".to_vec()], |board| *board == given, slides))
        }
        "poj-1324" => snake(words),
        "poj-3278" => {
            let [farmer, cow] = words.numbers();
            let line = 0..=farmer.max(cow + 1);
            let moves =
                |&x: &i64| [x - 1, x + 1, 2 * x].into_iter().filter(|x| line.contains(x)).collect();
            counted(layers([farmer], |&x| x == cow, moves))
        }
        "poj-3414" => {
            let [first, second, wanted] = words.numbers();
            let moves = |&[a, b]: &[i64; 2]| {
                let (in_first, in_second) = (first.min(a + b), second.min(a + b));
                let poured = [[in_first, a + b - in_first], [a + b - in_second, in_second]];
                [[0, b], [a, 0], [first, b], [a, second]].into_iter().chain(poured).collect()
            };
            counted(layers([[0, 0]], |pots| pots.contains(&wanted), moves))
        }
        "uva-11234" => {
            // Read backwards, each letter fills the latest place that an operator has opened.
            let (mut open, mut depths) = (vec![0], Vec::new());
            for letter in words.word().bytes().rev() {
                let depth = open.pop().unwrap();
                open.extend(letter.is_ascii_uppercase().then_some([depth + 1; 2]).iter().flatten());
                depths.push(depth);
            }
            tallied(depths)
        }
        "uva-11624" => fire(&words.sized_map()),
        "uva-532" => {
            let size = words.numbers();
            maze(&words.map(size), b'S', b'E', b'#')
        }
        _ => panic!("no independent search for {slug}"),
    }
}

fn maze(map: &Map, start: u8, goal: u8, wall: u8) -> Vec<usize> {
    counted(layers(all(map, start), |it| map[it] == goal, |&it| steps(map, it, wall)))
}

fn distance_map(input: &str, words: &mut Words) -> Vec<usize> {
    let rows = input.lines().filter(|line| !line.trim().is_empty()).count() as i64;
    let cells = input.split_whitespace().map(str::len).sum::<usize>() as i64;
    maze(&words.map([1, rows, cells / rows]), b'%', b'?', b'*')
}

fn textbook_maze(slug: &str, words: &mut Words) -> Vec<usize> {
    let [rows, cols] = match slug {
        "poj-3984" => [5, 5],
        "maze-rescue" => words.numbers(),
        _ => [words.number(); 2],
    };
    let map = words.map([1, rows, cols]);
    let [start, goal] =
        if slug == "poj-3984" { [[0, 1, 1], [0, 5, 5]] } else { [words.place(), words.place()] };
    counted(layers([start], |&it| it == goal, |&it| steps(&map, it, b'1')))
}

fn carrying(
    map: &Map,
    [start, goal]: [u8; 2],
    load: u32,
    enter: fn(u8, u32) -> Option<u32>,
) -> Vec<usize> {
    let moves = |&(place, load): &(Place, u32)| {
        near(place, 1..=1).filter_map(|next| Some((next, enter(*map.get(&next)?, load)?))).collect()
    };
    counted(layers([(all(map, start)[0], load)], |(place, _)| map[place] == goal, moves))
}

fn graph(words: &mut Words, has_colours: bool) -> Vec<usize> {
    let ([last, count], mut edges) = (words.numbers(), HashMap::<i64, Vec<i64>>::new());
    for _ in 0..count {
        let [a, b] = words.numbers();
        [(a, b), (b, a)].into_iter().for_each(|(a, b)| edges.entry(a).or_default().push(b));
        has_colours.then(|| words.number());
    }
    let (start, goal) = if has_colours { (last, 0) } else { (1, last) };
    counted(layers([start], |&it| it == goal, |it| edges.get(it).cloned().unwrap_or_default()))
}

fn deposits(mut map: Map) -> Vec<usize> {
    let starts = all(&map, b'@');
    let fill = |start| {
        let oil = |&it: &Place| near(it, 1..=2).filter(|it| map.get(it) == Some(&b'@')).collect();
        let deposit = layers(map.contains_key(&start).then_some(start), |_| false, oil).concat();
        deposit.iter().filter_map(|place| map.remove(place)).count()
    };
    starts.into_iter().map(fill).filter(|&size| size > 0).collect()
}

fn snake(words: &mut Words) -> Vec<usize> {
    let [rows, cols, length] = words.numbers();
    let start: Vec<Place> = (0..length).map(|_| words.place()).collect();
    let stones: HashSet<Place> = (0..words.number()).map(|_| words.place()).collect();
    let is_floor = |it: &Place| {
        (1..=rows).contains(&it[1]) && (1..=cols).contains(&it[2]) && !stones.contains(it)
    };
    let moves = |snake: &Vec<Place>| {
        let heads = near(snake[0], 1..=1).filter(|head| is_floor(head) && !snake.contains(head));
        heads.map(|head| [&[head], &snake[..snake.len() - 1]].concat()).collect()
    };
    counted(layers([start], |snake| snake[0] == [0, 1, 1], moves))
}

/// A layer is all that can be walked to after one more warp.
fn wizard(words: &mut Words) -> Vec<usize> {
    let ([rows, cols], start, goal) = (words.numbers(), words.place(), words.place());
    let (mut map, mut landings, mut sizes) =
        (words.map([1, rows, cols]), HashSet::from([start]), Vec::new());
    while !landings.is_empty() && map.contains_key(&goal) {
        let walked = layers(landings, |_| false, |&it| steps(&map, it, b'#')).concat();
        sizes.push(walked.iter().filter_map(|place| map.remove(place)).count());
        landings = walked
            .iter()
            .flat_map(|&it| near(it, 1..=8))
            .filter(|it| map.get(it) == Some(&b'.'))
            .collect();
    }
    sizes
}

/// The fire spreads alone, and then Joe keeps ahead of it. A cell counts for whichever is first.
fn fire(map: &Map) -> Vec<usize> {
    let fire = layers(all(map, b'F'), |_| false, |&it| steps(map, it, b'#')).into_iter().zip(0..);
    let mut minutes: HashMap<Place, usize> =
        fire.flat_map(|(all, minute)| all.into_iter().map(move |it| (it, minute))).collect();
    let (mut joe, mut seen) = (all(map, b'J'), HashSet::new());
    for minute in 0.. {
        joe.retain(|&it| {
            map.get(&it) != Some(&b'#')
                && minutes.get(&it).is_none_or(|&fire| minute < fire)
                && seen.insert(it)
        });
        minutes.extend(joe.iter().map(|&it| (it, minute)));
        if joe.iter().any(|it| !map.contains_key(it)) {
            minutes.retain(|_, taken| *taken <= minute);
            break;
        } else if joe.is_empty() {
            break;
        }
        joe = joe.iter().flat_map(|&it| near(it, 1..=1)).collect();
    }
    tallied(minutes.into_values().collect())
}
