//! `judge stress` and `judge bench` on a problem whose two aids are plain files.

use crate::folder::{Folder, SUM};

/// As many numbers below 100 as the size says.
const GENERATOR: &str = r#"fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments[0].as_str() {
        "--list" => println!("ones"),
        "ones" => println!("{}", "1 ".repeat(1000)),
        seed => {
            let (seed, size): (u64, u32) = (seed.parse().unwrap(), arguments[1].parse().unwrap());
            (0..size).for_each(|index| println!("{}", seed.rotate_left(7 * index) % 100));
        }
    }
}
"#;

fn equipped() -> Folder {
    let folder = Folder::checkout("");
    folder.judge(2, &["stress", "sum"]).says("problems/sum/reference.rs").says("SEED SIZE JUDGE");
    folder.judge(2, &["bench", "sum"]).says("problems/sum/generate.rs");
    folder.write("problems/sum/reference.rs", SUM);
    folder.write("problems/sum/generate.rs", GENERATOR);
    folder
}

#[test]
#[ignore = "compiles programs"]
fn a_failure_is_shrunk_saved_beside_what_exists_and_repeated_by_its_seed() {
    let folder = equipped();
    folder.judge(0, &["stress", "sum", "--count=20"]).says("no difference on 20 inputs");

    folder.write("problems/sum/src/main.rs", SUM.replace(".map(", ".take(12).map("));
    folder.pair("judge-data/sum/stress-1", "5\n", "5\n");
    let call = ["stress", "--count=4", "--seed=7"];
    let first = folder.judge(1, &call);
    first.says("SEED=7").says("WA on input 2").says("saved as judge-data/sum/stress-2.in");
    assert_eq!(folder.read("judge-data/sum/stress-1.in"), "5\n");

    let numbers: Vec<u64> = folder
        .read("judge-data/sum/stress-2.in")
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert!((13..51).contains(&numbers.len()), "input 2 has 51 numbers, and this {numbers:?}");
    assert_eq!(
        folder.read("judge-data/sum/stress-2.out"),
        format!("{}\n", numbers.iter().sum::<u64>())
    );
    folder.judge(1, &call).says("WA on input 2");
}

