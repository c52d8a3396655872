//! C and C++ compile where their judge would compile them, and mean what they would mean there.

use crate::folder::{Folder, Outcome};

/// Tests a loose file whose one pair is a product that needs more than 32 bits.
#[track_caller]
fn test(status: i32, judge: &str, name: &str, source: impl AsRef<[u8]>) -> Outcome {
    let folder = Folder::new();
    folder.pair("test/product", "100000 100000\n", "10000000000\n");
    folder.write(name, source);
    folder.judge(status, &["test", name, "--judge", judge])
}

/// Right C++, with `top` from its second line on and `body` after it has read `a` and `b`.
fn program(top: &str, body: &str) -> String {
    let main =
        format!("int main() {{ long long a, b; cin >> a >> b; {body} cout << a * b << endl; }}");
    format!("#include <iostream>\n{top}\nusing namespace std; {main}\n")
}

#[test]
#[ignore = "compiles programs"]
fn long_overflows_on_the_judges_that_run_windows() {
    let plain = "#include <cstdio>\nint main() { long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", a * b); }";
    for judge in ["poj", "hdu", "codeforces"] {
        test(1, judge, "a.cpp", plain).says("WA").says("a.cpp:2: `long` has only 32 bits");
    }
    test(0, "cses", "a.cpp", plain);

    let overloads = "#include <iostream>\ntypedef unsigned long int word;\n\
        void show(int) {}\nvoid show(long) {}\n\
        int main() { word a; int b; std::cin >> a >> b; show(b); std::cout << 1L * a * b << '\\n'; }";
    test(1, "codeforces", "a.cpp", overloads).says("actual    1410065408");
    test(0, "codeforces", "a.cpp", overloads.replace("1L", "1LL"));
    let in_c = "#include <stdio.h>\n/* \u{1}宽 */ int main() { long a, b; scanf(\"%ld%ld\", &a, &b);\n\
        printf(\"%I64d\\n\", (__int64)a * b); return 0; }";
    // The byte makes the comment no UTF-8.
    test(0, "hdu", "a.c", Vec::from_iter(in_c.bytes().map(|it| if it == 1 { 0xbf } else { it })));
}

#[test]
#[ignore = "compiles programs"]
fn long_overflows_also_where_there_is_no_m32_and_in_any_way() {
    let folder = Folder::new();
    folder.pair("test/large", "5000000000\n", "5000000000\n");
    let usual = std::env::var("CXX").unwrap_or("c++".into());
    let without_m32 = tempfile::tempdir().unwrap();
    let script = without_m32.path().join("c++");
    folder.script("c++", &format!("case \"$*\" in *-m32*) exit 1;; esac\nexec {usual} \"$@\""));
    std::fs::copy(folder.path("c++"), &script).unwrap();
    for body in [
        "long n; cin >> n; cout << n << endl;",
        "long long n; cin >> n; unsigned long m = n; cout << m << endl;",
    ] {
        folder.write(
            "a.cpp",
            format!("#include <iostream>\nusing namespace std;\nint main() {{ {body} }}\n"),
        );
        let output =
            folder.command(&["test", "a.cpp", "--judge=poj"]).env("CXX", &script).output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        assert!(
            !output.status.success() && report.contains("a.cpp:3: `long` has only 32"),
            "{report}"
        );
    }
}

#[test]
#[ignore = "compiles programs"]
fn no_valid_program_fails_for_what_only_looks_like_windows() {
    let typed = "long n = 3;\nn = min(n, lrint(2.0));\nif (n != 2) return 1;";
    for (judge, top, body) in [
        ("codeforces", "#include <cmath>", typed),
        ("poj", "#include <math.h>", typed),
        (
            "hdu",
            "#include <string>",
            r#"long n = string("%ld%I64d").size(); if (n != 8) return 1;"#,
        ),
        (
            "hdu",
            "#include <cstring>\nint index; struct { int (*link)(); } all;",
            "if (all.link) a += all.link() + index;",
        ),
        (
            "poj",
            "#include <cstdio>",
            r#"long n; const char *form = "%ld"; sscanf("-5", form, &n); if (n != -5) return 1;"#,
        ),
        ("poj", "#ifndef _WIN32\ntypedef long long __int64;\n#endif", "__int64 c = a; a = c;"),
        // Only the width of a pointer differs with -m32, and that is no overflow.
        ("hdu", "", "long n = 1; if (sizeof(char *) < 8) a += n;"),
        // This one is right only where `long` has 32 bits.
        (
            "poj",
            "#include <cstring>",
            "long d[1]; memset(d, 0x3f, sizeof d); if (d[0] != 0x3f3f3f3f) return 1;",
        ),
    ] {
        test(0, judge, "a.cpp", program(top, body));
    }
    let pieces = "#include <stdio.h>\n#define WIDE \"I64\"\nint main(void) { __int64 a, b;\n\
        scanf(\"%\" WIDE \"d%\" WIDE \"d\", &a, &b); printf(\"%2\" WIDE \"d\\n\", a * b); return 0; }";
    test(0, "codeforces", "a.c", pieces);
}

