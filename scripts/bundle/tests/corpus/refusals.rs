//! What cannot be inlined, and the ways around it.

use crate::scratch::{Scratch, assert_lacks};

fn refusal(scratch: &Scratch) -> String {
    format!("{:#}", scratch.reduce(&[]).map(drop).unwrap_err())
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn a_procedural_macro_is_refused_by_name_unless_the_judge_has_it() {
    let scratch = Scratch::new("procedural", r#"marks = { path = "crates/marks" }"#);
    let library = "use proc_macro::TokenStream;
        #[proc_macro_attribute] pub fn keep(_: TokenStream, item: TokenStream) -> TokenStream { item }";
    scratch.library("marks", "2021", "[lib]\nproc-macro = true", library);
    let main = "use marks::keep;\n#[keep]\nfn main() {}\n";
    scratch.write("src/main.rs", main);
    let message = refusal(&scratch);
    assert!(message.contains("procedural macro `keep` from marks"), "{message}");

    assert_eq!(scratch.bundle(&["marks"]), main);

    scratch.write("src/main.rs", &main.replace("#[keep]\n", ""));
    assert_lacks(&scratch.bundle(&[]), &["keep", "marks"]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn a_library_that_is_not_rust_matters_only_if_it_is_used() {
    let scratch = Scratch::new("linked", r#"waves = { path = "crates/waves" }"#);
    scratch.library("waves", "2021", "", r#"extern "C" { pub fn j0(x: f64) -> f64; }"#);
    scratch.write("crates/waves/build.rs", r#"fn main() { println!("cargo:rustc-link-lib=m") }"#);
    scratch.write("src/main.rs", "fn main() { unsafe { waves::j0(1.0) }; }");
    let message = refusal(&scratch);
    assert!(message.contains("cannot inline waves: its build script links `m`"), "{message}");

    let independent = "// No waves needed.\nfn main() {}\n";
    scratch.write("src/main.rs", independent);
    assert_eq!(scratch.bundle(&[]), independent);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn an_error_names_the_users_file_and_line() {
    let scratch = Scratch::new("traced", "");
    scratch.write("src/main.rs", "#[cfg(test)]\nmod tests {}\nmod part;\nfn main() {}\n");
    scratch.write("src/part.rs", "\n\n\n\npub const A: u8 = \"one\";\n");
    let message = refusal(&scratch);
    assert!(message.contains("src/part.rs:5:19\n") && message.contains("5 | pub"), "{message}");
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn a_let_chain_leaves_only_edition_2024() {
    let scratch = Scratch::new("chain", "");
    scratch.package(".", "chain", "2024", "[workspace]");
    scratch.write("src/main.rs", "fn main() {\n    if let Some(a) = Some(1) && a > 0 {}\n}\n");
    let only_2021 = scratch.program().reduce(&[], &["2021".into()]);
    let message = format!("{:#}", only_2021.map(drop).unwrap_err());
    assert!(message.contains("edition 2021") && message.contains("main.rs:2:8"), "{message}");
    assert_eq!(scratch.reduce(&[]).unwrap().editions(), ["2024"]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn what_an_older_compiler_lacks_is_found() {
    let scratch = Scratch::new("too-new", "");
    let main = "fn main() {\n    c\"a\".is_empty();\n    Some(1).is_none_or(|a| a > 0);\n}\n";
    scratch.write("src/main.rs", main);
    let bundle = scratch.reduce(&[]).unwrap();
    let found = |version| {
        let found = bundle.too_new_for(version).unwrap().into_iter();
        let line = |place: &str| place.rsplit('/').next().unwrap().to_owned();
        Vec::from_iter(found.map(|one| format!("{} {} {}", line(&one.place), one.what, one.since)))
    };
    let method = "main.rs:3 `is_none_or` 1.82";
    assert_eq!(found("1.73"), ["main.rs:2 a C string literal 1.77", method]);
    assert_eq!(found("1.81"), [method]);
    assert_eq!(found("1.82"), [""; 0]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn a_mistake_in_the_program_is_shown() {
    let scratch = Scratch::new("mistake", "");
    scratch.write("src/main.rs", "fn main() { let _: u8 = \"one\"; }");
    assert!(refusal(&scratch).contains("mismatched types"));

    // The compiler knows how to mend this one, but the file must be the program as typed.
    scratch.write("src/main.rs", "fn main() { let one = 1\nlet _ = one; }");
    assert!(refusal(&scratch).contains("expected `;`"));
}
