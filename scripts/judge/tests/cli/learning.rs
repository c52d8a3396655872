//! `judge learn` and `judge hint`, on a course of two lessons.

use crate::folder::Folder;
use rexpect::session::{PtySession, spawn_command};
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;

const STATEMENT: &str = "# Adding

[中文](README.zh-CN.md)

Add two numbers.

## Input

Two numbers, `a` and `b`. \\\\

## Output

Their sum.

## Hints

<details>
<summary>Hint 1: the first</summary>

Read both.

</details>

<details>
<summary>Hint 2: the second</summary>

Use `+`.

</details>
";
const RIGHT: &str = "print(sum(map(int, input().split())), end=' \\n')\n";
const FILE: &str = "practice/01-sum.py";

fn course() -> Folder {
    let folder = Folder::checkout("lesson = 1\nhosts = [{ judge = 'uva', id = '10' }]");
    folder.write("problems/sum/README.md", STATEMENT);
    folder.write("problems/sum/README.zh-CN.md", STATEMENT.replace("Read both.", "两个都要读。"));
    for file in ["Cargo.toml", "src/main.rs", "README.md"] {
        let text = folder.read(&format!("problems/sum/{file}"));
        let text = text.replace("'sum'", "'more'").replace("Adding", "More adding");
        let text = text.replace("lesson = 1", "lesson = 2").replace("'uva'", "'poj'");
        folder.write(&format!("problems/more/{file}"), text);
    }
    folder.pair("judge-data/more/sample-1", "2 2\n", "4\n");
    folder
}

/// The terminal's settings are printed before and after the tool runs.
fn in_terminal(folder: &Folder) -> (PtySession, String) {
    let tool = folder.command(&[]);
    let mut shell = Command::new("sh");
    let script = "trap : INT; echo \"<$(stty -g)>\"; \"$0\" learn; echo \"$? <$(stty -g)>\"";
    shell.current_dir(folder.path("")).args(["-c", script]).arg(tool.get_program());
    shell.envs(tool.get_envs().flat_map(|(name, value)| Some((name, value?))));
    shell.env("NO_COLOR", "1").env("TERM", "xterm");
    // A test run that was started in the background ignores Ctrl-C, and its children would too.
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        shell.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        })
    };
    let mut terminal = spawn_command(shell, Some(300_000)).unwrap();
    let settings = terminal.exp_regex("<.*>").unwrap().1;
    (terminal, settings)
}

#[track_caller]
fn press(terminal: &mut PtySession, key: &str, reply: &str) -> String {
    terminal.send(key).unwrap();
    terminal.flush().unwrap();
    terminal.exp_string(reply).unwrap()
}

#[test]
#[ignore = "needs Python"]
fn a_learner_fails_takes_a_hint_passes_and_goes_on_and_the_terminal_is_restored() {
    let folder = course();
    let (mut terminal, settings) = in_terminal(&folder);
    terminal.exp_string("[4] Python").unwrap();
    assert!(press(&mut terminal, "4", "[q] quit").contains("Add two numbers."));
    assert!(folder.read(FILE).contains("# Their sum.\n"));

    folder.write(FILE, "print(0)\n");
    terminal.exp_string("WA (wrong answer) on sample-1").unwrap();
    assert!(!press(&mut terminal, "h", "Read both.").contains("Use"));
    press(&mut terminal, "l", ">  1  begun  Adding");

    // Many editors save into another file, and rename it.
    folder.write("practice/.saving", RIGHT);
    fs::rename(folder.path("practice/.saving"), folder.path(FILE)).unwrap();
    for part in ["Lesson 1 is done", "problems/sum/src/main.rs", "uva is stricter", "PE ("] {
        terminal.exp_string(part).unwrap();
    }
    press(&mut terminal, "n", "Lesson 2 of 2: More adding");
    press(&mut terminal, "l", "1  done   Adding");
    press(&mut terminal, "b", "Lesson 1 of 2");
    terminal.exp_string("[q] quit").unwrap();
    press(&mut terminal, "q", &format!("0 {settings}"));
    assert_eq!(folder.list("practice"), ["01-sum.py", "02-more.py"]);
    assert_eq!(folder.read(FILE), RIGHT);

    let (mut terminal, settings) = in_terminal(&folder);
    terminal.exp_string("practice/02-more.py").unwrap();
    press(&mut terminal, "h", "Read both.");
    terminal.exp_string("[q] quit").unwrap();
    terminal.send_control('c').unwrap();
    terminal.exp_string(&format!("130 {settings}")).unwrap();
}

