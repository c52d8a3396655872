//! Works out which nodes the user's code reaches.
//!
//! Paths lead straight to items. Methods, impls and imports of traits are never named by path, so
//! rules admit them, and the rules run until nothing more comes alive.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::index::{Id, Index, Part, ROOT};
use super::mentions::{Form, Mention, mentions};
use super::numbers::{self, Numbers};
use super::resolve::{Resolver, Route, Subject};
use super::traits::TraitScopes;
use crate::deadline::Deadline;
use crate::syntax::ItemKind;

/// How readily code is kept where tokens alone cannot tell whether it is needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caution {
    /// An impl stays if every type and trait in its header does.
    Normal,
    /// An impl stays if any of them does, and so does every macro call in a module that stays.
    High,
}

/// How far the compiler's reports account for a piece of code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Standing {
    /// The compiler counts it as live, so it uses nothing that is reported as unused.
    Live,
    /// It was compiled, but perhaps as dead code, and may call functions reported as unused.
    Compiled,
    /// A `#[cfg]` may have hidden it, so no report applies to it.
    Gated,
}

/// Which nodes to keep. `reported` marks those that the compiler found unused.
pub fn reach(
    index: &Index,
    reported: &[bool],
    caution: Caution,
    deadline: Deadline,
) -> Result<Vec<bool>> {
    let mut reach = Reach {
        index,
        reported,
        is_cautious: caution == Caution::High,
        resolver: Resolver::new(index, reported),
        live: vec![false; index.nodes.len()],
        unread: Vec::new(),
        members: HashMap::new(),
        traits: TraitScopes::default(),
        subjects: HashMap::new(),
        expanded: HashSet::new(),
        numbers: Numbers::default(),
        gated_names: HashSet::new(),
    };
    reach.find_subjects(deadline)?;
    reach.keep(ROOT);
    while !reach.unread.is_empty() {
        while let Some(id) = reach.unread.pop() {
            deadline.check()?;
            reach.read(id);
        }
        (0..index.nodes.len()).for_each(|id| reach.consider(id));
    }
    Ok(reach.live)
}

struct Reach<'r, 'a> {
    index: &'r Index<'a>,
    reported: &'r [bool],
    is_cautious: bool,
    resolver: Resolver<'r, 'a>,
    live: Vec<bool>,
    /// Live nodes whose mentions have not been followed yet.
    unread: Vec<Id>,
    /// The member names that live code mentions, each with its least accountable mention.
    members: HashMap<&'a str, Standing>,
    traits: TraitScopes<'a>,
    /// What each impl is about; for a macro call, each impl that it generates.
    subjects: HashMap<Id, Vec<Subject>>,
    /// The macros whose rules have been followed, with the calling module.
    expanded: HashSet<(Id, Id, Standing)>,
    /// The rare number types that live code names.
    numbers: Numbers,
    /// The names in live code that a `#[cfg]` may have hidden from the compiler.
    gated_names: HashSet<&'a str>,
}

