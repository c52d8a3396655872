//! A program between wasm and C: flat lists of statements over expressions that have no effects.

use std::collections::{BTreeMap, BTreeSet};

/// A function's index in the wasm module.
pub type FunctionId = u32;
/// An index into [`Function::locals`].
pub type Local = usize;
/// A place in a function's body.
pub type Label = usize;

/// The type of a value. Integers have no sign; operations do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    #[default]
    I32,
    I64,
    F32,
    F64,
}

impl Type {
    /// How wide a value is.
    pub fn bits(self) -> u32 {
        match self {
            Self::I32 | Self::F32 => 32,
            Self::I64 | Self::F64 => 64,
        }
    }
}

/// How an operation reads its integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Signed,
    Unsigned,
}

/// What a pointer constant points at, and so keeps in the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    /// A key of [`Program::segments`].
    Segment(u32),
    /// The value of a function pointer.
    Slot(u32),
}

/// What an expression does with its operands. Operators are named by their C spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// An integer, sign-extended.
    Constant(i64),
    /// An address or a function pointer, sign-extended.
    Pointer(i64, Target),
    Local(Local),
    StackPointer,
    /// Reads so many bits, zero-extended, at a base plus an offset that does not wrap.
    Load(u32),
    /// Wrapping integer arithmetic. A divisor has been checked, and a shift count is in range.
    Arithmetic(&'static str, Sign),
    /// An integer comparison.
    Compare(&'static str, Sign),
    /// The first operand if the third is not zero, else the second.
    Select,
    /// Extends the sign of so many low bits.
    SignExtend(u32),
    ZeroExtend,
    Truncate,
    /// A C expression of the result's exact type, with a `$` for each operand in turn.
    Formula(&'static str),
}

/// A value. Computing it changes nothing and cannot fail, so an unused one can be dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    pub operation: Operation,
    pub ty: Type,
    pub operands: Vec<Expression>,
}

impl Expression {
    /// An operation on operands.
    pub fn new(operation: Operation, ty: Type, operands: impl Into<Vec<Self>>) -> Self {
        let operands = operands.into();
        Self { operation, ty, operands }
    }

    /// An integer.
    pub fn constant(ty: Type, value: i64) -> Self {
        Self::new(Operation::Constant(value), ty, [])
    }

    /// The value of a local.
    pub fn local(local: Local, ty: Type) -> Self {
        Self::new(Operation::Local(local), ty, [])
    }

    /// The value, if this is an integer constant.
    pub fn as_constant(&self) -> Option<i64> {
        match self.operation {
            Operation::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// 1 if this integer is `value`, else 0.
    pub fn equals(self, value: i64) -> Self {
        let value = Self::constant(self.ty, value);
        Self::new(Operation::Compare("==", Sign::Unsigned), Type::I32, [self, value])
    }

    /// 1 if this integer is zero, else 0.
    pub fn negated(mut self) -> Self {
        let Operation::Compare(symbol, _) = &mut self.operation else {
            return self.equals(0);
        };
        *symbol = match *symbol {
            "==" => "!=",
            "!=" => "==",
            "<" => ">=",
            ">=" => "<",
            ">" => "<=",
            _ => ">",
        };
        self
    }

    /// Every operation in the tree.
    pub fn operations(&self) -> impl Iterator<Item = Operation> {
        operations(std::slice::from_ref(self))
    }
}

fn operations(roots: &[Expression]) -> impl Iterator<Item = Operation> {
    let mut pending: Vec<_> = roots.iter().collect();
    std::iter::from_fn(move || {
        let expression = pending.pop()?;
        pending.extend(&expression.operands);
        Some(expression.operation)
    })
}

/// What a call calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Callee {
    Function(FunctionId),
    /// A function of the C runtime or the C library.
    Runtime(String),
}

/// What a statement does with its operands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Set(Local),
    SetStackPointer,
    /// Writes so many bits. The operands are a base, an offset and the value.
    Store(u32),
    /// Calls, and keeps the result in the local if there is one.
    Call(Callee, Option<Local>),
    /// If the last operand is `slot`, returns what `function` makes of the others.
    Dispatch {
        slot: u32,
        function: FunctionId,
    },
    Label(Label),
    Jump(Label),
    JumpIf(Label),
    /// Jumps to the label of the case that equals the operand, or goes on if there is none.
    Switch {
        cases: Vec<u32>,
        labels: Vec<Label>,
    },
    Return,
    /// Ends the program as a failure.
    Trap,
    TrapIf,
}

impl Action {
    /// Sets the stack pointer to a lower value, or ends the program if there is no room.
    pub fn grow_stack() -> Self {
        Self::Call(Callee::Runtime("F".into()), None)
    }

    /// The labels that this may jump to.
    pub fn targets(&self) -> &[Label] {
        match self {
            Self::Jump(label) | Self::JumpIf(label) => std::slice::from_ref(label),
            Self::Switch { labels, .. } => labels,
            _ => &[],
        }
    }

    /// The same labels, to change.
    pub fn targets_mut(&mut self) -> &mut [Label] {
        match self {
            Self::Jump(label) | Self::JumpIf(label) => std::slice::from_mut(label),
            Self::Switch { labels, .. } => labels,
            _ => &mut [],
        }
    }

    /// Whether the next statement may run after this one.
    pub fn falls_through(&self) -> bool {
        !matches!(self, Self::Jump(_) | Self::Return | Self::Trap)
    }

    /// The function of the program that this may call.
    pub fn callee(&self) -> Option<FunctionId> {
        match *self {
            Self::Call(Callee::Function(function), _) | Self::Dispatch { function, .. } => {
                Some(function)
            }
            _ => None,
        }
    }

    /// The local that this sets.
    pub fn assigned(&self) -> Option<Local> {
        match *self {
            Self::Set(local) | Self::Call(_, Some(local)) => Some(local),
            _ => None,
        }
    }
}

/// One step of a function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub action: Action,
    pub operands: Vec<Expression>,
}

