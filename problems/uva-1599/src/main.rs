//! # Ideal Path
//!
//! Rooms are joined by coloured two-way passages. Among the shortest paths from room 1 to room n,
//! find the one whose sequence of colours is least in dictionary order.
//!
//! **Idea.** Two searches. The first runs from room n and gives each room its distance, so a door is
//! on a shortest path exactly when it leads one closer. The second walks from room 1 a layer at a
//! time, and takes only those doors of the layer that have the least colour. When several tie, the
//! better one only shows later, so the next layer has the rooms behind all of them.
//!
//! **Cost.** O(rooms + passages).

use bfs_kit::{between, Cases, Int, Queue};
use itertools::Itertools;
use proconio::input;

const MAX_ROOMS: usize = 2_000_000;
const MAX_PASSAGES: usize = 4_000_000;
const UNREACHED: i32 = -1;

/// A passage as one of its two rooms sees it.
#[derive(Clone)]
struct Door {
    to: usize,
    colour: u32,
}

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    while input.has_case(Cases::ToTheEnd) {
        input! { from &mut input, rooms: Int<1, MAX_ROOMS>, passages: Int<0, MAX_PASSAGES> }
        // Rooms count from 1, so list 0 stays empty.
        let mut doors = vec![Vec::new(); rooms + 1];
        for _ in 0..passages {
            input! {
                from &mut input,
                a: with between(1, rooms),
                b: with between(1, rooms),
                colour: with between(0, u32::MAX),
            }
            doors[a].push(Door { to: b, colour });
            doors[b].push(Door { to: a, colour });
        }
        let distances = distances_to(rooms, &doors);
        if distances[1] == UNREACHED {
            input.refuse("a path from room 1 to the last room", "none in the case that ends here");
        }
        let colours = least_colours(&doors, &distances);
        writeln!(output, "{}\n{}", colours.len(), colours.iter().join(" "));
    }
}

fn distances_to(goal: usize, doors: &[Vec<Door>]) -> Vec<i32> {
    let mut distances = vec![UNREACHED; doors.len()];
    let mut queue = Queue::new();
    distances[goal] = 0;
    queue.push(goal);
    while let Some(room) = queue.pop() {
        for door in &doors[room] {
            if distances[door.to] == UNREACHED {
                distances[door.to] = distances[room] + 1;
                queue.push(door.to);
            }
        }
    }
    distances
}

fn least_colours(doors: &[Vec<Door>], distances: &[i32]) -> Vec<u32> {
    let mut colours = Vec::new();
    let mut visited = vec![false; doors.len()];
    let mut queue = Queue::new();
    queue.push(1);
    // A round for each step of the path.
    for _ in 0..distances[1] {
        let mut doors_leading_closer = Vec::new();
        let mut least = u32::MAX;
        while let Some(room) = queue.pop() {
            for door in &doors[room] {
                if distances[door.to] < distances[room] {
                    doors_leading_closer.push(door);
                    least = u32::min(least, door.colour);
                }
            }
        }
        colours.push(least);
        for door in doors_leading_closer {
            // Several doors may lead to one room, which must join the next layer only once.
            if door.colour == least && !visited[door.to] {
                visited[door.to] = true;
                queue.push(door.to);
            }
        }
    }
    colours
}
