//! Single keys from the terminal, which is put back as it was however the tool ends or is suspended.

use super::unix;
use std::io::{self, IsTerminal, Read};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const SIGNALS: [i32; 5] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT, libc::SIGTSTP];
const CTRL_D: u8 = 4;
const CTRL_Z: u8 = 26;
const ESCAPE: u8 = 27;

static ORIGINAL: OnceLock<libc::termios> = OnceLock::new();
/// Whether the terminal is meant to be in cbreak mode now.
static TAKES_KEYS: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    /// A letter, in lower case, or a digit.
    Char(char),
    Enter,
    Backspace,
    /// Ctrl-D, or a terminal that has gone.
    End,
}

pub struct Terminal {
    /// Until then, an Enter that comes as the next key is dropped.
    drops_enter_until: Option<Instant>,
}

impl Terminal {
    /// Returns `None` unless stdin and stdout are a terminal.
    pub fn open() -> Option<Self> {
        // SAFETY: all zeros is a valid termios, and the pointer is to a local.
        let (mut settings, is_attended) =
            (unsafe { std::mem::zeroed() }, io::stdout().is_terminal());
        if !is_attended || unsafe { libc::tcgetattr(0, &mut settings) } != 0 {
            return None;
        }
        ORIGINAL.get_or_init(|| settings);
        for signal in SIGNALS {
            // SAFETY: the handler makes only calls that are safe in one. An ignored signal stays so.
            unsafe {
                if libc::signal(signal, on_signal as *const () as _) == libc::SIG_IGN {
                    libc::signal(signal, libc::SIG_IGN);
                }
            }
        }
        take_keys(true);
        Some(Terminal { drops_enter_until: None })
    }

    /// Returns `None` if no key comes in time, and for a key such as F2, which is an escape sequence.
    pub fn key(&mut self, timeout: Duration) -> Option<Key> {
        let (byte, deadline) = (next_byte(timeout)?, self.drops_enter_until.take());
        match byte {
            b'\n' | b'\r' if deadline.is_some_and(|it| Instant::now() < it) => {}
            CTRL_D => return Some(Key::End),
            b'\n' | b'\r' => return Some(Key::Enter),
            8 | 127 => return Some(Key::Backspace),
            byte if byte.is_ascii_alphanumeric() => {
                return Some(Key::Char(byte.to_ascii_lowercase().into()));
            }
            ESCAPE => while next_byte(Duration::from_millis(20)).is_some_and(|it| it != CTRL_D) {},
            // If the terminal sent the signal, the shell could take over before this had restored it.
            CTRL_Z => {
                set_mode(false);
                // SAFETY: no memory is involved.
                unsafe { libc::kill(0, libc::SIGTSTP) };
            }
            _ => {}
        }
        None
    }

    /// One key has answered a question. Many people press Enter after it, which must not answer the next.
    pub fn drop_following_enter(&mut self) {
        self.drops_enter_until = Some(Instant::now() + Duration::from_secs(2));
    }

    /// Reads lines, with the terminal's own editing, until Ctrl-D.
    pub fn text(&mut self) -> io::Result<Vec<u8>> {
        let mut text = Vec::new();
        take_keys(false);
        let read = io::stdin().read_to_end(&mut text);
        take_keys(true);
        read.map(|_| text)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        take_keys(false);
    }
}

/// It reads no further ahead, since a buffer would hide bytes from `poll`.
fn next_byte(timeout: Duration) -> Option<u8> {
    let mut byte = CTRL_D;
    // SAFETY: the pointer is to one local byte.
    unix::is_readable(&io::stdin(), timeout)
        .then(|| unsafe { libc::read(0, (&raw mut byte).cast(), 1) })?;
    Some(byte)
}

fn take_keys(takes_keys: bool) {
    TAKES_KEYS.store(takes_keys, Relaxed);
    set_mode(takes_keys);
}

fn set_mode(is_cbreak: bool) {
    let Some(mut settings) = ORIGINAL.get().copied() else { return };
    if is_cbreak {
        settings.c_lflag &= !(libc::ICANON | libc::ECHO);
        settings.c_cc[libc::VSUSP] = libc::_POSIX_VDISABLE;
        (settings.c_cc[libc::VMIN], settings.c_cc[libc::VTIME]) = (1, 0);
    }
    // SAFETY: the pointer is to a local.
    unsafe { libc::tcsetattr(0, libc::TCSANOW, &settings) };
}

/// Restores the terminal, and then lets the signal take its course.
extern "C" fn on_signal(signal: i32) {
    // SAFETY: all zeros is a valid sigset_t, and the pointers are to locals.
    unsafe {
        // In the background, the terminal's settings are the shell's.
        let foreground = libc::tcgetpgrp(0);
        if foreground == libc::getpgrp() || foreground < 0 {
            set_mode(false);
        }
        let mut only = std::mem::zeroed();
        libc::sigemptyset(&mut only);
        libc::sigaddset(&mut only, signal);
        libc::signal(signal, libc::SIG_DFL);
        libc::pthread_sigmask(libc::SIG_UNBLOCK, &only, std::ptr::null_mut());
        libc::raise(signal);
        // Only a process that was suspended gets here, when it goes on.
        libc::signal(signal, on_signal as *const () as _);
    }
    set_mode(TAKES_KEYS.load(Relaxed));
}
