//! Follows a path through modules and imports to the items that it may mean.

use std::collections::HashMap;

use super::index::{Id, Index, ROOT};
use super::mentions::mentions;
use super::numbers::{self, Numbers};
use crate::syntax::{ItemKind, Token, outside_angles};

/// One meaning of a path.
#[derive(Clone, Default)]
pub struct Route {
    /// The imports and modules on the way.
    pub via: Vec<Id>,
    /// The item, unless it lies outside the file. For `Type::member` it is the type.
    pub target: Option<Id>,
    /// Whether the compiler has found an import on the way unused, so that nothing takes it.
    pub is_closed: bool,
}

/// What an impl is about.
#[derive(Default)]
pub struct Subject {
    /// The rare number types in the impl's header.
    pub numbers: Numbers,
    /// For each type or trait of this file in the impl's header, the items that it may be.
    pub needs: Vec<Vec<Id>>,
    /// Whether it implements a trait.
    pub is_of_trait: bool,
    /// The trait, if that is in this file.
    pub traits: Vec<Id>,
}

/// Resolves paths. Namespaces and privacy are ignored, which can only find too much.
pub struct Resolver<'r, 'a> {
    index: &'r Index<'a>,
    /// The nodes that the compiler found unused.
    reported: &'r [bool],
    imports: HashMap<Id, Vec<Route>>,
    /// The import that is being worked out, and those that it has led to.
    recent: Vec<Id>,
}

impl<'r, 'a> Resolver<'r, 'a> {
    pub fn new(index: &'r Index<'a>, reported: &'r [bool]) -> Self {
        Resolver { index, reported, imports: HashMap::new(), recent: Vec::new() }
    }

    /// The meanings of `path` in the module `scope`.
    pub fn resolve(&mut self, scope: Id, path: &[&'a str]) -> Vec<Route> {
        let (first, rest) = match path {
            [] => return Vec::new(),
            ["", name, ..] => return self.extern_crates(name),
            [first, rest @ ..] => (*first, rest),
        };
        let mut routes = self.lookup(scope, first, &mut Vec::new());
        if routes.is_empty() {
            routes = self.extern_crates(first);
        }
        if rest.is_empty() {
            let nodes = &self.index.nodes;
            let home = nodes[scope].home;
            let macros = self.index.macros.get(first).into_iter().flatten();
            routes.extend(macros.filter(|&&id| nodes[id].home == home).map(|&id| to(id)));
        }
        for segment in rest {
            self.keep_type_namespace(&mut routes);
            routes = merge(routes).into_iter().flat_map(|one| self.step(one, segment)).collect();
        }
        merge(routes)
    }

    /// What an import leaf refers to; for a glob, what it opens.
    pub fn import(&mut self, id: Id) -> Vec<Route> {
        if let Some(routes) = self.imports.get(&id) {
            return routes.clone();
        }
        let is_outermost = self.recent.is_empty();
        self.recent.push(id);
        self.work_out(id);
        if is_outermost {
            // The others saw this one while it was still empty. Now that all are known, they get
            // a second look.
            for at in 1..self.recent.len() {
                self.work_out(self.recent[at]);
            }
            self.recent.clear();
        }
        self.imports[&id].clone()
    }

    fn work_out(&mut self, id: Id) {
        // An import that leads back to itself adds nothing the second time.
        self.imports.insert(id, Vec::new());
        let node = &self.index.nodes[id];
        let mut routes =
            self.resolve(node.scope, node.import().map_or(&[], |import| import.target()));
        if routes.is_empty() {
            routes.push(Route::default());
        }
        self.imports.insert(id, routes);
    }

    /// Drops the functions and macros that only share their name with a type or a module.
    fn keep_type_namespace(&self, routes: &mut Vec<Route>) {
        let kind = |route: &Route| route.target.and_then(|id| self.index.nodes[id].kind());
        let is_other =
            |route: &Route| matches!(kind(route), Some(ItemKind::Value | ItemKind::MacroRules));
        if !routes.iter().all(is_other) {
            routes.retain(|route| !is_other(route));
        }
    }

    fn step(&mut self, route: Route, segment: &'a str) -> Vec<Route> {
        let Some(module) = route.target.filter(|&id| self.index.nodes[id].is(ItemKind::Module))
        else {
            return vec![route];
        };
        let mut routes = self.lookup(module, segment, &mut Vec::new());
        if routes.is_empty() {
            // The name may come from a glob import of something outside the file.
            routes.push(Route::default());
        }
        for next in &mut routes {
            next.via.extend(route.via.iter().chain([&module]));
            next.is_closed |= route.is_closed;
        }
        routes
    }

    fn lookup(&mut self, module: Id, name: &'a str, searched: &mut Vec<Id>) -> Vec<Route> {
        let index = self.index;
        let name = match name {
            "crate" => return vec![to(ROOT)],
            "self" => return vec![to(module)],
            "super" => return vec![to(index.nodes[module].scope)],
            _ if searched.contains(&module) => return Vec::new(),
            _ => name.trim_start_matches("r#"),
        };
        // Most words are local variables, and the search through globs is long.
        if !index.bound_names.contains(name) {
            return Vec::new();
        }
        searched.push(module);
        let mut routes = Vec::new();
        for &id in index.bindings.get(&(module, name)).into_iter().flatten() {
            if index.nodes[id].import().is_some() {
                routes.extend(self.import(id).into_iter().map(|mut route| {
                    route.via.push(id);
                    route.is_closed |= self.reported[id];
                    route
                }));
            } else {
                routes.push(to(id));
            }
        }
        // A type hides a glob's type, but a function, a module and a macro can share a name.
        if routes.is_empty() || !name.starts_with(char::is_uppercase) {
            for &glob in index.globs.get(&module).into_iter().flatten() {
                for opened in self.import(glob).into_iter().filter_map(|route| route.target) {
                    routes.extend(self.lookup(opened, name, searched));
                }
            }
        }
        routes
    }

    /// An `extern crate` at the root of the file is in scope everywhere.
    fn extern_crates(&self, name: &'a str) -> Vec<Route> {
        let bound = self.index.bindings.get(&(ROOT, name)).into_iter().flatten();
        bound
            .filter(|&&id| self.index.nodes[id].is(ItemKind::ExternCrate))
            .map(|&id| to(id))
            .collect()
    }

    /// Reads the tokens between `impl` and its body.
    pub fn subject(&mut self, scope: Id, head: &'a [Token<'a>]) -> Subject {
        let find =
            |word: &str| outside_angles(head).find(|(_, token)| token.is(word)).map(|(at, _)| at);
        // Bounds, in the generics or after `where`, do not say what the impl is for.
        let start = outside_angles(head).next().map_or(0, |(at, _)| at);
        let end = find("where").unwrap_or(head.len());
        let keyword_for = find("for").filter(|&at| at < end);
        let trait_path = keyword_for
            .and_then(|at| mentions(&head[start..at], None).into_iter().find(|one| one.is_path()));
        let routes = trait_path.map_or(Vec::new(), |mention| self.resolve(scope, &mention.path));
        let traits = routes.iter().filter_map(|route| route.target);
        let mut needs = self.types_in(scope, &head[start..end], &mut Vec::new());
        if keyword_for.is_none() {
            // `Search::new()` can reach `impl Search<Dense>` without ever naming `Dense`.
            needs.truncate(1);
        }
        Subject {
            numbers: numbers::named_in(&head[start..end]),
            traits: traits.filter(|&id| self.index.nodes[id].is(ItemKind::Trait)).collect(),
            needs,
            is_of_trait: keyword_for.is_some(),
        }
    }

