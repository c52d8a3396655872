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

use bfs_kit::{Input, Int, Output, Queue};
use proconio::input;

const MAX_ROOMS: usize = 2_000_000;
const MAX_PASSAGES: usize = 4_000_000;
const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Door {
    to: u32,
    colour: u32,
}

/// Rooms count from 1. All doors are in one array: a room's run from its `first_door` to the next's.
#[derive(Default)]
struct Labyrinth {
    passages: Vec<(u32, u32, u32)>,
    first_door: Vec<u32>,
    doors: Vec<Door>,
}

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    // The cases share their arrays, because fresh memory costs as much as the search itself.
    let mut labyrinth = Labyrinth::default();
    loop {
        parse(&mut input, &mut labyrinth);
        let Some(colours) = solve(&labyrinth) else {
            input.refuse("a path from room 1 to the last room", "none in the case that ends here");
        };
        output.int(colours.len()).end_line();
        output.ints(&colours).end_line();
        if input.at_end() {
            break;
        }
    }
}

fn parse(input: &mut Input, Labyrinth { passages, first_door, doors }: &mut Labyrinth) {
    input! { from &mut *input, rooms: Int<1, MAX_ROOMS>, count: Int<0, MAX_PASSAGES> }
    passages.resize(count, (0, 0, 0));
    for (a, b, colour) in passages.iter_mut() {
        *a = input.int("a room", 1..=rooms as u32);
        *b = input.int("a room", 1..=rooms as u32);
        *colour = input.int("a colour", 0..=u32::MAX);
    }

    // A counting sort: find where each room's doors end, then fill them in backwards.
    first_door.clear();
    first_door.resize(rooms + 2, 0);
    for &(a, b, _) in passages.iter() {
        first_door[a as usize] += 1;
        first_door[b as usize] += 1;
    }
    for room in 1..first_door.len() {
        first_door[room] += first_door[room - 1];
    }
    doors.resize(2 * count, Door { to: 0, colour: 0 });
    let (first_door, doors) = (&mut first_door[..], &mut doors[..]);
    for &(a, b, colour) in passages.iter() {
        for (from, to) in [(a as usize, b), (b as usize, a)] {
            first_door[from] -= 1;
            doors[first_door[from] as usize] = Door { to, colour };
        }
    }
}

fn solve(Labyrinth { first_door, doors, .. }: &Labyrinth) -> Option<Vec<u32>> {
    let doors_of = |room: usize| &doors[first_door[room] as usize..first_door[room + 1] as usize];
    let last = first_door.len() - 2;
    let mut distances = vec![UNREACHED; last + 1];
    let mut queue = Queue::new();
    queue.push(last);
    distances[last] = 0;
    while distances[1] == UNREACHED {
        let room = queue.pop()?;
        let distance = distances[room] + 1;
        for next in doors_of(room).iter().map(|door| door.to as usize) {
            if distances[next] == UNREACHED {
                distances[next] = distance;
                queue.push(next);
            }
        }
    }

    let mut colours = Vec::new();
    let (mut layer, mut tied) = (vec![1], Vec::new());
    for distance in (0..distances[1]).rev() {
        let mut least = u32::MAX;
        for door in layer.drain(..).flat_map(doors_of) {
            if door.colour <= least && distances[door.to as usize] == distance {
                if door.colour < least {
                    least = door.colour;
                    tied.clear();
                }
                tied.push(door.to as usize);
            }
        }
        colours.push(least);
        for room in tied.drain(..) {
            // Wiping a room's distance keeps it from joining the layer twice.
            if std::mem::replace(&mut distances[room], UNREACHED) != UNREACHED {
                layer.push(room);
            }
        }
    }
    Some(colours)
}
