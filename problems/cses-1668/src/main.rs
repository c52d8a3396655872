//! # Building Teams
//!
//! Put each pupil in team 1 or team 2, so that no two friends share a team, or print `IMPOSSIBLE`.
//!
//! **Idea.** Two-colouring. Once one pupil has a team, the friends must join the other, and their
//! friends the first again. So the layers of a search take the two teams in turn, and nothing is left
//! to choose. If two friends still land in one team, no other choice would have helped. One search
//! may not reach everyone, so start again from each pupil who has no team yet.
//!
//! ```text
//!   1        team 1        2 and 3 are in one layer, and are friends.
//!  / \                     That closes a cycle of odd length,
//! 2 - 3      team 2        and teams cannot take turns all the way round it.
//! ```
//!
//! **Cost.** O(pupils + friendships) for all the searches together.

use bfs_kit::{between, Int, Queue};
use itertools::Itertools;
use proconio::input;

const MAX_PUPILS: usize = 2_000_000;
const MAX_FRIENDSHIPS: usize = 4_000_000;
const NO_TEAM: u8 = 0;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    input! { from &mut input, pupils: Int<1, MAX_PUPILS>, friendships: Int<0, MAX_FRIENDSHIPS> }
    // Pupils count from 1, so list 0 stays empty.
    let mut friends = vec![Vec::new(); pupils + 1];
    for _ in 0..friendships {
        input! { from &mut input, a: with between(1, pupils), b: with between(1, pupils) }
        friends[a].push(b);
        friends[b].push(a);
    }

    let mut teams = vec![NO_TEAM; pupils + 1];
    for pupil in 1..=pupils {
        if teams[pupil] == NO_TEAM && !assign_teams(&friends, &mut teams, pupil) {
            writeln!(output, "IMPOSSIBLE");
            return;
        }
    }
    writeln!(output, "{}", teams[1..].iter().join(" "));
}

/// Gives a team to all who are connected to `start`. It returns `false` if two friends share one.
fn assign_teams(friends: &[Vec<usize>], teams: &mut [u8], start: usize) -> bool {
    let mut queue = Queue::new();
    teams[start] = 1; // A team also marks a pupil as visited.
    queue.push(start);
    while let Some(pupil) = queue.pop() {
        let other_team = if teams[pupil] == 1 { 2 } else { 1 };
        for &friend in &friends[pupil] {
            if teams[friend] == NO_TEAM {
                teams[friend] = other_team;
                queue.push(friend);
            } else if teams[friend] == teams[pupil] {
                return false;
            }
        }
    }
    true
}