    /// The types and traits of this file that `tokens` name, seen through aliases.
    pub fn types_in(
        &mut self,
        scope: Id,
        tokens: &'a [Token<'a>],
        aliases: &mut Vec<Id>,
    ) -> Vec<Vec<Id>> {
        let nodes = &self.index.nodes;
        let is_type = |id: &Id| {
            matches!(
                nodes[*id].kind(),
                Some(ItemKind::Type | ItemKind::Trait | ItemKind::MacroCall)
            )
        };
        let mut types = Vec::new();
        for mention in mentions(tokens, None).iter().filter(|mention| mention.is_path()) {
            let mut routes = self.resolve(scope, &mention.path);
            self.keep_type_namespace(&mut routes);
            let targets: Option<Vec<Id>> = routes.iter().map(|route| route.target).collect();
            match targets.unwrap_or_default()[..] {
                [] => {}
                [alias] if nodes[alias].is(ItemKind::Alias) && !aliases.contains(&alias) => {
                    aliases.push(alias);
                    let mut sides = nodes[alias].code().rsplitn(2, |token| token.is("="));
                    let meaning = sides.next().unwrap_or_default();
                    types.extend(self.types_in(nodes[alias].scope, meaning, aliases));
                }
                ref targets if targets.iter().all(is_type) => types.push(targets.to_vec()),
                _ => {}
            }
        }
        types
    }
}

fn to(target: Id) -> Route {
    Route { via: Vec::new(), target: Some(target), is_closed: false }
}

/// Joins the routes that end alike. Where names have several meanings, as with one for each
/// platform, their number would otherwise multiply at every import.
fn merge(mut routes: Vec<Route>) -> Vec<Route> {
    routes.sort_by_key(|route| (route.target, route.is_closed));
    routes.dedup_by(|later, first| {
        let is_alike = (later.target, later.is_closed) == (first.target, first.is_closed);
        if is_alike {
            first.via.append(&mut later.via);
        }
        is_alike
    });
    for route in &mut routes {
        route.via.sort_unstable();
        route.via.dedup();
    }
    routes
}
