//! The instructions that compute a number from numbers. The functions that the formulas name are in
//! `c/runtime.c`.

use super::stack::Stack;
use crate::ir::{Action, Expression, Operation, Operation::*, Sign, Sign::*, Type, Type::*};
use anyhow::Result;
use wasmparser::Operator::{self, *};

/// Carries out `instruction` on the stack, or gives `None` if it is not a known numeric one.
pub fn apply(instruction: &Operator, stack: &mut Stack) -> Option<Result<()>> {
    Some(match *instruction {
        F32Const { value } => float(stack, (value.bits() as i32).into(), I32, F32ReinterpretI32),
        F64Const { value } => float(stack, value.bits() as i64, I64, F64ReinterpretI64),
        I32Eqz | I64Eqz => stack.pop(1).map(|mut top| stack.push(top.remove(0).negated())),

        I32Add | I64Add => arithmetic(stack, "+", Unsigned),
        I32Sub | I64Sub => arithmetic(stack, "-", Unsigned),
        I32Mul | I64Mul => arithmetic(stack, "*", Unsigned),
        I32And | I64And => arithmetic(stack, "&", Unsigned),
        I32Or | I64Or => arithmetic(stack, "|", Unsigned),
        I32Xor | I64Xor => arithmetic(stack, "^", Unsigned),
        I32DivU | I64DivU => divide(stack, "/", Unsigned),
        I32DivS | I64DivS => divide(stack, "/", Signed),
        I32RemU | I64RemU => divide(stack, "%", Unsigned),
        I32RemS | I64RemS => divide(stack, "%", Signed),
        I32Shl | I64Shl => shift(stack, "<<", Unsigned),
        I32ShrU | I64ShrU => shift(stack, ">>", Unsigned),
        I32ShrS | I64ShrS => shift(stack, ">>", Signed),

        I32Eq | I64Eq => stack.apply(Compare("==", Unsigned), I32, 2),
        I32Ne | I64Ne => stack.apply(Compare("!=", Unsigned), I32, 2),
        I32LtU | I64LtU => stack.apply(Compare("<", Unsigned), I32, 2),
        I32LeU | I64LeU => stack.apply(Compare("<=", Unsigned), I32, 2),
        I32GtU | I64GtU => stack.apply(Compare(">", Unsigned), I32, 2),
        I32GeU | I64GeU => stack.apply(Compare(">=", Unsigned), I32, 2),
        I32LtS | I64LtS => stack.apply(Compare("<", Signed), I32, 2),
        I32LeS | I64LeS => stack.apply(Compare("<=", Signed), I32, 2),
        I32GtS | I64GtS => stack.apply(Compare(">", Signed), I32, 2),
        I32GeS | I64GeS => stack.apply(Compare(">=", Signed), I32, 2),

        I32WrapI64 => stack.apply(Truncate, I32, 1),
        I64ExtendI32U => stack.apply(ZeroExtend, I64, 1),
        I32Extend8S => stack.apply(SignExtend(8), I32, 1),
        I32Extend16S => stack.apply(SignExtend(16), I32, 1),
        I64Extend8S => stack.apply(SignExtend(8), I64, 1),
        I64Extend16S => stack.apply(SignExtend(16), I64, 1),
        I64Extend32S | I64ExtendI32S => stack.apply(SignExtend(32), I64, 1),

        _ => {
            let (ty, formula) = formula(instruction)?;
            stack.apply(Formula(formula), ty, formula.matches('$').count())
        }
    })
}

/// A float constant is written as its bits, which no compiler rounds.
fn float(stack: &mut Stack, bits: i64, ty: Type, reinterpret: Operator) -> Result<()> {
    stack.push(Expression::constant(ty, bits));
    apply(&reinterpret, stack).unwrap_or(Ok(()))
}

fn binary(operation: Operation, left: Expression, right: Expression) -> Expression {
    Expression::new(operation, left.ty, [left, right])
}

fn arithmetic(stack: &mut Stack, symbol: &'static str, sign: Sign) -> Result<()> {
    let operands = stack.pop(2)?;
    stack.push(Expression::new(Arithmetic(symbol, sign), operands[0].ty, operands));
    Ok(())
}

/// Wasm takes a shift count modulo the width; in C a larger one is undefined.
fn shift(stack: &mut Stack, symbol: &'static str, sign: Sign) -> Result<()> {
    let count = stack.pop(1)?.remove(0);
    let (ty, mask) = (count.ty, i64::from(count.ty.bits() - 1));
    stack.push(match count.as_constant() {
        Some(count) => Expression::constant(ty, count & mask),
        None => binary(Arithmetic("&", Unsigned), count, Expression::constant(ty, mask)),
    });
    arithmetic(stack, symbol, sign)
}

