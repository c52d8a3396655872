//! Writes a [`Program`] as one C file.

mod data;
mod expression;
mod function;
mod runtime;

use crate::ir::Program;
use anyhow::{Result, ensure};
use std::collections::BTreeSet;

/// Lines are broken to stay within this, but for one long string or expression. None passes 500.
const LINE_WIDTH: usize = 400;
/// Left to the C library, the C stack and the code, all of which a judge may count. Vectors grow
/// by doubling, so their sum is often just over a round number, which 8 would leave no room for.
const OVERHEAD_MB: u64 = 7;
/// More would not link for 32-bit targets.
const LARGEST_MEMORY_MB: u64 = 1024;

/// What goes into the file besides the program.
pub struct Options<'a> {
    pub origin: &'a str,
    pub memory_limit_mb: u64,
    pub files: Option<&'a str>,
    pub checks_overflow: bool,
    pub allows_pragma: bool,
}

/// Writes the whole file.
pub fn write(program: &Program, options: &Options) -> Result<String> {
    let memory_size = memory_size(options.memory_limit_mb);
    ensure!(
        program.statics_end < memory_size,
        "the program's statics take {} KB, and a memory limit of {} MB leaves it {} KB",
        program.statics_end >> 10,
        options.memory_limit_mb,
        memory_size >> 10,
    );

    let order = program.callees_first(|_| true);
    // A capital and a number, unlike any name in the runtime or any local.
    let names: function::Names = (order.iter().zip(26..))
        .map(|(&id, rank)| (id, function::short_name(rank).to_uppercase()))
        .collect();
    let mut code = String::new();
    let mut declared = BTreeSet::new();
    for id in order {
        declared.insert(id);
        let function = &program.functions[&id];
        for callee in function.callees().filter(|&callee| declared.insert(callee)) {
            code += &wrap([function::prototype(&program.functions[&callee], &names[&callee])]);
        }
        let definition = function::definition(function, &names[&id], &names);
        code += &wrap(definition.split_inclusive([';', ',', ')']));
    }

    let mut main = vec!["int main(void){".to_owned()];
    main.extend(options.files.map(open_files).transpose()?);
    let data = data::statements(program.segments.values());
    // The words in the strings are not code, so only the name that opens a statement is a use.
    let macros: String = data.iter().map(|statement| &statement[..2]).collect();
    let failure =
        if options.checks_overflow { "panicked, or overflowed a number" } else { "panicked" };
    let runtime = runtime::needed_by(&format!("{code} main {macros}"), options.allows_pragma)
        .replace("MEMORY_SIZE", &memory_size.to_string())
        // The first block of the heap needs room for its header.
        .replace("HEAP_START", &(program.statics_end + 16).to_string())
        .replace("FAILURE", failure);
    main.extend(data);
    main.push(format!("{}();return 0;}}", names[&program.entry]));
    Ok([opening_comment(options.origin), runtime::with_short_names(&(runtime + &code)), wrap(main)]
        .concat())
}

/// How many bytes the statics, the heap and the stack share.
fn memory_size(limit_mb: u64) -> u64 {
    let limit = limit_mb.min(LARGEST_MEMORY_MB) << 20;
    limit - (OVERHEAD_MB << 20).min(limit / 2)
}

/// Joins pieces into lines.
fn wrap(pieces: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for piece in pieces {
        if text.len() > line_start && text.len() - line_start + piece.as_ref().len() > LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        }
        text += piece.as_ref();
    }
    text + "\n"
}

fn is_plain(character: char) -> bool {
    character.is_ascii_alphanumeric() || "-_.".contains(character)
}

fn opening_comment(origin: &str) -> String {
    let tame = |character| {
        if is_plain(character) || "/ ".contains(character) { character } else { '_' }
    };
    let origin: String = origin.chars().take(200).map(tame).collect();
    format!(
        "/* Generated from the Rust solution {origin}: edit that, not this. Compile with GCC. */\n"
    )
}

fn open_files(name: &str) -> Result<String> {
    ensure!(
        (1..=64).contains(&name.len()) && name.chars().all(is_plain),
        "{name:?} cannot name the input and output files: use up to 64 letters, digits, `-`, `_` and `.`"
    );
    let open = |extension, mode, stream| {
        format!(
            r#"if(!freopen("{name}.{extension}","{mode}",{stream})){{perror("{name}.{extension}");return 1;}}"#
        )
    };
    Ok(open("in", "r", "stdin") + &open("out", "w", "stdout"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_cannot_leave_its_comment() {
        let comment = opening_comment(&"é*/ evil ??/\n\\".repeat(100));
        assert!(comment.is_ascii() && comment.len() < 500 && !comment.contains(['?', '\\']));
        assert_eq!((comment.matches('*').count(), comment.lines().count()), (2, 1));
    }

    #[test]
    fn file_names_are_plain() {
        assert!(open_files("horse").unwrap().contains(r#""horse.out","w""#));
        for name in ["", "../horse", "a\"b", "a??/", "é"] {
            assert!(open_files(name).is_err(), "{name}");
        }
    }

    #[test]
    fn memory_leaves_room_under_any_limit() {
        assert_eq!([10, 32, u64::MAX].map(|limit| memory_size(limit) >> 20), [5, 25, 1017]);
    }
}
