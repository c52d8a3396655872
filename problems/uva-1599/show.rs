//! The first case: the search from the last room, and the ideal path back along its layers.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{Bfs, Input};
use judge_aids::Scene;

fn main() {
    let (rooms, passages) = solution::parse(&mut Input::stdin());
    let doors = solution::doors(rooms, &passages);
    let colours = solution::solve(rooms, &passages).expect("no path leads to the last room");
    let scene = Scene::explore([rooms], |&room, queue| {
        doors[room].iter().for_each(|door| queue.push_by(door.colour, door.to));
    });

    // The solution gives only the colours, so find rooms that they lead through.
    let mut walk = Bfs::hashed().with_parents();
    let end = (rooms, colours.len());
    walk.find(
        [(1, 0)],
        |&state| state == end,
        |&(room, step), queue| {
            let fitting = doors[room].iter().filter(|door| Some(&door.colour) == colours.get(step));
            fitting.for_each(|door| queue.push((door.to, step + 1)));
        },
    );
    let path = walk.path_to(&end).expect("no path has the solution's colours");
    let path: Vec<usize> = path.iter().map(|&(room, _)| room).collect();

    scene.label(|room| format!("room {room}")).with_all_edges().route(&path, &colours)
.note("The search runs from the last room. The route then starts in room 1, and takes the least colour that leads a layer closer.").print();
}