impl<'a> Reach<'_, 'a> {
    fn find_subjects(&mut self, deadline: Deadline) -> Result<()> {
        for (id, node) in self.index.nodes.iter().enumerate() {
            let Some(item) = node.item() else { continue };
            deadline.check()?;
            if item.kind == ItemKind::Impl {
                self.subjects.insert(id, vec![self.resolver.subject(node.scope, item.head)]);
            } else if let Some(generated) = self.index.generated.get(&id) {
                let passed_in =
                    self.resolver.types_in(node.scope, item.contents(), &mut Vec::new()).concat();
                let subjects = generated.impls.iter().map(|head| {
                    let mut subject = self.resolver.subject(node.scope, head);
                    if subject.needs.is_empty() {
                        subject.needs.push(passed_in.clone());
                    }
                    subject
                });
                let subjects = subjects.collect();
                self.subjects.insert(id, subjects);
            }
        }
        Ok(())
    }

    fn keep(&mut self, id: Id) {
        if !std::mem::replace(&mut self.live[id], true) {
            self.unread.push(id);
            self.keep(self.index.nodes[id].parent);
        }
    }

    fn keep_route(&mut self, route: &Route) {
        route.via.iter().chain(&route.target).for_each(|&id| self.keep(id));
    }

    /// Follows what a live node mentions.
    fn read(&mut self, id: Id) {
        let node = &self.index.nodes[id];
        for &child in &node.children {
            if self.index.nodes[child].is(ItemKind::Trait) {
                self.traits.hold(id, child);
            }
        }
        if node.item().is_none() {
            return;
        }
        for declaration in self.declarations(id) {
            self.keep(declaration);
        }
        let standing = self.standing(id);
        numbers::admit(node.code(), &mut self.numbers);
        for mention in mentions(node.code(), node.position()) {
            self.follow(&mention, node.scope, standing);
        }
    }

    fn standing(&self, id: Id) -> Standing {
        let node = &self.index.nodes[id];
        let subjects = self.subjects.get(&node.parent).into_iter().flatten();
        let owners = subjects.flat_map(|subject| subject.needs.concat());
        let mut involved = owners.chain(self.declarations(id)).chain([id, node.parent]);
        // The compiler keeps quiet about dead code whose name starts with an underscore.
        let is_accounted_for = node.is(ItemKind::Value)
            && !node.name().is_some_and(|name| name.starts_with('_'))
            && !involved.any(|id| self.reported[id]);
        match node.is_gated {
            true => Standing::Gated,
            false if node.is_users || is_accounted_for => Standing::Live,
            false => Standing::Compiled,
        }
    }

    /// For a member of an impl, the members of a trait in this file that it implements.
    fn declarations(&self, id: Id) -> Vec<Id> {
        let nodes = &self.index.nodes;
        let subjects = self.subjects.get(&nodes[id].parent).into_iter().flatten();
        let members =
            subjects.flat_map(|subject| &subject.traits).flat_map(|&id| &nodes[id].children);
        members.copied().filter(|&member| nodes[member].name() == nodes[id].name()).collect()
    }

    fn follow(&mut self, mention: &Mention<'a>, scope: Id, standing: Standing) {
        let standing = match mention.form {
            _ if mention.is_gated => Standing::Gated,
            Form::Import | Form::Definition => standing.max(Standing::Compiled),
            _ => standing,
        };
        if standing == Standing::Gated {
            self.gated_names.extend(&mention.path);
        }
        let is_member = matches!(mention.form, Form::Member | Form::Definition);
        for name in &mention.path[usize::from(!is_member)..] {
            let known = self.members.entry(name).or_insert(standing);
            *known = standing.max(*known);
            if mention.form != Form::Definition {
                self.traits.call(scope, name);
            }
        }
        if is_member {
            return;
        }
        // The standard library's macros call methods too, as `write!` does.
        if mention.form == Form::MacroCall {
            self.traits.call(scope, "write_fmt");
        }
        for route in self.resolver.resolve(scope, &mention.path) {
            if self.is_false_lead(mention, &route, standing) {
                continue;
            }
            self.keep_route(&route);
            // Within a function, any import of a module is taken for a glob.
            if let (Form::Import, Some(opened)) = (mention.form, route.target) {
                self.traits.open(scope, opened);
            }
            let definition =
                route.target.filter(|&id| self.index.nodes[id].is(ItemKind::MacroRules));
            if let Some(definition) = definition.filter(|_| mention.form != Form::Import) {
                self.expand(definition, scope, standing);
            }
        }
    }

    /// Whether a mention only shares its name with the route's target, as local variables do.
    fn is_false_lead(&self, mention: &Mention, route: &Route, standing: Standing) -> bool {
        if standing != Standing::Gated && route.is_closed {
            return true;
        }
        let Some(target) = route.target else { return false };
        match self.index.nodes[target].kind() {
            Some(ItemKind::Value) => self.reported[target] && standing == Standing::Live,
            _ if self.is_cautious => false,
            Some(ItemKind::Module) => mention.form != Form::Import,
            // A local macro's bare name may be passed to another macro, which calls it.
            Some(ItemKind::MacroRules) => {
                mention.form == Form::Path
                    || (mention.form == Form::Argument && !route.via.is_empty())
            }
            _ => false,
        }
    }

    /// Follows a macro's rules from the calling module, where their paths are looked up.
    fn expand(&mut self, definition: Id, scope: Id, standing: Standing) {
        if !self.expanded.insert((definition, scope, standing)) {
            return;
        }
        let node = &self.index.nodes[definition];
        let standing = if node.is_gated { Standing::Gated } else { standing };
        for &rule in &node.children {
            if !self.reported[rule] || standing == Standing::Gated {
                self.keep(rule);
                numbers::admit(self.index.nodes[rule].code(), &mut self.numbers);
                for mention in mentions(self.index.nodes[rule].code(), None) {
                    self.follow(&mention, scope, standing);
                }
            }
        }
    }

    /// Applies the rules for nodes that no path leads to.
    fn consider(&mut self, id: Id) {
        let node = &self.index.nodes[id];
        let is_needed = match &node.part {
            Part::Import(_) => return self.consider_import(id),
            _ if self.live[id] => return,
            Part::Item(item) if item.kind == ItemKind::Use => false,
            _ if node.is_users => true,
            Part::Item(_) if node.parent != node.scope => self.is_member_needed(id),
            Part::Item(item) => match item.kind {
                ItemKind::Impl => self.subjects[&id]
                    .iter()
                    .any(|subject| subject.is_of_trait && self.applies(subject)),
                ItemKind::MacroCall | ItemKind::ExternBlock => {
                    (self.is_cautious && self.live[node.parent])
                        || self.subjects[&id].iter().any(|subject| self.applies(subject))
                }
                ItemKind::ExternCrate => item.attribute("macro_use").is_some(),
                _ if node.name() == Some("_") => self.is_cautious && self.live[node.parent],
                _ => self.live[node.home] && item.attribute("global_allocator").is_some(),
            },
            _ => false,
        };
        if is_needed {
            self.keep(id);
        }
    }

    fn applies(&self, subject: &Subject) -> bool {
        let is_met = |choices: &Vec<Id>| choices.iter().any(|&id| self.live[id]);
        if self.is_cautious {
            subject.needs.is_empty() || subject.needs.iter().any(is_met)
        } else {
            subject.needs.iter().all(is_met) && self.numbers.is_superset(&subject.numbers)
        }
    }

    fn is_member_needed(&self, id: Id) -> bool {
        let node = &self.index.nodes[id];
        let owner = node.parent;
        let is_optional = node.is(ItemKind::Value);
        let is_called = match node.name().and_then(|name| self.members.get(name)) {
            Some(Standing::Live) => !self.reported[id] && !self.reported[owner],
            mention => mention.is_some(),
        };
        match self.subjects.get(&owner).and_then(|subjects| subjects.first()) {
            None if !is_optional => self.live[owner],
            None => {
                is_called
                    && (self.live[owner] || self.traits.is_called(owner, node.name().unwrap_or("")))
            }
            Some(subject) if subject.is_of_trait => {
                let declarations = self.declarations(id);
                let is_declared =
                    declarations.is_empty() || declarations.iter().any(|&id| self.live[id]);
                self.live[owner] && (!is_optional || is_declared)
            }
            Some(subject) => (is_called || !is_optional) && self.applies(subject),
        }
    }

    /// Whether code that the compiler may not have seen could need a glob or a trait's import.
    fn may_serve_gated_code(&mut self, import: Id) -> bool {
        let nodes = &self.index.nodes;
        if self.gated_names.is_empty() {
            return false;
        }
        let is_named =
            |id: &Id| nodes[*id].name().is_some_and(|one| self.gated_names.contains(one));
        let is_glob = nodes[import].import().is_some_and(|import| import.is_glob());
        let mut offered = self.resolver.import(import);
        let mut opened = HashSet::new();
        while let Some(route) = offered.pop() {
            let Some(target) = route.target else { return true };
            match nodes[target].kind() {
                Some(ItemKind::Module) if is_glob && opened.insert(target) => {
                    for &child in &nodes[target].children {
                        let is_use = nodes[child].is(ItemKind::Use);
                        let leaves = nodes[child].children.iter().filter(|_| is_use);
                        if is_named(&child) || leaves.clone().any(is_named) {
                            return true;
                        }
                        let inner = leaves.flat_map(|&leaf| self.resolver.import(leaf));
                        offered.extend(inner.filter(|route| route.target.is_some()));
                        offered.push(Route { target: Some(child), ..Route::default() });
                    }
                }
                Some(ItemKind::Trait) if nodes[target].children.iter().any(is_named) => {
                    return true;
                }
                Some(ItemKind::Type | ItemKind::MacroCall) if opened.is_empty() => return true,
                _ => {}
            }
        }
        false
    }

    /// Keeps the imports that work without being named: globs, and whatever may be a trait.
    fn consider_import(&mut self, id: Id) {
        let node = &self.index.nodes[id];
        let Some(import) = node.import().filter(|_| self.live[node.scope]) else { return };
        let routes = self.resolver.import(id);
        let is_doubted = self.reported[id] || routes.iter().any(|route| route.is_closed);
        let serves_gated_code = is_doubted && (node.is_gated || self.may_serve_gated_code(id));
        if self.reported[id] && !serves_gated_code {
            return;
        }
        // Linking adds imports of whole crates to the user's modules. Those must earn their place.
        let as_typed = node.is_users && !matches!(import.target(), ["crate" | "", _]);
        let may_be_trait =
            import.target().last().is_some_and(|name| name.starts_with(char::is_uppercase));
        for route in routes {
            let is_news =
                route.target.is_some_and(|target| match self.index.nodes[target].kind() {
                    Some(ItemKind::Trait) => self.traits.hold(node.scope, target),
                    Some(ItemKind::Module) if import.is_glob() => {
                        self.traits.open(node.scope, target)
                    }
                    _ => false,
                });
            if is_news {
                // The traits' members deserve another look.
                self.unread.push(ROOT);
            }
            let is_needed = match route.target.map(|id| (id, self.index.nodes[id].kind())) {
                _ if as_typed || import.is_glob() => true,
                None | Some((_, Some(ItemKind::ExternCrate))) => {
                    may_be_trait && self.traits.has_calls(node.scope)
                }
                Some((id, Some(ItemKind::Trait | ItemKind::MacroCall))) => self.live[id],
                Some(_) => false,
            };
            if is_needed && (serves_gated_code || !route.is_closed) {
                self.keep(id);
                self.keep_route(&route);
            }
        }
    }
}
