//! Writes expressions, with only the casts and brackets that C needs.
//!
//! The C for an integer equals the wasm value modulo 2^32 or 2^64, whatever its C type. An operation
//! casts only if that type would give another answer, or could overflow.

use crate::ir::*;

/// The C type of some code, after promotion.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// An `int` that is not negative.
    Natural,
    Int,
    Unsigned,
    Long,
    UnsignedLong,
    Float,
}

impl Kind {
    /// The kind of a variable.
    fn of(ty: Type) -> Self {
        match ty {
            Type::I32 => Self::Unsigned,
            Type::I64 => Self::UnsignedLong,
            Type::F32 | Type::F64 => Self::Float,
        }
    }

    fn may_be_negative(self) -> bool {
        matches!(self, Self::Int | Self::Long)
    }
}

/// How tightly some code binds, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Conditional,
    Or,
    Xor,
    And,
    Equality,
    Order,
    Shift,
    Sum,
    Product,
    Unary,
}

impl Binding {
    fn of(symbol: &str) -> Self {
        match symbol {
            "|" => Self::Or,
            "^" => Self::Xor,
            "&" => Self::And,
            "==" | "!=" => Self::Equality,
            "<<" | ">>" => Self::Shift,
            "+" | "-" => Self::Sum,
            "*" | "/" | "%" => Self::Product,
            _ => Self::Order,
        }
    }
}

struct Code {
    text: String,
    kind: Kind,
    binding: Binding,
}

impl Code {
    fn unary(text: impl ToString, kind: Kind) -> Self {
        Self { text: text.to_string(), kind, binding: Binding::Unary }
    }

    fn bracketed_if(self, is_needed: bool) -> String {
        if is_needed { format!("({})", self.text) } else { self.text }
    }

    /// The text, fit to stand where nothing looser than `binding` may.
    fn at(self, binding: Binding) -> String {
        let is_looser = self.binding < binding;
        self.bracketed_if(is_looser)
    }

    fn cast(self, kind: Kind) -> Self {
        let name = match kind {
            _ if kind == self.kind => return self,
            Kind::Int if self.kind == Kind::Natural => return self,
            Kind::Int => "S",
            Kind::Long => "Z",
            Kind::UnsignedLong => "W",
            _ => "U",
        };
        Self::unary(format!("({name}){}", self.at(Binding::Unary)), kind)
    }

    /// A 32-bit integer, as a number from 0 up.
    fn zero_extended(self) -> Self {
        if self.kind == Kind::Int { self.cast(Kind::Unsigned) } else { self }
    }

    fn infix(self, symbol: &str, right: Self, kind: Kind) -> Self {
        let binding = Binding::of(symbol);
        let is_ambiguous =
            right.binding <= binding || (symbol == "-" && right.text.starts_with('-'));
        let text = format!("{}{symbol}{}", self.at(binding), right.bracketed_if(is_ambiguous));
        Self { text, kind, binding }
    }
}

fn constant(value: i64, ty: Type) -> Code {
    const MOST: i64 = i32::MAX as i64;
    match value {
        0..=MOST => Code::unary(value, Kind::Natural),
        _ if (-MOST..0).contains(&value) => Code::unary(value, Kind::Int),
        _ if ty == Type::I32 || u32::try_from(value).is_ok() => {
            Code::unary(format!("{}u", value as u32), Kind::Unsigned)
        }
        _ => Code::unary(format!("{value:#x}ULL"), Kind::UnsignedLong),
    }
}

/// Makes C convert both operands to the unsigned type of `ty`.
fn widened(left: Code, right: Code, ty: Type) -> (Code, Code) {
    let kind = Kind::of(ty);
    if right.kind == kind { (left, right) } else { (left.cast(kind), right) }
}

/// The same, for an operation whose result is never wider than its operands.
fn widened_if_negative(left: Code, right: Code, ty: Type) -> (Code, Code) {
    if left.kind.may_be_negative() || right.kind.may_be_negative() {
        widened(left, right, ty)
    } else {
        (left, right)
    }
}

/// The C name of the memory at some address.
fn accessor(bits: u32) -> (char, Kind) {
    match bits {
        8 => ('B', Kind::Natural),
        16 => ('H', Kind::Natural),
        32 => ('L', Kind::Unsigned),
        _ => ('Q', Kind::UnsignedLong),
    }
}

/// Writes the expressions of one function.
pub struct Writer {
    /// The name of each local.
    pub names: Vec<String>,
}

impl Writer {
    /// An expression that is assigned, passed or returned, and so converted without a cast.
    pub fn value(&self, expression: &Expression) -> String {
        match expression.operation {
            Operation::Truncate => self.value(&expression.operands[0]),
            _ => self.code(expression).text,
        }
    }

    /// An integer that is tested against zero.
    pub fn condition(&self, expression: &Expression) -> String {
        self.truth(expression).text
    }

    /// A 32-bit integer that is switched on.
    pub fn index(&self, expression: &Expression) -> String {
        self.code(expression).text
    }

    /// The memory at a base plus an offset, to read or to assign.
    pub fn place(&self, bits: u32, base: &Expression, offset: &Expression) -> String {
        let parts = [base, offset].into_iter().filter(|part| part.as_constant() != Some(0));
        let parts: Vec<_> =
            parts.map(|part| self.code(part).zero_extended().at(Binding::Product)).collect();
        let address = if parts.is_empty() { "0".into() } else { parts.join("+") };
        format!("{}({address})", accessor(bits).0)
    }

