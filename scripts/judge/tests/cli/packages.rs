//! A binary of the user's own Cargo package.

use crate::folder::{Folder, SUM};
use crate::rust::{BOXED_SLICE, GUARD_IN_IF_LET};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

pub const PACKAGE: &str = "[package]\nname = 'contest'\nversion = '0.1.0'\nedition = '2021'\n";

fn contents(folder: &Folder) -> BTreeMap<PathBuf, Vec<u8>> {
    let all = walkdir::WalkDir::new(folder.path("")).into_iter().map(|it| it.unwrap().into_path());
    let own = all.filter(|path| !path.iter().any(|part| part == "dist" || part == "Cargo.lock"));
    own.map(|path| (path.clone(), std::fs::read(path).unwrap_or_default())).collect()
}

/// Each number in the answer comes from another part of the manifests.
#[test]
#[ignore = "compiles programs"]
fn a_binary_has_all_that_its_package_gives_it_and_only_its_lock_file_is_written() {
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
        let outcome = folder.judge(0, &[command, "src/bin/a.rs", "--judge=atcoder"]);
        assert!(!outcome.stderr.contains("warning"), "{outcome:?}");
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
    folder.pair("mine/src/bin/a", "1 2\n", "4\n");
    let status = |name| {
        folder
            .command(&["test", name])
            .current_dir(folder.path("mine"))
            .output()
            .unwrap()
            .status
            .code()
    };
    assert_eq!(["a", "sum"].map(status), [Some(1), Some(0)]);
}

/// A library whose `N` is 1 on a judge that sets `ONLINE_JUDGE`, and else 0.
const ONLINE: &str = "pub const N: u8 = cfg!(ONLINE_JUDGE) as u8;";

#[test]
#[ignore = "compiles programs"]
fn another_judge_or_command_builds_again_only_what_asks_about_the_judge() {
    let folder = Folder::new();
    for (name, code) in [("steady", "pub const N: u8 = 4; fn unused() {}"), ("online", ONLINE)] {
        folder.write(&format!("{name}/Cargo.toml"), PACKAGE.replace("contest", name));
        folder.write(&format!("{name}/src/lib.rs"), code);
    }
    let listed = "[dependencies]\nsteady.path = '../steady'\nonline.path = '../online'";
    folder.write("own/Cargo.toml", format!("{PACKAGE}{listed}"));
    let main = "fn main() { let spare = 1; println!(\"{}\", steady::N + online::N) }";
    folder.write("own/src/main.rs", main);
    folder.pair("own/test/1", "\n", "5\n");

    let first = folder.judge(1, &["test", "own/src/main.rs"]);
    first.says("Compiling steady").says("actual    4").says("unused variable: `spare`");
    assert!(!first.stderr.contains("never used"), "{first:?}");
    for (command, judge, status) in
        [("bundle", "codeforces", 0), ("test", "codeforces", 0), ("test", "kattis", 1)]
    {
        let later = folder.judge(status, &[command, "own/src/main.rs", "--judge", judge]);
        assert!(!later.stderr.contains("Compiling steady"), "{later:?}");
    }
}

#[test]
#[ignore = "compiles programs"]
fn packages_that_differ_only_in_their_folders_each_run_their_own_code() {
    let folder = Folder::new();
    for number in [1, 2] {
        let write = |name, text: &str| folder.write(&format!("{number}/{name}"), text);
        write("Cargo.toml", &format!("{PACKAGE}[dependencies]\ninner.path = 'inner'"));
        write("inner/Cargo.toml", &PACKAGE.replace("contest", "inner"));
        write("inner/src/lib.rs", &format!("pub const N: u8 = {number};"));
        write("src/main.rs", &format!("fn main() {{ print!(\"{number}{{}}\", inner::N) }}"));
    }
    let printed = |number| folder.judge(0, &["run", &format!("{number}/src/main.rs")]).stdout;
    assert_eq!([1, 2, 1].map(printed), ["11", "22", "11"]);
}

