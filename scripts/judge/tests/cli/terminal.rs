//! The loop of `judge learn`, through a pseudo-terminal.

use crate::folder::Folder;
use crate::learning::{FILE, RIGHT, course};
use rexpect::session::{PtySession, spawn_command};
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

const KEYS: &str = "[q]uit";

/// A shell with job control, in which `learn` has been started.
struct Terminal {
    shell: PtySession,
    settings: String,
}

impl Terminal {
    fn start(folder: &Folder, locale: &str) -> Self {
        let tool = folder.command(&[]);
        let mut shell = Command::new("sh");
        shell.current_dir(folder.path("")).arg("-i").env("JUDGE_TOOL", tool.get_program());
        shell.envs(tool.get_envs().flat_map(|(name, value)| Some((name, value?))));
        shell.env_remove("LANGUAGE").env("LC_ALL", locale).env("PS1", "ready$ ");
        shell.env("NO_COLOR", "1").env("TERM", "xterm");
        // A test run that was started in the background ignores these keys, and its children would too.
        // SAFETY: `signal` may be called between fork and exec.
        unsafe {
            shell.pre_exec(|| {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                libc::signal(libc::SIGTSTP, libc::SIG_DFL);
                Ok(())
            })
        };
        // The time is there to turn a hang into a failure.
        let shell = spawn_command(shell, Some(120_000)).unwrap();
        let mut terminal = Terminal { shell, settings: String::new() };
        terminal.settings = terminal.settings_at_prompt();
        terminal.press(
            "stty rows 24 columns 80; sh -c 'echo $$ > pid; exec \"$JUDGE_TOOL\" learn'\n",
            "",
        );
        terminal
    }

    fn settings_at_prompt(&mut self) -> String {
        self.wait_for("ready$ ");
        self.press("echo \"<$(stty -g)>\"\n", "");
        let settings = self.shell.exp_regex("<[^$>]*>").unwrap().1;
        self.wait_for("ready$ ");
        settings
    }

    #[track_caller]
    fn assert_restored(&mut self) {
        assert_eq!(self.settings_at_prompt(), self.settings);
    }

    /// Returns what comes before the text.
    #[track_caller]
    fn wait_for(&mut self, text: &str) -> String {
        // The library reads each byte as a character.
        self.shell.exp_string(&String::from_iter(text.bytes().map(char::from))).unwrap()
    }

