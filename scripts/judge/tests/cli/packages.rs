//! A binary of the user's own Cargo package, and cargo-compete's tests for it.

use crate::folder::{Folder, SUM};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

const PACKAGE: &str = "[package]\nname = 'contest'\nversion = '0.1.0'\nedition = '2021'\n";
const COMPETE: &str = "[package.metadata.cargo-compete.bin]\n\
    a = { alias = 'first', problem = 'https://codeforces.com/contest/7/problem/A' }";

fn contents(folder: &Folder) -> BTreeMap<PathBuf, Vec<u8>> {
    let all = walkdir::WalkDir::new(folder.path("")).into_iter().map(|it| it.unwrap().into_path());
    let own = all.filter(|path| !path.iter().any(|part| part == "dist"));
    own.map(|path| (path.clone(), std::fs::read(path).unwrap_or_default())).collect()
}

/// Each number in the answer comes from another part of the manifests.
#[test]
#[ignore = "compiles programs"]
fn a_binary_has_all_that_its_package_gives_it_and_the_package_stays_as_it_is() {
    let folder = Folder::new();
    let library = |name: &str, code: &str| {
        let manifest = format!("[package]\nname = '{name}'\nversion = '9.0.0'\nedition = '2021'");
        folder.write(&format!("{name}/Cargo.toml"), manifest + "\n[features]\nmore = []");
        folder.write(&format!("{name}/src/lib.rs"), code);
    };
    library("toolbox", "#[cfg(feature = \"more\")] pub const N: u8 = 1;");
    library("itoa", "pub const N: u8 = 2;");
    library("kept-in-git", "pub const N: u8 = 3;");
    let git = "git init -qb 'my+branch' && git add . && \
               git -c user.name=a -c user.email=a@example.com -c commit.gpgsign=false commit -qm a";
    let mut shell = Command::new("sh");
    assert!(
        shell.args(["-c", git]).current_dir(folder.path("kept-in-git")).status().unwrap().success()
    );
    let url = toml::Value::from(format!("file://{}", folder.path("kept-in-git").display()));
    folder.write(
        "all/Cargo.toml",
        "[workspace]\nmembers = ['contest']\nresolver = '2'\npackage.edition = '2018'\n\
         dependencies.renamed = { package = 'toolbox', path = '../toolbox' }\n\
         [patch.crates-io]\nitoa = { path = '../itoa' }",
    );
    folder.write(
        "all/contest/Cargo.toml",
        format!(
            "[package]\nname = 'contest'\nversion = '0.1.0'\nedition.workspace = true\n\
             [lib]\nname = 'own'\n\
             [[bin]]\nname = 'a'\npath = 'solutions/a/main.rs'\nrequired-features = ['rare']\n\
             [features]\ndefault = ['renamed/more']\nrare = []\n\
             [dependencies]\nrenamed.workspace = true\n\
             kept-in-git = {{ git = {url}, branch = 'my+branch' }}\n\
             [target.'cfg(unix)'.dependencies]\nitoa = '9'"
        ),
    );
    folder.write("all/contest/src/lib.rs", "#[cfg(feature = \"rare\")] pub const N: u8 = 4;");
    folder.write("all/contest/src/bin/broken.rs", "it does not compile");
    folder.write("all/contest/number.txt", "5");
    folder.write(
        "all/contest/build.rs",
        r#"fn main() { println!("cargo:rustc-env=N={}", std::fs::read_to_string("number.txt").unwrap()) }"#,
    );
    folder.write(
        "all/contest/solutions/a/main.rs",
        r#"#[cfg(feature = "rare")]
        fn main() {
            print!("{} {} {} {} ", renamed::N, itoa::N, kept_in_git::N, own::N);
            println!("{}", env!("N"));
        }"#,
    );
    folder.pair("all/contest/solutions/a/1", "\n", "1 2 3 4 5\n");

    let (before, file) = (contents(&folder), "all/contest/solutions/a/main.rs");
    folder.judge(0, &["test", file]);
    folder.judge(0, &["bundle", file, "--judge=kattis"]).says("all/contest/dist/kattis/a.rs");
    assert!(contents(&folder) == before);

    folder.write("toolbox/src/lib.rs", "pub const N: u8 = 7;");
    folder.write("all/contest/number.txt", "8");
    std::fs::remove_dir_all(folder.path("all/contest/src/bin")).unwrap();
    folder.judge(1, &["test", file]).says("7 2 3 4 8");
    folder.write("all/contest/Cargo.toml", folder.read("all/contest/Cargo.toml") + "\nitoa = '9'");
    folder.judge(1, &["test", file]).says("all/contest/Cargo.toml").says("duplicate key");
}

#[test]
#[ignore = "compiles programs"]
fn a_packages_programs_serve_as_attempts_and_helpers_whatever_toolchain_it_pins() {
    let folder = Folder::new();
    folder.write("Cargo.toml", PACKAGE);
    folder.write("rust-toolchain.toml", "toolchain.path = '/no/such/toolchain'");
    folder.write("src/lib.rs", format!("pub {SUM}"));
    folder.write("src/main.rs", "fn main() { contest::main() }");
    folder.write("examples/brute.rs", "fn main() { contest::main() }");
    folder.script("gen", "echo $1 1");
    folder.pair("test/1", "1 2\n", "3\n");
    for call in [
        "test src/main.rs",
        "stress src/main.rs --gen=gen --ref=examples/brute.rs --count=5",
        "bundle src/main.rs --judge=kattis --vs=examples/brute.rs",
    ] {
        let mut tool = folder.command(&Vec::from_iter(call.split(' ')));
        let output = tool.env_remove("RUSTUP_TOOLCHAIN").env_remove("CARGO").output().unwrap();
        assert!(output.status.success(), "{call}: {output:?}");
    }
    assert_eq!(folder.list("dist/kattis"), ["contest-brute.rs"]);
}

