//! What runs is what the files hold now, whatever their dates and whatever else is running.

use crate::folder::{Folder, SUM};
use std::fs::File;
use std::process::Stdio;
use std::time::SystemTime;

/// As `mv` or `cp -p` would.
fn put_older(folder: &Folder, name: &str, text: &str) {
    folder.write(name, text);
    File::open(folder.path(name)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

#[test]
#[ignore = "compiles programs"]
fn an_older_file_that_is_moved_into_place_is_rebuilt() {
    let rust = |number| format!("pub const ANSWER: u8 = {number};");
    let c = |number| format!("#define ANSWER {number}");
    let rust_main = r#"mod part; fn main() { println!("{}", part::ANSWER) }"#;
    let c_main =
        "#include <stdio.h>\n#include \"part.h\"\nint main() { printf(\"%d\\n\", ANSWER); }";
    let folder = Folder::checkout("");
    folder.pair("a", "", "3\n");
    let cases: [(_, _, _, &dyn Fn(u8) -> String, &[_]); 4] = [
        (
            "problems/sum/src/main.rs",
            rust_main,
            "problems/sum/src/part.rs",
            &rust,
            &["test", "sum"],
        ),
        ("a.rs", rust_main, "part.rs", &rust, &["test", "a.rs"]),
        ("try/b.rs", rust_main, "try/part.rs", &rust, &["test", "sum", "--vs=try/b.rs"]),
        ("b.c", c_main, "part.h", &c, &["test", "sum", "--vs=b.c"]),
    ];
    for (main, text, part, with_answer, call) in cases {
        folder.write(main, text);
        folder.write(part, with_answer(3));
        folder.judge(0, call);
        put_older(&folder, part, &with_answer(4));
        folder.judge(1, call).says("actual    4");
        put_older(&folder, main, &text.replace("ANSWER", "ANSWER - 1"));
        folder.judge(0, call);
        let modified = |name| folder.path(name).metadata().unwrap().modified().unwrap();
        assert_eq!([main, part].map(modified), [SystemTime::UNIX_EPOCH; 2]);
    }
}

#[test]
#[ignore = "compiles programs"]
fn an_older_file_of_a_library_or_one_that_is_included_is_rebuilt() {
    let folder = Folder::checkout("[dependencies]\nown = { path = '../../own' }");
    folder.write("own/Cargo.toml", "[package]\nname = 'own'\nedition = '2021'");
    folder.write("own/src/lib.rs", "#[path = \"../part.rs\"] pub mod part;");
    folder.write("own/part.rs", "pub const ONE: u8 = 1;");
    let main = r#"fn main() { println!("{}", own::part::ONE + include!("two.txt")) }"#;
    folder.write("problems/sum/src/main.rs", main);
    folder.write("problems/sum/src/two.txt", "2");
    folder.judge(0, &["test", "sum"]);
    put_older(&folder, "own/part.rs", "pub const ONE: u8 = 5;");
    folder.judge(1, &["test", "sum"]).says("actual    7");
    put_older(&folder, "problems/sum/src/two.txt", "4");
    folder.judge(1, &["test", "sum"]).says("actual    9");
}

#[test]
#[ignore = "compiles programs"]
fn an_older_input_of_a_build_script_runs_it_again() {
    let folder = Folder::checkout("");
    let script = r#"fn main() {
        println!("cargo::rerun-if-changed=n.txt\ncargo::rustc-env=N={}", std::fs::read_to_string("n.txt").unwrap());
    }"#;
    folder.write("problems/sum/build.rs", script);
    folder.write("problems/sum/src/main.rs", r#"fn main() { print!(env!("N")) }"#);
    for number in ["3", "4"] {
        put_older(&folder, "problems/sum/n.txt", number);
        assert_eq!(folder.judge(0, &["run", "sum"]).stdout, number);
    }
}

#[test]
#[ignore = "compiles programs"]
fn a_header_counts_wherever_it_comes_from() {
    let folder = Folder::new();
    folder.write(
        "a.cpp",
        "#include <cstdio>\n#include \"my.h\"\nint main() { printf(\"%d\", f()); }",
    );
    let header =
        |name, number| put_older(&folder, name, &format!("int f() {{ return {number}; }}"));
    let output_with = |variable, value: &str| {
        let output = folder.command(&["run", "a.cpp"]).env(variable, value).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let as_system = std::env::var("CXX").unwrap_or("c++".into()) + " -isystem one";
    for number in [1, 2] {
        header("one/my.h", number);
        assert_eq!(output_with("CPLUS_INCLUDE_PATH", "first:one"), number.to_string());
        assert_eq!(output_with("CXX", &as_system), number.to_string());
    }
    header("other/my.h", 3);
    assert_eq!(output_with("CPLUS_INCLUDE_PATH", "other"), "3");
    for (hiding, number) in [("first/my.h", 4), ("my.h", 5)] {
        header(hiding, number);
        assert_eq!(output_with("CPLUS_INCLUDE_PATH", "first:one"), number.to_string());
    }
}

#[test]
#[ignore = "compiles programs"]
fn a_header_that_is_only_asked_about_counts_too() {
    let folder = Folder::new();
    let main = "int main(void) { return 0\n#if __has_include(\"flag.h\")\n+ 7\n#endif\n; }";
    folder.write("a.c", main);
    folder.judge(0, &["run", "a.c"]);
    folder.write("flag.h", "");
    folder.judge(7, &["run", "a.c"]);
}

#[test]
#[ignore = "compiles programs"]
fn checkouts_that_share_a_target_folder_each_run_their_own_code() {
    let [right, wrong] = [Folder::checkout(""), Folder::checkout("")];
    put_older(&wrong, "problems/sum/src/main.rs", &SUM.replace("sum::", "product::"));
    right.judge(0, &["test", "sum"]);
    wrong.judge(1, &["test", "sum"]).says("actual    2");
    right.judge(0, &["test", "sum"]);
}

#[test]
#[ignore = "compiles programs"]
fn commands_that_run_at_once_do_not_break_each_other() {
    let folder = Folder::checkout("compare = { checker = 'check.c' }");
    let check = r#"#include <stdio.h>
        int main(int count, char **files) { return fgetc(fopen(files[2], "r")) != '3'; }"#;
    folder.write("problems/sum/check.c", check);
    folder.write("a.c", "#include <stdio.h>\nint main(void) { puts(\"3\"); return 0; }");
    folder.write("b.rs", SUM);
    for number in 0..60 {
        folder.pair(&format!("judge-data/sum/{number}"), "3\n", "3\n");
    }
    let calls = ["--vs=a.c", "--vs=a.c", "--vs=b.rs", "--json"].repeat(3);
    let start =
        |flag| folder.command(&["test", "sum", flag]).stdout(Stdio::piped()).spawn().unwrap();
    for tool in calls.into_iter().map(start).collect::<Vec<_>>() {
        let output = tool.wait_with_output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    }
}

#[test]
#[ignore = "compiles programs"]
fn c_is_compiled_again_only_when_its_text_changes() {
    let folder = Folder::checkout("");
    folder.script("counting", r#"case "$*" in *" -o "*) echo >> count;; esac; exec cc "$@""#);
    let compilations_after = |text| {
        folder.write("a.c", text);
        folder.command(&["run", "sum", "--vs=a.c"]).env("CC", "./counting").output().unwrap();
        folder.read("count").len()
    };
    let [one, other] = ["int main() {}", "int main() { return 1; }"];
    assert_eq!([one, one, other, one].map(compilations_after), [1, 1, 2, 2]);
}

/// It has a cache of its own, and a compiler that notes its calls.
#[test]
#[ignore = "compiles programs"]
fn a_precompiled_header_serves_later_saves_until_a_header_in_it_changes() {
    let folder = Folder::new();
    let compiler = std::env::var("CXX").unwrap_or("c++".into());
    let tools = tempfile::tempdir().unwrap();
    let [noting, calls] = ["c++", "calls"].map(|name| tools.path().join(name));
    let commands = format!("echo \"$@\" >> {}\nexec {compiler} \"$@\"", calls.display());
    folder.script(noting.to_str().unwrap(), &commands);
    folder.pair("a", "\n", "3\n");
    let save = |status: i32, sum: &str| {
        let opening = "// 迷宫\n#define ONE 1\n#include <mine.h>\n#include <bits/stdc++.h>";
        folder
            .write("a.cpp", format!("{opening}\nint main() {{ std::cout << {sum} << '\\n'; }}\n"));
        let mut tool = folder.command(&["test", "a.cpp"]);
        tool.env("XDG_CACHE_HOME", tools.path()).env("CXX", &noting);
        let output = tool.env("CPLUS_INCLUDE_PATH", folder.path("include")).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{output:?}");
        let calls = std::fs::read_to_string(&calls).unwrap();
        let last =
            calls.lines().rfind(|call| call.contains(" -O2 ") && call.contains(" -lm ")).unwrap();
        (last.starts_with("-include"), String::from_utf8(output.stdout).unwrap())
    };
    let states = || {
        let all = tools.path().join("bfs-judge/headers").read_dir().into_iter().flatten().flatten();
        let built = all.map(|entry| entry.path()).filter(|build| build.extension().is_none());
        Vec::from_iter(built.flat_map(|build| std::fs::read(build.join("state"))))
    };
    let wait_for_another = |old: Vec<Vec<u8>>| {
        let has_come = (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(100));
            states().iter().any(|state| !old.contains(state))
        });
        assert!(has_come);
    };

    folder.write("include/mine.h", "#define TWO 2\n");
    assert!(!save(0, "ONE + TWO").0);
    wait_for_another(Vec::new());
    assert!(save(0, "TWO + ONE").0);

    let old = states();
    folder.write("include/mine.h", "#define TWO 1\n");
    save(0, "ONE + 2 * TWO");
    wait_for_another(old);
    assert!(save(0, "2 * TWO + ONE").0);
    let (is_quick, report) = save(1, "(1 << 40) + 7");
    assert!(is_quick && report.contains("a.cpp:5:"), "{report}");
}
