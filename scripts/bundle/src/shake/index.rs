//! Everything that can be kept or dropped, as a table of nodes.

use std::collections::{HashMap, HashSet};

use super::generated::{Expansions, Generated};
use super::mentions::is_undecided;
use crate::syntax::{Import, Item, ItemKind, Token, attributes, imports, items};

/// A position in [`Index::nodes`].
pub type Id = usize;

/// The root module of the file.
pub const ROOT: Id = 0;

/// What a node is.
pub enum Part<'a> {
    Root,
    Item(Item<'a>),
    /// A leaf of the parent `use` item.
    Import(Import<'a>),
    /// A rule of the parent macro: matcher, `=>`, expansion and any `;`.
    Rule(&'a [Token<'a>]),
}

pub struct Node<'a> {
    pub part: Part<'a>,
    pub parent: Id,
    pub children: Vec<Id>,
    /// The module in which the node's paths are looked up.
    pub scope: Id,
    /// The module that is the root of the node's crate.
    pub home: Id,
    /// Whether it, or something around it, has a `#[cfg]` that is left to the judge.
    pub is_gated: bool,
    pub is_users: bool,
}

impl<'a> Node<'a> {
    pub fn item(&self) -> Option<&Item<'a>> {
        match &self.part {
            Part::Item(item) => Some(item),
            _ => None,
        }
    }

    pub fn import(&self) -> Option<&Import<'a>> {
        match &self.part {
            Part::Import(import) => Some(import),
            _ => None,
        }
    }

    pub fn kind(&self) -> Option<ItemKind> {
        match &self.part {
            Part::Root => Some(ItemKind::Module),
            _ => self.item().map(|item| item.kind),
        }
    }

    pub fn is(&self, kind: ItemKind) -> bool {
        self.kind() == Some(kind)
    }

    pub fn name(&self) -> Option<&'a str> {
        match &self.part {
            Part::Item(item) => item.name.map(Token::name),
            Part::Import(import) => import.name().map(|name| name.trim_start_matches("r#")),
            _ => None,
        }
    }

    /// The offset that the compiler points at when it reports the node as unused.
    pub fn position(&self) -> Option<usize> {
        match &self.part {
            Part::Root => None,
            Part::Item(item) => item.name.map(|name| name.start),
            Part::Import(import) => Some(import.position),
            Part::Rule(tokens) => Some(tokens[0].start),
        }
    }

    /// The node's own tokens, without those of its children.
    pub fn code(&self) -> &'a [Token<'a>] {
        match &self.part {
            Part::Item(item) => match item.kind {
                ItemKind::Trait | ItemKind::Impl => &item.tokens[..item.tokens.len() - 1],
                ItemKind::Module | ItemKind::Use | ItemKind::MacroRules | ItemKind::ExternCrate => {
                    &[]
                }
                _ => item.tokens,
            },
            Part::Rule(tokens) => &tokens[2].inner,
            _ => &[],
        }
    }
}

/// The nodes of a linked text, and the names that they bind.
pub struct Index<'a> {
    pub nodes: Vec<Node<'a>>,
    /// What each name stands for in each module, in all namespaces together.
    pub bindings: HashMap<(Id, &'a str), Vec<Id>>,
    /// The names in `bindings`.
    pub bound_names: HashSet<&'a str>,
    /// The glob imports of each module.
    pub globs: HashMap<Id, Vec<Id>>,
    /// Every `macro_rules!` by name, as their scope does not follow modules.
    pub macros: HashMap<&'a str, Vec<Id>>,
    /// What each macro call among a module's items, or each `extern` block, appears to declare.
    pub generated: HashMap<Id, Generated<'a>>,
}

impl<'a> Index<'a> {
    /// Indexes a linked text, in which the user's code ends at offset `user_code_end`.
    pub fn new(tokens: &'a [Token<'a>], user_code_end: usize) -> Self {
        let root = Node {
            part: Part::Root,
            parent: ROOT,
            children: Vec::new(),
            scope: ROOT,
            home: ROOT,
            is_gated: false,
            is_users: true,
        };
        let mut index = Index {
            nodes: vec![root],
            bindings: HashMap::new(),
            bound_names: HashSet::new(),
            globs: HashMap::new(),
            macros: HashMap::new(),
            generated: HashMap::new(),
        };
        for item in items(tokens) {
            let is_users = item.tokens[0].start < user_code_end;
            index.add_item(item, ROOT, is_users);
        }
        let expansions = index.expansions();
        for id in 1..index.nodes.len() {
            index.bind(id, &expansions);
        }
        index
    }

    fn expansions(&self) -> Expansions<'a> {
        let of_macro = |&id: &Id| self.nodes[id].children.iter().map(|&id| self.nodes[id].code());
        let macros = self.macros.iter();
        macros.map(|(&name, ids)| (name, ids.iter().flat_map(of_macro).collect())).collect()
    }

    fn add(&mut self, part: Part<'a>, parent: Id, is_users: bool) -> Id {
        let id = self.nodes.len();
        let outer = &mut self.nodes[parent];
        outer.children.push(id);
        let scope = if outer.is(ItemKind::Module) { parent } else { outer.scope };
        let home = if parent == ROOT && !is_users { id } else { outer.home };
        let is_gated = outer.is_gated || matches!(&part, Part::Item(item) if has_condition(item));
        self.nodes.push(Node {
            part,
            parent,
            children: Vec::new(),
            scope,
            home,
            is_gated,
            is_users,
        });
        id
    }

    fn add_item(&mut self, item: Item<'a>, parent: Id, is_users: bool) {
        let (kind, name, head, contents) = (item.kind, item.name, item.head, item.contents());
        let id = self.add(Part::Item(item), parent, is_users);
        match kind {
            ItemKind::Module | ItemKind::Trait | ItemKind::Impl => {
                for child in items(contents) {
                    self.add_item(child, id, is_users);
                }
            }
            ItemKind::Use => {
                for import in imports(head) {
                    self.add(Part::Import(import), id, is_users);
                }
            }
            ItemKind::MacroRules => {
                self.macros.entry(name.map_or("", Token::name)).or_default().push(id);
                let rules = contents.split_inclusive(|token| token.is(";"));
                for rule in rules.filter(|rule| rule.len() >= 3) {
                    self.add(Part::Rule(rule), id, is_users);
                }
            }
            _ => {}
        }
    }

    fn bind(&mut self, id: Id, expansions: &Expansions<'a>) {
        let node = &self.nodes[id];
        let mut names = Vec::from_iter(node.name());
        match &node.part {
            Part::Import(import) if import.is_glob() => {
                self.globs.entry(node.scope).or_default().push(id)
            }
            Part::Import(_) => {}
            _ if node.parent != node.scope => return,
            Part::Item(item)
                if matches!(item.kind, ItemKind::MacroCall | ItemKind::ExternBlock) =>
            {
                let generated = Generated::by(item, expansions);
                names.extend(&generated.names);
                self.generated.insert(id, generated);
            }
            _ => {}
        }
        for name in names {
            self.bound_names.insert(name);
            self.bindings.entry((node.scope, name)).or_default().push(id);
        }
    }
}

/// Whether an item has a `#[cfg]` in front of it, or a `#![cfg]` at the top of its body.
fn has_condition(item: &Item) -> bool {
    let (inner, _) = attributes(item.contents());
    let mut all = item.attributes.iter().chain(inner.iter().filter(|one| one.is_inner));
    all.any(|one| one.tokens.last().is_some_and(is_undecided))
}
