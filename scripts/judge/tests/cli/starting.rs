//! `judge new` and `judge template`.

use crate::folder::Folder;
use crate::packages::PACKAGE;
use serde_json::Value;
use std::path::Path;

fn names_in(folder: &Path, found: &mut Vec<String>, prefix: &str) {
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            names_in(&entry.path(), found, &format!("{name}/"));
        } else if name.ends_with(".rs") && name != "sources.rs" {
            found.push(name);
        }
    }
}

#[test]
fn the_tool_carries_all_of_bfs_kit_and_every_template() {
    let kit = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../bfs-kit");
    let carried =
        [("src", bfs_kit::sources::LIBRARY, ""), ("templates", bfs_kit::sources::TEMPLATES, ".rs")];
    for (folder, files, ending) in carried {
        let mut on_disk = Vec::new();
        names_in(&kit.join(folder), &mut on_disk, "");
        let mut listed: Vec<_> = files.iter().map(|(name, _)| format!("{name}{ending}")).collect();
        on_disk.sort();
        listed.sort();
        assert_eq!(listed, on_disk, "bfs-kit/src/sources.rs is out of date");
    }
}

#[test]
fn a_template_is_printed_bare_and_its_snippet_unescapes_to_the_same() {
    let folder = Folder::new();
    let snippets: Value =
        serde_json::from_str(&folder.judge(0, &["template", "--vscode"]).stdout).unwrap();
    let list = folder.judge(0, &["template"]).stdout;
    assert_eq!(list.lines().count(), bfs_kit::sources::TEMPLATES.len());
    for (line, (name, text)) in list.lines().zip(bfs_kit::sources::TEMPLATES) {
        assert!(line.starts_with(&format!("{name} ")) && line.ends_with('.'), "{line}");
        assert_eq!(folder.judge(0, &["template", name]).stdout, *text);
        let body = snippets[format!("bfs-{name}")]["body"].as_array().unwrap().iter();
        let lines =
            body.map(|line| line.as_str().unwrap().replace(r"\$", "$").replace(r"\\", r"\") + "\n");
        assert_eq!(lines.collect::<String>(), *text);
    }
}

#[test]
fn new_never_overwrites_and_a_refusal_leaves_nothing() {
    let folder = Folder::checkout("");
    folder.write("Cargo.lock", "[[package]]\nname = \"bfs-kit\"\n");
    let before = folder.list("");
    for slug in ["sum", "SUM", "bfs_kit", "1a", "fn", "../out", "a b"] {
        folder.judge(2, &["new", slug]).says(slug);
    }
    folder.judge(2, &["new", "maze", "--template=gird"]);
    assert_eq!(folder.list(""), before);
    assert_eq!([folder.list("problems"), folder.list("judge-data")], [["sum"], ["sum"]]);

    folder.pair("judge-data/maze/sample-1", "mine", "mine");
    folder.judge(0, &["new", "maze", "--template=grid"]).says("already there");
    assert_eq!(
        folder.read("problems/maze/src/main.rs"),
        folder.judge(0, &["template", "grid"]).stdout
    );
    assert_eq!(folder.read("judge-data/maze/sample-1.in"), "mine");
    assert_eq!(folder.list(""), before);

    folder
        .judge(0, &["new", "poj-1915"])
        .says("paste a sample into judge-data/poj-1915/sample-1.in");
    assert!(
        folder
            .read("problems/poj-1915/Cargo.toml")
            .contains(r#"hosts = [{ judge = "poj", id = "1915" }]"#)
    );
}

#[test]
fn outside_a_checkout_new_makes_a_loose_file_and_replaces_nothing() {
    let folder = Folder::new();
    folder.judge(0, &["new", "a.py", "--judge=hdu"]).says("judge test a.py");
    assert_eq!(folder.list(""), ["a.judge.toml", "a.py"]);
    folder.write("a.py", "mine");
    folder.write("b.checker.rs", "mine");
    for (name, cause) in [("a", "a.py exists"), ("../c", "cannot be a name"), ("", "a name")] {
        folder.judge(2, &["new", name]).says(cause);
    }
    folder.judge(1, &["new", "b", "--checker"]).says("exists");
    folder.judge(2, &["new", "c.cpp", "--template=grid"]).says("in Rust only");
    assert_eq!(folder.list(""), ["a.judge.toml", "a.py", "b.checker.rs"]);

    folder.write("a.reference.cpp", "mine");
    folder.judge(0, &["new", "a", "--gen"]).says("a.generate.rs").says("judge stress a.py");
    folder.judge(2, &["new", "a", "--gen"]).says("has a generator");
    assert_eq!(folder.list("").len(), 5);
    assert_eq!([folder.read("a.py"), folder.read("a.reference.cpp")], ["mine"; 2]);

    folder.write("a.judge.toml", "time-limit = 5");
    folder.judge(1, &["test", "a.py"]).says("a.judge.toml").says("unknown field `time-limit`");
}

#[test]
#[ignore = "compiles programs"]
fn a_new_generator_works_as_it_is_and_a_new_reference_passes_nothing() {
    for ending in ["rs", "cpp"] {
        let (folder, file) = (Folder::new(), &format!("a.{ending}"));
        folder.judge(0, &["new", file, "--gen"]);
        folder.script("sum", "awk '{ sum += $1 } END { print sum }'");
        folder.script("small", "awk '{ sum += $1 } END { print sum % 5000 }'");
        folder.judge(1, &["stress", file, "--vs=sum", "--count=20"]);
        let stress = |vs| ["stress", file, vs, "--ref=sum", "--count=50"];
        folder.judge(0, &stress("--vs=sum")).says("and 1 worst case");
        folder.judge(1, &stress("--vs=small")).says("WA");
    }
}

#[test]
#[ignore = "compiles programs"]
fn a_new_interactor_plays_its_game() {
    let folder = Folder::new();
    folder.judge(0, &["new", "a", "--interactor"]).says("a.interactor.rs");
    folder.write("a.in", "3\n");
    folder.script("counts", "for n in 1 2 3; do echo $n; read reply; done");
    folder.script("repeats", "while echo 1 && read reply; do :; done");
    folder.judge(0, &["test", "a.rs", "--vs=counts"]);
    folder.judge(1, &["test", "a.rs", "--vs=repeats"]).says("too many guesses");
}

#[test]
#[ignore = "compiles programs"]
fn all_that_new_writes_in_a_package_passes_cargo_check() {
    let folder = Folder::new();
    folder.write("Cargo.toml", PACKAGE.replace("2021", "2018"));
    folder.write("src/lib.rs", "pub const N: u8 = 3;");
    folder.write("mine.txt", "fn main() { println!(\"{}\", contest::N) }");
    folder.judge(0, &["new", "a", "--gen", "--checker"]).says("src/bin/a-checker.rs");
    folder.judge(0, &["new", "examples/b.rs", "--interactor"]);
    folder.judge(0, &["new", "src/bin/c.py", "--gen"]);
    folder.judge(0, &["new", "1", "--template=mine.txt", "--checker"]);
    for (name, _) in bfs_kit::sources::TEMPLATES {
        folder.judge(0, &["new", name, "--template", name]);
    }
    let mut check = std::process::Command::new(env!("CARGO"));
    check.args(["check", "--all-targets", "--target-dir=target"]).current_dir(folder.path(""));
    let output = check.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    folder.pair("src/bin/1", "\n", "3\n");
    folder.judge(0, &["test", "1"]);
}

#[test]
fn a_package_refuses_a_name_that_it_has_or_cargo_forbids_and_its_manifest_only_grows() {
    let folder = Folder::new();
    let manifest = format!("{PACKAGE}autobins = false # Mine.\n[[bin]]\nname = 'a'\npath = 'x.rs'");
    folder.write("Cargo.toml", &manifest);
    folder.write("x.rs", "mine");
    folder.judge(2, &["new", "a"]).says("already has a program named a");
    folder.judge(2, &["new", "b", "--template=absent.rs"]).says("no file absent.rs");
    folder.judge(2, &["new", "b.cpp", "--template=x.rs"]).says("x.rs is Rust");
    folder.judge(1, &["new", "build"]).says("forbidden");
    assert!(folder.read("Cargo.toml") == manifest && folder.list("src/bin").is_empty());

    folder.judge(0, &["new", "b"]).says("gained a [[bin]]");
    let entry = "\n[[bin]]\nname = \"b\"\npath = \"src/bin/b.rs\"\n";
    assert_eq!(folder.read("Cargo.toml"), manifest + entry);
    folder.judge(2, &["new", "b"]).says("src/bin/b.rs exists");
    folder.judge(0, &["new", "./loose.rs"]);
    folder.judge(0, &["new", "c.cpp"]);
    assert!(folder.path("loose.rs").exists() && folder.path("c.cpp").exists());
}
