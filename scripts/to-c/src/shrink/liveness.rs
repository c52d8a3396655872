//! Works out which locals hold a value that will be read.

use crate::ir::*;
use fixedbitset::FixedBitSet;
use std::collections::BTreeMap;

struct Liveness {
    at_entry: FixedBitSet,
    /// For each statement, whether it sets a local that nothing goes on to read.
    is_unread: Vec<bool>,
    /// For the position of each call of the program's own functions, what must outlast the call.
    across_calls: BTreeMap<usize, FixedBitSet>,
}

/// Sweeps backwards until the sets at the labels stop growing.
fn analyse(function: &Function) -> Liveness {
    let mut live = FixedBitSet::with_capacity(function.locals.len());
    let mut at_label = vec![live.clone(); function.label_count];
    let mut is_unread = vec![false; function.body.len()];
    let mut across_calls = BTreeMap::new();
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for (position, statement) in function.body.iter().enumerate().rev() {
            let action = &statement.action;
            if !action.falls_through() {
                live.clear();
            }
            for &label in action.targets() {
                live.union_with(&at_label[label]);
            }
            if let Some(local) = action.assigned() {
                is_unread[position] = !live.contains(local);
                live.remove(local);
            }
            if let Action::Call(Callee::Function(_), _) = action {
                across_calls.insert(position, live.clone());
            }
            match *action {
                Action::Label(label) if at_label[label] != live => {
                    at_label[label].clone_from(&live);
                    has_grown = true;
                }
                Action::Set(_) if is_unread[position] => {}
                _ => live.extend(statement.reads()),
            }
        }
    }
    Liveness { at_entry: live, is_unread, across_calls }
}

/// The locals whose first value may be read.
pub fn read_before_set(function: &Function) -> FixedBitSet {
    analyse(function).at_entry
}

/// For the position of each call of the program's own functions, the locals whose value from
/// before the call may be read after it.
pub fn across_calls(function: &Function) -> BTreeMap<usize, FixedBitSet> {
    analyse(function).across_calls
}

/// Drops the assignments whose value is never read.
pub fn drop_unread_values(function: &mut Function) {
    let mut is_unread = analyse(function).is_unread.into_iter();
    function.body.retain_mut(|statement| match (is_unread.next(), &mut statement.action) {
        (Some(true), Action::Set(_)) => false,
        (Some(true), Action::Call(_, result)) => {
            *result = None;
            true
        }
        _ => true,
    });
}
