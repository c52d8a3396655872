//! What stress makes of generators and references that are at fault, and whom its pairs are for.

use crate::folder::Folder;

const STRESS: [&str; 6] = ["stress", "sum", "--vs=mine", "--gen=gen", "--ref=right", "--count=30"];

/// The attempt agrees with the reference.
fn with_generator(generator: &str) -> Folder {
    let folder = Folder::checkout("");
    folder.script("gen", generator);
    folder.script("mine", "cat");
    folder.script("right", "cat");
    folder
}

#[test]
fn a_generator_that_ignores_its_seed_or_prints_nothing_is_refused() {
    for (generator, cause) in [
        ("echo 1 2", "ignores its seed"),
        ("echo $(($2 / 10))", "ignores its seed"),
        // As a clock does, it moves on now and then.
        (r#"echo >> "$0.calls"; echo $(($(wc -l < "$0.calls") / 9))"#, "ignores its seed"),
        ("echo $1 > data.in", "prints nothing"),
        ("echo; echo $1 >&2", "prints nothing"),
    ] {
        with_generator(generator).judge(1, &STRESS).says(cause).says("srand(atoi(argv[1]))");
    }
}

#[test]
fn a_generator_with_few_inputs_is_fine_and_each_counts_once() {
    for generator in ["echo $(($1 % 3))", "seq $(($1 % 3))"] {
        let outcome = with_generator(generator).judge(0, &[&STRESS[..], &["--seed=1"]].concat());
        outcome.says("no difference on 3 inputs (27 repeats not counted)");
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn of_the_usual_generators_in_cpp_only_the_seeded_one_is_used() {
    let folder = with_generator("");
    folder.script("mine", "tr 7 8");
    for (start, cause) in [
        ("srand(atoi(argv[1]));", "WA on input"),
        ("", "ignores its seed"),
        ("srand(time(0));", "ignores its seed"),
        (r#"freopen("data.in", "w", stdout);"#, "prints nothing"),
    ] {
        // Only a seeded one is asked to print the 7 that the attempt fails on.
        let digits = if start.contains("argv") { 10 } else { 7 };
        let includes = "#include <cstdio>\n#include <cstdlib>\n#include <ctime>";
        let main = format!(r#"{start} printf("%d\n", rand() % {digits});"#);
        folder.write("gen.cpp", format!("{includes}\nint main(int, char** argv) {{ {main} }}"));
        let call = ["stress", "sum", "--vs=mine", "--gen=gen.cpp", "--ref=right", "--seed=1"];
        folder.judge(1, &call).says(cause);
    }
}

#[test]
fn the_input_that_the_reference_fails_on_is_shown_and_saved() {
    for (reference, how) in [
        ("read n; echo $((0 / n))", "exit status"),
        ("read n; [ $n = 0 ] && kill -ABRT $$; echo 0", "SIGABRT"),
    ] {
        let folder = with_generator("echo $(($1 % 3))");
        folder.script("mine", "echo 0");
        folder.script("right", reference);
        let outcome = folder.judge(1, &[&STRESS[..], &["--seed=1"]].concat());
        outcome.says("the reference fails").says("input\n    0\n").says(how);
        assert_eq!(folder.read("dist/stress/sum/reference-fails-1.in"), "0\n");
        assert!(!folder.path("dist/stress/sum/reference-fails-1.out").exists());
    }
}

#[test]
#[ignore = "compiles programs, and needs Python"]
fn a_saved_pair_goes_only_to_the_judges_that_could_give_it() {
    let hosts = "hosts = [{ judge = 'uva' }, { judge = 'baekjoon' }, { judge = 'kattis' }]";
    let folder = Folder::checkout(hosts);
    let generator = "import sys\nprint(sys.argv[1], {'uva': 1, 'any': 3}.get(sys.argv[3], 2))";
    folder.write("problems/sum/generate.py", generator);
    folder.script("wrong", "echo 0");
    folder.script("mine", "echo 3");
    let left_out = |judge| {
        let output = folder.command(&["test", "sum", "--vs=mine", "--json", judge]).output();
        let report: serde_json::Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        report["problems"][0]["left_out"].to_string()
    };
    folder.judge(1, &["stress", "sum", "--ref=wrong", "--judge=baekjoon"]).says("stress-1.in");
    folder.judge(1, &["stress", "sum", "--ref=wrong"]).says("stress-2.in");
    assert_eq!(left_out("--judge=uva"), r#"["stress-1","stress-2"]"#);
    assert_eq!(left_out("--judge=cses"), r#"["stress-1","stress-2"]"#);
    assert_eq!(left_out("--judge=baekjoon"), r#"["stress-2"]"#);
    assert_eq!(left_out("--judge=kattis"), r#"["stress-2"]"#);

    let manifest = folder.read("problems/sum/Cargo.toml") + "\npairs.stress-2 = ['uva']";
    folder.write("problems/sum/Cargo.toml", manifest);
    assert_eq!(left_out("--judge=uva"), r#"["stress-1"]"#);
}