/// The checks are statements of their own, so that the division itself cannot fail.
fn divide(stack: &mut Stack, symbol: &'static str, sign: Sign) -> Result<()> {
    let (dividend, divisor) = stack.pop_simple_pair()?;
    let ty = dividend.ty;
    let may_be = |value| divisor.as_constant().is_none_or(|known| known == value);
    let mut result = binary(Arithmetic(symbol, sign), dividend.clone(), divisor.clone());
    if may_be(0) {
        stack.emit(Action::TrapIf, [divisor.clone().equals(0)]);
    }
    if sign == Signed && may_be(-1) {
        let is_minus_one = divisor.equals(-1);
        if symbol == "/" {
            let is_least = dividend.equals(-1 << (ty.bits() - 1));
            stack.emit(Action::TrapIf, [binary(Arithmetic("&", Unsigned), is_least, is_minus_one)]);
        } else {
            result = Expression::new(
                Operation::Select,
                ty,
                [Expression::constant(ty, 0), result, is_minus_one],
            );
        }
    }
    stack.push(result);
    Ok(())
}

fn formula(instruction: &Operator) -> Option<(Type, &'static str)> {
    Some(match instruction {
        I32Clz => (I32, "clz32($)"),
        I64Clz => (I64, "clz64($)"),
        I32Ctz => (I32, "ctz32($)"),
        I64Ctz => (I64, "ctz64($)"),
        I32Popcnt => (I32, "(U)__builtin_popcount($)"),
        I64Popcnt => (I64, "(W)__builtin_popcountll($)"),
        I32Rotl => (I32, "rotl32($,$)"),
        I64Rotl => (I64, "rotl64($,$)"),
        I32Rotr => (I32, "rotl32($,-(U)$)"),
        I64Rotr => (I64, "rotl64($,-(U)$)"),

        F32Eq | F64Eq => (I32, "(U)($==$)"),
        F32Ne | F64Ne => (I32, "(U)($!=$)"),
        F32Lt | F64Lt => (I32, "(U)($<$)"),
        F32Le | F64Le => (I32, "(U)($<=$)"),
        F32Gt | F64Gt => (I32, "(U)($>$)"),
        F32Ge | F64Ge => (I32, "(U)($>=$)"),

        F32Add => (F32, "as32($+$)"),
        F32Sub => (F32, "as32($-$)"),
        F32Mul => (F32, "as32($*$)"),
        F32Div => (F32, "as32($/$)"),
        F32Sqrt => (F32, "as32(sqrt((double)$))"),
        F32Floor => (F32, "as32(floor($))"),
        F32Ceil => (F32, "as32(ceil($))"),
        F32Trunc => (F32, "as32(toward_zero($))"),
        F32Nearest => (F32, "as32(nearest($))"),
        F32Min => (F32, "as32(least($,$))"),
        F32Max => (F32, "as32(-least(-$,-$))"),
        F32Neg => (F32, "real32(bits32($)^1u<<31)"),
        F32Abs => (F32, "real32(bits32($)<<1>>1)"),
        F32Copysign => (F32, "real32(bits32($)<<1>>1|bits32($)&1u<<31)"),

        F64Add => (F64, "as64($+$)"),
        F64Sub => (F64, "as64($-$)"),
        F64Mul => (F64, "as64($*$)"),
        F64Div => (F64, "as64($/$)"),
        F64Sqrt => (F64, "as64(sqrt($))"),
        F64Floor => (F64, "floor($)"),
        F64Ceil => (F64, "ceil($)"),
        F64Trunc => (F64, "toward_zero($)"),
        F64Nearest => (F64, "nearest($)"),
        F64Min => (F64, "least($,$)"),
        F64Max => (F64, "(-least(-$,-$))"),
        F64Neg => (F64, "real64(bits64($)^1ULL<<63)"),
        F64Abs => (F64, "real64(bits64($)<<1>>1)"),
        F64Copysign => (F64, "real64(bits64($)<<1>>1|bits64($)&1ULL<<63)"),

        // The plain ones come from `to_int_unchecked`, whose value must be in range.
        I32TruncF32S | I32TruncF64S | I32TruncSatF32S | I32TruncSatF64S => {
            (I32, "(U)to_signed($,~0u>>1)")
        }
        I32TruncF32U | I32TruncF64U | I32TruncSatF32U | I32TruncSatF64U => {
            (I32, "(U)to_unsigned($,~0u)")
        }
        I64TruncF32S | I64TruncF64S | I64TruncSatF32S | I64TruncSatF64S => {
            (I64, "to_signed($,~0ULL>>1)")
        }
        I64TruncF32U | I64TruncF64U | I64TruncSatF32U | I64TruncSatF64U => {
            (I64, "to_unsigned($,~0ULL)")
        }
        F32ConvertI32S => (F32, "as32((S)$)"),
        F32ConvertI32U => (F32, "as32((U)$)"),
        F32ConvertI64S => (F32, "as32((Z)$)"),
        F32ConvertI64U => (F32, "as32((W)$)"),
        F32DemoteF64 => (F32, "as32($)"),
        F64ConvertI32S => (F64, "(double)(S)$"),
        F64ConvertI32U => (F64, "(double)(U)$"),
        F64ConvertI64S => (F64, "as64((Z)$)"),
        F64ConvertI64U => (F64, "as64((W)$)"),
        F64PromoteF32 => (F64, "(double)$"),
        I32ReinterpretF32 => (I32, "bits32($)"),
        I64ReinterpretF64 => (I64, "bits64($)"),
        F32ReinterpretI32 => (F32, "real32($)"),
        F64ReinterpretI64 => (F64, "real64($)"),

        _ => return None,
    })
}
