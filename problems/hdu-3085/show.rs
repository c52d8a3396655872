//! The fronts of M and G, and the ghosts behind them. A layer is one second.

use bfs_kit::{directions::FOUR, Grid, Input};
use itertools::{iproduct, Itertools};
use judge_aids::{chosen_case, either, numbers, say, Scene};

const WALL: u8 = b'X';
const M: usize = 0;
const G: usize = 1;
const GHOST: usize = 2;

/// Whose it is, and its cell.
type State = (usize, usize);

#[derive(Clone, Copy)]
struct Visit {
    second: usize,
    /// The cell one step earlier, which a start lacks.
    parent: Option<usize>,
}

/// What the two searches did, up to the step on which they met.
struct Race {
    visits: Grid<[Option<Visit>; 2]>,
    /// For each person's cell, those that the next second reaches from it.
    onward: Grid<[Vec<usize>; 2]>,
    meeting: Option<State>,
    last_second: usize,
}

fn main() {
    let mut input = Input::stdin();
    let [count] = numbers(&mut input);
    let maze = chosen_case((0..count).map(|_| {
        let [rows, cols] = numbers(&mut input);
        input.grid(Grid::new(rows, cols, WALL), b"X.MGZ")
    }));
    let people = [(M, b'M'), (G, b'G')].map(|(who, it)| (who, maze.find(it).expect("both start")));
    let lost_in = seconds_of_ghosts(&maze);
    let race = race(&maze, people, &lost_in);
    let visit = |who: usize, cell: usize| race.visits[cell][who].expect("the cell is reached");

    let starts = maze.find_all(b'Z').map(|cell| (GHOST, cell)).chain(people);
    let is_meeting = |&state: &State| Some(state) == race.meeting;
    let scene = Scene::search(starts, is_meeting, |&(who, cell), queue| {
        let second = 1 + if who == GHOST { lost_in[cell] } else { visit(who, cell).second };
        if second > race.last_second {
            return; // The search is over before this second begins.
        }
        if who == GHOST {
            let near = iproduct!(-2..=2isize, -2..=2isize).filter(|(r, c)| r.abs() + c.abs() <= 2);
            near.filter_map(|by| maze.step(cell, by, 1)).for_each(|next| queue.push((GHOST, next)));
        } else if lost_in[cell] <= second {
            queue.refuse(say!(
                "the ghosts move first, and take this cell in second {second}",
                "鬼先行动，第 {second} 秒就占据了这一格，来不及走"
            ));
        } else {
            race.onward[cell][who].iter().for_each(|&next| queue.push((who, next)));
            let open = maze.moves(FOUR).from(cell).filter(|&next| maze[next] != WALL);
            for next in open.filter(|&next| lost_in[next] <= second) {
                queue.refuse_cell(next, either("the ghosts are there", "那里已经被鬼占据"));
            }
        }
    });

    let way = |who: usize, end: usize| {
        let back = std::iter::successors(Some(end), |&cell| visit(who, cell).parent);
        back.map(|cell| (who, cell)).collect_vec().into_iter().rev().collect_vec()
    };
    let scene = match race.meeting {
        Some((_, cell)) => {
            let (route, (row, col)) = (way(M, cell), maze.position(cell));
            let (m_steps, g_steps) = (route.len() - 1, way(G, cell).len() - 1);
            let (row, col, second, lost) = (row + 1, col + 1, race.last_second, lost_in[cell]);
            let result = say!(
                "they meet at ({row}, {col}) in second {second}. M walks {m_steps} and G {g_steps}, and the ghosts would come in second {lost}",
                "第 {second} 秒在 ({row}, {col}) 相遇：M 走 {m_steps} 步，G 走 {g_steps} 步，鬼要第 {lost} 秒才到"
            );
            scene.route(&route, &vec![""; m_steps]).result(result).answer(second)
        }
        None => {
            let caught_in = |who: usize| {
                let reached = maze.cells().filter(|&cell| race.visits[cell][who].is_some());
                reached.map(|cell| lost_in[cell]).max().expect("the start is reached")
            };
            let (second, name) = (caught_in(M), 'M').min((caught_in(G), 'G'));
            let result = say!(
                "the fronts do not meet, and in second {second} the ghosts hold every cell that {name} can reach",
                "两人没能相遇，第 {second} 秒时 {name} 能到的格子已经全被鬼占据"
            );
            scene.result(result).answer(-1)
        }
    };
    let character = |cell: usize| match maze[cell] {
        WALL => '#',
        b'.' if race.meeting.is_some_and(|(_, place)| place == cell) => '*',
        other => other.into(),
    };
    scene
        .on_map(&maze, character, |&(_, cell)| [cell])
        .fronts(&["M", "G", either("ghosts", "鬼")], |&(who, _)| who)
        .counting_from_one()
        .goal(either(
            "Find the first second in which M and G can be on one cell, or -1.",
            "求 M 和 G 最早在第几秒能走到同一格，不能相遇则输出 -1。",
        ))
        .note(either(
            "In each second the ghosts first spread by 2 cells, through walls too. Then M takes up \
             to 3 steps and G up to 1, never onto a wall or a ghost's cell.",
            "每一秒，鬼先向外扩散 2 格，可以穿墙。然后 M 最多走 3 步，G 最多走 1 步，\
             都不能走进墙或鬼占据的格子。",
        ))
        .note(either(
            "A layer here is one second. They meet when one reaches a safe cell that the other has \
             reached. A program keeps a queue for each of the two, and finds the ghosts by distance.",
            "图中的一层是一秒。一方走到对方到过的安全格子，就相遇了。\
             程序里两人各用一个队列，鬼的范围直接用曼哈顿距离算。",
        ))
        .note(either("Each cell is drawn for whoever gets there first.", "每个格子画成先到的一方的颜色。"))
        .target(either("the meeting place", "相遇的格子"))
        .mark("MG", either("where each starts", "两人的起点"))
        .mark("*", either("where they meet; the route is M's", "相遇的格子，画出的路径是 M 的"))
        .mark("Z", either("where a ghost starts", "鬼的起点"))
        .numbers_mean(either("the second in which the cell is reached", "第几秒到达这一格"))
        .print();
}

