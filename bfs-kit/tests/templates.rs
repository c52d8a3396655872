//! Each template has the promised form, answers its pairs, and agrees with a brute force.

use fastrand::Rng;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

const ONE_CASE: &str = "    println!(\"{}\", solve(words));\n";

/// A random input, and its answer by brute force.
type Case = fn(&mut Rng) -> (String, String);

const CASES: [(&str, Case); 12] = [
    ("bidirectional", bidirectional),
    ("dfs", dfs),
    ("flood-fill", flood_fill),
    ("graph", graph),
    ("grid", grid),
    ("grid-path", grid_path),
    ("heap", heap),
    ("multi-source", multi_source),
    ("packed-state", packed_state),
    ("state", state),
    ("topological", topological),
    ("zero-one", zero_one),
];

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found: Vec<_> = paths.filter(|path| path.extension() == Some(extension.as_ref())).collect();
    assert!(!found.is_empty(), "no .{extension} file in {}", folder.display());
    found
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("templates")
}

/// The name and the text of each.
fn templates() -> impl Iterator<Item = (String, String)> {
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_string();
    let paths = files(&folder(), "rs").into_iter();
    paths.map(move |path| (name(&path), fs::read_to_string(path).unwrap()))
}

fn compile(scratch: &Path, text: &str, edition: &str) -> PathBuf {
    let (source, program) = (scratch.join("main.rs"), scratch.join("main"));
    fs::write(&source, text).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", edition, "-Dwarnings", "-o"]).arg(&program).arg(source);
    assert!(rustc.status().unwrap().success(), "this does not compile:\n{text}");
    program
}

