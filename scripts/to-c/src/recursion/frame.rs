//! What one call keeps on the program's stack: where to return to, then the values that outlast it.

use crate::ir::{Type::*, *};

/// rustc's code counts on a stack pointer that is a multiple of this.
const ALIGNMENT: i64 = 16;

/// The layout of one call's frame.
pub struct Frame {
    /// Each value's offset, local and type.
    values: Vec<(i64, Local, Type)>,
    size: i64,
}

impl Frame {
    /// A frame for these locals.
    pub fn new(mut locals: Vec<(Local, Type)>) -> Self {
        locals.sort_by_key(|&(_, ty)| ty.bits());
        let (mut values, mut end) = (Vec::new(), 4);
        for (local, ty) in locals {
            let width = i64::from(ty.bits() / 8);
            let offset = round_up(end, width);
            values.push((offset, local, ty));
            end = offset + width;
        }
        Self { values, size: round_up(end, ALIGNMENT) }
    }

    /// Puts the frame on the stack, marked with the number of the place to return to.
    pub fn push(&self, place: u32) -> Vec<Statement> {
        let store = |offset, value: Expression| {
            let bits = value.ty.bits();
            let value = convert(value, integer(bits));
            Statement::new(Action::Store(bits), [stack_pointer(), number(offset), value])
        };
        let push = Action::Call(Callee::Runtime("A".into()), None);
        let mut statements = vec![Statement::new(push, [number(self.size)])];
        statements.push(store(0, number(place.into())));
        statements.extend(
            (self.values.iter()).map(|&(at, local, ty)| store(at, Expression::local(local, ty))),
        );
        statements
    }

    /// Takes the frame off the stack, and gives the locals their values back.
    pub fn pop(&self) -> Vec<Statement> {
        let restore = |&(offset, local, ty): &(i64, Local, Type)| {
            Statement::new(Action::Set(local), [convert(load(offset, ty.bits()), ty)])
        };
        let release = Statement::new(Action::SetStackPointer, [moved_by(self.size)]);
        self.values.iter().map(restore).chain([release]).collect()
    }

    /// The number that the top frame is marked with.
    pub fn place() -> Expression {
        load(0, 32)
    }

    /// Goes back from the annex's stack to the array's, by the frame that `deeper` in heap.c leaves.
    pub fn leave_annex() -> Statement {
        Statement::new(Action::SetStackPointer, [load(4, 32)])
    }
}

/// Carries a value's bits over to an integer that is at least as wide, or back.
pub fn convert(value: Expression, to: Type) -> Expression {
    let (operation, ty) = match (value.ty, to) {
        (from, to) if from == to => return value,
        (F32, _) => (Operation::Formula("bits32($)"), I32),
        (F64, _) => (Operation::Formula("bits64($)"), I64),
        (I32, F32) => (Operation::Formula("real32($)"), F32),
        (I64, F64) => (Operation::Formula("real64($)"), F64),
        (I32, _) => (Operation::ZeroExtend, I64),
        (I64, _) => (Operation::Truncate, I32),
    };
    convert(Expression::new(operation, ty, [value]), to)
}

/// A 32-bit constant.
pub fn number(value: i64) -> Expression {
    Expression::constant(I32, value)
}

fn round_up(value: i64, step: i64) -> i64 {
    (value + step - 1) / step * step
}

fn integer(bits: u32) -> Type {
    if bits == 32 { I32 } else { I64 }
}

/// The memory is small enough for 32 bits, however wide the program's addresses are.
fn stack_pointer() -> Expression {
    Expression::new(Operation::StackPointer, I32, [])
}

fn load(offset: i64, bits: u32) -> Expression {
    Expression::new(Operation::Load(bits), integer(bits), [stack_pointer(), number(offset)])
}

fn moved_by(bytes: i64) -> Expression {
    let sum = Operation::Arithmetic("+", Sign::Unsigned);
    Expression::new(sum, I32, [stack_pointer(), number(bytes)])
}