#[test]
#[ignore = "compiles programs"]
fn the_configuration_counts_but_not_what_a_judge_would_never_see() {
    let folder = Folder::new();
    let profile = "[profile.release]\noverflow-checks = true\npanic = 'abort'\n\
                   [profile.release.package.contest]\ndebug-assertions = true";
    folder.write("Cargo.toml", format!("{PACKAGE}[dependencies]\nitoa = '9'\n{profile}"));
    folder.write(
        ".cargo/config.toml",
        "patch.crates-io.itoa.path = 'fork'\n[build]\nrustflags = ['--cfg=local']\ntarget-dir = 'out'",
    );
    folder.write("fork/Cargo.toml", PACKAGE.replace("contest", "itoa").replace("0.1.0", "9.0.0"));
    folder.write("fork/src/lib.rs", "pub const N: u8 = 255;");
    let main = r#"fn main() {
        let is_local = cfg!(any(local, debug_assertions, panic = "abort"));
        println!("{} {is_local}", std::hint::black_box(itoa::N) + 2);
    }"#;
    folder.write("src/main.rs", main);
    folder.pair("test/1", "\n", "1 false\n");
    folder.judge(0, &["test"]);
    folder.judge(0, &["bundle", "--judge=kattis"]);
    folder.write(
        ".cargo/config.toml",
        folder.read(".cargo/config.toml") + "\ntarget = 'wasm32-wasip1'",
    );
    folder.judge(0, &["test"]);
    assert!(!folder.path("out").exists() && !folder.path("target").exists());
}

#[test]
#[ignore = "compiles programs"]
fn a_package_is_tested_in_the_edition_that_its_submitted_file_has() {
    let folder = Folder::new();
    folder.write("Cargo.toml", PACKAGE);
    for (name, source) in [("a", GUARD_IN_IF_LET), ("b", BOXED_SLICE)] {
        folder.write(&format!("src/bin/{name}.rs"), source);
        assert_eq!(folder.judge(0, &["run", name]).stdout, "1\n");
        assert_eq!(folder.judge(0, &["run", name, "--judge=atcoder"]).stdout, "0\n");
    }
}

#[test]
#[ignore = "compiles programs"]
fn features_are_off_unless_they_are_asked_for_or_needed() {
    let folder = Folder::new();
    folder.write(
        "Cargo.toml",
        format!(
            "{PACKAGE}[features]\ndefault = ['dev', 'more']\ndev = ['local']\nlocal = []\nmore = []"
        ),
    );
    folder.write("src/lib.rs", "#[cfg(feature = \"more\")] pub const MORE: u8 = 1;");
    let main =
        |more| format!("fn main() {{ print!(\"{{}} {{}}\", cfg!(feature = \"local\"), {more}) }}");
    folder.write("src/bin/a.rs", main("0"));
    folder.write("src/bin/b.rs", main("contest::MORE"));
    let run = |call: &[&str]| folder.judge(0, &[&["run"], call].concat());
    assert_eq!(run(&["a"]).says("are off, as on a judge: dev, more").stdout, "false 0");
    assert_eq!(run(&["a", "--no-default-features"]).stderr, "");
    assert_eq!(run(&["a", "--features=default"]).stdout, "true 0");
    folder.judge(1, &["run", "b"]).says("MORE").says("--features default");
    assert_eq!(run(&["b", "--features=more"]).stdout, "false 1");
    folder.write("src/bin/c.rs", "fn main() { print!(\"{}\", contest::MORE) }");
    assert_eq!(run(&["c"]).says("they are on: dev, more").stdout, "1");
    folder.judge(1, &["run", "c", "--no-default-features"]).says("MORE");
    folder.judge(1, &["run", "a", "--features=more,nope"]).says("nope");
    folder.pair("src/bin/b", "\n", "true 1");
    folder
        .judge(0, &["bundle", "b", "--judge=kattis", "--features=local more"])
        .says("passes its pair");
    folder.write("loose.rs", SUM);
    folder.judge(2, &["run", "loose.rs", "--features=local"]).says("has no features");

    let checkout = Folder::checkout("[features]\ndefault = ['local']\nlocal = []");
    checkout.write("problems/sum/src/main.rs", main("0"));
    assert_eq!(checkout.judge(0, &["run", "sum"]).stdout, "false 0");
}