#[test]
#[ignore = "needs Python"]
fn of_several_cases_the_one_that_fails_is_kept() {
    let folder = Folder::checkout("");
    folder.script("gen", r#"set -u; echo $1 | tr -d 2; echo "2$GENERATE_ONLY_CASE"; echo 3"#);
    let split =
        "import sys\nat = 0\nprint(at)\nfor line in sys.stdin:\n    at += len(line)\n    print(at)";
    folder.write("problems/sum/split.py", split);
    folder.script("right", "cat");
    folder.script("wrong", "tr 2 7");
    folder
        .judge(1, &["stress", "sum", "--vs=wrong", "--gen=gen", "--ref=right"])
        .says("it printed:\n      7\n");
    assert_eq!(folder.read("dist/stress/sum/stress-1.in"), "2\n");
}

#[test]
#[ignore = "compiles programs"]
fn an_attempt_in_another_language_saves_under_dist_and_is_raced() {
    let folder = equipped();
    let attempt = |verdict: &str| {
        let sum = r#"long s = 0, x; while (scanf("%ld", &x) == 1) s += x; printf("%ld\n", s);"#;
        folder.write(
            "my try.c",
            format!("#include <stdio.h>\nint main(void) {{ {sum} return {verdict}; }}\n"),
        );
    };
    attempt("0");
    folder
        .judge(0, &["bench", "sum", "--vs=my try.c", "--count=1"])
        .says("sum ones")
        .says("attempt");

    attempt("s > 90");
    folder.judge(1, &["bench", "sum", "--vs=my try.c"]).says("not measured");
    folder
        .judge(1, &["stress", "sum", "--vs=my try.c"])
        .says("RE")
        .says("dist/stress/sum/stress-1.in");
    assert_eq!(folder.list("judge-data/sum"), ["sample-1.in", "sample-1.out"]);
}

#[test]
#[ignore = "compiles programs"]
fn the_worst_cases_follow_the_random_inputs() {
    let folder = equipped();
    folder.write("short.rs", SUM.replace(".map(", ".take(500).map("));
    let found = folder.judge(1, &["stress", "sum", "--vs=short.rs", "--count=20"]);
    found.says("WA on worst-ones").says("dist/stress/sum/ones-1.in");
}

#[test]
#[ignore = "compiles programs"]
fn a_broken_problem_stops_no_other() {
    let folder = equipped();
    for (slug, settings, main) in [("a-draft", "", "fn main( {"), ("a-typo", "tittle = 'x'", SUM)] {
        let manifest = folder.read("problems/sum/Cargo.toml").replace("sum", slug) + settings;
        for (file, text) in [
            ("Cargo.toml", manifest.as_str()),
            ("src/main.rs", main),
            ("reference.rs", SUM),
            ("generate.rs", GENERATOR),
        ] {
            folder.write(&format!("problems/{slug}/{file}"), text);
        }
    }
    for (command, success) in [("stress", "no difference"), ("bench", "sum ones")] {
        let outcome = folder.judge(1, &[command, "--count=2"]);
        outcome.says("does not compile").says("unknown field `tittle`").says(success);
    }
}

#[test]
#[ignore = "compiles programs"]
fn a_generator_that_crashes_is_reported() {
    let folder = equipped();
    folder.write(
        "problems/sum/generate.rs",
        GENERATOR.replace("println!(\"ones\")", "panic!(\"no list\")"),
    );
    folder.judge(0, &["stress", "sum", "--count=2"]).says("warning: no worst case").says("no list");
    folder.judge(0, &["bundle", "sum", "--judge=poj"]).says("no list");
    folder.write("problems/sum/generate.rs", "fn main() { panic!(\"no input\") }");
    folder.judge(1, &["stress", "sum"]).says("generate.rs, called with").says("no input");
}

#[test]
#[ignore = "compiles programs, and needs Python"]
fn helpers_may_be_in_any_language_and_the_solution_stands_in_for_a_reference() {
    let folder = Folder::checkout("");
    let generator =
        "import sys\nprint({'--list': 'big', 'big': '1 1'}.get(sys.argv[1], sys.argv[1]))";
    folder.write("problems/sum/generate.py", generator);
    folder.script("fourteen", "echo 14");
    folder.judge(1, &["stress", "sum", "--vs=fourteen", "--count=1"]).says("actual    14");
    folder.write("problems/sum/reference.py", "print(sum(map(int, input().split())))");
    folder.judge(0, &["stress", "sum", "--count=3"]).says("3 inputs and 1 worst case");

    folder.script("quick", r#"[ "$1" -ge 0 ] && echo $1 $((14 - $1))"#);
    let given = folder.judge(0, &["stress", "sum", "--gen=quick", "--ref=fourteen", "--count=9"]);
    assert_eq!(given.stderr, "");
    folder.judge(0, &["bench", "sum", "--gen=quick", "--ref=fourteen", "--count=1"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn bench_races_a_rival_and_goes_on_without_its_compiler() {
    let folder = equipped();
    let rival = |first: &str| {
        let sum = "for (long x; std::cin >> x;) sum += x; std::cout << sum << '\\n';";
        let program = format!("#include <iostream>\nint main() {{ long sum = {first}; {sum} }}\n");
        folder.write("problems/sum/rival.cpp", program);
    };
    rival("0");
    folder.judge(0, &["bench", "sum", "--count=1"]).says("ratios to rival.cpp, on 1 worst case");

    rival("1");
    folder.judge(1, &["bench", "sum"]).says("rival.cpp fails: WA");

    let mut command = folder.command(&["bench", "sum", "--count=1"]);
    let output = command.env("CXX", folder.path("no-such-compiler")).output().unwrap();
    let [table, warning] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success() && warning.contains("C++ compiler"), "{warning}");
    assert!(table.contains("sum ones") && !table.contains("rival"), "{table}");
}
