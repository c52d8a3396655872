//! What cannot be inlined, and the ways around it.

use judge_bundle::Options;

use crate::scratch::{Scratch, assert_lacks, bare_judge};

const WITH_DERIVE: &str = r#"proconio = { version = "=0.5.0", features = ["derive"] }"#;

const FASTOUT: &str = "use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { value: u8 }
    println!(\"{}\", value);
}
";

fn refusal(scratch: &Scratch) -> String {
    format!("{:#}", scratch.bundle(&bare_judge()).unwrap_err())
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn fastout_is_refused_by_name_unless_the_judge_has_it() {
    let scratch = Scratch::new("fastout", WITH_DERIVE);
    scratch.write("src/main.rs", FASTOUT);
    let message = refusal(&scratch);
    assert!(message.contains("procedural macro `fastout` from proconio-derive"), "{message}");

    let atcoder = Options { provided: vec!["proconio".into()], ..bare_judge() };
    assert_eq!(scratch.bundle(&atcoder).unwrap(), FASTOUT);

    scratch.write("src/main.rs", &FASTOUT.replace("#[fastout]\n", ""));
    assert_lacks(&scratch.bundle(&bare_judge()).unwrap(), &["fastout", "proconio_derive"]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn a_build_script_matters_only_if_its_crate_is_used() {
    let scratch = Scratch::new("build-script", r#"tables = { path = "crates/tables" }"#);
    scratch.library("tables", "2021", "", r#"include!(concat!(env!("OUT_DIR"), "/primes.rs"));"#);
    scratch.write("crates/tables/build.rs", "fn main() {}");
    scratch.write("src/main.rs", "fn main() { tables::primes(); }");
    let message = refusal(&scratch);
    assert!(message.contains("cannot inline tables: it has a build script"), "{message}");

    let independent = "// No tables needed.\nfn main() {}\n";
    scratch.write("src/main.rs", independent);
    assert_eq!(scratch.bundle(&bare_judge()).unwrap(), independent);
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
