//! From nothing to a file to submit, as a new user would go, starting from a copy of this checkout.

use crate::support::{
    Outcome, cargo, inputs, judge, lessons, read, root, run, slugs, solve, succeed, target,
};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::TempDir;

const MAZE: &str = "3 4\nS.#G\n#.#.\n....\n";
const ON_BFS_KIT: &str = r##"use bfs_kit::{directions::FOUR, Bfs, Grid};
use itertools::Itertools;
use proconio::{input, marker::Bytes};

fn main() {
    input! { rows: usize, _: usize, characters: [Bytes; rows] }
    let maze = Grid::from_lines(&characters, b'#');
    let moves = maze.moves(FOUR);
    let starts = maze.iter().positions(|&character| character == b'S');
    let steps = Bfs::dense(maze.len()).distance(starts, |&cell| maze[cell] == b'G', |&cell, queue| {
        moves.from(cell).filter(|&to| maze[to] != b'#').for_each(|to| queue.push(to));
    });
    println!("{}", steps.map_or(-1, i64::from));
}
"##;

/// A user's machine: a git repository of the files as they are now, and an empty folder.
struct Machine {
    home: TempDir,
    /// The journeys share their builds, so they take turns.
    _turn: MutexGuard<'static, ()>,
}

impl Machine {
    fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let machine = Machine { home: tempfile::tempdir().unwrap(), _turn };
        let origin = machine.path("origin");
        let list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
        let files = succeed(Command::new("git").current_dir(root()).args(list));
        for file in files.split('\0').filter(|file| root().join(file).is_file()) {
            fs::create_dir_all(origin.join(file).parent().unwrap()).unwrap();
            fs::copy(root().join(file), origin.join(file)).unwrap();
        }
        machine.run("origin", "git init --quiet");
        machine.run("origin", "git add --all");
        machine.run("origin", "git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm copy");
        fs::create_dir(machine.path("contest")).unwrap();
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn url(&self) -> String {
        format!("file://{}", self.path("origin").display())
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn command(&self, folder: &str, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command
            .args(words)
            .current_dir(self.path(folder))
            .env_remove("MAKEFLAGS")
            .env_remove("MAKELEVEL");
        command.env(
            "PATH",
            format!("{}:{}", self.path("bin").display(), std::env::var("PATH").unwrap()),
        );
        command
            .env("CARGO_INSTALL_ROOT", self.home.path())
            .env("XDG_CACHE_HOME", target().join("journeys-cache"));
        command.env("CARGO_TARGET_DIR", target().join("journeys"));
        command
    }

    #[track_caller]
    fn run(&self, folder: &str, line: &str) -> String {
        succeed(&mut self.command(folder, line))
    }

    /// Runs this checkout's tool in the copy, which saves building it again there.
    #[track_caller]
    fn judge(&self, arguments: &str) -> String {
        succeed(&mut self.tool(arguments))
    }

    fn tool(&self, arguments: &str) -> Command {
        let mut tool = judge(&arguments.split(' ').collect::<Vec<_>>());
        tool.current_dir(self.path("origin")).env("CARGO_TARGET_DIR", target().join("journeys"));
        tool
    }

    /// Puts the problems and pairs of a commit in the place of today's.
    fn go_back_to(&self, commit: &str) {
        let mut archive = Command::new("git");
        archive.current_dir(root()).args(["archive", "--output"]).arg(self.path("old.tar"));
        succeed(archive.args([commit, "problems", "judge-data"]));
        self.run("origin", "rm -r problems judge-data");
        self.run("origin", "tar -xmf ../old.tar");
    }

    /// Tests and bundles `a.rs` with the installed tool.
    fn submit_loose_file(&self, source: &str) {
        self.write("contest/a.rs", source);
        self.write("contest/a.in", MAZE);
        self.write("contest/a.out", "7\n");
        assert!(self.run("contest", "judge test a.rs").ends_with("1 passed, 0 failed\n"));
        self.run("contest", "judge bundle a.rs --judge codeforces");
        self.run("contest", "judge bundle a.rs --judge poj");
        self.solves_the_maze("contest", "rustc -O --edition 2021 dist/codeforces/a.rs");
        self.solves_the_maze("contest", "cc -O2 dist/poj/a.c");
    }

    /// Takes a package with its own library, and two awkward files, through the installed tool.
    fn submit_contest_work(&self) {
        let exports = root().join("tests/exports");
        let files =
            ["package", "large/.", "both/easy-ext.rs", "both/easy-ext.in", "both/easy-ext.out"];
        succeed(self.command("contest", "cp -R").args(files.map(|it| exports.join(it))).arg("."));

        let package = "contest/package/contest";
        assert!(self.run(package, "judge test src/bin/a.rs").contains("(as on atcoder)"));
        let said = self.run(package, "judge bundle src/bin/a.rs --judge codeforces");
        assert!(said.starts_with("dist/codeforces/a.rs") && said.contains("passes its pair"));
        assert_eq!(self.run(package, "ls -A"), "Cargo.lock\nCargo.toml\ndist\nsrc\ntestcases\n");

        for to in ["codeforces", "poj"] {
            let said = self.run("contest", &format!("judge bundle easy-ext.rs --judge {to}"));
            assert!(said.contains("passes its pair"), "{said}");
        }
        let too_big = "judge bundle too-big.rs --judge codeforces";
        let Outcome { status, stderr, .. } = run(&mut self.command("contest", too_big), "");
        assert!(status == Some(1) && stderr.contains(": im-rc 2") && stderr.contains("--in c"));
        let said = self.run("contest", &format!("{too_big} --in c"));
        assert!(said.starts_with("dist/codeforces/too-big.c") && said.contains("of 256 MB"));
    }

    /// Sends a listener one problem for POJ, whose sample is the maze, and gives its reply.
    fn receive_the_maze(&self, folder: &str, listen: &str) -> String {
        let mut listen = self.command(folder, listen);
        let mut listener = listen.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines =
            BufReader::new(listener.stdout.take().unwrap()).lines().map_while(Result::ok);
        let received = lines.next().and_then(|greeting| {
            let mut stream = TcpStream::connect(greeting.split([' ', ';']).nth(2)?).ok()?;
            let tests = format!(r#"[{{"input": {MAZE:?}, "output": "7\n"}}]"#);
            let body = format!(
                r#"{{"name": "Maze", "url": "http://poj.org/problem?id=9999", "timeLimit": 1000, "memoryLimit": 65, "tests": {tests}}}"#
            );
            write!(stream, "POST / HTTP/1.1\r\nContent-Length: {}\r\n\r\n{body}", body.len()).ok()?;
            lines.next()
        });
        listener.kill().unwrap();
        listener.wait().unwrap();
        received.unwrap()
    }

    fn solves_the_maze(&self, folder: &str, compile: &str) {
        succeed(self.command(folder, compile).arg("-o").arg(self.path("program")));
        assert_eq!(run(&mut Command::new(self.path("program")), MAZE), Outcome::clean("7\n"));
    }

    /// Builds a package of the user's own that depends on bfs-kit from this source.
    fn depends_on_bfs_kit(&self, source: &str) {
        self.run("", "cargo new --quiet --vcs none mine");
        self.run("mine", &format!("cargo add bfs-kit {source}"));
        self.run("mine", "cargo add proconio@0.5 itertools@0.14");
        self.write("mine/src/main.rs", ON_BFS_KIT);
        assert_eq!(
            run(&mut self.command("mine", "cargo run --quiet"), MAZE),
            Outcome::clean("7\n")
        );
    }
}

#[test]
#[ignore = "slow; needs git and the wasm target"]
fn install_from_git_then_paste_a_template_test_it_and_bundle_it() {
    let machine = Machine::new();
    machine.run(
        "contest",
        &format!("cargo install --locked --debug --git {} judge uva-532", machine.url()),
    );
    machine.submit_loose_file(&machine.run("contest", "judge template grid"));
    machine.submit_loose_file(ON_BFS_KIT);
    machine.submit_contest_work();
    crate::packages::each_gives_its_right_result(|| machine.command("", "judge"));

    let sample = &inputs("uva-532")[0];
    assert_eq!(run(&mut machine.command("contest", "uva-532"), sample), solve("uva-532", sample));
    machine.depends_on_bfs_kit(&format!("--git {}", machine.url()));
}

#[test]
#[ignore = "slow; needs git and the wasm target"]
fn install_from_packages() {
    let machine = Machine::new();
    let names = ["bfs-kit", "judge-bundle", "judge-compare", "judge-to-c", "judge"];
    let mut package = cargo(&machine.path("origin"));
    package.args(["package", "--no-verify", "--target-dir"]).arg(machine.path("packed"));
    succeed(package.args(names.map(|name| format!("--package={name}"))));

    let unpacked = |name| machine.path(&format!("{name}-{}", env!("CARGO_PKG_VERSION")));
    for name in names {
        machine.run(
            "",
            &format!("tar -xzf packed/package/{name}-{}.crate", env!("CARGO_PKG_VERSION")),
        );
    }
    fs::remove_dir_all(machine.path("origin")).unwrap();
    // The unpacked archives stand in for a registry.
    let patch = |name: &str, path: &Path| format!("--config=patch.crates-io.{name}.path={path:?}");
    let mut install = machine.command("", "cargo install --locked --debug --path");
    succeed(
        install
            .arg(unpacked("judge"))
            .args(names[..4].iter().map(|name| patch(name, &unpacked(name)))),
    );
    machine.submit_loose_file(ON_BFS_KIT);
    machine.submit_contest_work();
    machine.depends_on_bfs_kit(&format!("--path {}", unpacked("bfs-kit").display()));
}

#[test]
#[ignore = "slow; needs git and the wasm target"]
fn clone_then_receive_a_problem_solve_it_test_it_and_bundle_it() {
    let machine = Machine::new();
    machine.run("", &format!("git clone --quiet {} clone", machine.url()));

    // Not through make, which would not pass the kill on. cargo becomes the tool.
    let received = machine.receive_the_maze("clone", "cargo judge listen --port 0");
    assert!(received.starts_with("problems/poj-9999/src/main.rs"));

    let unsolved = run(&mut machine.command("clone", "make test P=poj-9999"), "");
    assert!(unsolved.stdout.ends_with("0 passed, 1 failed\n"), "{unsolved:?}");
    machine.write("clone/problems/poj-9999/src/main.rs", ON_BFS_KIT);
    assert!(machine.run("clone", "make test P=poj-9999").ends_with("1 passed, 0 failed\n"));
    assert_eq!(
        run(&mut machine.command("clone", "make run P=poj-9999"), MAZE),
        Outcome::clean("7\n")
    );
    assert!(machine.run("clone", "make bundle P=poj-9999").contains("problem_id=9999"));
    machine.solves_the_maze("clone", "cc -O2 dist/poj/poj-9999.c");
}

#[test]
#[ignore = "slow; needs git and the wasm target"]
fn receive_a_problem_in_an_empty_folder_solve_it_test_it_and_bundle_it() {
    let machine = Machine::new();
    fs::create_dir(machine.path("bin")).unwrap();
    std::os::unix::fs::symlink(judge(&[]).get_program(), machine.path("bin/judge")).unwrap();
    assert!(
        machine.receive_the_maze("contest", "judge listen --port 0").starts_with("poj-9999.rs")
    );

    let unsolved = run(&mut machine.command("contest", "judge test poj-9999.rs"), "");
    assert!(unsolved.stdout.ends_with("0 passed, 1 failed\n"), "{unsolved:?}");
    machine.write("contest/poj-9999.rs", ON_BFS_KIT);
    assert!(machine.run("contest", "judge test poj-9999.rs").contains("of 1000 ms"));
    let said = machine.run("contest", "judge bundle poj-9999.rs");
    let parts = ["passes its pair", "problem_id=9999", "a limit of 64 MB"];
    assert!(parts.iter().all(|part| said.contains(part)), "{said}");
    machine.solves_the_maze("contest", "cc -O2 dist/poj/poj-9999.c");
}

#[test]
#[ignore = "slow; needs git, the project's history and the wasm target"]
fn the_problems_of_the_latest_release_still_compile_and_pass() {
    let machine = Machine::new();
    machine.go_back_to("2030cbe");
    let report = machine.judge("check");
    assert!(report.contains("pairs: 175 of 175 passed") && report.contains("stress: 20 of 20"));
    machine.judge("bundle poj-1324 --judge=poj");
    machine.judge("show uva-11624");
    machine.run("origin", "cargo check --quiet --examples --workspace --exclude=judge --exclude=judge-to-c --exclude=judge-bundle");
}

/// Only the latest release's programs must compile, so these problems get today's solutions.
#[test]
#[ignore = "slow; needs git and the project's history"]
fn what_the_first_release_stored_still_opens() {
    let machine = Machine::new();
    machine.go_back_to("d20c5a1");
    for folder in fs::read_dir(machine.path("origin/problems")).unwrap() {
        let folder = folder.unwrap().path();
        let today = root().join("problems").join(folder.file_name().unwrap());
        fs::copy(today.join("reference.rs"), folder.join("src/main.rs")).unwrap();
    }
    assert!(machine.judge("test").ends_with("93 passed, 0 failed\n"));
    machine.judge("stress --count=10 poj-3984");
    machine.judge("bench --count=1 elevator");
}

#[test]
#[ignore = "slow; needs git"]
fn a_shipped_solution_may_be_rewritten_as_an_exercise() {
    let machine = Machine::new();
    for slug in slugs().filter(|&slug| slug != "uva-1599") {
        machine.run("origin", &format!("rm -r problems/{slug}"));
    }
    machine.write("origin/problems/uva-1599/src/main.rs", &read("problems/uva-1599/reference.rs"));
    let report = machine.judge("check");
    assert!(report.ends_with(" passed, 0 failed\n"), "{report}");
}

#[test]
#[ignore = "slow; needs git, g++, Java and Python"]
fn plain_programs_in_three_languages_pass_lessons_and_marking_too_late_is_explained() {
    let machine = Machine::new();
    fs::create_dir(machine.path("origin/practice")).unwrap();
    let learn = |number: usize, ending: &str, program: &str| {
        let file = format!("origin/practice/{number:02}-{}.{ending}", lessons()[number - 1]);
        machine.write(&file, &read(&format!("{program}.{ending}")));
        run(&mut machine.tool(&format!("learn {number} --in={ending}")), "")
    };
    for ending in ["cpp", "java", "py"] {
        let outcome = learn(1, ending, "tests/attempts/marks-at-pop");
        let is_explained = outcome.stdout.contains("mark each as it joins");
        assert!(outcome.status == Some(1) && is_explained, "{ending}: {outcome:?}");
        for number in [1, 4, 5, 13, 15] {
            let program = format!("tests/attempts/plain/{}", lessons()[number - 1]);
            let outcome = learn(number, ending, &program);
            assert_eq!(outcome.status, Some(0), "{program}.{ending}: {outcome:?}");
        }
    }
    assert!(machine.run("origin", "git status --short").contains("?? practice/"));
}
