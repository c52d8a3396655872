//! # Ideal Path, tuned for speed
//!
//! The lesson's two searches, arranged for the cache. Rooms are numbered at random, so most of the time
//! goes in waiting for memory.
//!
//! - All doors lie in one array, sorted by room, which the cases share.
//! - The first search numbers the rooms in the order that it reaches them, and writes down each
//!   one's doors towards the goal. The second needs only that list, and reads it in order.

use bfs_kit::Cases;

const MAX_ROOMS: u32 = 2_000_000;
const MAX_PASSAGES: usize = 4_000_000;
const UNREACHED: u32 = u32::MAX;

/// Two rooms, which count from 1, and a colour.
type Passage = (u32, u32, u32);

#[derive(Clone, Copy)]
struct Room {
    /// Its doors run from here to the next room's `first_door`.
    first_door: u32,
    /// Where it comes in the order of the first search.
    place: u32,
}

#[derive(Default)]
struct Search {
    rooms: Vec<Room>,
    /// Each door's far room and colour.
    doors: Vec<(u32, u32)>,
    /// For each place, its range: of `doors` while it waits, and afterwards of `closer`.
    queue: Vec<(u32, u32)>,
    /// The far place and the colour of each door that leads towards the goal.
    closer: Vec<(u32, u32)>,
}

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    let (mut search, mut passages) = (Search::default(), Vec::new());
    while input.has_case(Cases::ToTheEnd) {
        let rooms = input.int("", 1..=MAX_ROOMS);
        passages.resize(input.int("", 0..=MAX_PASSAGES), (0, 0, 0));
        for (a, b, colour) in &mut passages {
            *a = input.int("", 1..=rooms);
            *b = input.int("", 1..=rooms);
            *colour = input.int("", 0..=u32::MAX);
        }
        search.sort_doors(rooms as usize, &passages);
        let Some(start) = search.search_back(rooms as usize) else {
            input.refuse("a path from room 1 to the last room", "none in the case that ends here");
        };
        let colours = search.walk_forward(start);
        output.int(colours.len()).end_line();
        output.ints(&colours).end_line();
    }
}

impl Search {
    /// A counting sort: find where each room's doors end, then fill them in backwards.
    fn sort_doors(&mut self, rooms: usize, passages: &[Passage]) {
        self.rooms.clear();
        self.rooms.resize(rooms + 2, Room { first_door: 0, place: UNREACHED });
        self.doors.resize(2 * passages.len(), (0, 0));
        let (rooms, doors) = (&mut self.rooms[..], &mut self.doors[..]);
        for &(a, b, _) in passages {
            rooms[a as usize].first_door += 1;
            rooms[b as usize].first_door += 1;
        }
        for room in 1..rooms.len() {
            rooms[room].first_door += rooms[room - 1].first_door;
        }
        for &(a, b, colour) in passages {
            for (from, to) in [(a, b), (b, a)] {
                let first_door = &mut rooms[from as usize].first_door;
                *first_door -= 1;
                doors[*first_door as usize] = (to, colour);
            }
        }
    }

    /// Fills `queue` and `closer` as far as room 1, and returns its place.
    fn search_back(&mut self, goal: usize) -> Option<usize> {
        self.queue.resize(goal + 1, (0, 0));
        self.closer.resize(self.doors.len() / 2 + 1, (0, 0));
        let (rooms, doors) = (&mut self.rooms[..], &self.doors[..]);
        let (queue, closer) = (&mut self.queue[..], &mut self.closer[..]);
        rooms[goal].place = 0;
        queue[0] = (rooms[goal].first_door, rooms[goal + 1].first_door);
        let (mut layer, mut tail, mut kept) = (0..1, 1, 0);
        while !layer.is_empty() {
            // Of the last layer, only room 1 matters.
            let start = rooms[1].place as usize;
            for place in if start < layer.end { start..start + 1 } else { layer.clone() } {
                let ((first, end), first_kept) = (queue[place], kept);
                // Every door is written to both lists, and an index moves on to keep it there.
                for &(to, colour) in &doors[first as usize..end as usize] {
                    let (next, room) = (rooms[to as usize + 1], &mut rooms[to as usize]);
                    let known = room.place as usize;
                    room.place = room.place.min(tail as u32);
                    queue[tail] = (room.first_door, next.first_door);
                    closer[kept] = (known as u32, colour);
                    tail += usize::from(known == UNREACHED as usize);
                    kept += usize::from(known < layer.start);
                }
                queue[place] = (first_kept as u32, kept as u32);
            }
            if start < layer.end {
                return Some(start);
            }
            layer = layer.end..tail;
        }
        None
    }

    fn walk_forward(&self, start: usize) -> Vec<u32> {
        let (mut colours, mut visited) = (Vec::new(), vec![false; start]);
        let (mut layer, mut tied) = (vec![start], Vec::new());
        // The goal has place 0, and is alone in its layer.
        while layer[0] != 0 {
            let mut least = u32::MAX;
            for (first, end) in layer.drain(..).map(|place| self.queue[place]) {
                for &(to, colour) in &self.closer[first as usize..end as usize] {
                    if colour <= least {
                        tied.truncate(if colour < least { 0 } else { tied.len() });
                        tied.push(to as usize);
                        least = colour;
                    }
                }
            }
            colours.push(least);
            layer.extend(tied.drain(..).filter(|&to| !std::mem::replace(&mut visited[to], true)));
        }
        colours
    }
}
