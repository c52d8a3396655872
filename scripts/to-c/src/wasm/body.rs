//! Reads one function: its control flow, calls, locals and memory accesses.

use super::{Module, Signature, numeric, stack::Stack, value_type};
use crate::ir::{Type::*, *};
use anyhow::{Context, Result, anyhow, ensure};
use std::ops::Range;
use wasmparser::{BlockType, BrTable, FunctionBody, MemArg, Operator};

/// The only global that rustc's code uses.
const STACK_POINTER: u32 = 0;

// Names from `c/runtime.c`.
const COPY: &str = "C";
const FILL: &str = "N";

/// A `block` or a `loop` that has not ended yet.
struct Block {
    label: Label,
    is_loop: bool,
    has_result: bool,
    height: usize,
}

struct Reader<'a> {
    module: &'a Module,
    stack: Stack,
    blocks: Vec<Block>,
    /// Where the current instruction lies in the file.
    span: Range<u64>,
    has_frame: bool,
}

/// Reads the body of a function of `module`.
pub fn read(module: &Module, signature: &Signature, body: &FunctionBody) -> Result<Function> {
    let mut function = Function {
        locals: signature.parameters.clone(),
        parameters: (0..signature.parameters.len()).collect(),
        result: signature.result,
        ..Function::default()
    };
    for group in body.get_locals_reader()? {
        let (count, ty) = group?;
        function.locals.extend(vec![value_type(&ty)?; count as usize]);
    }
    let (mut instructions, mut spans) = (Vec::new(), Vec::new());
    let mut operators = body.get_operators_reader()?;
    while !operators.eof() {
        let start = operators.original_position();
        instructions.push(operators.read()?);
        spans.push(start..operators.original_position());
    }
    let mut reader = Reader {
        module,
        stack: Stack::new(function),
        blocks: Vec::new(),
        span: 0..0,
        has_frame: false,
    };
    let mut next = 0;
    while let Some(instruction) = instructions.get(next) {
        reader.span = spans[next].clone();
        next += 1;
        reader.instruction(instruction)?;
        if !reader.is_reachable() {
            next += length_to_end(&instructions[next..]);
        }
    }
    Ok(reader.stack.function)
}

/// How many instructions come before the end of the current block.
fn length_to_end(instructions: &[Operator]) -> usize {
    let mut depth = 0;
    let is_end = |instruction: &Operator| {
        match instruction {
            Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } => depth += 1,
            Operator::End => depth -= 1,
            _ => {}
        }
        depth < 0
    };
    instructions.iter().position(is_end).unwrap_or(0)
}