fn output(program: &Path, input: &Path) -> String {
    let run = Command::new(program).stdin(File::open(input).unwrap()).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

#[test]
fn each_is_short_and_narrow_and_has_every_part_of_the_header() {
    for (name, text) in templates() {
        assert!(text.lines().count() <= 70, "{name} is too long");
        assert!(text.lines().all(|line| line.len() <= 80), "{name} is too wide");
        for part in ["//! Task:", "//! Use it", "//! Cost:", "//! See:", "// EDIT:"] {
            let is_there = text.lines().any(|line| line.trim_start().starts_with(part));
            assert!(is_there, "no line of {name} begins with `{part}`");
        }
    }
}

#[test]
fn all_read_their_input_in_one_way() {
    let reading = |text: &str| {
        text[text.find("type Words").unwrap()..text.find(ONE_CASE).unwrap()].to_string()
    };
    let first = reading(&templates().next().unwrap().1);
    for (name, text) in templates() {
        assert_eq!(reading(&text), first, "{name}");
    }
}

#[test]
#[ignore = "compiles programs"]
fn each_compiles_alone_and_answers_its_pairs() {
    let scratch = tempfile::tempdir().unwrap();
    for (name, text) in templates() {
        let program = compile(scratch.path(), &text, "2021");
        for input in files(&folder().join("pairs").join(name), "in") {
            let expected = fs::read_to_string(input.with_extension("out")).unwrap();
            assert_eq!(output(&program, &input), expected, "{}", input.display());
        }
    }
}

#[test]
#[ignore = "compiles programs"]
fn with_two_more_lines_each_agrees_with_a_brute_force_on_many_cases() {
    let scratch = tempfile::tempdir().unwrap();
    let many_cases = format!("while words.peek().is_some() {{\n{ONE_CASE}}}\n");
    for (name, text) in templates() {
        let case = CASES.iter().find(|case| case.0 == name).expect("a brute force for each").1;
        let cases: Vec<_> = (0..500).map(|seed| case(&mut Rng::with_seed(seed))).collect();
        let file = scratch.path().join("cases.in");
        fs::write(&file, cases.iter().map(|case| case.0.as_str()).collect::<String>()).unwrap();

        let program = compile(scratch.path(), &text.replace(ONE_CASE, &many_cases), "2024");
        let printed = output(&program, &file);
        let mut lines = printed.lines();
        for (input, answer) in cases {
            let found: Vec<_> = lines.by_ref().take(answer.lines().count()).collect();
            assert_eq!(found.join("\n"), answer, "{name} on\n{input}");
        }
        assert_eq!(lines.next(), None, "{name}");
    }
}

/// The least cost of every state, by trying all moves of all states until nothing improves.
fn costs<S: Copy + Ord>(
    starts: impl IntoIterator<Item = S>,
    moves: impl Fn(S) -> Vec<(S, u32)>,
) -> BTreeMap<S, u32> {
    let mut costs: BTreeMap<_, _> = starts.into_iter().map(|start| (start, 0)).collect();
    loop {
        let before = costs.clone();
        for (&state, cost) in &before {
            for (next, price) in moves(state) {
                let known = costs.entry(next).or_insert(u32::MAX);
                *known = (cost + price).min(*known);
            }
        }
        if costs == before {
            return costs;
        }
    }
}

fn or_minus_one(answer: Option<impl ToString>) -> String {
    answer.map_or("-1".into(), |answer| answer.to_string())
}

type Cell = (i32, i32);

struct Map {
    cells: BTreeMap<Cell, char>,
    text: String,
}

impl Map {
    /// Each of `once` is on one cell, and every other cell is one of `common`.
    fn random(rng: &mut Rng, side: usize, common: &str, once: &str) -> Map {
        let rows = rng.usize(1..=side);
        let cols = rng.usize(if rows < once.len() { 2 } else { 1 }..=side);
        let mut all: Vec<u8> = once.into();
        all.resize_with(rows * cols, || rng.choice(common.bytes().collect::<Vec<_>>()).unwrap());
        rng.shuffle(&mut all);
        let mut map = Map { cells: BTreeMap::new(), text: format!("{rows} {cols}\n") };
        for (row, line) in (0..).zip(all.chunks(cols)) {
            map.cells.extend((0..).zip(line).map(|(col, &cell)| ((row, col), char::from(cell))));
            map.text += &format!("{}\n", String::from_utf8_lossy(line));
        }
        map
    }

    fn all(&self, wanted: char) -> Vec<Cell> {
        self.cells.keys().copied().filter(|cell| self.cells[cell] == wanted).collect()
    }

    /// The cells that are not `wall` and lie so far away in a line, with their directions.
    fn around(&self, (row, col): Cell, far: i32, wall: char) -> Vec<(char, Cell)> {
        let lines = [('U', -far, 0), ('D', far, 0), ('L', 0, -far), ('R', 0, far)];
        let ends =
            lines.into_iter().map(|(letter, down, right)| (letter, (row + down, col + right)));
        ends.filter(|(_, end)| self.cells.get(end).is_some_and(|&cell| cell != wall)).collect()
    }

    fn moves(&self, cell: Cell, far: i32, wall: char, price: u32) -> Vec<(Cell, u32)> {
        self.around(cell, far, wall).into_iter().map(|(_, next)| (next, price)).collect()
    }

    /// Every route that visits no cell twice, in the order of the alphabet.
    fn routes(&self, start: Cell, goal: Cell) -> Vec<String> {
        let (mut growing, mut routes) = (vec![(vec![start], String::new())], Vec::new());
        while let Some((cells, route)) = growing.pop() {
            let end = cells[cells.len() - 1];
            routes.extend((end == goal).then(|| route.clone()));
            for (letter, next) in self.around(end, 1, '#') {
                if !cells.contains(&next) {
                    growing.push(([&cells[..], &[next]].concat(), format!("{route}{letter}")));
                }
            }
        }
        routes.sort();
        routes
    }
}

fn grid(rng: &mut Rng) -> (String, String) {
    let map = Map::random(rng, 8, "#..", "SG");
    let steps = costs(map.all('S'), |cell| map.moves(cell, 1, '#', 1));
    let answer = or_minus_one(steps.get(&map.all('G')[0]));
    (map.text, answer)
}

fn grid_path(rng: &mut Rng) -> (String, String) {
    let map = Map::random(rng, 4, "#...", "SG");
    let routes = map.routes(map.all('S')[0], map.all('G')[0]);
    (map.text, or_minus_one(routes.iter().min_by_key(|route| route.len())))
}

fn dfs(rng: &mut Rng) -> (String, String) {
    let map = Map::random(rng, 4, "#.....", "");
    let mut lines = map.routes((0, 0), *map.cells.keys().last().unwrap());
    lines.retain(|_| map.cells[&(0, 0)] == '.');
    lines.push(lines.len().to_string());
    (map.text, lines.join("\n"))
}

fn multi_source(rng: &mut Rng) -> (String, String) {
    let map = Map::random(rng, 7, "F##.........", "");
    let from_fire = |fire| costs([fire], |cell| map.moves(cell, 1, '#', 1));
    let fires: Vec<_> = map.all('F').into_iter().map(from_fire).collect();
    let burns = |cell| fires.iter().filter_map(|fire| fire.get(cell)).min();
    let last = map.all('.').iter().try_fold(0, |last, cell| Some(last.max(*burns(cell)?)));
    (map.text, or_minus_one(last))
}

fn flood_fill(rng: &mut Rng) -> (String, String) {
    let map = Map::random(rng, 7, "#.", "");
    // An island is known by its first cell.
    let mut islands = BTreeMap::new();
    for cell in map.all('#') {
        let island = costs([cell], |cell| map.moves(cell, 1, '.', 0));
        islands.insert(*island.keys().next().unwrap(), island.len());
    }
    (map.text, format!("{} {}", islands.len(), islands.values().max().unwrap_or(&0)))
}

fn zero_one(rng: &mut Rng) -> (String, String) {
    let map = Map::random(rng, 9, "##...", "SG");
    let moves = |cell| [map.moves(cell, 1, '#', 0), map.moves(cell, 2, '#', 1)].concat();
    let answer = or_minus_one(costs(map.all('S'), moves).get(&map.all('G')[0]));
    (map.text, answer)
}

fn packed_state(rng: &mut Rng) -> (String, String) {
    let map = Map::random(rng, 6, "##AAFFaf......", "@*");
    let moves = |(cell, has_a, has_f)| {
        let ahead = map.around(cell, 1, '#').into_iter().map(|(_, next)| (next, map.cells[&next]));
        let open = ahead.filter(|&(_, c)| (c != 'A' || has_a) && (c != 'F' || has_f));
        open.map(|(next, c)| ((next, has_a || c == 'a', has_f || c == 'f'), 1)).collect()
    };
    let steps = costs([(map.all('@')[0], false, false)], moves);
    let at_goal = steps.iter().filter(|(state, _)| map.cells[&state.0] == '*');
    let answer = or_minus_one(at_goal.map(|(_, steps)| steps).min());
    (map.text, answer)
}

fn graph(rng: &mut Rng) -> (String, String) {
    let (nodes, count) = (rng.usize(1..=12), rng.usize(..20));
    let edges: Vec<_> = (0..count).map(|_| (rng.usize(1..=nodes), rng.usize(1..=nodes))).collect();
    let distances = costs([1], |node| {
        let touching = edges.iter().filter(|&&(a, b)| a == node || b == node);
        touching.map(|(a, b)| (a + b - node, 1)).collect()
    });
    let mut layers = BTreeMap::<_, Vec<_>>::new();
    distances.iter().for_each(|(node, far)| layers.entry(far).or_default().push(node.to_string()));
    let layers: Vec<_> = layers.values().map(|layer| layer.join(" ")).collect();
    let lines: Vec<_> = edges.iter().map(|(a, b)| format!("{a} {b}\n")).collect();
    (format!("{nodes} {count}\n{}", lines.concat()), layers.join("\n"))
}

fn state(rng: &mut Rng) -> (String, String) {
    let (sizes, wanted) = ([rng.u32(1..15), rng.u32(1..15)], rng.u32(..15));
    let moves = costs([[0, 0]], |water: [u32; 2]| {
        let of_jug = |jug: usize| {
            let (mut full, mut empty, mut poured) = (water, water, water);
            (full[jug], empty[jug]) = (sizes[jug], 0);
            while poured[jug] > 0 && poured[1 - jug] < sizes[1 - jug] {
                (poured[jug], poured[1 - jug]) = (poured[jug] - 1, poured[1 - jug] + 1);
            }
            [(full, 1), (empty, 1), (poured, 1)]
        };
        [of_jug(0), of_jug(1)].concat()
    });
    let done = moves.iter().filter(|(water, _)| water.contains(&wanted)).map(|(_, moves)| moves);
    (format!("{} {} {wanted}\n", sizes[0], sizes[1]), or_minus_one(done.min()))
}

fn bidirectional(rng: &mut Rng) -> (String, String) {
    type Board = [u8; 9];
    fn slides(board: Board) -> Vec<Board> {
        let gap = board.iter().position(|&tile| tile == b'0').unwrap();
        let beside = ["13", "024", "15", "046", "1357", "248", "37", "468", "57"][gap];
        let slide = |place: u8| {
            let mut next = board;
            next.swap(gap, usize::from(place - b'0'));
            next
        };
        beside.bytes().map(slide).collect()
    }
    fn is_within(moves: u32, [before, board]: [Board; 2], goal: Board) -> bool {
        let leads_there = |next| next != before && is_within(moves - 1, [board, next], goal);
        board == goal || moves > 0 && slides(board).into_iter().any(leads_there)
    }

    let mut start = *b"012345678";
    rng.shuffle(&mut start);
    let goal = (0..rng.u32(..20)).fold(start, |board, _| rng.choice(slides(board)).unwrap());
    let fewest = (0..).find(|&moves| is_within(moves, [start; 2], goal));
    let [start, goal] = [&start, &goal].map(|board| String::from_utf8_lossy(board));
    (format!("{start}\n{goal}\n"), or_minus_one(fewest))
}

/// The edges join every node to the next of a shuffled order, so no other order is right. Half of the
/// time one more edge is added, which may lead back.
fn topological(rng: &mut Rng) -> (String, String) {
    let mut order = Vec::from_iter(1..=rng.usize(1..8));
    rng.shuffle(&mut order);
    let mut edges = Vec::from_iter((1..order.len()).map(|place| (place - 1, place)));
    edges.extend(rng.bool().then(|| (rng.usize(..order.len()), rng.usize(..order.len()))));
    rng.shuffle(&mut edges);
    let lines =
        String::from_iter(edges.iter().map(|&(a, b)| format!("{} {}\n", order[a], order[b])));
    let answer = match edges.iter().all(|(a, b)| a < b) {
        true => Vec::from_iter(order.iter().map(usize::to_string)).join(" "),
        false => "-1".into(),
    };
    (format!("{} {}\n{lines}", order.len(), edges.len()), answer)
}

fn heap(rng: &mut Rng) -> (String, String) {
    let (nodes, count) = (rng.usize(1..8), rng.usize(..12));
    let edges: Vec<_> =
        (0..count).map(|_| (rng.usize(1..=nodes), rng.usize(1..=nodes), rng.usize(..10))).collect();
    let least = costs([1], |node| {
        let touching = edges.iter().filter(|&&(a, b, _)| a == node || b == node);
        touching.map(|&(a, b, cost)| (a + b - node, cost)).collect()
    });
    let lines = String::from_iter(edges.iter().map(|(a, b, cost)| format!("{a} {b} {cost}\n")));
    (
        format!("{nodes} {count}\n{lines}"),
        least.get(&nodes).map_or("-1".into(), ToString::to_string),
    )
}
