//! Random programs: functions that call each other, over integers and collections of them.
//!
//! Every value is folded into a digest, which `main` prints after each round.

use crate::expressions::{TYPES, any_type, condition, expression, literal, pick};
use fastrand::Rng;

/// A kind of collection. In its texts `@` is the collection, `#` the type of its element, and
/// each `$` a new value of that type.
struct Collection {
    ty: &'static str,
    changes: &'static [&'static str],
    /// Each gives an optional element, whatever the order of a hashed collection.
    reads: &'static [&'static str],
}

const COLLECTIONS: [Collection; 7] = [
    Collection {
        ty: "Vec<#>",
        changes: &[
            "@.push($)",
            "@.extend([$; 5])",
            "@.insert(my_usize % (@.len() + 1), $)",
            "@.resize(my_usize % 3000, $); @.shrink_to_fit()",
            "@.sort_unstable(); @.dedup()",
            "@.reverse()",
        ],
        reads: &["@.pop()", "@.get(my_usize % 9).copied()", "@.get($ as usize).copied()"],
    },
    Collection {
        ty: "Vec<Vec<#>>",
        changes: &[
            "@.push(vec![$; my_usize % 200])",
            "@.push(vec![0; my_usize % 700])",
            "@.iter_mut().take(9).for_each(|row| row.push($))",
            "if !@.is_empty() { @.swap_remove(my_usize % @.len()); }",
        ],
        reads: &[
            "@.pop().map(|row| row.iter().sum())",
            "@.first().and_then(|row| row.last().copied())",
        ],
    },
    Collection {
        ty: "VecDeque<#>",
        changes: &["@.push_back($)", "@.push_front($)", "@.rotate_left(@.len() / 3)"],
        reads: &["@.pop_front()", "@.pop_back()", "@.iter().max().copied()"],
    },
    Collection {
        ty: "BinaryHeap<#>",
        changes: &["@.push($)", "@.extend([$, $])"],
        reads: &["@.pop()", "@.peek().copied()"],
    },
    Collection {
        ty: "BTreeSet<#>",
        changes: &["@.insert($)", "@.insert($ ^ $)"],
        reads: &["@.pop_first()", "@.range($..).next().copied()"],
    },
    Collection {
        ty: "HashMap<#, #>",
        changes: &[
            "@.insert($, $)",
            "*@.entry($ % 101).or_default() += $",
            "@.extend((0..40).map(|step: #| (step * my_#, step)))",
            "@.retain(|key, _| key % 7 != my_# % 7)",
        ],
        reads: &["@.remove(&($ % 101))", "@.get(&$).copied()", "Some(@.values().sum())"],
    },
    Collection {
        ty: "Vec<String>",
        changes: &["@.push($.to_string())", "@.push(format!(\"{:+07}\", $))"],
        reads: &[
            "@.pop().and_then(|text| text.parse().ok())",
            "@.last().map(|text| text.len() as #)",
        ],
    },
];

/// A function's parameters after the state and the depth, and its result.
struct Signature {
    parameters: Vec<&'static str>,
    result: &'static str,
}

struct Writer {
    random: Rng,
    /// Each with the type of its element.
    collections: Vec<(&'static Collection, &'static str)>,
    functions: Vec<Signature>,
}

/// The program for a seed. It reads nothing, and ends without a panic.
pub fn program(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let collection = |_| (pick(&mut random, &COLLECTIONS.each_ref()), any_type(&mut random));
    let collections = (0..2).map(collection).collect();
    let signature = |_| {
        let mut parameters = TYPES.to_vec();
        random.shuffle(&mut parameters);
        parameters.truncate(random.usize(1..5));
        Signature { parameters, result: any_type(&mut random) }
    };
    let functions = (0..3).map(signature).collect();
    Writer { random, collections, functions }.program()
}

impl Writer {
    fn program(&mut self) -> String {
        let field = |(index, (kind, element)): (_, &(&Collection, &str))| {
            format!("items{index}: {},", kind.ty.replace('#', element))
        };
        let fields: String = self.collections.iter().enumerate().map(field).collect();
        let functions: String =
            (0..self.functions.len()).map(|index| self.function(index)).collect();
        let (variables, body) = (self.variables(&[]), self.block(4, 1));
        let calls: String = (0..self.functions.len()).map(|index| self.call(index)).collect();
        let deepest = pick(&mut self.random, &[5, 50, 5000]);
        format!(
            r#"#![allow(warnings, arithmetic_overflow, unconditional_panic)]
use std::{{collections::*, hint::black_box}};
#[derive(Default)]
struct State {{ digest: u64, calls_left: u32, {fields} }}
impl State {{
    fn note(&mut self, value: u128) {{
        self.digest = (self.digest.rotate_left(9) ^ value as u64) * 0x100000001b3 + (value >> 64) as u64;
    }}
}}
{functions}
fn run() {{
let (state, depth) = (&mut State::default(), {deepest}_u32);
{variables}
for round in 0..8 {{
state.calls_left = 5000;
{body}{calls}
println!("{{round}} {{}} {{my_usize}}", state.digest);
}}
}}
fn main() {{
    std::thread::Builder::new().stack_size(1 << 28).spawn(run).unwrap().join().unwrap();
}}
"#
        )
    }

