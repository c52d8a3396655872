//! Writes one function. The one-letter macros are in `runtime.c`.

use super::expression::Writer;
use crate::{ir::*, shrink::liveness};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// The C name of each function.
pub type Names = BTreeMap<FunctionId, String>;

/// `a` to `z`, then `a0` to `z0`, and so on: never a keyword or a name from the runtime.
pub fn short_name(rank: usize) -> String {
    let letter = char::from(b'a' + (rank % 26) as u8);
    match (rank / 26).checked_sub(1) {
        Some(round) => format!("{letter}{round}"),
        None => letter.into(),
    }
}

/// Names the things numbered below `count`. Those with the most `uses` get the shortest names.
fn name_by_use(count: usize, uses: impl Iterator<Item = usize>) -> Vec<String> {
    let mut tally = vec![0; count];
    uses.for_each(|index| tally[index] += 1);
    let mut ranking: Vec<_> = (0..count).collect();
    ranking.sort_by_key(|&index| Reverse(tally[index]));
    let mut names = vec![String::new(); count];
    for (rank, index) in ranking.into_iter().enumerate() {
        names[index] = short_name(rank);
    }
    names
}

fn type_name(ty: Type) -> &'static str {
    match ty {
        Type::I32 => "U",
        Type::I64 => "W",
        Type::F32 => "float",
        Type::F64 => "double",
    }
}

fn header(function: &Function, name: &str, parameter: impl Fn(Local) -> String) -> String {
    let parameters: Vec<_> = function.parameters.iter().copied().map(parameter).collect();
    let parameters = if parameters.is_empty() { "void".into() } else { parameters.join(",") };
    format!("static {} {name}({parameters})", function.result.map_or("void", type_name))
}

/// Declares a function that is called before its definition.
pub fn prototype(function: &Function, name: &str) -> String {
    header(function, name, |local| type_name(function.locals[local]).into()) + ";"
}

/// Defines a function, on one line.
pub fn definition(function: &Function, name: &str, functions: &Names) -> String {
    let locals = name_by_use(function.locals.len(), mentioned_locals(function));
    let nested = nest(&function.body);
    let writer = BodyWriter {
        function,
        functions,
        labels: name_by_use(function.label_count, nested.iter().flat_map(Piece::targets).copied()),
        expressions: Writer { names: locals },
    };
    let header = header(function, name, |local| {
        format!("{} {}", type_name(function.locals[local]), writer.expressions.names[local])
    });
    let body: String = nested.iter().map(|piece| writer.piece(piece)).collect();
    let body = body.strip_suffix("return;").unwrap_or(&body);
    // A label needs a statement after it.
    format!("{header}{{{}{body}}}", writer.declarations()).replace(":}", ":;}")
}

fn mentioned_locals(function: &Function) -> impl Iterator<Item = Local> {
    (function.body.iter())
        .flat_map(|statement| statement.reads().chain(statement.action.assigned()))
}

/// A statement, or one end of an `if` that stands for a jump over some statements.
enum Piece<'a> {
    Plain(&'a Statement),
    /// What follows runs unless this holds. It is in braces unless it is one simple statement.
    Unless(&'a Expression, &'static str),
    Close,
}

impl Piece<'_> {
    fn targets(&self) -> &[Label] {
        match self {
            Self::Plain(statement) => statement.action.targets(),
            _ => &[],
        }
    }
}

/// Turns forward jumps into `if`s wherever they nest. C allows other jumps into and out of them.
fn nest(body: &[Statement]) -> Vec<Piece<'_>> {
    // C89 promises no more than 15 levels of braces.
    const DEEPEST: usize = 12;
    let mut pieces = Vec::new();
    let mut open_ends: Vec<usize> = Vec::new();
    for (position, statement) in body.iter().enumerate() {
        while open_ends.pop_if(|end| *end == position).is_some() {
            pieces.push(Piece::Close);
        }
        let rest = &body[position + 1..open_ends.last().map_or(body.len(), |end| end + 1)];
        if let Action::JumpIf(label) = statement.action
            && open_ends.len() < DEEPEST
            && let Some(skipped) =
                rest.iter().position(|later| later.action == Action::Label(label))
        {
            let is_simple = skipped == 1
                && matches!(
                    rest[0].action,
                    Action::Set(_) | Action::Store(_) | Action::Call(..) | Action::Return
                );
            pieces.push(Piece::Unless(&statement.operands[0], if is_simple { "" } else { "{" }));
            open_ends.extend((!is_simple).then_some(position + 1 + skipped));
        } else {
            pieces.push(Piece::Plain(statement));
        }
    }
    let used: BTreeSet<Label> = pieces.iter().flat_map(Piece::targets).copied().collect();
    pieces.retain(|piece| {
        !matches!(piece, Piece::Plain(Statement { action: Action::Label(label), .. }) if !used.contains(label))
    });
    pieces
}