    #[track_caller]
    fn press(&mut self, keys: &str, reply: &str) -> String {
        self.shell.send(keys).unwrap();
        self.shell.flush().unwrap();
        self.wait_for(reply)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // An interactive shell ignores the signal that the library would send.
        let _ = self.shell.process_mut().kill(rexpect::process::Signal::SIGHUP);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_learner_fails_takes_a_hint_passes_and_finishes_the_course() {
    let folder = course();
    let mut terminal = Terminal::start(&folder, "C");
    terminal.wait_for("[4] Python");
    assert!(terminal.press("4", KEYS).contains("Add two numbers."));
    assert!(folder.read(FILE).contains("# Their sum.\n"));

    folder.write(FILE, "print(0)\n");
    terminal.wait_for("WA (wrong answer) on sample-1");
    terminal.wait_for(KEYS);
    // F2 ends with a Q.
    assert!(!terminal.press("\x1bOQ", "").contains("ready"));
    std::thread::sleep(Duration::from_millis(200));
    assert!(!terminal.press("h", "Read both.").contains("Use"));
    terminal.press("l", ">  1  begun  Adding");
    terminal.wait_for("More adding  Twos");

    terminal.press("i", "Ctrl-D");
    terminal.press("20 22\n\x04", "a right answer:\r\n      42");
    terminal.wait_for(KEYS);

    // Many editors save into another file, and rename it.
    folder.write("practice/.saving", RIGHT);
    fs::rename(folder.path("practice/.saving"), folder.path(FILE)).unwrap();
    for part in ["Lesson 1 is done", "solution.cpp", "uva is stricter", "PE (", "Press n"] {
        terminal.wait_for(part);
    }
    terminal.press("7\n", "There is no lesson 7");
    terminal.press("2\n", "Lesson 2 of 2: More adding");
    terminal.press("l", "1  done   Adding");
    terminal.press("n", "This is the last lesson. Still to do: 2");
    folder.write("practice/02-more.py", RIGHT);
    assert!(!terminal.wait_for("you have finished the course").contains("Press n"));
    terminal.press("b", "Lesson 1 of 2");
    terminal.press("q", "");
    terminal.assert_restored();
    assert_eq!(folder.list("practice"), ["01-sum.py", "02-more.py"]);
    assert_eq!(folder.read(FILE), RIGHT);
}

#[test]
#[ignore = "needs Python"]
fn a_save_or_a_key_ends_an_endless_run() {
    let folder = course();
    let manifest = folder.read("problems/sum/Cargo.toml") + "\ntime-limit-ms = 600000";
    folder.write("problems/sum/Cargo.toml", manifest);
    let started = folder.path("started");
    folder.write(FILE, format!("open({started:?}, 'w')\nwhile True: pass"));
    let wait_for_start = || {
        while fs::remove_file(&started).is_err() {
            std::thread::sleep(Duration::from_millis(20));
        }
    };
    let mut terminal = Terminal::start(&folder, "C");
    terminal.press("", KEYS);
    terminal.press("1\n", "Testing");
    wait_for_start();
    terminal.press("h", "The test was stopped");
    terminal.press("\n", "Testing");
    wait_for_start();
    folder.write(FILE, RIGHT);
    terminal.wait_for("Lesson 1 is done");
}

#[test]
#[ignore = "needs gcc"]
fn the_list_follows_a_header_that_an_earlier_lesson_includes() {
    let folder = course();
    folder.write(
        "practice/01-sum.c",
        "#include <stdio.h>\n#include \"common.h\"\nint main(void) { return !puts(SUM); }",
    );
    folder.write("practice/common.h", "#define SUM \"3\"");
    let mut terminal = Terminal::start(&folder, "C");
    assert!(!terminal.wait_for("Lesson 2 of 2").contains("Checking"));
    terminal.wait_for("Checking your lesson 1");
    terminal.press("l", "1  done ");
    folder.write("practice/common.h", "#define SUM \"four\"");
    terminal.wait_for("Your lesson 1 does not pass now");
    terminal.press("l", "1  begun");
}

#[test]
fn the_terminal_is_restored_however_the_loop_is_left() {
    let folder = course();
    folder.write("practice/01-sum.c", include_str!("../../assets/practice/skeleton.c"));
    for keys in ["\x03", "\x04"] {
        let mut terminal = Terminal::start(&folder, "C");
        terminal.wait_for(KEYS);
        terminal.press(keys, "");
        terminal.assert_restored();
    }
    let mut terminal = Terminal::start(&folder, "C");
    terminal.wait_for(KEYS);
    terminal.press("\x1a", "");
    terminal.assert_restored();
    terminal.press("fg\n", "learn");
    terminal.press("h", "Read both.");
    assert!(Command::new("kill").arg(folder.read("pid").trim()).status().unwrap().success());
    terminal.assert_restored();
}

#[test]
fn where_the_locale_names_no_language_it_is_asked_for_once() {
    let folder = course();
    let mut terminal = Terminal::start(&folder, "C.UTF-8");
    terminal.wait_for("[2] 中文");
    terminal.press("2\n", "哪种编程语言");
    terminal.press("4\n", "[q]退出");
    assert_eq!(folder.list("practice"), ["01-sum.py"]);
    assert!(!Terminal::start(&folder, "C.UTF-8").wait_for("第 1 课").contains("English"));
    let hint = folder.command(&["hint", "1"]).env("LC_ALL", "C.UTF-8").output().unwrap();
    assert!(String::from_utf8(hint.stdout).unwrap().contains("两个都要读。"));
    folder.judge(0, &["hint", "1"]).says("Read both.");
}

#[test]
fn a_list_that_is_taller_than_the_screen_comes_in_parts() {
    let folder = course();
    for number in 3..=30 {
        let manifest = folder
            .read("problems/more/Cargo.toml")
            .replace("lesson = 2", &format!("lesson = {number}"));
        folder.write(
            &format!("problems/p{number}/Cargo.toml"),
            manifest.replace("more", &format!("p{number}")),
        );
        folder.write(&format!("problems/p{number}/src/main.rs"), "");
        folder.write(&format!("problems/p{number}/README.md"), "# Later\n");
    }
    let mut terminal = Terminal::start(&folder, "C");
    terminal.wait_for("[4] Python");
    terminal.press("4", KEYS);
    let [first, second] = [(); 2].map(|()| terminal.press("l", "Press l again"));
    assert!(
        first.contains(">  1 ") && first.contains(" 15 ") && !first.contains(" 16 "),
        "{first}"
    );
    assert!(
        second.contains(" 16 ") && second.contains(" 30 ") && !second.contains(" 15 "),
        "{second}"
    );
}
