//! Unusual ways to put a package together.

use crate::scratch::{Scratch, assert_lacks};

/// A program with one local library, which it calls `helper`.
fn with_helper(name: &str, edition: &str, library: &str, main: &str) -> Scratch {
    let package = format!("{name}-helper");
    let dependency = format!("helper = {{ package = {package:?}, path = \"crates/{package}\" }}");
    let scratch = Scratch::new(name, &dependency);
    scratch.library(&package, edition, "", library);
    scratch.write("src/main.rs", main);
    scratch
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn own_library_and_included_files_saved_on_windows() {
    let scratch = Scratch::new("own-library", "");
    let main = r#"#![deny(warnings)]
        include!("twice.rs");
        fn main() {
            let lines = "one
                two";
            println!("{:?} {:?} {lines:?}", twice(own_library::SEED), own_library::DATA);
            println!("{} {}", env!("CARGO_PKG_NAME"), cfg!(debug_assertions));
        }"#;
    let library = r#"pub const SEED: u8 = 3 * include!("seed.txt");
        pub const DATA: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data"));"#;
    scratch.write("src/main.rs", &format!("\u{feff}{}", main.replace('\n', "\r\n")));
    scratch.write("src/lib.rs", library);
    scratch.write("src/twice.rs", "fn twice(value: u8) -> u8 { 2 * value }");
    scratch.write("src/seed.txt", "1 + 2 // Not 3 * 1 + 2.");
    scratch.write("data", "\"é\r\n");
    assert_lacks(&scratch.checked_bundle(""), &["\r", "\u{feff}"]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn a_library_of_edition_2015() {
    let library = "
        pub mod shapes { pub trait Area { fn area(&self) -> u32; } }
        pub mod square {
            use shapes::Area;
            pub struct Square(pub u32);
            impl Area for Square { fn area(&self) -> u32 { self.0 * self.0 } }
            pub fn size(shape: &::shapes::Area) -> &'static str {
                let gen = shape.area();
                match gen { 0...9 => \"small\", _ => \"large\" }
            }
        }";
    let main = r#"fn main() { println!("{}", helper::square::size(&helper::square::Square(4))); }"#;
    let bundle = with_helper("old", "2015", library, main).checked_bundle("");
    assert!(bundle.contains("shape: &dyn "), "{bundle}");
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn a_no_std_library_with_a_lint_that_has_become_an_error() {
    let library = "#![no_std]
        #[macro_use] extern crate alloc;
        pub mod log {
            use alloc::vec::Vec;
            static mut SEEN: Vec<u8> = Vec::new();
            pub fn note(value: u8) -> Vec<u8> {
                unsafe { SEEN.push(value); vec![SEEN.len() as u8] }
            }
        }";
    let main = r#"fn main() { println!("{:?}", helper::log::note(7)); }"#;
    let bundle = with_helper("no-std", "2021", library, main).checked_bundle("");
    assert!(bundle.contains("#[allow(warnings, static_mut_refs)]"));
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn an_impl_that_only_inference_finds_needs_the_cautious_shake() {
    let library = "
        pub struct Counter<T>(pub u8, T);
        pub struct Fresh;
        impl Default for Counter<Fresh> { fn default() -> Self { Counter(1, Fresh) } }
        pub fn never_called() {}";
    let main = r#"fn main() { println!("{}", helper::Counter::default().0); }"#;
    assert_lacks(
        &with_helper("cautious", "2021", library, main).checked_bundle(""),
        &["never_called"],
    );
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn the_users_dead_code_keeps_what_it_calls() {
    let library = "
        pub struct Tally;
        impl Tally { pub fn spare(&self) {} pub fn get(&self) -> u8 { 1 } pub fn len(&self) {} }
        pub fn unwanted() {}";
    let main = r#"#![allow(dead_code, unused_imports)]
        use helper::{Tally, unwanted};
        struct Unused;
        impl Iterator for Unused {
            type Item = ();
            fn next(&mut self) -> Option<()> { Some(Tally.spare()) }
        }
        fn main() { println!("{}", Tally.get() as usize + "ab".len()); }"#;
    let bundle = with_helper("dead-code", "2021", library, main).checked_bundle("");
    assert_lacks(&bundle, &["fn len", "unwanted"]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn a_public_function_does_not_keep_every_method_of_its_types() {
    let library = "pub struct Tally; impl Tally { pub fn get(&self) {} pub fn len(&self) {} }";
    let main = r#"pub fn count(tally: helper::Tally) -> usize { tally.get(); "ab".len() }
        fn main() { println!("{}", count(helper::Tally)); }"#;
    let bundle = with_helper("public", "2021", library, main).checked_bundle("");
    assert!(bundle.contains("pub fn count"), "{bundle}");
    assert_lacks(&bundle, &["fn len"]);

    let handed_on = format!("{main} pub mod inner {{ pub use super::count; }}");
    with_helper("handed-on", "2021", library, &handed_on).checked_bundle("");
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn the_users_code_is_carried_over_to_edition_2024() {
    let scratch = Scratch::new("carried-over", "");
    let main = r#"static mut SEEN: Vec<u8> = Vec::new();
        fn main() {
            let gen = 4;
            let (ref first, _) = &(gen, 0);
            unsafe { SEEN.push(*first); println!("{gen} {SEEN:?}"); }
        }"#;
    scratch.write("src/main.rs", main);
    assert!(scratch.checked_bundle("").starts_with("#![allow(unknown_lints, static_mut_refs)]"));
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn foreign_functions_and_returned_iterators_are_carried_over_too() {
    let scratch = Scratch::new("captures", "");
    let main = r#"extern "C" { fn abs(value: i32) -> i32; }
        fn places(list: &[i32]) -> impl Iterator<Item = usize> { 0..list.len() }
        fn main() {
            let mut list = [-1, 2];
            for at in places(&list) { list[at] = unsafe { abs(list[at]) } }
            println!("{list:?}");
        }"#;
    scratch.write("src/main.rs", main);
    let bundle = scratch.bundle(&[]);
    assert_eq!(scratch.output_of(&bundle, "rustc", &["--edition=2024"]), "[1, 2]\n");
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn what_a_build_script_sets_and_writes_is_inlined() {
    let library = r#"include!(concat!(env!("OUT_DIR"), "/primes.rs"));
        #[cfg(all(probed, limb = "64"))] pub const SAID: &str = env!("GREETING");
        #[cfg(not(probed))] pub const SAID: &str = "unprobed";"#;
    let script = r#"fn main() {
        let file = std::env::var("OUT_DIR").unwrap() + "/primes.rs";
        std::fs::write(file, "pub const PRIMES: [u8; 2] = [2, 3];").unwrap();
        println!("cargo:rustc-cfg=probed\ncargo:rustc-cfg=limb=\"64\"\ncargo:rustc-env=GREETING=hi");
    }"#;
    let main = r#"fn main() { println!("{:?} {}", helper::PRIMES, helper::SAID); }"#;
    let scratch = with_helper("scripted", "2021", library, main);
    scratch.write("crates/scripted-helper/build.rs", script);
    assert_lacks(&scratch.checked_bundle(""), &["unprobed", "OUT_DIR"]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn features_are_decided_in_macro_arguments_and_generic_parameters() {
    let library = r#"
        macro_rules! with { ($attribute:meta, $item:item) => { #[$attribute] $item } }
        macro_rules! when { ($condition:meta, $item:item) => { #[cfg($condition)] $item } }
        with!(cfg(feature = "on"), pub const A: u8 = 1;);
        when!(not(feature = "on"), pub const B: u8 = 0;);
        when!(feature = "on", pub const B: u8 = 2;);
        pub type C<#[cfg(not(feature = "on"))] T, #[cfg(feature = "on")] T = u8> = Vec<T>;"#;
    let main = r#"fn main() { let c: helper::C = vec![helper::A, helper::B]; println!("{c:?}"); }"#;
    let scratch = with_helper("features", "2021", "", main);
    scratch.library("features-helper", "2021", "[features]\ndefault = [\"on\"]\non = []", library);
    assert_lacks(&scratch.checked_bundle(""), &["feature ="]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn proconios_attributes_are_written_out_unless_the_judge_has_them() {
    let proconio = r#"proconio = { version = "=0.5.0", features = ["derive"] }"#;
    let scratch = Scratch::new("attributes", proconio);
    // The line from `std::println!` overtakes the others only if those wait in a buffer.
    let main = r#"use proconio::{derive_readable, fastout, input, marker::Usize1};
        #[derive_readable]
        #[derive(Clone, Copy)]
        struct Edge { from: Usize1, cost: i64 }
        #[fastout]
        fn main() {
            input! { edges: [Edge] }
            for edge in edges {
                print!("{} ", edge.from);
                println!("{}", edge.cost);
                if edge.cost < 0 { std::println!("first"); return; }
            }
        }
"#;
    scratch.write("src/main.rs", main);
    let bundle = scratch.checked_bundle("3  1 5  2 -7  3 9");
    assert_eq!(scratch.output_of(&bundle, "rustc", &["--edition=2021"]), "first\n0 5\n1 -7\n");
    assert_eq!(scratch.bundle(&["proconio"]), main.trim_end().to_owned() + "\n");
}