    /// Declares the variables that are not parameters. They differ from call to call.
    fn variables(&mut self, parameters: &[&str]) -> String {
        let declare = |ty: &&str| {
            let start = literal(&mut self.random, ty);
            match self.random.u8(..3) {
                0 => format!("let mut my_{ty} = black_box({start});\n"),
                _ => format!("let mut my_{ty} = {start} ^ (state.digest as {ty});\n"),
            }
        };
        TYPES.iter().filter(|ty| !parameters.contains(ty)).map(declare).collect()
    }

    fn function(&mut self, index: usize) -> String {
        let (parameters, result) =
            (self.functions[index].parameters.clone(), self.functions[index].result);
        let list: String = parameters.iter().map(|ty| format!(", mut my_{ty}: {ty}")).collect();
        let variables = self.variables(&parameters);
        let callee = self.random.usize(..self.functions.len());
        let (before, call, after) = (self.block(3, 1), self.call(callee), self.block(3, 1));
        let value = expression(&mut self.random, result, 3);
        format!(
            "fn function{index}(state: &mut State, depth: u32{list}) -> {result} {{\n{variables}\
             if depth == 0 || state.calls_left == 0 {{ return my_{result}; }}\n\
             state.calls_left -= 1;\n{before}{call}{after}{value}\n}}\n"
        )
    }

    fn call(&mut self, index: usize) -> String {
        let Signature { parameters, result } = &self.functions[index];
        let argument = |ty: &&str| format!(", {}", expression(&mut self.random, ty, 1));
        let arguments: String = parameters.iter().map(argument).collect();
        let callee = match self.random.u8(..4) {
            0 => format!(
                "black_box(function{index} as fn(&mut State, _{}) -> _)",
                ", _".repeat(parameters.len())
            ),
            _ => format!("function{index}"),
        };
        format!("my_{result} ^= {callee}(state, depth - 1{arguments});\n")
    }

    fn block(&mut self, length: usize, nesting: u32) -> String {
        (0..length).map(|_| self.statement(nesting)).collect()
    }

    fn statement(&mut self, nesting: u32) -> String {
        let ty = any_type(&mut self.random);
        let value = expression(&mut self.random, ty, 3);
        match self.random.u8(..if nesting == 0 { 7 } else { 10 }) {
            0..3 => format!("my_{ty} = {value}; state.note(my_{ty} as u128);\n"),
            3..6 => self.use_collection(),
            6 => {
                let callee = self.random.usize(..self.functions.len());
                self.call(callee)
            }
            7 => {
                let test = condition(&mut self.random, 2);
                let [yes, no] = [2, 1].map(|length| self.block(length, nesting - 1));
                format!("if {test} {{\n{yes}}} else {{\n{no}}}\n")
            }
            8 => {
                let body = self.block(2, nesting - 1);
                format!("for step in 0..{value} as u8 % 5 {{\nmy_{ty} += step as {ty};\n{body}}}\n")
            }
            _ => {
                let arm = |case| format!("{case} => {{\n{}}}\n", self.block(1, nesting - 1));
                let arms = ["0", "1 | 4", "2", "_"].map(arm).concat();
                format!("match {value} as u8 % 6 {{\n{arms}}}\n")
            }
        }
    }

    fn use_collection(&mut self) -> String {
        let index = self.random.usize(..self.collections.len());
        let (kind, element) = self.collections[index];
        let pattern = match self.random.u8(..3) {
            0 => {
                let read = pick(&mut self.random, kind.reads);
                format!(
                    "let read: Option<#> = {read}; my_# ^= read.unwrap_or(1); state.note(my_# as u128)"
                )
            }
            // The bound keeps the program quick, and within its memory.
            _ => format!(
                "if @.len() > 500 {{ @.clear(); }} {}",
                pick(&mut self.random, kind.changes)
            ),
        };
        let mut text = String::new();
        for character in pattern.chars() {
            match character {
                '@' => text += &format!("state.items{index}"),
                '#' => text += element,
                '$' => text += &expression(&mut self.random, element, 1),
                other => text.push(other),
            }
        }
        format!("{text}; state.note(state.items{index}.len() as u128);\n")
    }
}
