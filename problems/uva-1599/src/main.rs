//! # Ideal Path (UVa 1599, POJ 3967)
//!
//! Rooms are joined by coloured two-way passages. Among the shortest paths from room 1 to room n,
//! find the one whose sequence of colours is least in dictionary order.
//!
//! **Idea.** Two searches. The first runs from room n and gives each room its distance, so a
//! passage is on a shortest path exactly when it leads one closer. The second walks from room 1 a
//! layer at a time, through those passages of the layer that have the least colour. When several
//! rooms tie, the better one only shows later, so all of them are kept, each once.
//!
//! **Cost.** O(rooms + passages). **Cap:** 2,000,000 rooms and 4,000,000 passages.

mod fast;

use bfs_kit::{Input, Int, Output, Queue};
use itertools::Itertools;
use proconio::input;

const MAX_ROOMS: usize = 2_000_000;
const MAX_PASSAGES: usize = 4_000_000;

/// Two rooms, which count from 1, and a colour.
pub type Passage = (u32, u32, u32);

/// A passage as one of its rooms sees it.
#[derive(Clone, Copy)]
pub struct Door {
    pub to: usize,
    pub colour: u32,
}

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let mut solve = fast::solver(); // Only for speed: the program is right without this line.
    loop {
        let (rooms, passages) = parse(&mut input);
        let Some(colours) = solve(rooms, &passages) else {
            input.refuse("a path from room 1 to the last room", "none in the case that ends here");
        };
        output.int(colours.len()).end_line();
        output.ints(&colours).end_line();
        if input.at_end() {
            break;
        }
    }
}

pub fn parse(input: &mut Input) -> (usize, Vec<Passage>) {
    input! { from &mut *input, rooms: Int<1, MAX_ROOMS>, count: Int<0, MAX_PASSAGES> }
    let mut passages = vec![(0, 0, 0); count];
    for (a, b, colour) in &mut passages {
        *a = input.int("a room", 1..=rooms as u32);
        *b = input.int("a room", 1..=rooms as u32);
        *colour = input.int("a colour", 0..=u32::MAX);
    }
    (rooms, passages)
}

/// Each room's doors.
pub fn doors(rooms: usize, passages: &[Passage]) -> Vec<Vec<Door>> {
    let mut doors = vec![Vec::new(); rooms + 1];
    for &(a, b, colour) in passages {
        doors[a as usize].push(Door { to: b as usize, colour });
        doors[b as usize].push(Door { to: a as usize, colour });
    }
    doors
}

fn distances_to(goal: usize, doors: &[Vec<Door>]) -> Vec<Option<u32>> {
    let mut distances = vec![None; doors.len()];
    let mut queue = Queue::new();
    distances[goal] = Some(0);
    queue.push((goal, 0));
    while let Some((room, distance)) = queue.pop() {
        for door in &doors[room] {
            if distances[door.to].is_none() {
                distances[door.to] = Some(distance + 1);
                queue.push((door.to, distance + 1));
            }
        }
    }
    distances
}

pub fn solve(rooms: usize, passages: &[Passage]) -> Option<Vec<u32>> {
    let doors = doors(rooms, passages);
    let distances = distances_to(rooms, &doors);

    let mut colours = Vec::new();
    let mut visited = vec![false; rooms + 1];
    let mut layer = vec![1];
    for distance in (0..distances[1]?).rev() {
        let all_doors = layer.drain(..).flat_map(|room| &doors[room]);
        let closer = all_doors.filter(|door| distances[door.to] == Some(distance));
        let tied = closer.min_set_by_key(|door| door.colour); // All that have the least colour.
        colours.push(tied[0].colour);
        for door in tied {
            if !visited[door.to] {
                visited[door.to] = true;
                layer.push(door.to);
            }
        }
    }
    Some(colours)
}
