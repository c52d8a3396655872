//! Single keys from the terminal.
//!
//! The terminal is raw only while a key is being waited for, and the library restores it before it
//! passes on a Ctrl-C. So whoever ends the program right after a key leaves it as it was.

use console::{Key, Term};
use std::io::IsTerminal;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

pub struct Keys {
    /// The channel from the thread that waits for the next key, if there is such a thread.
    next: Option<Receiver<char>>,
}

impl Keys {
    /// Returns `None` unless stdin and stdout are a terminal.
    pub fn of_terminal() -> Option<Self> {
        let is_attended = std::io::stdin().is_terminal() && std::io::stdout().is_terminal();
        is_attended.then_some(Keys { next: None })
    }

    pub fn wait(&mut self) -> char {
        self.within(Duration::MAX).unwrap_or('q')
    }

    /// Waits for a key, and returns it in lower case. Ctrl-D and a closed terminal give `q`.
    pub fn within(&mut self, time: Duration) -> Option<char> {
        let next = self.next.get_or_insert_with(|| {
            let (sender, receiver) = channel();
            std::thread::spawn(move || sender.send(read_key()));
            receiver
        });
        let key = match next.recv_timeout(time) {
            Err(RecvTimeoutError::Timeout) => return None,
            received => received.unwrap_or('q'),
        };
        self.next = None;
        Some(key)
    }
}

fn read_key() -> char {
    loop {
        match Term::stdout().read_key() {
            Ok(Key::Char('\u{4}')) | Err(_) => return 'q',
            Ok(Key::Char(letter)) => return letter.to_ascii_lowercase(),
            Ok(Key::Enter) => return '\n',
            Ok(_) => {}
        }
    }
}