#[test]
#[ignore = "compiles programs"]
fn what_only_the_judge_refuses_is_tested_and_then_fails_at_its_line() {
    for (judge, top, body, line, reason) in [
        ("poj", "#include <vector>", "vector<int> v; for (int x : v) a += x;", 3, "C++98"),
        ("poj", "", "auto c = a; a = c;", 3, "C++98"),
        ("poj", "#include <unordered_map>", "a += [] { return 0; }();", 3, "C++98"),
        ("uva", "#include <utility>", "auto [c, d] = make_pair(a, b); a = c; b = d;", 3, "C++11"),
        ("luogu", "#pragma GCC optimize(2)", "", 2, "#pragma GCC optimize"),
        ("luogu", "__attribute__((noinline, optimize(\"O3\"))) void f() {}", "", 2, "`optimize`"),
    ] {
        let outcome = test(1, judge, "a.cpp", program(top, body));
        outcome.says("AC").says(&format!("{judge} would not compile it"));
        outcome.says(&format!("a.cpp:{line}: ")).says(reason).says("1 passed, 1 failed");
    }
    let comment =
        "#include <stdio.h>\n// Not in C89.\nint main() { return !puts(\"10000000000\"); }";
    test(1, "uva", "a.c", comment).says("AC").says("as C89:\n      a.c:2: ");
    let in_gnu_c =
        "#include <stdio.h>\nint main() { typeof(1) a = 0; puts(\"10000000000\"); return a; }";
    test(1, "luogu", "a.c", in_gnu_c).says("AC").says("luogu would not compile it, as C99");
}

#[test]
#[ignore = "compiles programs"]
fn what_the_judge_is_not_known_to_refuse_passes_with_a_warning() {
    for (judge, top, body, line) in [
        // One of POJ's two compilers takes each of these.
        ("poj", "#include <vector>\nint next;", "vector<vector<int>> rows(1); a += next;", 4),
        ("poj", "#include <vector>", "struct Cell {}; vector<Cell> cells;", 3),
        ("poj", "#include <tuple>", "", 2),
        // The versions and the standards of these are not confirmed.
        ("hdu", "#include <utility>", "auto [c, d] = make_pair(a, b); a = c; b = d;", 3),
        ("bailian", "#include <set>", "a += set<int>().contains(1);", 3),
        ("cses", "#include <string>", "a += string().contains('x');", 3),
    ] {
        let outcome = test(0, judge, "a.cpp", program(top, body));
        outcome.says(&format!("{judge} may not compile it")).says(&format!("a.cpp:{line}: "));
    }
    for judge in ["kattis", "luogu", "library-checker"] {
        let in_cpp23 = program("#include <string>", "a += string().contains('x');");
        test(0, judge, "a.cpp", in_cpp23).never_says("warning");
    }
}

