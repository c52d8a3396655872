//! Makes a program smaller, mostly by forgetting why it fails.
//!
//! Every panic ends in the same trap. So the code that leads only there can go, then the values and
//! parameters that only it read, then the functions and data that only those pointed at.

mod flow;
pub mod liveness;
mod reach;

use crate::ir::*;
use std::collections::BTreeSet;

/// The runtime functions whose effect outlasts a trap.
const OBSERVABLE: [&str; 4] = ["host_read", "host_write", "host_flush", "host_exit"];

/// Shrinks the program as far as it goes.
pub fn shrink(program: &mut Program) {
    reach::drop_unreached(program);
    loop {
        let before = weight(program);
        let observable = observable_functions(program);
        for function in program.functions.values_mut() {
            flow::simplify(function, |action| is_observable(action, &observable));
            liveness::drop_unread_values(function);
        }
        drop_unread_parameters(program);
        reach::drop_unreached(program);
        if weight(program) >= before {
            return;
        }
    }
}

fn weight(program: &Program) -> usize {
    let weigh = |function: &Function| function.parameters.len() + function.body.len();
    program.functions.values().map(weigh).sum()
}

fn is_observable(action: &Action, functions: &BTreeSet<FunctionId>) -> bool {
    match action {
        Action::Call(Callee::Runtime(name), _) => OBSERVABLE.contains(&name.as_str()),
        _ => action.callee().is_some_and(|id| functions.contains(&id)),
    }
}

/// The functions that may print or exit.
fn observable_functions(program: &Program) -> BTreeSet<FunctionId> {
    let mut found = BTreeSet::new();
    loop {
        let before = found.len();
        for (&id, function) in &program.functions {
            if function.body.iter().any(|statement| is_observable(&statement.action, &found)) {
                found.insert(id);
            }
        }
        if found.len() == before {
            return found;
        }
    }
}

fn drop_unread_parameters(program: &mut Program) {
    let mut dropped = Vec::new();
    for (&id, function) in &mut program.functions {
        let read = liveness::read_before_set(function);
        // From the right, so that the positions still to come stay valid.
        for position in (0..function.parameters.len()).rev() {
            if !read.contains(function.parameters[position]) {
                function.parameters.remove(position);
                dropped.push((id, position));
            }
        }
    }
    for statement in program.functions.values_mut().flat_map(|function| &mut function.body) {
        let Some(callee) = statement.action.callee() else {
            continue;
        };
        for &(_, position) in dropped.iter().filter(|&&(id, _)| id == callee) {
            statement.operands.remove(position);
        }
    }
}
