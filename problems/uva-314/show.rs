//! The store's crossings as cells, with the robot's heading on every visit.

use bfs_kit::{Grid, Input};
use itertools::{iproduct, Itertools};
use judge_aids::{cases, chosen_case, either, numbers, say, Scene};

const HEADINGS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];

fn main() {
    let (store, [start_row, start_col, goal_row, goal_col], word) =
        chosen_case(cases(&mut Input::stdin(), |input| {
            let [rows, cols] = numbers(input);
            let store = (rows > 0).then(|| input.int_grid(Grid::new(rows, cols, 1), 1))?;
            Some((store, numbers(input), input.line("a heading", 5).to_ascii_uppercase()))
        }));
    let heading = b"NESW".iter().position(|&it| it == word[0]).expect("the heading is known");
    let mut fits = Grid::new(store.rows() + 1, store.cols() + 1, false);
    for (row, col) in iproduct!(1..store.rows(), 1..store.cols()) {
        let crossing = fits.at(row, col);
        fits[crossing] =
            iproduct!(row - 1..=row, col - 1..=col).all(|(r, c)| store[store.at(r, c)] == 0);
    }

    let (start, goal) = (fits.at(start_row, start_col), fits.at(goal_row, goal_col));
    let is_goal = |&(crossing, _): &(usize, usize)| crossing == goal && fits[goal];
    let scene = Scene::search([(start, heading)], is_goal, |&(crossing, heading), queue| {
        if !fits[crossing] {
            return queue.refuse(either("the robot does not fit at the start", "起点放不下机器人"));
        }
        queue.push_by(either("turn right", "右转"), (crossing, (heading + 1) % 4));
        queue.push_by(either("turn left", "左转"), (crossing, (heading + 3) % 4));
        for length in 1..=3 {
            let ahead = fits.step(crossing, HEADINGS[heading], length).expect("a wall comes first");
            if !fits[ahead] {
                // A cross on every wall would hide the headings, so only a tempting jump gets one.
                let mut beyond =
                    (length..=3).filter_map(|far| fits.step(crossing, HEADINGS[heading], far));
                if beyond.any(|landing| fits[landing]) {
                    let why = either(
                        "the robot does not fit there, and may not jump over it",
                        "那里放不下机器人，也不能越过去",
                    );
                    queue.refuse_cell(ahead, why);
                }
                break;
            }
            queue.push_by(say!("go {length}", "前进 {length}"), (ahead, heading));
        }
    });

    let route = scene.route_states();
    let turns = route.iter().tuple_windows().filter(|(from, to)| from.0 == to.0).count();
    let result = match scene.distance().map(|seconds| (seconds, seconds - turns)) {
        Some((seconds, runs)) => say!(
            "{seconds} s: {runs} s of going ahead and {turns} s of turning",
            "前进 {runs} 次，转向 {turns} 次，共 {seconds} 秒"
        ),
        None => say!("no commands take the robot to the goal", "机器人到不了终点"),
    };
    let character = |crossing| match crossing {
        _ if crossing == start => 'S',
        _ if crossing == goal => 'G',
        _ if fits[crossing] => '.',
        _ => '#',
    };
    let start_is = match start == goal {
        true => either("the start and the goal", "起点，也是终点"),
        false => either("the start", "起点"),
    };
    scene
        .on_map(&fits, character, |&(crossing, _)| [crossing])
        .with_walls_at([start, goal].into_iter().filter(|&crossing| !fits[crossing]))
        .label(|&(_, heading)| ARROWS[heading].into())
        .goal(either(
            "Find the fewest seconds that take the robot from S to G, in any heading, or -1.",
            "求机器人从 S 到 G 最少要几秒，到达时朝向不限；到不了则输出 -1。",
        ))
        .note(either(
            "In a second it turns left or right, or goes 1, 2 or 3 ahead over places where it \
             fits. So a state is a place and a heading.",
            "每秒可以左转、右转，或者前进 1、2、3 步，不能越过障碍。所以状态是位置加上朝向。",
        ))
        .note(either(
            "A cell here is a crossing of the store's grid lines. The robot fits only where all \
             four squares around it are free, so a blocked square closes four crossings.",
            "图中的一格代表仓库的一个格点（网格线的交点）。四周四个格子都空着才放得下机器人，\
             所以一个障碍会挡住四个格点。",
        ))
        .mark("S", start_is)
        .mark("G", either("the goal", "终点"))
        .mark(
            "#",
            either("beside a blocked square, or on the outer wall", "挨着障碍或在外墙上的格点"),
        )
        .labels_mean(either("the heading on that visit", "这次到达时的朝向"))
        .numbers_mean(either("seconds from the start", "从起点出发的秒数"))
        .result(result)
        .answer_distance_or(-1)
        .print();
}