struct BodyWriter<'a> {
    function: &'a Function,
    functions: &'a Names,
    labels: Vec<String>,
    expressions: Writer,
}

impl BodyWriter<'_> {
    /// All at the top, as C89 and C++'s `goto` both want, and zeroed only where that can matter.
    fn declarations(&self) -> String {
        let needs_zero = liveness::read_before_set(self.function);
        let mut by_type: BTreeMap<Type, Vec<String>> = BTreeMap::new();
        for local in mentioned_locals(self.function).collect::<BTreeSet<_>>() {
            if !self.function.parameters.contains(&local) {
                let value = if needs_zero.contains(local) { "=0" } else { "" };
                let declarator = format!("{}{value}", self.expressions.names[local]);
                by_type.entry(self.function.locals[local]).or_default().push(declarator);
            }
        }
        let declare = |(ty, names): (_, Vec<_>)| format!("{} {};", type_name(ty), names.join(","));
        by_type.into_iter().map(declare).collect()
    }

    fn piece(&self, piece: &Piece) -> String {
        match *piece {
            Piece::Plain(statement) => self.statement(statement),
            Piece::Unless(test, brace) => {
                format!("I({}){brace}", self.expressions.condition(&test.clone().negated()))
            }
            Piece::Close => "}".into(),
        }
    }

    fn call(&self, name: &str, arguments: &[Expression]) -> String {
        let arguments: Vec<_> =
            arguments.iter().map(|argument| self.expressions.value(argument)).collect();
        format!("{name}({})", arguments.join(","))
    }

    fn statement(&self, Statement { action, operands }: &Statement) -> String {
        let expressions = &self.expressions;
        let condition = || expressions.condition(&operands[0]);
        match action {
            Action::Set(local) => expressions.assignment(&expressions.names[*local], &operands[0]),
            Action::SetStackPointer => expressions.assignment("P", &operands[0]),
            Action::Store(bits) => expressions
                .assignment(&expressions.place(*bits, &operands[0], &operands[1]), &operands[2]),
            Action::Call(callee, result) => {
                let call = match callee {
                    Callee::Function(id) => self.call(&self.functions[id], operands),
                    Callee::Runtime(name) => self.call(name, operands),
                };
                match result {
                    Some(local) => format!("{}={call};", expressions.names[*local]),
                    None => format!("{call};"),
                }
            }
            Action::Dispatch { slot, function } => {
                let (arguments, pointer) = operands.split_at(operands.len() - 1);
                let test = expressions.condition(&pointer[0].clone().equals((*slot).into()));
                let call = self.call(&self.functions[function], arguments);
                match self.function.result {
                    Some(_) => format!("I({test})R({call})"),
                    None => format!("I({test}){{{call};return;}}"),
                }
            }
            Action::Label(label) => format!("{}:", self.labels[*label]),
            Action::Jump(label) => format!("J({})", self.labels[*label]),
            Action::JumpIf(label) => format!("G({},{})", condition(), self.labels[*label]),
            Action::Switch { cases, labels } => {
                let case =
                    |(value, &label): (_, &Label)| format!("K({value},{})", self.labels[label]);
                let cases: String = cases.iter().zip(labels).map(case).collect();
                format!("switch({}){{{cases}}}", expressions.index(&operands[0]))
            }
            Action::Return => match operands.first() {
                Some(value) => format!("R({})", expressions.value(value)),
                None => "return;".into(),
            },
            Action::Trap => "T();".into(),
            Action::TrapIf => format!("E({})", condition()),
        }
    }
}
