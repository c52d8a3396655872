//! Two waits of a learner, in a copy of the checkout: for her lesson, and for an endless loop's verdict.

mod timing;

use rexpect::session::{PtySession, spawn_command};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use timing::{by_the_clock, compiler, cpu_of_children, succeed, summary};

const ENDLESS: &str = "#include <iostream>\nint main() { for (volatile int i = 0; i == 0;) {} }\n";
/// That of the first lesson.
const TIME_LIMIT_SECONDS: f64 = 1.0;
const CLOCK_TICKS_PER_SECOND: f64 = 100.0;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let mut copy = Command::new("git");
    copy.current_dir("../..").args(["checkout-index", "--all"]);
    succeed(copy.arg(format!("--prefix={}/", folder.path().display())));
    std::env::set_current_dir(&folder).unwrap();

    finish_all_lessons_but_the_last();
    println!("seconds of CPU to open the last lesson and quit, in a new clone");
    println!("  {}", summary(opening));
    fs::remove_dir_all("practice").unwrap();
    println!("from saving an endless loop to its verdict, over the time limit plus `g++ -O2`");
    println!("  {}", endless_loop());
}

fn finish_all_lessons_but_the_last() {
    let _ = fs::remove_dir_all("practice");
    fs::create_dir("practice").unwrap();
    let lesson_in = |folder: &Path| {
        let manifest: toml::Table =
            fs::read_to_string(folder.join("Cargo.toml")).ok()?.parse().ok()?;
        let number = manifest["package"]["metadata"]["judge"].get("lesson")?.as_integer()?;
        let file = format!("practice/{number:02}-{}.cpp", folder.file_name()?.display());
        Some((file, folder.join("solution.cpp")))
    };
    let folders = fs::read_dir("problems").unwrap().flatten();
    let mut lessons = Vec::from_iter(folders.filter_map(|entry| lesson_in(&entry.path())));
    lessons.sort();
    lessons.pop();
    for (file, solution) in lessons {
        fs::copy(solution, file).unwrap();
    }
}

fn opening() -> f64 {
    let _ = fs::remove_dir_all("target");
    let before = cpu_of_children("self").expect("this needs Linux");
    quit(learn());
    (cpu_of_children("self").unwrap() - before) / CLOCK_TICKS_PER_SECOND
}

fn endless_loop() -> String {
    let (mut session, mut saves) = (learn(), 0);
    let file = fs::read_dir("practice").unwrap().next().unwrap().unwrap().path();
    let ratios = summary(|| {
        saves += 1;
        let program = format!("{ENDLESS}int save = {saves};\n");
        fs::write("plain.cpp", &program).unwrap();
        let allowed = TIME_LIMIT_SECONDS + by_the_clock(&mut compiler("plain.cpp", "plain"));
        let start = Instant::now();
        fs::write(&file, program).unwrap();
        session.exp_string("TLE (out of time)").unwrap();
        start.elapsed().as_secs_f64() / allowed
    });
    quit(session);
    ratios
}

/// Starts `judge learn` in a terminal, and waits for the lesson.
fn learn() -> PtySession {
    let mut tool = Command::new(env!("CARGO_BIN_EXE_judge"));
    tool.args(["learn", "--in=cpp"]).env("LANGUAGE", "en").env_remove("CARGO_TARGET_DIR");
    let mut session = spawn_command(tool, Some(60_000)).unwrap();
    session.exp_string("Write your program in").unwrap();
    session
}

fn quit(mut session: PtySession) {
    session.send("q").and_then(|_| session.flush()).unwrap();
    session.exp_eof().unwrap();
    session.process().wait().unwrap();
}
