//! Drops the functions and data that the program cannot get to.

use crate::ir::*;
use std::collections::BTreeSet;

#[derive(Default)]
struct Reached {
    functions: BTreeSet<FunctionId>,
    targets: BTreeSet<Target>,
}

impl Reached {
    /// A call through a pointer reaches only the functions whose address something holds.
    fn may_run(&self, statement: &Statement) -> bool {
        match statement.action {
            Action::Dispatch { slot, .. } => self.targets.contains(&Target::Slot(slot)),
            _ => true,
        }
    }

    fn visit_function(&mut self, program: &Program, id: FunctionId) {
        if !self.functions.insert(id) {
            return;
        }
        for statement in &program.functions[&id].body {
            for operation in statement.operations() {
                if let Operation::Pointer(_, target) = operation {
                    self.visit_target(program, target);
                }
            }
            if let Some(callee) = statement.action.callee().filter(|_| self.may_run(statement)) {
                self.visit_function(program, callee);
            }
        }
    }

    fn visit_target(&mut self, program: &Program, target: Target) {
        if self.targets.insert(target)
            && let Target::Segment(index) = target
            && let Some(segment) = program.segments.get(&index)
        {
            for &next in &segment.points_to {
                self.visit_target(program, next);
            }
        }
    }
}

/// Keeps only what the entry point calls or points at, however indirectly.
pub fn drop_unreached(program: &mut Program) {
    let mut reached = Reached::default();
    // A pointer found late can open a call that was passed over earlier.
    loop {
        let known = reached.targets.len();
        reached.functions.clear();
        reached.visit_function(program, program.entry);
        if reached.targets.len() == known {
            break;
        }
    }
    program.segments.retain(|&index, _| reached.targets.contains(&Target::Segment(index)));
    program.functions.retain(|id, _| reached.functions.contains(id));
    for function in program.functions.values_mut() {
        function.body.retain(|statement| reached.may_run(statement));
    }
}
