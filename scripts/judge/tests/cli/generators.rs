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
        outcome.says("the reference fails").says("input is\n    0\n").says(how);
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
    folder.write("problems/sum/reference.py", "print(0)");
    folder.script("mine", "echo 3");
    let left_out = |judge| {
        let output = folder.command(&["test", "sum", "--vs=mine", "--json", judge]).output();
        let report: serde_json::Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        report["problems"][0]["left_out"].to_string()
    };
    folder.judge(1, &["stress", "sum", "--count=2", "--judge=baekjoon"]).says("stress-1.in");
    folder.judge(1, &["stress", "sum", "--count=2"]).says("stress-2.in");
    assert_eq!(left_out("--judge=uva"), r#"["stress-1","stress-2"]"#);
    assert_eq!(left_out("--judge=cses"), r#"["stress-1","stress-2"]"#);
    assert_eq!(left_out("--judge=baekjoon"), r#"["stress-2"]"#);
    assert_eq!(left_out("--judge=kattis"), r#"["stress-2"]"#);

    let manifest = folder.read("problems/sum/Cargo.toml") + "\npairs.stress-2 = ['uva']";
    folder.write("problems/sum/Cargo.toml", manifest);
    assert_eq!(left_out("--judge=uva"), r#"["stress-1"]"#);
}

#[test]
#[ignore = "compiles programs, and needs Python"]
fn a_judge_that_lacks_the_problem_gets_the_home_judges_format_from_every_command() {
    let folder = Folder::checkout("hosts = [{ judge = 'uva' }]\ngenerated-tests = 3");
    let generator = "import os, sys\nword = sys.argv[1]\nassert word == '--list' or \
        os.environ['GENERATE_FOR'] == 'uva'\nprint({'--list': 'big', 'big': 5}.get(word, word))";
    folder.write("problems/sum/generate.py", generator);
    folder.write("problems/sum/reference.py", "print(sum(map(int, input().split())))");
    folder.script("mine", "read a b; echo $((a + b))");
    for call in
        ["test --vs=mine", "stress --vs=mine --count=3", "bench --vs=mine --count=1", "bundle"]
    {
        let call = Vec::from_iter(call.split(' ').chain(["sum", "--judge=cses"]));
        folder.judge(0, &call);
    }
}

#[test]
#[ignore = "compiles programs, and needs Python"]
fn what_a_users_own_helpers_find_counts_only_against_the_program_that_it_was_found_for() {
    for (helper, commands) in [("--ref=own", "echo 0"), ("--gen=own", "echo $1 1 1")] {
        let folder = Folder::checkout("lesson = 1\ngenerated-tests = 2");
        folder.write("problems/sum/README.md", "# Sum\n");
        folder.write("problems/sum/generate.py", "import sys\nprint(sys.argv[1], 1)");
        folder.write("problems/sum/reference.py", "print(sum(map(int, input().split()[:2])))");
        folder.script("own", commands);
        let mine = "practice/01-sum.py";
        folder.write(mine, "print(sum(map(int, input().split())))");
        for vs in [&[][..], &["--vs", mine]] {
            folder
                .judge(1, &[&["stress", "sum", helper, "--count=2"], vs].concat())
                .says("dist/stress/sum/stress-");
        }

        folder.judge(0, &["test", "sum"]).says("left out, as made with your own GEN or REF");
        folder.judge(0, &["learn", "1"]);
        folder.judge(0, &["test", "sum", "--vs=practice"]);
        folder
            .judge(1, &["test", "sum", "--vs", mine])
            .says("saved this test as dist/stress/sum/stress-2.in");
    }
}

#[test]
#[ignore = "needs Python and Java"]
fn generated_tests_follow_every_file_that_makes_them() {
    let folder = Folder::new();
    folder.write("a.judge.toml", "generated-tests = 2");
    folder.pair("a", "1\n", "1\n");
    folder.write("a.py", "print(input()[-1])");
    folder
        .write("a.generate.py", "import sys\nfrom lib.form import LAST\nprint(sys.argv[1] + LAST)");
    let reference = |digit| {
        let main =
            format!("public static void main(String[] a) {{ System.out.println({digit}); }}");
        folder.write("a.reference.java", format!("class Main {{ {main} }}"));
    };
    for (last, digit, status) in [(1, 1, 0), (2, 1, 1), (2, 2, 0)] {
        folder.write("lib/form.py", format!("LAST = '{last}'"));
        reference(digit);
        folder.judge(status, &["test", "a.py"]);
    }
    // With a generator that has no modules the tests are cached, and then only the reference changes.
    folder.write("a.generate.py", "import sys\nprint(sys.argv[1] + '2')");
    folder.judge(0, &["test", "a.py"]);
    reference(3);
    folder.judge(1, &["test", "a.py"]);
}
