//! From nothing to a file to submit, as a new user would go, starting from a copy of this checkout.

use crate::support::{
    Outcome, Tests, cargo, copy_files, inputs, lock, root, run, scratch, share_c_libraries, solve,
    succeed, target, tool,
};
use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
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

pub fn tests() -> Tests {
    Tests::default()
        .slow(install_from_git_then_paste_a_template_test_it_and_bundle_it)
        .slow(install_from_packages)
        .slow(clone_then_receive_a_problem_solve_it_test_it_and_bundle_it)
        .slow(receive_a_problem_in_an_empty_folder_solve_it_test_it_and_bundle_it)
        .slow(a_package_with_its_own_library_and_a_file_too_big_for_rust_are_submitted)
}

/// A user's machine, with an empty folder `contest` and a folder `bin` on the path.
struct Machine {
    home: TempDir,
}

impl Machine {
    fn new() -> Self {
        let machine = Machine { home: tempfile::tempdir().unwrap() };
        for folder in ["bin", "contest"] {
            fs::create_dir(machine.path(folder)).unwrap();
        }
        share_c_libraries(&scratch("home-cache/bfs-judge"));
        machine
    }

    /// A machine with this checkout's build of the tool, for a journey that is not about installing.
    fn with_the_tool() -> Self {
        let machine = Machine::new();
        symlink(tool(), machine.path("bin/judge")).unwrap();
        machine
    }

    /// Makes `origin`, a git repository of the files as they are now, and gives its URL.
    fn publish(&self) -> String {
        copy_files(&self.path("origin"));
        self.run("origin", "git init --quiet");
        self.run("origin", "git add --all");
        self.run("origin", "git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm copy");
        format!("file://{}", self.path("origin").display())
    }

    /// Runs `cargo install` with these arguments. It reuses the developer's build of the dependencies.
    fn install(&self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) {
        let mut install = self.command("", "cargo install --locked --debug --target-dir");
        install.arg(scratch("installs")).args(arguments);
        install.env("CARGO_BUILD_BUILD_DIR", target());
        // A package has no workspace to give it these settings.
        install.env("CARGO_PROFILE_DEV_DEBUG", "false").env("CARGO_INCREMENTAL", "0");
        // Cargo's own lock ends with the build, before the executable has been installed.
        let _lock = lock("install");
        succeed(&mut install);
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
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
            .env("XDG_CACHE_HOME", scratch("home-cache"));
        command.env("LC_ALL", "C").env_remove("CARGO_TARGET_DIR");
        command
    }

    #[track_caller]
    fn run(&self, folder: &str, line: &str) -> String {
        succeed(&mut self.command(folder, line))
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

fn install_from_git_then_paste_a_template_test_it_and_bundle_it() {
    let machine = Machine::new();
    let url = machine.publish();
    machine.install(["--git", &url, "judge", "uva-532"]);
    machine.submit_loose_file(&machine.run("contest", "judge template grid"));
    crate::packages::each_gives_its_right_result(|| machine.command("", "judge"));

    let sample = &inputs("uva-532")[0];
    assert_eq!(run(&mut machine.command("contest", "uva-532"), sample), solve("uva-532", sample));
    machine.depends_on_bfs_kit(&format!("--git {url}"));
}

fn install_from_packages() {
    let machine = Machine::new();
    machine.publish();
    let names =
        ["bfs-kit", "judge-bundle", "judge-compare", "judge-to-c", "judge-toolchain", "judge"];
    let mut package = cargo(&machine.path("origin"));
    package.args(["package", "--no-verify", "--target-dir"]).arg(machine.path("packed"));
    succeed(package.args(names.map(|name| format!("--package={name}"))));

    let unpacked = |name: &str| machine.path(&format!("{name}-{}", env!("CARGO_PKG_VERSION")));
    for name in names {
        machine.run(
            "",
            &format!("tar -xzf packed/package/{name}-{}.crate", env!("CARGO_PKG_VERSION")),
        );
    }
    fs::remove_dir_all(machine.path("origin")).unwrap();
    // The unpacked archives stand in for a registry.
    let patch = |name: &str, path: &Path| format!("--config=patch.crates-io.{name}.path={path:?}");
    let patches = names[..names.len() - 1].iter().map(|name| patch(name, &unpacked(name)));
    machine.install([format!("--path={}", unpacked("judge").display())].into_iter().chain(patches));
    machine.submit_loose_file(ON_BFS_KIT);
    machine.depends_on_bfs_kit(&format!("--path {}", unpacked("bfs-kit").display()));
}

fn clone_then_receive_a_problem_solve_it_test_it_and_bundle_it() {
    let machine = Machine::with_the_tool();
    machine.run("", &format!("git clone --quiet {} clone", machine.publish()));
    // Installing from git shows that a clone builds. Here `cargo judge` is a subcommand in the
    // alias's place, so that the tool is not built once more.
    fs::remove_file(machine.path("clone/.cargo/config.toml")).unwrap();
    machine.write("bin/cargo-judge", "#!/bin/sh\nexec \"$@\"\n");
    machine.run("", "chmod +x bin/cargo-judge");
    share_c_libraries(&machine.path("clone/target/judge"));
    // Without this file, make would announce the first build on every call.
    machine.run("clone", "mkdir target/debug");
    machine.run("clone", "touch target/debug/judge");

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

fn receive_a_problem_in_an_empty_folder_solve_it_test_it_and_bundle_it() {
    let machine = Machine::with_the_tool();
    assert!(
        machine.receive_the_maze("contest", "judge listen --port 0").starts_with("poj-9999.rs")
    );

    let unsolved = run(&mut machine.command("contest", "judge test poj-9999.rs"), "");
    assert!(unsolved.stdout.ends_with("0 passed, 1 failed\n"), "{unsolved:?}");
    machine.write("contest/poj-9999.rs", ON_BFS_KIT);
    let report = machine.run("contest", "judge test poj-9999.rs");
    assert!(report.contains("within 1000 ms"), "{report}");
    let said = machine.run("contest", "judge bundle poj-9999.rs");
    let parts = ["passes its pair", "problem_id=9999", "a limit of 64 MB"];
    assert!(parts.iter().all(|part| said.contains(part)), "{said}");
    machine.solves_the_maze("contest", "cc -O2 dist/poj/poj-9999.c");
}

fn a_package_with_its_own_library_and_a_file_too_big_for_rust_are_submitted() {
    let machine = Machine::with_the_tool();
    let exports = root().join("tests/exports");
    let files = ["package", "large/."];
    succeed(machine.command("contest", "cp -R").args(files.map(|it| exports.join(it))).arg("."));

    let package = "contest/package/contest";
    assert!(machine.run(package, "judge test src/bin/a.rs").contains("(as on atcoder)"));
    let said = machine.run(package, "judge bundle src/bin/a.rs --judge codeforces");
    assert!(said.starts_with("dist/codeforces/a.rs") && said.contains("passes its pair"));
    assert_eq!(machine.run(package, "ls -A"), "Cargo.lock\nCargo.toml\ndist\nsrc\ntestcases\n");

    let too_big = "judge bundle too-big.rs --judge codeforces";
    let Outcome { status, stderr, .. } = run(&mut machine.command("contest", too_big), "");
    assert!(status == Some(1) && stderr.contains(": im-rc 2") && stderr.contains("--in c"));
    let said = machine.run("contest", &format!("{too_big} --in c"));
    assert!(said.starts_with("dist/codeforces/too-big.c") && said.contains("of 256 MB"));
}
