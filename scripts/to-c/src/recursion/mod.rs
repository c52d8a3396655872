//! Takes recursion off the C stack, which a judge may keep as small as 1 MB.
//!
//! The functions of each cycle of calls become one function, in which a call is a jump. What must
//! outlast the call waits on the program's own stack, which may take all of the memory. Moving the C
//! stack instead would need assembly for each processor, which some contests forbid.

mod frame;
mod merge;

use crate::ir::*;
use std::collections::{BTreeMap, BTreeSet};

/// Rewrites the program so that no function calls itself, unless through a shallow one.
pub fn remove(program: &mut Program) {
    let mut callers: BTreeMap<FunctionId, Vec<FunctionId>> = BTreeMap::new();
    for (&id, function) in &program.functions {
        function.callees().for_each(|callee| callers.entry(callee).or_default().push(id));
    }
    let callers_of = |id| callers.get(&id).into_iter().flatten().copied();

    // Kosaraju's algorithm: in this order, the callers that no group has yet are on a cycle.
    let mut grouped = BTreeSet::new();
    let shallow = program.shallow.clone();
    let order = program.callees_first(|id| !shallow.contains(&id));
    let deep_callers_of = |id| callers_of(id).filter(|caller| !shallow.contains(caller));
    for first in order.into_iter().rev().filter(|id| !shallow.contains(id)) {
        let (mut members, mut pending) = (BTreeSet::new(), vec![first]);
        while let Some(id) = pending.pop() {
            if grouped.insert(id) {
                members.insert(id);
                pending.extend(deep_callers_of(id));
            }
        }
        if callers_of(first).any(|caller| members.contains(&caller)) {
            let is_entry = |&id: &FunctionId| {
                id == program.entry || callers_of(id).any(|caller| !members.contains(&caller))
            };
            let entries: Vec<_> = members.iter().copied().filter(is_entry).collect();
            merge::merge(program, &members, &entries);
        }
    }
}