impl Reader<'_> {
    fn is_reachable(&self) -> bool {
        let last = self.stack.function.body.last();
        last.is_none_or(|statement| statement.action.falls_through())
    }

    fn instruction(&mut self, instruction: &Operator) -> Result<()> {
        use Operator::*;
        match *instruction {
            Nop => {}
            Unreachable => self.stack.emit(Action::Trap, []),
            Block { blockty } => self.begin(blockty, false),
            Loop { blockty } => self.begin(blockty, true),
            End => self.end()?,
            Br { relative_depth } => self.stack.emit(Action::Jump(self.label(relative_depth)?), []),
            BrIf { relative_depth } => {
                self.stack.perform(Action::JumpIf(self.label(relative_depth)?), 1)?
            }
            BrTable { ref targets } => self.switch(targets)?,
            Return => self.leave()?,
            Call { function_index } => self.call(function_index)?,
            CallIndirect { type_index, .. } => {
                let Signature { parameters, result } = &self.module.signatures[type_index as usize];
                let dispatcher = Callee::Function(self.module.dispatcher_id(type_index));
                self.stack.call(dispatcher, parameters.len() + 1, *result)?;
            }

            Drop => drop(self.stack.pop(1)?),
            Select | TypedSelect { .. } => {
                let operands = self.stack.pop(3)?;
                self.stack.push(Expression::new(Operation::Select, operands[0].ty, operands));
            }
            LocalGet { local_index } => self.stack.push_local(local_index as Local),
            LocalSet { local_index } => self.stack.set(local_index as Local)?,
            LocalTee { local_index } => {
                self.stack.set(local_index as Local)?;
                self.stack.push_local(local_index as Local);
            }
            GlobalGet { global_index: STACK_POINTER } => {
                self.stack.apply(Operation::StackPointer, self.module.address_type, 0)?
            }
            // A function moves the pointer down as it starts, and after that only back up.
            GlobalSet { global_index: STACK_POINTER } => {
                let is_first = !std::mem::replace(&mut self.has_frame, true);
                let action = if is_first { Action::grow_stack() } else { Action::SetStackPointer };
                self.stack.perform(action, 1)?
            }
            I32Const { value } => self.stack.push(self.number_or_pointer(I32, value.into())),
            I64Const { value } => self.stack.push(self.number_or_pointer(I64, value)),

            I32Load { memarg } => self.load(memarg, I32, 32)?,
            I64Load { memarg } => self.load(memarg, I64, 64)?,
            I32Load8U { memarg } => self.load(memarg, I32, 8)?,
            I32Load16U { memarg } => self.load(memarg, I32, 16)?,
            I64Load8U { memarg } => self.load(memarg, I64, 8)?,
            I64Load16U { memarg } => self.load(memarg, I64, 16)?,
            I64Load32U { memarg } => self.load(memarg, I64, 32)?,
            I32Load8S { memarg } => self.both(I32Load8U { memarg }, I32Extend8S)?,
            I32Load16S { memarg } => self.both(I32Load16U { memarg }, I32Extend16S)?,
            I64Load8S { memarg } => self.both(I64Load8U { memarg }, I64Extend8S)?,
            I64Load16S { memarg } => self.both(I64Load16U { memarg }, I64Extend16S)?,
            I64Load32S { memarg } => self.both(I64Load32U { memarg }, I64Extend32S)?,
            F32Load { memarg } => self.both(I32Load { memarg }, F32ReinterpretI32)?,
            F64Load { memarg } => self.both(I64Load { memarg }, F64ReinterpretI64)?,
            I32Store8 { memarg } | I64Store8 { memarg } => self.store(memarg, 8)?,
            I32Store16 { memarg } | I64Store16 { memarg } => self.store(memarg, 16)?,
            I32Store { memarg } | I64Store32 { memarg } => self.store(memarg, 32)?,
            I64Store { memarg } => self.store(memarg, 64)?,
            F32Store { memarg } => self.both(I32ReinterpretF32, I32Store { memarg })?,
            F64Store { memarg } => self.both(I64ReinterpretF64, I64Store { memarg })?,
            MemoryCopy { .. } => self.stack.call(Callee::Runtime(COPY.into()), 3, None)?,
            MemoryFill { .. } => self.stack.call(Callee::Runtime(FILL.into()), 3, None)?,

            _ => numeric::apply(instruction, &mut self.stack)
                .unwrap_or_else(|| Err(unknown(instruction)))?,
        }
        Ok(())
    }

    fn both(&mut self, first: Operator, second: Operator) -> Result<()> {
        self.instruction(&first)?;
        self.instruction(&second)
    }

    fn call(&mut self, function: FunctionId) -> Result<()> {
        let Signature { parameters, result } = self.module.signature_of(function);
        let callee = self.module.callee(function);
        // On the x87, C's maths library returns more bits than the type has.
        let rounding = match (&callee, result) {
            (Callee::Runtime(_), Some(F32)) => Some(("as32($)", F32)),
            (Callee::Runtime(_), Some(F64)) => Some(("as64($)", F64)),
            _ => None,
        };
        self.stack.call(callee, parameters.len(), *result)?;
        rounding
            .map_or(Ok(()), |(formula, ty)| self.stack.apply(Operation::Formula(formula), ty, 1))
    }

    fn begin(&mut self, ty: BlockType, is_loop: bool) {
        self.stack.enter_block();
        let label = self.stack.function.new_label();
        if is_loop {
            self.stack.emit(Action::Label(label), []);
        }
        self.blocks.push(Block {
            label,
            is_loop,
            has_result: ty != BlockType::Empty,
            height: self.stack.height(),
        });
    }

    fn end(&mut self) -> Result<()> {
        let is_reachable = self.is_reachable();
        let Some(block) = self.blocks.pop() else {
            return if is_reachable { self.leave() } else { Ok(()) };
        };
        if !is_reachable {
            self.stack.truncate(block.height);
        }
        if !block.is_loop && !block.has_result {
            self.stack.emit(Action::Label(block.label), []);
        }
        Ok(())
    }

    fn switch(&mut self, table: &BrTable) -> Result<()> {
        let (mut cases, mut labels) = (Vec::new(), Vec::new());
        for (case, depth) in (0..).zip(table.targets()) {
            let depth = depth?;
            if depth != table.default() {
                cases.push(case);
                labels.push(self.label(depth)?);
            }
        }
        self.stack.perform(Action::Switch { cases, labels }, 1)?;
        self.stack.emit(Action::Jump(self.label(table.default())?), []);
        Ok(())
    }

    fn leave(&mut self) -> Result<()> {
        self.stack.perform(Action::Return, self.stack.function.result.iter().len())
    }

    /// LLVM passes values between blocks in locals, and leaves a function only by `return`.
    fn label(&self, depth: u32) -> Result<Label> {
        let block = self.blocks.iter().rev().nth(depth as usize);
        let block = block.context("a wasm branch out of a function cannot be exported to C")?;
        ensure!(
            block.is_loop || !block.has_result,
            "a wasm branch that carries a value cannot be exported to C"
        );
        Ok(block.label)
    }

    fn number_or_pointer(&self, ty: Type, value: i64) -> Expression {
        let operation = match self.module.pointers.within(self.span.clone()).next() {
            Some(target) => Operation::Pointer(value, target),
            None => Operation::Constant(value),
        };
        Expression::new(operation, ty, [])
    }

    fn offset(&self, place: MemArg) -> Expression {
        match self.module.address_type {
            I32 => self.number_or_pointer(I32, (place.offset as i32).into()),
            ty => self.number_or_pointer(ty, place.offset as i64),
        }
    }

    fn load(&mut self, place: MemArg, ty: Type, bits: u32) -> Result<()> {
        self.stack.push(self.offset(place));
        self.stack.apply(Operation::Load(bits), ty, 2)
    }

    fn store(&mut self, place: MemArg, bits: u32) -> Result<()> {
        let value = self.stack.pop(1)?.remove(0);
        self.stack.push(self.offset(place));
        self.stack.push(value);
        self.stack.perform(Action::Store(bits), 3)
    }
}

fn unknown(instruction: &Operator) -> anyhow::Error {
    let description = format!("{instruction:?}");
    let name = description.split(' ').next().unwrap_or_default();
    anyhow!("the program needs the wasm instruction `{name}`, which cannot be exported to C")
}
