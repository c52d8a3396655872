//! Every numeric instruction, on every pair of boundary values.

use super::oracle::{BUILDS, assert_agree, module};

const INTEGERS: [i64; 24] = [
    0,
    1,
    2,
    7,
    31,
    32,
    33,
    63,
    64,
    0x7f,
    0x80,
    0xff,
    0x8000,
    0xffff,
    0x7fff_ffff,
    0x8000_0000,
    0xffff_ffff,
    0x0020_0000_2000_0001,
    0x1234_5678_9abc_def1,
    i64::MAX,
    i64::MIN,
    -0x8000_0000,
    -7,
    -1,
];

/// Each is also tried negated. They lie around ties, and around the limits of each type.
const FLOATS: [f64; 22] = [
    0.0,
    5e-324,
    1e-45,
    0.1,
    0.49999999999999994,
    0.5,
    1.0,
    1.5,
    2.5,
    16777217.0,
    2147483647.5,
    2147483648.0,
    2147483649.0,
    4294967295.5,
    4294967296.0,
    4503599627370497.0,
    9223372036854775808.0,
    18446744073709551616.0,
    3.5e38,
    f64::MAX,
    f64::INFINITY,
    f64::NAN,
];

const DIVISIONS: &str = "div_s div_u rem_s rem_u";

/// An instruction and the types that it takes and gives.
struct Instruction {
    name: String,
    operand: &'static str,
    is_binary: bool,
    result: &'static str,
}

fn instructions() -> Vec<Instruction> {
    let mut all = Vec::new();
    let mut add = |prefix: &str, names: &str, operand, is_binary, result| {
        all.extend(names.split(' ').map(|name| Instruction {
            name: format!("{prefix}.{name}"),
            operand,
            is_binary,
            result,
        }));
    };
    for ty in ["i32", "i64"] {
        add(ty, "clz ctz popcnt extend8_s extend16_s", ty, false, ty);
        add(ty, "eqz", ty, false, "i32");
        add(ty, "add sub mul and or xor shl shr_s shr_u rotl rotr", ty, true, ty);
        add(ty, DIVISIONS, ty, true, ty);
        add(ty, "eq ne lt_s lt_u le_s le_u gt_s gt_u ge_s ge_u", ty, true, "i32");
        add(ty, "trunc_sat_f32_s trunc_sat_f32_u", "f32", false, ty);
        add(ty, "trunc_sat_f64_s trunc_sat_f64_u", "f64", false, ty);
    }
    for ty in ["f32", "f64"] {
        add(ty, "abs neg sqrt ceil floor trunc nearest", ty, false, ty);
        add(ty, "add sub mul div min max copysign", ty, true, ty);
        add(ty, "eq ne lt le gt ge", ty, true, "i32");
        add(ty, "convert_i32_s convert_i32_u", "i32", false, ty);
        add(ty, "convert_i64_s convert_i64_u", "i64", false, ty);
    }
    add("i32", "wrap_i64", "i64", false, "i32");
    add("i32", "reinterpret_f32", "f32", false, "i32");
    add("i64", "extend_i32_s extend_i32_u", "i32", false, "i64");
    add("i64", "extend32_s", "i64", false, "i64");
    add("i64", "reinterpret_f64", "f64", false, "i64");
    add("f32", "demote_f64", "f64", false, "f32");
    add("f32", "reinterpret_i32", "i32", false, "f32");
    add("f64", "promote_f32", "f32", false, "f64");
    add("f64", "reinterpret_i64", "i64", false, "f64");
    all
}

fn boundary_values(ty: &str) -> Vec<u64> {
    let floats = FLOATS.into_iter().flat_map(|value| [value, -value]);
    match ty {
        "f32" => floats.map(|value| (value as f32).to_bits().into()).collect(),
        "f64" => floats.map(f64::to_bits).collect(),
        _ => INTEGERS.map(|value| value as u64).into(),
    }
}

/// Printers for each type. Wasm leaves the bits of a NaN open, so all NaNs print alike.
const PRINTERS: &str = "
    (func $i32 (param i32) (call $put32 (local.get 0)))
    (func $i64 (param i64) (call $put (local.get 0)))
    (func $f32 (param f32) (call $f64 (f64.promote_f32 (local.get 0))))
    (func $f64 (param f64) (call $put (select
        (i64.reinterpret_f64 (local.get 0)) (i64.const -1) (f64.eq (local.get 0) (local.get 0)))))";

