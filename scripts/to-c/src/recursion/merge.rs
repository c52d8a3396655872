//! Joins the functions of one cycle of calls into one function.

use super::frame::{Frame, convert, number};
use crate::{ir::*, shrink::liveness};
use std::collections::{BTreeMap, BTreeSet};

/// Replaces `members` with one function. The `entries` among them, which are called from outside
/// the cycle, stay as functions that call it.
pub fn merge(program: &mut Program, members: &BTreeSet<FunctionId>, entries: &[FunctionId]) {
    let merged_id = program.functions.keys().next_back().map_or(0, |last| last + 1);
    let mut functions: BTreeMap<_, _> =
        program.functions.extract_if(.., |id, _| members.contains(id)).collect();
    let mut merged = Function::default();
    for function in functions.values_mut() {
        spell_out_dispatch(function);
        share_names(function, &mut merged);
    }

    let mut merger = Merger::new(merged, &functions);
    merger.enter(entries);
    // The first entry comes first, since `enter` falls into it.
    for id in entries.iter().chain(members.iter().filter(|id| !entries.contains(id))) {
        merger.add_body(*id);
    }
    let merged = merger.finish();
    for (selector, id) in (0..).zip(entries) {
        program.functions.insert(*id, wrapper(&functions[id], selector, merged_id, &merged));
    }
    program.functions.insert(merged_id, merged);
}

fn add_local(function: &mut Function, ty: Type) -> Local {
    function.locals.push(ty);
    function.locals.len() - 1
}

fn zero(ty: Type) -> Expression {
    convert(number(0), ty)
}

/// Turns each case of a call through a pointer into a test, a call and a return.
fn spell_out_dispatch(function: &mut Function) {
    let result = function.result.map(|ty| (add_local(function, ty), ty));
    for mut statement in std::mem::take(&mut function.body) {
        let Action::Dispatch { slot, function: callee } = statement.action else {
            function.body.push(statement);
            continue;
        };
        let next = function.new_label();
        let is_other =
            statement.operands.pop().map(|pointer| pointer.equals(slot.into()).negated());
        let call = Action::Call(Callee::Function(callee), result.map(|(local, _)| local));
        let value = result.map(|(local, ty)| Expression::local(local, ty));
        function.body.extend([
            Statement::new(Action::JumpIf(next), Vec::from_iter(is_other)),
            Statement::new(call, statement.operands),
            Statement::new(Action::Return, Vec::from_iter(value)),
            Statement::new(Action::Label(next), []),
        ]);
    }
}

/// Renumbers a function's locals and labels as those of `merged`. The members can all use the same
/// locals, because each saves what it needs before it calls another.
fn share_names(function: &mut Function, merged: &mut Function) {
    let others = (0..function.locals.len()).filter(|local| !function.parameters.contains(local));
    let mut shared = vec![0; function.locals.len()];
    let mut next_of_type = BTreeMap::new();
    for local in function.parameters.iter().copied().chain(others) {
        let ty = function.locals[local];
        let next = next_of_type.entry(ty).or_insert(0);
        let unused = (*next..merged.locals.len()).find(|&index| merged.locals[index] == ty);
        shared[local] = unused.unwrap_or_else(|| add_local(merged, ty));
        *next = shared[local] + 1;
    }

    function.parameters.iter_mut().for_each(|local| *local = shared[*local]);
    for Statement { action, operands } in &mut function.body {
        match action {
            Action::Set(local) | Action::Call(_, Some(local)) => *local = shared[*local],
            Action::Label(label) => *label += merged.label_count,
            _ => action.targets_mut().iter_mut().for_each(|label| *label += merged.label_count),
        }
        let mut pending: Vec<_> = operands.iter_mut().collect();
        while let Some(Expression { operation, operands, .. }) = pending.pop() {
            if let Operation::Local(local) = operation {
                *local = shared[*local];
            }
            pending.extend(operands);
        }
    }
    merged.label_count += function.label_count;
    function.label_count = merged.label_count;
    function.locals.clone_from(&merged.locals);
}

/// What stands in for `member`: a call of the merged function, whose last parameter picks the entry.
fn wrapper(member: &Function, selector: i64, merged_id: FunctionId, merged: &Function) -> Function {
    let mut wrapper = Function { body: Vec::new(), label_count: 0, ..member.clone() };
    let argument = |&local: &Local| match member.parameters.contains(&local) {
        true => Expression::local(local, merged.locals[local]),
        false => zero(merged.locals[local]),
    };
    let shared = &merged.parameters[..merged.parameters.len() - 1];
    let arguments: Vec<_> = shared.iter().map(argument).chain([number(selector)]).collect();
    let carried = merged.result.map(|ty| (add_local(&mut wrapper, ty), ty));
    let result = carried.zip(member.result);
    let result = result.map(|((local, from), to)| convert(Expression::local(local, from), to));
    let call = Action::Call(Callee::Function(merged_id), carried.map(|(local, _)| local));
    wrapper.body = vec![
        Statement::new(call, arguments),
        Statement::new(Action::Return, Vec::from_iter(result)),
    ];
    wrapper
}

/// Whether the function does nothing after a call but return what the call gave.
fn is_tail_call(result: Option<Local>, next: &Statement) -> bool {
    let is_result = |value: &Expression| Some(value.operation) == result.map(Operation::Local);
    next.action == Action::Return && next.operands.iter().all(is_result)
}

struct Merger<'a> {
    merged: Function,
    members: &'a BTreeMap<FunctionId, Function>,
    starts: BTreeMap<FunctionId, Label>,
    /// Carries what a member returns, as bits if the members' types differ.
    result: Option<(Local, Type)>,
    /// Where every member goes to return.
    exit: Label,
    /// Where each call goes on. Their frames are marked from 1, and 0 leaves the function.
    places: Vec<Label>,
}

