//! Differential tests of the translator: small wasm modules, run by an interpreter and as C.

mod numeric;
mod oracle;

use oracle::{BUILDS, assert_agree, module, to_c};

fn check(items: &str, body: &str, builds: &[&str]) {
    let traps =
        assert_agree(&module(items, body), &[vec![]], builds, |index| format!("value {index}"));
    assert_eq!(traps, 0);
}

fn check_memory_accesses(builds: &[&str]) {
    const STORES: &str =
        "i32.store i32.store8 i32.store16 i64.store i64.store8 i64.store16 i64.store32";
    const LOADS: &str = "i32.load i32.load8_s i32.load8_u i32.load16_s i32.load16_u \
        i64.load i64.load8_s i64.load8_u i64.load16_s i64.load16_u i64.load32_s i64.load32_u";
    // An odd address, reached by a sum that wraps.
    let at = "(i32.add (local.get 0) (i32.const 103))";
    let mut body = String::new();
    for store in STORES.split(' ') {
        let ty = &store[..3];
        body +=
            &format!("({store} offset=2 {at} ({ty}.mul ({ty}.load {at}) ({ty}.const -0x7654321)))");
        for load in LOADS.split(' ') {
            let print = if load.starts_with("i32") { "$put32" } else { "$put" };
            body += &format!("(call {print} ({load} offset=3 {at}))");
        }
    }
    let items = format!(
        "(func $access (param i32) {body}
            (f32.store offset=1 {at} (f32.load {at}))
            (f64.store offset=5 {at} (f64.load {at}))
            (call $put (i64.load offset=4 {at}))
            (memory.copy (i32.const 103) {at} (i32.const 9))
            (memory.fill {at} (i32.const 0x1ab) (i32.const 3))
            (memory.copy {at} (i32.const 103) (i32.const 0))
            (call $put (i64.load offset=1 {at})))"
    );
    let entry = "(i64.store (i32.const 100) (i64.const 0xf8e7d6c5b4a39281))
        (i64.store (i32.const 108) (i64.const 0x8877665544332211))
        (call $access (i32.const -2))";
    check(&items, entry, builds);
}

#[test]
fn memory_accesses_agree_when_unaligned_and_overlapping() {
    check_memory_accesses(&BUILDS[..1]);
}

#[test]
#[ignore = "needs gcc for 32 bits, g++ and the sanitizers"]
fn memory_accesses_agree_in_every_build() {
    check_memory_accesses(&BUILDS);
}

#[test]
fn a_waiting_value_is_not_changed_by_later_statements() {
    let items = "(func $bump (result i32)
        (i32.store (i32.const 64) (i32.add (i32.load (i32.const 64)) (i32.const 1)))
        (i32.load (i32.const 64)))";
    let body = "(local i32 i32)
        (call $put32 (i32.sub (local.get 0) (local.tee 0 (i32.const 5))))
        (call $put32 (i32.sub (local.get 0) (local.tee 0 (call $bump))))
        (call $put32 (i32.sub (i32.load (i32.const 64)) (call $bump)))
        (call $put32 (i32.sub (call $bump) (i32.shl (call $bump) (call $bump))))
        (call $put32 (select (call $bump) (call $bump) (local.get 1)))
        (i32.load (i32.const 64)) (i32.store (i32.const 64) (i32.const 9)) (call $put32)
        (local.get 0) (block (br_if 0 (local.get 0)) (local.set 0 (i32.const 7))) (call $put32)
        (local.get 1)
        (loop (br_if 0 (i32.lt_u (local.tee 1 (i32.add (local.get 1) (i32.const 1))) (i32.const 3))))
        (call $put32)";
    check(items, body, &BUILDS[..1]);
}

#[test]
fn branches_loops_and_recursion_agree() {
    let items = "
        (func $pick (param i32) (result i32)
            (block (block (block (br_table 0 2 1 0 2 (local.get 0)))
                (return (i32.const 10)))
                (return (i32.const 11)))
            (i32.const 12))
        (func $even (param i32 i64) (result i32)
            (block (br_if 0 (local.get 0)) (return (i32.const 1)) (block (nop)))
            (call $odd (i32.sub (local.get 0) (i32.const 1))))
        (func $odd (param i32) (result i32)
            (loop (result i32)
                (block (br_if 0 (local.get 0)) (return (i32.const 0)))
                (return (call $even (i32.sub (local.get 0) (i32.const 1)) (i64.const 4)))))";
    let body = "(local i32)
        (call $put32 (call $pick (i32.const -1)))
        (loop
            (call $put32 (call $pick (local.get 0)))
            (call $put32 (call $odd (local.get 0)))
            (br_if 0 (i32.ne (local.tee 0 (i32.add (local.get 0) (i32.const 1))) (i32.const 7))))";
    check(items, body, &BUILDS[..1]);
}

#[test]
fn a_huge_expression_is_split_into_lines() {
    let step = "(i64.const 0x123456789abcdef) (i64.xor) (local.get 0) (i64.mul)";
    let body = format!(
        "(local i64) (local.set 0 (i64.const 77)) (local.get 0) {} (call $put)",
        step.repeat(200)
    );
    check("", &body, &BUILDS[..1]);
}

#[test]
fn code_that_only_leads_to_a_trap_goes_but_output_before_it_stays() {
    let items = "
        (func $describe (param i32) (i32.store (i32.const 12345) (local.get 0)))
        (func $check (param i32 i32)
            (block (br_if 0 (local.get 0)) (call $describe (local.get 1)) (unreachable)))";
    let body = "(call $check (i32.const 1) (i32.const 54321)) (call $put (i64.const 1))
        (call $put (i64.const 2)) (unreachable)";
    let wasm = module(items, body);
    assert_eq!(assert_agree(&wasm, &[vec![]], &BUILDS[..1], |index| index.to_string()), 1);
    let c = to_c(&wasm).unwrap();
    assert!(!c.contains("12345") && !c.contains("54321"), "{c}");
}

#[test]
fn an_unknown_instruction_is_named() {
    for (body, name) in [
        ("(drop (memory.grow (i32.const 1)))", "`MemoryGrow`"),
        ("(drop (i32x4.splat (i32.const 1)))", "`I32x4Splat`"),
    ] {
        let message = to_c(&module("", body)).unwrap_err().to_string();
        assert!(message.contains(name), "{message}");
    }
}
