//! A solution and an interactor, each reading what the other writes.
//!
//! The supervisor passes their words on itself, to keep the last of them and to see them stop.

use super::limits::{End, Limits, Usage};
use super::running::{Running, TICK};
use super::unix;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::io::{Read, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

/// About so many bytes of the end of a dialogue are kept.
const KEPT: usize = 4096;
/// The longest that both may wait for each other, which is well within any usual time limit.
const DEADLOCK_MS: u64 = 500;

#[derive(Deserialize, Serialize)]
pub struct Dialogue {
    pub solution: Usage,
    pub interactor: Usage,
    /// The interactor came to its end by itself, and not because the solution had failed.
    pub interactor_ended_first: bool,
    /// The last lines of the dialogue, each after the name of who wrote it.
    pub last_lines: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Solution,
    Interactor,
}

#[derive(Default)]
struct Transcript {
    last_lines: Vec<u8>,
    last_writer: Option<Side>,
    bytes: usize,
}

impl Transcript {
    fn add(&mut self, side: Side, words: &[u8]) {
        self.bytes += words.len();
        for line in words[words.len().saturating_sub(KEPT)..].split_inclusive(|&byte| byte == b'\n')
        {
            let is_in_line = self.last_lines.last().is_some_and(|&byte| byte != b'\n');
            if self.last_writer.replace(side) != Some(side) || !is_in_line {
                self.last_lines.extend(is_in_line.then_some(b'\n'));
                self.last_lines.extend(if side == Side::Solution {
                    b"you    "
                } else {
                    b"judge  "
                });
            }
            self.last_lines.extend(line);
        }
        if self.last_lines.len() > 2 * KEPT {
            self.last_lines.drain(..self.last_lines.len() - KEPT);
        }
    }
}

/// Runs the two until both have ended. `is_abandoned` tells when nobody waits for that any more.
pub fn hold(
    commands: [(Command, Limits); 2],
    accepting_status: i32,
    is_abandoned: impl Fn() -> bool,
) -> Result<Dialogue> {
    let (sender, ends) = mpsc::channel();
    let start = |(mut command, limits): (Command, Limits), side| {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        Running::start(command, limits, true).map(|running| running.telling(sender.clone(), side))
    };
    let [solution, interactor] = commands;
    let quiet_ticks = (solution.1.time_ms / 2).clamp(100, DEADLOCK_MS) / TICK.as_millis() as u64;
    let mut interactor = start(interactor, Side::Interactor)?;
    let mut solution = start(solution, Side::Solution).inspect_err(|_| interactor.stop(None))?;

    let transcript = Arc::new(Mutex::new(Transcript::default()));
    let bytes_so_far = || transcript.lock().unwrap_or_else(PoisonError::into_inner).bytes;
    let input_of = |it: &mut Running| it.child.stdin.take().map(Arc::new).expect("stdin is piped");
    let (to_solution, to_interactor) = (input_of(&mut solution), input_of(&mut interactor));
    let relays = [
        relay(Side::Solution, solution.child.stdout.take(), to_interactor.clone(), &transcript),
        relay(Side::Interactor, interactor.child.stdout.take(), to_solution, &transcript),
    ];

    // The interactor learns that the solution has ended only once it has dealt with all that was
    // said. So if it rejects a move, that is the verdict, and not the crash that follows from it.
    let mut to_interactor = Some(to_interactor);
    let (mut solution_ended, mut interactor_ended, mut interactor_ended_first) =
        (false, false, false);
    let (mut quiet, mut bytes) = (0, 0);
    while !(solution_ended && interactor_ended || is_abandoned()) {
        match ends.recv_timeout(TICK) {
            Ok(Side::Solution) => (solution_ended, quiet) = (true, 0),
            Ok(Side::Interactor) => {
                (interactor_ended, interactor_ended_first) = (true, to_interactor.is_some());
                if !unix::has_ended_with(unix::Process::from(&interactor.child), accepting_status) {
                    solution.stop(None);
                }
            }
            Err(_) => {
                let interactor_works = !interactor_ended && interactor.look(!solution_ended);
                let solution_works = !solution_ended && solution.look(interactor_works);
                let is_silent = std::mem::replace(&mut bytes, bytes_so_far()) == bytes;
                quiet =
                    if is_silent && !interactor_works && !solution_works { quiet + 1 } else { 0 };
                if solution_ended && quiet >= 2 {
                    to_interactor = None;
                } else if quiet >= quiet_ticks && !interactor_ended {
                    solution.stop(Some(End::Deadlock));
                }
            }
        }
    }

    let (solution, interactor) = (solution.finish(), interactor.finish());
    unix::end_orphans();
    relays.into_iter().for_each(|relay| drop(relay.join()));
    let last_lines =
        std::mem::take(&mut transcript.lock().unwrap_or_else(PoisonError::into_inner).last_lines);
    Ok(Dialogue {
        solution: solution?,
        interactor: interactor?,
        interactor_ended_first,
        last_lines,
    })
}

fn relay(
    side: Side,
    from: Option<ChildStdout>,
    to: Arc<ChildStdin>,
    transcript: &Arc<Mutex<Transcript>>,
) -> JoinHandle<()> {
    let transcript = transcript.clone();
    thread::spawn(move || {
        let (Some(mut from), mut buffer) = (from, vec![0; 1 << 16]) else { return };
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            transcript.lock().unwrap_or_else(PoisonError::into_inner).add(side, &buffer[..count]);
            // If the reader has gone, the writer still goes on to its own end.
            let _ = (&*to).write_all(&buffer[..count]);
        }
    })
}
