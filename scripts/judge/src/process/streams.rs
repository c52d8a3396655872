//! A program's stdin, stdout and stderr: three files without names, which the tool and its
//! supervisor both have open. Making new ones for each run would take longer than a small run does.

use super::unix;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::fs::FileExt;
use std::process::{Command, Stdio};

pub struct Streams {
    pub stdin: Stream,
    pub stdout: Stream,
    pub stderr: Stream,
    /// The system has no memfd, so a full disk can cut the streams off.
    pub are_on_disk: bool,
}

pub struct Stream(File);

impl Streams {
    /// New ones, which the command gets as its last three arguments.
    pub fn shared_with(supervisor: &mut Command) -> io::Result<Self> {
        let mut are_on_disk = false;
        let mut new = || {
            let file = unix::memfd();
            are_on_disk |= file.is_none();
            file.map_or_else(tempfile::tempfile, Ok)
        };
        let files = [new()?, new()?, new()?];
        let numbers = files.each_ref().map(AsRawFd::as_raw_fd);
        unix::inherit(supervisor.args(numbers.map(|number| number.to_string())), numbers);
        let [stdin, stdout, stderr] = files.map(Stream);
        Ok(Streams { stdin, stdout, stderr, are_on_disk })
    }
}

impl Stream {
    /// Opens a stream in the supervisor, by the file descriptor that it got as an argument.
    pub fn inherited(number: RawFd) -> io::Result<Self> {
        unix::inherited(number).map(Stream)
    }

    pub fn for_program(&self) -> io::Result<Stdio> {
        self.0.try_clone().map(Stdio::from)
    }

    pub fn fill(&mut self, content: &[u8]) -> io::Result<()> {
        self.0.write_all_at(content, 0)?;
        self.0.set_len(content.len() as u64)?;
        self.0.rewind()
    }

    /// A program shares the file's offset, so this tells whether it has read anything.
    pub fn is_unread(&mut self) -> bool {
        self.0.stream_position().is_ok_and(|offset| offset == 0)
    }

    /// It is empty afterwards.
    pub fn take(&mut self) -> io::Result<Vec<u8>> {
        let mut content = Vec::new();
        self.0.rewind()?;
        if self.0.read_to_end(&mut content)? > 0 {
            self.fill(b"")?;
        }
        Ok(content)
    }
}