#[test]
#[ignore = "compiles programs"]
fn habits_from_windows_work_or_get_a_line_that_says_what_to_change() {
    for (judge, top, body) in [
        ("poj", "int _start, _goal;", "_start = _goal;"),
        ("hdu", "int _init, _end[100000];", "_end[99999] = 1; a *= _end[99999] + _init;"),
        ("poj", "", "system(\"pause\");"),
        ("hdu", "", "char t[4]; memset(t, 0, 4); if (strlen(t)) exit(1);"),
    ] {
        test(0, judge, "a.cpp", program(top, body)).never_says("compile it");
    }
    for (judge, top, body, advice) in [
        ("poj", "#include <conio.h>", "", "a.cpp:2: only Windows has <conio.h>"),
        (
            "hdu",
            "#include<Windows.h>\n__int64 index;",
            "system(\"cls\");",
            "a.cpp:2: only Windows has <windows.h>",
        ),
    ] {
        test(0, judge, "a.cpp", program(top, body)).says(advice).never_says("compile it");
    }
    for (name, source, advice) in [
        ("a.cpp", program("#include <conio.h>", "getch();"), "a.cpp:3: only Windows has `getch`"),
        ("a.cpp", program("#include \"stdafx.h\"", ""), "a.cpp:2: stdafx.h is Visual Studio's"),
        (
            "a.cpp",
            program("#include <cstdio>", "scanf_s(\"\");"),
            "a.cpp:3: `scanf_s` is Microsoft's",
        ),
        ("a.c", "#include <stdio.h>\nint main() { scanf_s(\"\"); }".into(), "a.c:2: `scanf_s` is"),
    ] {
        test(1, "hdu", name, source).says(advice).never_says("would not compile");
    }
    test(1, "cses", "a.cpp", program("#include <conio.h>", "")).says("a.cpp:2: only Windows has");
}

#[test]
#[ignore = "compiles programs"]
fn a_header_that_an_old_library_may_bring_in_is_named() {
    let source = "#include <stdio.h>\nint main() { puts(\"10000000000\");\nreturn strlen(\"\"); }";
    test(0, "hdu", "a.cpp", source).says("a.cpp:3: `strlen` needs `#include <cstring>`");
    test(1, "atcoder", "a.cpp", source).says("does not compile");
}

#[test]
#[ignore = "compiles programs"]
fn what_the_judge_compiles_passes() {
    let unused_ban =
        "// #pragma GCC optimize(2)\n#ifndef ONLINE_JUDGE\n#pragma GCC optimize(2)\n#endif";
    for (judge, top, body) in [
        ("poj", "#include <queue>\nstruct Cell { int x, y; };", "queue<Cell> q; q.push({1, 2});"),
        (
            "poj",
            "#include <string>\nint next[2], end, hash;",
            "a += next[0] + end + hash; string().end();",
        ),
        ("hdu", "#include <cstdlib>\nint ffs, link[2], random;", "a += ffs + link[1] + random;"),
        ("hdu", "bool visit(int n) { if (n) visit(n - 1); }", "visit(a % 9);"),
        ("luogu", unused_ban, ""),
        ("cses", "#include <bits/stdc++.h>", "deque<pair<int, int>> q{{a, b}}; a = __gcd(a, b);"),
    ] {
        test(0, judge, "a.cpp", program(top, body));
    }
    let old_c = "main() { for (int i = 0; i < 1; i++) puts(\"10000000000\"); return 0; }";
    test(0, "bailian", "a.c", old_c);
}

#[test]
#[ignore = "compiles programs"]
fn warnings_are_shown_beside_a_failure_and_a_mistake_in_the_compilers_words() {
    let right = program("", "if (a = b) {}");
    assert!(!test(0, "cses", "a.cpp", &right).stdout.contains("a.cpp:3"));
    test(1, "cses", "a.cpp", right.replace("a = b", "a = 1")).says("WA").says("warning: a.cpp:3: ");

    let typo = test(1, "poj", "a.cpp", program("int index;", "auto c = [] {}; idnex++;"));
    typo.says("does not compile as C++").says("a.cpp:3:").says("idnex");
    assert!(!typo.stdout.contains("__own"), "{}", typo.stdout);
}

#[test]
#[ignore = "compiles programs, and needs Python"]
fn an_ending_counts_in_any_case_and_an_unknown_one_gets_the_known_ones() {
    let folder = Folder::checkout("");
    folder.write("A.Py", "print(3)");
    folder.pair("A", "", "3\n");
    folder.judge(0, &["test", "A.Py"]);
    // These two have the run bit, as every file has on a Windows drive under WSL.
    folder.script("SUM.C", "");
    folder.write("SUM.C", "#include <stdio.h>\nint main(void) { return !puts(\"3\"); }");
    folder.judge(0, &["test", "sum", "--vs=SUM.C"]);
    folder.script("sum.pas", "");
    folder.write("sum.pas", "echo 3");
    for call in [&["test", "sum", "--vs=sum.pas"][..], &["test", "sum.pas"]] {
        folder.judge(2, call).says("sum.pas is in no language").says("C++ (.cpp, .cc");
    }
}
