//! Simplifies the jumps of one function.

use crate::ir::*;
use std::mem;

/// Turns code that can only fail into a trap, and drops jumps and labels that do nothing.
pub fn simplify(function: &mut Function, is_observable: impl Fn(&Action) -> bool) {
    trap_early(function, is_observable);
    shorten_jumps(function);
    drop_unreachable(function);
    merge_neighbours(function);
    drop_unreachable(function);
}

/// Where each label is in the body.
fn label_positions(function: &Function) -> Vec<usize> {
    let mut positions = vec![0; function.label_count];
    for (position, statement) in function.body.iter().enumerate() {
        if let Action::Label(label) = statement.action {
            positions[label] = position;
        }
    }
    positions
}

/// For each statement, whether some path from it gets to a position that `is_goal`.
fn leads_to(function: &Function, is_goal: impl Fn(usize, &Action) -> bool) -> Vec<bool> {
    let positions = label_positions(function);
    let mut leads = vec![false; function.body.len()];
    let mut before = Vec::new();
    while leads != before {
        before.clone_from(&leads);
        for (position, Statement { action, .. }) in function.body.iter().enumerate().rev() {
            leads[position] = is_goal(position, action)
                || (action.falls_through() && leads[position + 1])
                || action.targets().iter().any(|&label| leads[positions[label]]);
        }
    }
    leads
}

/// Traps as soon as nothing lies ahead that returns, can be observed or runs for ever.
fn trap_early(function: &mut Function, is_observable: impl Fn(&Action) -> bool) {
    let positions = label_positions(function);
    let may_trap = leads_to(function, |_, action| matches!(action, Action::Trap | Action::TrapIf));
    let matters = leads_to(function, |position, action| {
        matches!(action, Action::Return | Action::Dispatch { .. })
            || is_observable(action)
            || !may_trap[position]
    });
    for (position, statement) in function.body.iter_mut().enumerate() {
        match statement.action {
            Action::Label(_) => {}
            _ if !matters[position] => *statement = Statement::new(Action::Trap, []),
            Action::JumpIf(label) if !matters[positions[label]] => {
                statement.action = Action::TrapIf
            }
            _ => {}
        }
    }
}

/// Sends a jump past the labels and the jump that it would land on.
fn shorten_jumps(function: &mut Function) {
    let mut onward: Vec<Label> = (0..function.label_count).collect();
    for pair in function.body.windows(2).rev() {
        if let (&Action::Label(label), &(Action::Label(next) | Action::Jump(next))) =
            (&pair[0].action, &pair[1].action)
        {
            onward[label] = onward[next];
        }
    }
    for label in function.body.iter_mut().flat_map(|statement| statement.action.targets_mut()) {
        *label = onward[*label];
    }
}

fn drop_unreachable(function: &mut Function) {
    let positions = label_positions(function);
    let mut is_reached = vec![false; function.body.len()];
    let mut is_target = vec![false; function.label_count];
    let mut pending = vec![0];
    while let Some(position) = pending.pop() {
        if mem::replace(&mut is_reached[position], true) {
            continue;
        }
        let action = &function.body[position].action;
        pending.extend(action.falls_through().then_some(position + 1));
        for &label in action.targets() {
            is_target[label] = true;
            pending.push(positions[label]);
        }
    }
    let mut is_reached = is_reached.into_iter();
    function.body.retain(|statement| {
        let is_idle = matches!(statement.action, Action::Label(label) if !is_target[label]);
        is_reached.next() == Some(true) && !is_idle
    });
}

/// Rewrites jumps to the next statement, and conditional jumps over a jump or a trap.
fn merge_neighbours(function: &mut Function) {
    let mut body: Vec<Statement> = Vec::new();
    for statement in mem::take(&mut function.body) {
        if let Action::Label(here) = statement.action {
            body.pop_if(|last| matches!(last.action, Action::Jump(label) | Action::JumpIf(label) if label == here));
            if let [.., test, skipped] = &mut body[..]
                && test.action == Action::JumpIf(here)
                && let Some(action) = conditional(&skipped.action)
            {
                *test = Statement::new(action, [test.operands.remove(0).negated()]);
                body.pop();
            }
        }
        body.push(statement);
    }
    function.body = body;
}

fn conditional(action: &Action) -> Option<Action> {
    match *action {
        Action::Jump(label) => Some(Action::JumpIf(label)),
        Action::Trap => Some(Action::TrapIf),
        _ => None,
    }
}