impl Statement {
    /// An action on operands.
    pub fn new(action: Action, operands: impl Into<Vec<Expression>>) -> Self {
        let operands = operands.into();
        Self { action, operands }
    }

    /// Every operation in the operands.
    pub fn operations(&self) -> impl Iterator<Item = Operation> {
        operations(&self.operands)
    }

    /// The locals that this reads, once for each read.
    pub fn reads(&self) -> impl Iterator<Item = Local> {
        self.operations().filter_map(|operation| match operation {
            Operation::Local(local) => Some(local),
            _ => None,
        })
    }
}

/// A function. Its last statement does not fall through.
#[derive(Clone, Debug, Default)]
pub struct Function {
    /// The type of each local. Those that are not parameters start as zero.
    pub locals: Vec<Type>,
    pub parameters: Vec<Local>,
    pub result: Option<Type>,
    pub body: Vec<Statement>,
    /// Labels are below this number.
    pub label_count: usize,
}

impl Function {
    /// The functions of the program that this may call, once for each call.
    pub fn callees(&self) -> impl Iterator<Item = FunctionId> {
        self.body.iter().filter_map(|statement| statement.action.callee())
    }

    /// A label that is not in use yet.
    pub fn new_label(&mut self) -> Label {
        self.label_count += 1;
        self.label_count - 1
    }
}

/// The first value of one static or constant.
#[derive(Clone, Debug)]
pub struct Segment {
    pub address: u32,
    pub bytes: Vec<u8>,
    pub points_to: Vec<Target>,
}

/// A whole program.
#[derive(Clone, Debug, Default)]
pub struct Program {
    pub functions: BTreeMap<FunctionId, Function>,
    pub entry: FunctionId,
    pub segments: BTreeMap<u32, Segment>,
    /// The statics all lie below this address.
    pub statics_end: u64,
    /// Functions that are known not to take part in deep recursion.
    pub shallow: BTreeSet<FunctionId>,
}

impl Program {
    /// Every function, each after those that it calls, but for cycles. Only calls of the functions
    /// that pass `counts` are followed.
    pub fn callees_first(&self, counts: impl Fn(FunctionId) -> bool) -> Vec<FunctionId> {
        let (mut order, mut seen) = (Vec::new(), BTreeSet::new());
        let mut pending: Vec<_> = self.functions.keys().map(|&id| (id, false)).collect();
        while let Some((id, is_done)) = pending.pop() {
            if is_done {
                order.push(id);
            } else if seen.insert(id) {
                pending.push((id, true));
                let callees = self.functions[&id].callees().filter(|&callee| counts(callee));
                pending.extend(callees.map(|callee| (callee, false)));
            }
        }
        order
    }
}