/// Ways to get an operand at address `$at`. Those of an integer each have another type in C.
fn operand_forms(ty: &str, at: &str, is_thorough: bool) -> Vec<String> {
    let mut forms = vec![format!("({ty}.load (local.get {at}))")];
    if is_thorough && ty.starts_with('i') {
        forms.extend(["load16_u", "load8_s"].map(|load| format!("({ty}.{load} (local.get {at}))")));
        forms.extend([3, -1, -0x8000_0000_i64].map(|value| format!("({ty}.const {value})")));
        if ty == "i64" {
            forms.push(format!("(i64.load32_u (local.get {at}))"));
            forms.push(format!("(i64.shr_s {} (i64.const 1))", forms[0]));
        }
    }
    forms
}

/// Statements that print what an instruction gives. Divisions that would trap print 0.
fn uses(instruction: &Instruction, is_thorough: bool) -> Vec<String> {
    let Instruction { name, operand: ty, is_binary, result } = instruction;
    let rights =
        if *is_binary { operand_forms(ty, "$right", is_thorough) } else { vec![String::new()] };
    let mut uses = Vec::new();
    for left in operand_forms(ty, "$left", is_thorough) {
        for right in &rights {
            let print = format!("(call ${result} ({name} {left} {right}))");
            if !DIVISIONS.split(' ').any(|division| name.ends_with(division)) {
                uses.push(print);
                continue;
            }
            let mut traps = format!("({ty}.eqz {right})");
            if name.ends_with("div_s") {
                let least = if *ty == "i32" { i32::MIN.into() } else { i64::MIN };
                let overflows = format!(
                    "(i32.and ({ty}.eq {left} ({ty}.const {least})) ({ty}.eq {right} ({ty}.const -1)))"
                );
                traps = format!("(i32.or {traps} {overflows})");
            }
            uses.push(format!(
                "(block (block (br_if 0 {traps}) {print} (br 1)) (call $put (i64.const 0)))"
            ));
        }
    }
    uses
}

/// The values come as input, so that the C compiler cannot work the results out beforehand.
fn check_all(is_thorough: bool, builds: &[&str]) {
    for ty in ["i32", "i64", "f32", "f64"] {
        let instructions =
            instructions().into_iter().filter(|instruction| instruction.operand == ty);
        let uses: Vec<_> =
            instructions.flat_map(|instruction| uses(&instruction, is_thorough)).collect();
        let values = boundary_values(ty);
        let end = 64 + 8 * values.len();
        let next = |at| {
            format!(
                "(br_if 0 (i32.ne (local.tee {at} (i32.add (local.get {at}) (i32.const 8))) (i32.const {end})))"
            )
        };
        let body = format!(
            "(local $left i32) (local $right i32) (call $read (i32.const 64))
            (local.set $left (i32.const 64))
            (loop (local.set $right (i32.const 64)) (loop {} {}) {})",
            uses.concat(),
            next("$right"),
            next("$left"),
        );
        let describe = |index: usize| {
            let pair = index / uses.len();
            let (left, right) = (values[pair / values.len()], values[pair % values.len()]);
            format!("{} on {left:#x} and {right:#x}", uses[index % uses.len()])
        };
        let input = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        assert_eq!(assert_agree(&module(PRINTERS, &body), &[input], builds, describe), 0);
    }
}

#[test]
fn every_instruction_agrees_on_boundary_values() {
    check_all(false, &BUILDS[..1]);
}

#[test]
#[ignore = "slow, and needs gcc for 32 bits, g++ and the sanitizers"]
fn every_instruction_agrees_in_every_build_whatever_the_c_type_of_its_operands() {
    check_all(true, &BUILDS);
}

#[test]
fn division_traps_on_zero_and_overflow_even_if_the_result_is_unused() {
    for (ty, least) in [("i32", i32::MIN.into()), ("i64", i64::MIN)] {
        let cases = (0..).zip(DIVISIONS.split(' ')).map(|(case, name)| {
            format!(
                "(block (br_if 0 (i32.ne (i32.load (i32.const 64)) (i32.const {case})))
                    (drop ({ty}.{name} ({ty}.load (i32.const 72)) ({ty}.load (i32.const 80)))))"
            )
        });
        let body = format!(
            "(call $read (i32.const 64)) {} (call $put (i64.const 1))",
            cases.collect::<String>()
        );
        let inputs: Vec<_> = (0..4)
            .flat_map(|case| [[case, 5, 0], [case, least, -1]])
            .map(|words| words.map(i64::to_le_bytes).concat())
            .collect();
        let traps = assert_agree(&module("", &body), &inputs, &BUILDS[..1], |_| ty.into());
        assert_eq!(traps, 5);
    }
}