#[test]
#[ignore = "compiles programs"]
fn a_library_of_ones_own_is_inlined_although_the_judge_has_a_crate_of_its_name() {
    let folder = Folder::new();
    let lints = "[lints.rust]\nnon_snake_case = 'allow'";
    folder.write("Cargo.toml", format!("{PACKAGE}[dependencies]\nmaplit.path = 'fork'\n{lints}"));
    folder.write("fork/Cargo.toml", PACKAGE.replace("contest", "maplit"));
    folder.write("fork/src/lib.rs", "pub const MINE: u8 = 3;");
    folder.write("src/bin/a.rs", "fn main() { let N = maplit::MINE; println!(\"{N}\") }");
    folder.pair("src/bin/a", "\n", "3\n");
    for command in ["test", "bundle"] {
        assert_eq!(folder.judge(0, &[command, "src/bin/a.rs", "--judge=atcoder"]).stderr, "");
    }
}

#[test]
#[ignore = "compiles programs"]
fn a_package_that_has_joined_a_checkout_is_the_users_own() {
    let folder = Folder::checkout("");
    folder.write("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['problems/*', 'mine']");
    folder.write("mine/Cargo.toml", PACKAGE);
    folder.write("mine/src/lib.rs", format!("pub {SUM}"));
    folder.write("mine/src/bin/a.rs", "fn main() { contest::main() }");
    folder.judge(0, &["test", "sum", "--vs=mine/src/bin/a.rs"]);
}

/// Tests a shell script in the binary's place, on this suite.
#[track_caller]
fn on_suite(suite: &str, commands: &str, status: i32) -> crate::folder::Outcome {
    let folder = Folder::new();
    folder.write("Cargo.toml", format!("{PACKAGE}{COMPETE}"));
    folder.write("src/bin/a.rs", SUM);
    folder.write("testcases/first.yml", suite);
    folder.write("testcases/more/in/big.txt", "5\n");
    folder.write("testcases/more/out/big.txt", "6\n");
    folder.script("mine", commands);
    folder.judge(status, &["test", "src/bin/a.rs", "--vs=mine"])
}

const ONE_CASE: &str = "cases:\n  - name: ../one\n    in: 1\n    out: |\n      1.0 A\n";

#[test]
fn a_suite_gives_its_judge_its_limit_and_its_comparison() {
    let suite =
        format!("\u{feff}type: Batch\ntimelimit: 2s 500ms\n{ONE_CASE}").replace('\n', "\r\n");
    on_suite(&suite, "echo 1.0 A", 0)
        .says("within 2500 ms")
        .says("as on codeforces")
        .says("../one");
    let float = "{ Float: { relative_error: ~, absolute_error: 0.1 } }";
    for (rule, passes, fails) in [
        ("Exact", "1.0 A", "1.0 A "),
        ("Lines", "1.0 A ", "1.0  A"),
        ("SplitWhitespace", "1.0  A", "1 A"),
        (float, "1.05 A", "1.2 A"),
        (float, "1 A", "1 a"),
    ] {
        let suite = format!("type: Batch\ntimelimit: ~\nmatch: {rule}\n{ONE_CASE}");
        on_suite(&suite, &format!("echo '{passes}'"), 0).says("within 60000 ms");
        on_suite(&suite, &format!("echo '{fails}'"), 1).says("0 passed, 1 failed");
    }
}

#[test]
fn a_suite_is_extended_by_files_and_no_half_of_a_pair_is_skipped() {
    let suite = |input: &str, answer: &str| {
        format!(
            "type: Batch\nextend:\n  - {{ type: Text, path: ./more, in: '{input}', out: '{answer}' }}\n  \
             - {{ type: Text, path: ./absent, in: /in/*.txt, out: /out/*.txt }}"
        )
    };
    on_suite(&suite("/in/*.txt", "/out/*.txt"), "echo 6", 0).says("big");
    on_suite(&suite("/in/*.txt", "/out/*.txt"), "echo 5", 1).says("WA");
    on_suite(&suite("/in/*.txt", "*.out"), "echo 6", 1).says("first.yml has no `out` for it");
    on_suite(&suite("/*.txt", "/out/*.txt"), "echo 6", 1).says("first.yml has no `in` for it");
    on_suite(&suite("*.txt", "/out/*.txt"), "echo 6", 1).says("have the same name");
}

#[test]
fn what_cannot_be_done_as_a_suite_says_is_an_error() {
    for (suite, cause) in [
        ("type: Interactive\ntimelimit: 2s", "--interactor"),
        ("type: Unsubmittable", "Unsubmittable"),
        ("type: Batch\nmatch: { Checker: { cmd: 'true', shell: Bash } }", "--checker"),
        ("type: Batch\nextend: [{ type: SystemTestCases }]", "not downloaded"),
        ("type: Batch\ncases: [{ in: '1', out: '1', timelimit: 9s }]", "`timelimit` of its own"),
        ("type: Batch\ncases: [{ in: '1', out: '1', match: Exact }]", "`match` of its own"),
        ("type: Batch\ncases: [{ in: '1' }]", "no `out`"),
        ("type: Batch\ncase: []", "unknown field `case`"),
        ("type: Batch\ntimelimit: soon", "timelimit"),
    ] {
        on_suite(suite, "echo 1", 1).says("first.yml").says(cause);
    }
}
