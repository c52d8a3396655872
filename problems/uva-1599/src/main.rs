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

/// A room's distance is beside its doors, so that one fetch from memory brings both.
#[derive(Clone, Copy)]
struct Room {
    first_door: u32,
    distance: u32,
}

#[derive(Clone, Copy)]
struct Door {
    to: u32,
    colour: u32,
}

/// All doors in one array, sorted by room. Rooms count from 1, and a spare one ends the list.
#[derive(Default)]
struct Labyrinth {
    passages: Vec<(u32, u32, u32)>,
    rooms: Vec<Room>,
    doors: Vec<Door>,
}

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    // The cases share their arrays, because fresh memory costs as much as the search itself.
    let mut labyrinth = Labyrinth::default();
    loop {
        parse(&mut input, &mut labyrinth);
        let Some(colours) = solve(&mut labyrinth) else {
            input.refuse("a path from room 1 to the last room", "none in the case that ends here");
        };
        output.int(colours.len()).end_line();
        output.ints(&colours).end_line();
        if input.at_end() {
            break;
        }
    }
}

fn parse(input: &mut Input, Labyrinth { passages, rooms, doors }: &mut Labyrinth) {
    input! { from &mut *input, last: Int<1, MAX_ROOMS>, count: Int<0, MAX_PASSAGES> }
    passages.clear();
    passages.reserve(count);
    for _ in 0..count {
        let a = input.int("a room", 1..=last as u32);
        let b = input.int("a room", 1..=last as u32);
        passages.push((a, b, input.int("a colour", 0..=u32::MAX)));
    }

    // A counting sort: find where each room's doors end, then fill them in backwards.
    rooms.clear();
    rooms.resize(last + 2, Room { first_door: 0, distance: UNREACHED });
    for &(a, b, _) in passages.iter() {
        rooms[a as usize].first_door += 1;
        rooms[b as usize].first_door += 1;
    }
    for room in 1..rooms.len() {
        rooms[room].first_door += rooms[room - 1].first_door;
    }
    doors.resize(2 * count, Door { to: 0, colour: 0 });
    for &(a, b, colour) in passages.iter() {
        for (from, to) in [(a, b), (b, a)] {
            rooms[from as usize].first_door -= 1;
            doors[rooms[from as usize].first_door as usize] = Door { to, colour };
        }
    }
}

fn solve(Labyrinth { rooms, doors, .. }: &mut Labyrinth) -> Option<Vec<u32>> {
    let doors_of = |rooms: &[Room], room: usize| {
        &doors[rooms[room].first_door as usize..rooms[room + 1].first_door as usize]
    };
    let last = rooms.len() - 2;
    let mut queue = Queue::new();
    queue.push(last);
    rooms[last].distance = 0;
    while rooms[1].distance == UNREACHED {
        let room = queue.pop()?;
        let distance = rooms[room].distance + 1;
        for door in doors_of(rooms, room) {
            if rooms[door.to as usize].distance == UNREACHED {
                rooms[door.to as usize].distance = distance;
                queue.push(door.to as usize);
            }
        }
    }

    let mut colours = Vec::new();
    let (mut layer, mut tied) = (vec![1], Vec::new());
    for distance in (0..rooms[1].distance).rev() {
        let mut least = u32::MAX;
        for door in layer.iter().flat_map(|&room| doors_of(rooms, room)) {
            if door.colour <= least && rooms[door.to as usize].distance == distance {
                if door.colour < least {
                    least = door.colour;
                    tied.clear();
                }
                tied.push(door.to as usize);
            }
        }
        colours.push(least);
        layer.clear();
        for room in tied.drain(..) {
            // Wiping a room's distance keeps it from joining the layer twice.
            if std::mem::replace(&mut rooms[room].distance, UNREACHED) != UNREACHED {
                layer.push(room);
            }
        }
    }
    Some(colours)
}