#[test]
#[ignore = "compiles programs"]
fn a_name_is_a_binary_of_the_nearest_package_and_no_name_is_all_of_them() {
    let folder = Folder::new();
    folder.write("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['one', 'two']");
    for (package, answer) in [("one", "3\n"), ("two", "4\n")] {
        folder.write(&format!("{package}/Cargo.toml"), PACKAGE.replace("contest", package));
        folder.write(&format!("{package}/src/bin/a.rs"), SUM);
        folder.pair(&format!("{package}/src/bin/a"), "1 2\n", answer);
    }
    folder.write("one/src/bin/a-reference.rs", SUM);
    folder.write("one/examples/demo.rs", "fn main() {}");
    let comment = "// verification-helper: PROBLEM https://judge.yosupo.jp/problem/aplusb\n";
    folder.write("one/examples/plus.rs", format!("{comment}{SUM}"));
    folder.pair("one/examples/plus", "1 2\n", "3\n");

    folder.judge(1, &["test"]).says("2 passed, 1 failed");
    folder.judge(0, &["test", "plus"]).says("as on library-checker");
    folder.judge(2, &["test", "a"]).says("one/src/bin/a.rs, two/src/bin/a.rs");
    folder.judge(2, &["test", "pluss"]).says("the nearest: plus");
    let status_in = |package, call: &[&str]| {
        folder.command(call).current_dir(folder.path(package)).output().unwrap().status.code()
    };
    assert_eq!(status_in("one/src", &["test", "a"]), Some(0));
    assert_eq!(status_in("two", &["test", "--case=a"]), Some(1));

    folder.write("two/dist/kattis/a.rs", "stale");
    folder.write("two/src/bin/a.rs", "it does not compile");
    folder.judge(1, &["bundle", "--judge=kattis"]);
    assert_eq!(folder.list("one/dist/kattis"), ["a.rs", "plus.rs"]);
    assert!(folder.list("two/dist/kattis").is_empty());
}

#[test]
#[ignore = "compiles programs"]
fn a_generator_that_is_stored_with_a_dot_in_its_name_still_uses_the_package() {
    let folder = Folder::new();
    folder.write("Cargo.toml", PACKAGE);
    folder.write("src/lib.rs", "pub const INPUT: &str = \"20 22\";");
    folder.write("src/bin/a.rs", SUM);
    let generator =
        r#"fn main() { if std::env::args().len() > 2 { println!("{}", contest::INPUT) } }"#;
    folder.write("src/bin/a.generate.rs", generator);
    folder.script("none", "echo 0");
    folder.judge(1, &["stress", "--ref=none", "--count=1"]).says("20 22");
}

#[test]
#[ignore = "compiles programs"]
fn a_crash_names_the_users_own_file_when_the_manifest_lacks_a_crate() {
    let folder = Folder::new();
    folder.write("Cargo.toml", PACKAGE);
    folder.write("src/main.rs", "fn main() {\n    (maplit::btreemap! { 1 => () })[&2]\n}");
    folder.pair("test/1", "\n", "\n");
    folder.judge(1, &["test", "--debug"]).says("  at src/main.rs:2:");
}

#[test]
#[ignore = "compiles programs"]
fn the_error_has_the_compilers_words_and_ours_are_in_the_users_language() {
    let folder = Folder::checkout("");
    folder.write("problems/sum/src/main.rs", "fn main() { nothing() }");
    let json = folder.judge(1, &["test", "sum", "--json"]).stdout;
    assert!(json.contains("cannot find function `nothing`"), "{json}");
    let output = folder.command(&["test", "sum"]).env("LC_ALL", "zh_CN.UTF-8").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("main.rs 编译失败"));
}