    /// Assigns to a variable or a place of the value's own type, as `a+=b` if it can.
    pub fn assignment(&self, target: &str, value: &Expression) -> String {
        if let Operation::Arithmetic(symbol, Sign::Unsigned) = value.operation
            && self.code(&value.operands[0]).text == target
            && self.code(&value.operands[0]).kind == Kind::of(value.ty)
        {
            let (symbol, right) = self.right_operand(symbol, &value.operands[1]);
            return match (symbol, right.text.as_str()) {
                ("+" | "-", "1") => format!("{target}{symbol}{symbol};"),
                (_, right) => format!("{target}{symbol}={right};"),
            };
        }
        format!("{target}={};", self.value(value))
    }

    fn truth(&self, expression: &Expression) -> Code {
        match (expression.operation, &expression.operands[..]) {
            (Operation::Compare("!=", _), [value, zero]) if zero.as_constant() == Some(0) => {
                self.truth(value)
            }
            _ => self.code(expression),
        }
    }

    fn code(&self, expression: &Expression) -> Code {
        let Expression { operation, ty, ref operands } = *expression;
        let operand = |index: usize| self.code(&operands[index]);
        match operation {
            Operation::Constant(value) | Operation::Pointer(value, _) => constant(value, ty),
            Operation::Local(local) => Code::unary(&self.names[local], Kind::of(ty)),
            Operation::StackPointer => Code::unary("P", Kind::Unsigned),
            Operation::Load(bits) => {
                Code::unary(self.place(bits, &operands[0], &operands[1]), accessor(bits).1)
            }
            Operation::Arithmetic(symbol, sign) => {
                let (symbol, right) = self.right_operand(symbol, &operands[1]);
                arithmetic(operand(0), symbol, right, sign, ty)
            }
            Operation::Compare("==", _) if operands[1].as_constant() == Some(0) => {
                Code::unary(format!("!{}", operand(0).at(Binding::Unary)), Kind::Natural)
            }
            Operation::Compare(symbol, sign) => {
                compare(operand(0), symbol, operand(1), sign, operands[0].ty)
            }
            Operation::Select => {
                let (yes, no) = widened_if_negative(operand(0), operand(1), ty);
                let (test, kind) =
                    (self.truth(&operands[2]).at(Binding::Or), yes.kind.max(no.kind));
                Code {
                    text: format!("{test}?{}:{}", yes.text, no.text),
                    kind,
                    binding: Binding::Conditional,
                }
            }
            Operation::SignExtend(32) => operand(0).cast(Kind::Int),
            Operation::SignExtend(bits) => {
                let name = if bits == 8 { "Y" } else { "short" };
                Code::unary(format!("({name}){}", operand(0).at(Binding::Unary)), Kind::Int)
            }
            Operation::ZeroExtend => operand(0).zero_extended(),
            Operation::Truncate => match operand(0) {
                wide if wide.kind >= Kind::Long => wide.cast(Kind::Unsigned),
                narrow => narrow,
            },
            Operation::Formula(formula) => {
                let fill = |text: String, operand| {
                    text.replacen('$', &self.code(operand).at(Binding::Unary), 1)
                };
                Code::unary(operands.iter().fold(formula.to_owned(), fill), Kind::of(ty))
            }
        }
    }

    /// Writes `+-1` as `-1`.
    fn right_operand<'a>(&self, symbol: &'a str, right: &Expression) -> (&'a str, Code) {
        match (symbol, right.as_constant()) {
            ("+", Some(value @ -0x7fff_ffff..0)) => ("-", constant(-value, right.ty)),
            _ => (symbol, self.code(right)),
        }
    }
}

fn signed(ty: Type) -> Kind {
    if ty == Type::I32 { Kind::Int } else { Kind::Long }
}

/// An operand of a signed operation, with its true value.
fn with_sign(code: Code, ty: Type) -> Code {
    if code.kind <= Kind::Int { code } else { code.cast(signed(ty)) }
}

fn arithmetic(left: Code, symbol: &str, right: Code, sign: Sign, ty: Type) -> Code {
    let (left, right) = match (sign, symbol) {
        // A shift has the type of its left operand alone.
        (Sign::Signed, ">>") => return left.cast(signed(ty)).infix(symbol, right, signed(ty)),
        (Sign::Unsigned, "<<" | ">>") => {
            return left.cast(Kind::of(ty)).infix(symbol, right, Kind::of(ty));
        }
        (Sign::Signed, _) => (left.cast(signed(ty)), with_sign(right, ty)),
        (Sign::Unsigned, "+" | "-" | "*") => widened(left, right, ty),
        (Sign::Unsigned, _) => widened_if_negative(left, right, ty),
    };
    let kind = left.kind.max(right.kind);
    left.infix(symbol, right, kind)
}

fn compare(left: Code, symbol: &str, right: Code, sign: Sign, ty: Type) -> Code {
    let (left, right) = match sign {
        Sign::Signed => (with_sign(left, ty), with_sign(right, ty)),
        Sign::Unsigned => widened_if_negative(left, right, ty),
    };
    left.infix(symbol, right, Kind::Natural)
}
