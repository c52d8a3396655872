//! Compiles and runs C, for the tests here and those in `src/instruction_tests`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// The builds that must all behave alike. Every machine can do the first.
pub const BUILDS: [&str; 4] = [
    "cc -ansi -O2 -pedantic-errors -Wno-long-long",
    "gcc -m32 -O2",
    "g++ -x c++ -std=c++98 -O0",
    "gcc -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all",
];

/// Runs a compiler, and fails the test with what it said if it fails.
pub fn succeed(command: &mut Command) {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}\n{said}");
}

/// Checks the form of the file, compiles it in `folder` and gives the executable.
pub fn compile_c(c: &str, build: &str, folder: &Path) -> PathBuf {
    assert!(c.is_ascii() && c.lines().all(|line| line.len() <= 500));
    let (source, executable) = (folder.join("program.c"), folder.join("program.exe"));
    fs::write(&source, c).unwrap();
    let mut words = build.split(' ');
    let mut command = Command::new(words.next().unwrap());
    succeed(command.args(words).arg(source).arg("-o").arg(&executable).arg("-lm"));
    executable
}

/// Runs an executable in its own folder. A C program gets the 1 MB of stack of the poorest judges.
pub fn run(executable: &Path, input: &[u8]) -> Output {
    let input_file = executable.with_file_name("input");
    fs::write(&input_file, input).unwrap();
    let is_c = executable.extension().is_some();
    let script = if is_c { r#"ulimit -s 1024 && exec "$0""# } else { r#"exec "$0""# };
    let mut command = Command::new("sh");
    command.args(["-c", script]).arg(executable);
    command.current_dir(executable.parent().unwrap());
    command.stdin(File::open(input_file).unwrap()).output().unwrap()
}
