//! Folds wasm's operand stack into expressions.
//!
//! A value waits on the stack as an expression that has not been computed yet. Before a statement
//! that could change what it comes to, it is spilled: computed into a temporary.

use crate::ir::*;
use anyhow::{Context, Result};

/// Larger expressions are spilled, which bounds the length of a line of C.
const MOST_OPERATIONS: usize = 30;

/// A function under construction, and the values that wait to be used.
pub struct Stack {
    pub function: Function,
    values: Vec<Expression>,
    first_temporary: Local,
}

impl Stack {
    /// Starts the body of a function whose own locals are all declared.
    pub fn new(function: Function) -> Self {
        Self { first_temporary: function.locals.len(), values: Vec::new(), function }
    }

    /// How many values wait.
    pub fn height(&self) -> usize {
        self.values.len()
    }

    /// Drops the values above `height`.
    pub fn truncate(&mut self, height: usize) {
        self.values.truncate(height);
    }

    /// Puts a value on top.
    pub fn push(&mut self, value: Expression) {
        let is_large = value.operations().count() > MOST_OPERATIONS;
        self.values.push(value);
        if is_large {
            self.spill(self.height() - 1);
        }
    }

    /// Puts the value of a local on top.
    pub fn push_local(&mut self, local: Local) {
        self.push(self.read(local));
    }

    /// Takes the top `count` values, the lowest first.
    pub fn pop(&mut self, count: usize) -> Result<Vec<Expression>> {
        let rest = self.height().checked_sub(count).context("invalid wasm")?;
        Ok(self.values.split_off(rest))
    }

    /// Replaces the top `count` values with an operation on them.
    pub fn apply(&mut self, operation: Operation, ty: Type, count: usize) -> Result<()> {
        let operands = self.pop(count)?;
        self.push(Expression::new(operation, ty, operands));
        Ok(())
    }

    /// Takes the top two values in a form that is cheap to use more than once.
    pub fn pop_simple_pair(&mut self) -> Result<(Expression, Expression)> {
        for index in self.height().saturating_sub(2)..self.height() {
            if !self.values[index].operands.is_empty() {
                self.spill(index);
            }
        }
        let mut pair = self.pop(2)?;
        Ok((pair.remove(0), pair.remove(0)))
    }

    /// Adds a statement that changes no value.
    pub fn emit(&mut self, action: Action, operands: impl Into<Vec<Expression>>) {
        self.function.body.push(Statement::new(action, operands));
    }

    /// Adds a statement that takes the top `count` values.
    pub fn perform(&mut self, action: Action, count: usize) -> Result<()> {
        let changes_memory =
            matches!(action, Action::Store(_) | Action::Call(..) | Action::SetStackPointer);
        self.spill_below(count, |operation| match operation {
            Operation::Local(local) => action.assigned() == Some(local),
            Operation::Load(_) | Operation::StackPointer => changes_memory,
            _ => false,
        });
        let operands = self.pop(count)?;
        self.emit(action, operands);
        Ok(())
    }

    /// Adds a call that takes the top `count` values, and puts its result on top.
    pub fn call(&mut self, callee: Callee, count: usize, result: Option<Type>) -> Result<()> {
        self.perform(Action::Call(callee, None), count)?;
        if let Some(ty) = result {
            let temporary = self.free_temporary(ty);
            self.redirect_last_call(temporary);
            self.push_local(temporary);
        }
        Ok(())
    }

    /// Moves the top value into a local.
    pub fn set(&mut self, local: Local) -> Result<()> {
        // `t=f();a=t;` is `a=f();`, unless a waiting value needs the old `a`.
        if let Some(Action::Call(_, Some(result))) =
            self.function.body.last().map(|last| &last.action)
            && *result >= self.first_temporary
            && self.values.last() == Some(&self.read(*result))
            && !self.is_awaited(local)
        {
            self.values.pop();
            self.redirect_last_call(local);
            return Ok(());
        }
        self.perform(Action::Set(local), 1)
    }

    /// Spills all that could change, since a spill inside a block might be skipped or repeated.
    pub fn enter_block(&mut self) {
        let first_temporary = self.first_temporary;
        self.spill_below(0, |operation| match operation {
            Operation::Local(local) => local < first_temporary,
            Operation::Load(_) | Operation::StackPointer => true,
            _ => false,
        });
    }

    fn redirect_last_call(&mut self, local: Local) {
        if let Some(Action::Call(_, result)) =
            self.function.body.last_mut().map(|last| &mut last.action)
        {
            *result = Some(local);
        }
    }

    fn read(&self, local: Local) -> Expression {
        Expression::local(local, self.function.locals[local])
    }

    fn is_awaited(&self, local: Local) -> bool {
        let mut operations = self.values.iter().flat_map(Expression::operations);
        operations.any(|operation| operation == Operation::Local(local))
    }

    fn free_temporary(&mut self, ty: Type) -> Local {
        let count = self.function.locals.len();
        (self.first_temporary..count)
            .find(|&local| self.function.locals[local] == ty && !self.is_awaited(local))
            .unwrap_or_else(|| {
                self.function.locals.push(ty);
                count
            })
    }

    /// Spills each value under the top `count` that has an operation which `is_at_risk`.
    fn spill_below(&mut self, count: usize, is_at_risk: impl Fn(Operation) -> bool) {
        for index in 0..self.height().saturating_sub(count) {
            if self.values[index].operations().any(&is_at_risk) {
                self.spill(index);
            }
        }
    }

    fn spill(&mut self, index: usize) {
        let temporary = self.free_temporary(self.values[index].ty);
        let read = self.read(temporary);
        let value = std::mem::replace(&mut self.values[index], read);
        self.emit(Action::Set(temporary), [value]);
    }
}