impl<'a> Merger<'a> {
    fn new(mut merged: Function, members: &'a BTreeMap<FunctionId, Function>) -> Self {
        let results = members.values().filter_map(|member| member.result);
        merged.result = results.reduce(|one, other| if one == other { one } else { Type::I64 });
        Self {
            starts: members.keys().map(|&id| (id, merged.new_label())).collect(),
            result: merged.result.map(|ty| (add_local(&mut merged, ty), ty)),
            exit: merged.new_label(),
            places: Vec::new(),
            members,
            merged,
        }
    }

    fn emit(&mut self, action: Action, operands: impl Into<Vec<Expression>>) {
        self.merged.body.push(Statement::new(action, operands));
    }

    /// Jumps to the label whose position, counted from 1, is `index`.
    fn switch(&mut self, index: Expression, labels: Vec<Label>) {
        if !labels.is_empty() {
            let cases = (1..=labels.len() as u32).collect();
            self.emit(Action::Switch { cases, labels }, [index]);
        }
    }

    fn result_value(&self) -> Option<Expression> {
        self.result.map(|(local, ty)| Expression::local(local, ty))
    }

    fn enter(&mut self, entries: &[FunctionId]) {
        let parameters = entries.iter().flat_map(|id| &self.members[id].parameters);
        let parameters: BTreeSet<_> = parameters.copied().collect();
        let selector = add_local(&mut self.merged, Type::I32);
        self.merged.parameters = parameters.into_iter().chain([selector]).collect();
        self.merged.body.extend(Frame::new(Vec::new()).push(0));
        let starts = entries[1..].iter().map(|id| self.starts[id]).collect();
        self.switch(Expression::local(selector, Type::I32), starts);
    }

    fn add_body(&mut self, id: FunctionId) {
        let member = &self.members[&id];
        self.emit(Action::Label(self.starts[&id]), []);
        for local in liveness::read_before_set(member).ones() {
            if !member.parameters.contains(&local) {
                self.emit(Action::Set(local), [zero(member.locals[local])]);
            }
        }
        let outlasting = liveness::across_calls(member);
        for (position, statement) in member.body.iter().enumerate() {
            match statement.action {
                Action::Call(Callee::Function(callee), result)
                    if self.members.contains_key(&callee) =>
                {
                    let saved = outlasting[&position].ones();
                    let frame = (!is_tail_call(result, &member.body[position + 1]))
                        .then(|| Frame::new(saved.map(|at| (at, member.locals[at])).collect()));
                    self.call(callee, &statement.operands, frame, result);
                }
                Action::Return => {
                    if let Some((value, (local, ty))) = statement.operands.first().zip(self.result)
                    {
                        self.emit(Action::Set(local), [convert(value.clone(), ty)]);
                    }
                    self.emit(Action::Jump(self.exit), []);
                }
                _ => self.merged.body.push(statement.clone()),
            }
        }
    }

    /// Without a frame, the callee returns straight to the caller's caller.
    fn call(
        &mut self,
        callee: FunctionId,
        arguments: &[Expression],
        frame: Option<Frame>,
        result: Option<Local>,
    ) {
        let assignments = self.pass(&self.members[&callee].parameters, arguments);
        let place = self.places.len() as u32 + 1;
        self.merged.body.extend(frame.iter().flat_map(|frame| frame.push(place)));
        self.merged.body.extend(assignments);
        self.emit(Action::Jump(self.starts[&callee]), []);
        let Some(frame) = frame else {
            return;
        };
        let label = self.merged.new_label();
        self.places.push(label);
        self.emit(Action::Label(label), []);
        self.merged.body.extend(frame.pop());
        if let Some((local, value)) = result.zip(self.result_value()) {
            self.emit(Action::Set(local), [convert(value, self.merged.locals[local])]);
        }
    }

    /// Gives the statements that set the parameters. An argument is computed here and now if its
    /// parameter is still needed for a later one, or if pushing a frame would change it.
    fn pass(&mut self, parameters: &[Local], arguments: &[Expression]) -> Vec<Statement> {
        let (mut direct, mut delayed) = (Vec::new(), Vec::new());
        for (index, (&parameter, argument)) in parameters.iter().zip(arguments).enumerate() {
            let old_value = Operation::Local(parameter);
            if argument.operation == old_value {
                continue;
            }
            let mut later = arguments[index + 1..].iter().flat_map(Expression::operations);
            let set = |value| Statement::new(Action::Set(parameter), [value]);
            if later.any(|operation| operation == old_value)
                || argument.operations().any(|operation| operation == Operation::StackPointer)
            {
                let temporary = add_local(&mut self.merged, argument.ty);
                self.emit(Action::Set(temporary), [argument.clone()]);
                delayed.push(set(Expression::local(temporary, argument.ty)));
            } else {
                direct.push(set(argument.clone()));
            }
        }
        [direct, delayed].concat()
    }

    fn finish(mut self) -> Function {
        self.emit(Action::Label(self.exit), []);
        self.switch(Frame::place(), self.places.clone());
        // The only other mark is that of the frame which joins the two parts of the stack.
        let outermost = self.merged.new_label();
        self.emit(Action::JumpIf(outermost), [Frame::place().equals(0)]);
        self.merged.body.push(Frame::leave_annex());
        self.emit(Action::Jump(self.exit), []);
        self.emit(Action::Label(outermost), []);
        self.merged.body.extend(Frame::new(Vec::new()).pop());
        self.emit(Action::Return, Vec::from_iter(self.result_value()));
        self.merged
    }
}
