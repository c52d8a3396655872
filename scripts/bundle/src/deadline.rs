//! The bound on the bundler's own work, so that a crate which is too much gets a refusal.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};

/// An ordinary program takes a second or two. Cargo's build of the libraries is not counted.
const TIME_ALLOWED: Duration = Duration::from_secs(50);

/// The moment at which the bundler gives up.
#[derive(Clone, Copy)]
pub struct Deadline {
    start: Instant,
    allowed: Duration,
}

/// How a command ended.
pub struct Ending {
    pub succeeded: bool,
    pub stderr: String,
}

impl Deadline {
    pub fn start() -> Self {
        Self::after(TIME_ALLOWED)
    }

    pub fn after(allowed: Duration) -> Self {
        Deadline { start: Instant::now(), allowed }
    }

    /// Fails once the time is up.
    pub fn check(self) -> Result<()> {
        if self.start.elapsed() < self.allowed { Ok(()) } else { Err(self.missed()) }
    }

    fn missed(self) -> anyhow::Error {
        anyhow!("it is too much code to reduce in {} s", self.allowed.as_secs())
    }

    /// Runs a command on `input`, and ends it when the time is up.
    pub fn run(self, command: &mut Command, input: &str) -> Result<Ending> {
        let name = command.get_program().display().to_string();
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.spawn().with_context(|| format!("cannot run {name}"))?;
        let (mut stdin, mut stderr) = child.stdin.take().zip(child.stderr.take()).expect("piped");
        let input = input.to_owned();
        // A command that stops reading early explains itself on stderr.
        std::thread::spawn(move || stdin.write_all(input.as_bytes()));
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            let mut said = Vec::new();
            sender.send(stderr.read_to_end(&mut said).map(|_| said))
        });
        let Ok(said) = receiver.recv_timeout(self.allowed.saturating_sub(self.start.elapsed()))
        else {
            child.kill()?;
            child.wait()?;
            return Err(self.missed());
        };
        let succeeded = child.wait()?.success();
        Ok(Ending { succeeded, stderr: String::from_utf8_lossy(&said?).into_owned() })
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_ended_when_the_time_is_up() {
        let ending = Deadline::after(Duration::ZERO).run(Command::new("sleep").arg("1000"), "");
        assert_eq!(ending.err().unwrap().to_string(), "it is too much code to reduce in 0 s");
    }

    #[test]
    fn a_command_that_ends_in_time_is_heard() {
        let mut echo = Command::new("sh");
        let ending = Deadline::start().run(echo.args(["-c", "cat >&2; exit 1"]), "said").unwrap();
        assert_eq!((ending.succeeded, ending.stderr.as_str()), (false, "said"));
    }
}
