//! Runs a wasm module in the wasmi interpreter and as C, and compares the two.

#[path = "../../tests/common/mod.rs"]
mod common;

pub use common::BUILDS;

use crate::{c, translate};
use wasmi::{Caller, Engine, Linker, Module, Store};

const OPTIONS: c::Options = c::Options {
    origin: "a test",
    memory_limit_mb: 16,
    files: None,
    checks_overflow: false,
    allows_pragma: true,
};

/// What a run printed, and whether it trapped.
type Outcome = (Vec<u8>, bool);

/// A module with these `items`, whose entry point does `body`. It can `call $put` to print an
/// `i64`, `call $put32` to print an `i32`, and `call $read` to have its input put at an address.
pub fn module(items: &str, body: &str) -> Vec<u8> {
    let text = format!(
        r#"(module
            (import "host" "host_write" (func $write (param i32 i32 i32)))
            (import "host" "host_read" (func $host_read (param i32 i32) (result i32)))
            (memory (export "memory") 1)
            (func $read (param i32) (drop (call $host_read (local.get 0) (i32.const 4096))))
            (func $put (param i64)
                (i64.store (i32.const 8) (local.get 0))
                (call $write (i32.const 1) (i32.const 8) (i32.const 8)))
            (func $put32 (param i32) (call $put (i64.extend_i32_u (local.get 0))))
            {items}
            (func (export "run_program") {body}))"#
    );
    wat::parse_str(text).unwrap()
}

/// The C for a module.
pub fn to_c(wasm: &[u8]) -> anyhow::Result<String> {
    translate(wasm, &OPTIONS)
}

fn interpret(wasm: &[u8], input: &[u8]) -> Outcome {
    let memory =
        |caller: &Caller<Vec<u8>>| caller.get_export("memory").unwrap().into_memory().unwrap();
    let write = move |mut caller: Caller<Vec<u8>>, _: u32, address: u32, length: u32| {
        let (bytes, printed) = memory(&caller).data_and_store_mut(&mut caller);
        printed.extend(&bytes[address as usize..][..length as usize]);
    };
    let input = input.to_vec();
    let read = move |caller: Caller<Vec<u8>>, address: u32, _: u32| {
        memory(&caller).write(caller, address as usize, &input).unwrap();
        input.len() as u32
    };

    let engine = Engine::default();
    let mut store = Store::new(&engine, Vec::new());
    let mut linker = Linker::new(&engine);
    linker.func_wrap("host", "host_write", write).unwrap();
    linker.func_wrap("host", "host_read", read).unwrap();
    let module = Module::new(&engine, wasm).unwrap();
    let instance = linker.instantiate_and_start(&mut store, &module).unwrap();
    let entry = instance.get_typed_func::<(), ()>(&store, "run_program").unwrap();
    let has_trapped = entry.call(&mut store, ()).is_err();
    (store.into_data(), has_trapped)
}

/// Asserts that the C does what the interpreter does on each input, and gives how many trapped.
/// `describe` says what the printed value with some index is.
pub fn assert_agree(
    wasm: &[u8],
    inputs: &[Vec<u8>],
    builds: &[&str],
    describe: impl Fn(usize) -> String,
) -> usize {
    let c = to_c(wasm).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let outcomes: Vec<_> = inputs.iter().map(|input| interpret(wasm, input)).collect();
    for build in builds {
        let executable = common::compile_c(&c, build, folder.path());
        for (input, (expected, has_trapped)) in inputs.iter().zip(&outcomes) {
            let output = common::run(&executable, input);
            for (index, (got, expected)) in
                output.stdout.chunks(8).zip(expected.chunks(8)).enumerate()
            {
                assert_eq!(got, expected, "{} under {build}", describe(index));
            }
            let said = String::from_utf8_lossy(&output.stderr);
            assert_eq!(
                output.status.code(),
                Some(if *has_trapped { 101 } else { 0 }),
                "{build}: {said}"
            );
            assert_eq!(output.stdout.len(), expected.len(), "{build}");
            assert!(*has_trapped || !expected.is_empty(), "the module shows nothing");
        }
    }
    outcomes.iter().filter(|(_, has_trapped)| *has_trapped).count()
}