/// The second in which the ghosts take each cell.
fn seconds_of_ghosts(maze: &Grid<u8>) -> Grid<usize> {
    let mut lost_in = maze.same_shape(usize::MAX);
    for (ghost, cell) in maze.find_all(b'Z').flat_map(|it| maze.cells().map(move |to| (it, to))) {
        let ((r, c), (row, col)) = (maze.position(ghost), maze.position(cell));
        lost_in[cell] = lost_in[cell].min((row.abs_diff(r) + col.abs_diff(c)).div_ceil(2));
    }
    lost_in
}

fn race(maze: &Grid<u8>, people: [State; 2], lost_in: &Grid<usize>) -> Race {
    let (mut visits, mut onward) = (maze.same_shape([None; 2]), maze.same_shape([vec![], vec![]]));
    let mut layers = people.map(|(who, cell)| {
        visits[cell][who] = Some(Visit { second: 0, parent: None });
        vec![cell]
    });
    let mut second = 0;
    while layers.iter().any(|layer| !layer.is_empty()) {
        second += 1;
        let is_open = |&cell: &usize| maze[cell] != WALL && lost_in[cell] > second;
        for (who, steps) in [(M, 3), (G, 1)] {
            // Each cell comes with the one on which this second began.
            let mut layer = layers[who].iter().map(|&cell| (cell, cell)).collect_vec();
            for _ in 0..steps {
                for (cell, origin) in std::mem::take(&mut layer) {
                    for next in maze.moves(FOUR).from(cell).filter(is_open) {
                        if !is_open(&cell) || visits[next][who].is_some() {
                            continue;
                        }
                        visits[next][who] = Some(Visit { second, parent: Some(cell) });
                        onward[origin][who].push(next);
                        layer.push((next, origin));
                        if visits[next].iter().all(Option::is_some) {
                            let meeting = Some((who, next));
                            return Race { visits, onward, meeting, last_second: second };
                        }
                    }
                }
            }
            layers[who] = layer.into_iter().map(|(cell, _)| cell).collect();
        }
    }
    Race { visits, onward, meeting: None, last_second: second }
}