#[test]
#[ignore = "needs Python and g++"]
fn without_a_terminal_it_tests_once_and_the_files_alone_say_what_is_done() {
    let folder = course();
    folder.judge(1, &["learn"]).says("Lesson 1 of 2").says("practice/01-sum.cpp");
    folder.write(FILE, RIGHT);
    folder.judge(0, &["learn", "1"]).says("Lesson 1 is done").says("paste your file at http");

    // Another machine has the files, and no cache.
    let copy = course();
    copy.write(FILE, RIGHT);
    let mut elsewhere = copy.command(&["learn"]);
    let output = elsewhere.env("CARGO_TARGET_DIR", copy.path("target")).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("practice/02-more.py"));

    folder.write("practice/02-more.py", RIGHT);
    folder.judge(0, &["learn", "2"]).says("poj is stricter");
    folder.judge(0, &["learn"]).says("Every lesson is done");
    folder.write(FILE, "print(0)\n");
    folder.judge(1, &["learn"]).says("Lesson 1 of 2");
    folder.judge(2, &["learn", "--in=go"]).says("no language \"go\"");
}

#[test]
#[ignore = "needs a compiler for each language"]
fn each_skeleton_compiles_for_a_strict_judge() {
    let folder = course();
    for language in ["c", "cpp", "java", "py", "rs"] {
        folder.judge(1, &["learn", "1", "--in", language]).says("WA (wrong answer)");
        let file = format!("--vs=practice/01-sum.{language}");
        let outcome = folder.judge(1, &["test", "sum", &file]);
        outcome.says("0 passed, 1 failed");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_full_width_mark_is_named_beside_the_compilers_error() {
    let folder = course();
    folder.write("practice/01-sum.cpp", "int main() {\n  const char *a = \"，\"； // 。\n}\n");
    folder.judge(1, &["learn", "1"]).says("Line 2 has `；`");
}

#[test]
fn hints_come_up_to_a_step_and_in_the_users_language() {
    let folder = course();
    let first = folder.judge(0, &["hint", "1"]);
    first.says("Read both.").says("make hint P=1 STEP=2");
    assert!(!first.stdout.contains("Use"));
    folder.judge(0, &["hint", "sum", "--step=2"]).says("Read both.").says("Use `+`.");
    folder.judge(2, &["hint", "1", "--step=3"]).says("sum has 2");
    let output = folder.command(&["hint"]).env("LC_ALL", "zh_CN.UTF-8").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("两个都要读。"));
}

#[test]
fn a_problem_is_also_named_by_its_number_or_an_id_which_sets_the_judge() {
    let folder = course();
    let manifest = folder.read("problems/sum/Cargo.toml");
    let hosts = manifest.replace("}]", "}, { judge = 'luogu', id = 'P77' }]");
    folder.write("problems/sum/Cargo.toml", hosts);
    folder.script("mine", "echo '3 '");
    folder.judge(1, &["test", "1", "--vs=mine"]).says("as on uva");
    for id in ["P77", "luogu-p77"] {
        folder.judge(0, &["test", id, "--vs=mine"]).says("as on luogu");
    }
    folder.judge(1, &["test", "P77", "--vs=mine", "--judge=uva"]).says("as on uva");
    folder.judge(2, &["test", "10"]).says("say poj-10 or uva-10");
    folder.judge(2, &["test", "3"]).says("no problem \"3\"");
    folder.judge(0, &["new", "luogu-p77"]).says("already has this problem, as sum");
}
