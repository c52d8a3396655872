//! Takes a program through all the steps, from its crates to a [`Bundle`].

use anyhow::{Context, Error, Result};

use crate::bundle::Bundle;
use crate::cargo::Crate;
use crate::deadline::Deadline;
use crate::link::Linked;
use crate::native::Native;
use crate::refine::{Refiner, Unfit, first_errors};
use crate::render::Section;
use crate::selection::{self, Selection};
use crate::shake::{Caution, shake};
use crate::source::Flat;
use crate::{credit, link, obstacles, rustc, size, source};

/// Whether to expand macros, and how to shake. Both are guesses that the compiler checks, so each
/// way is more cautious than the one before, and the last does neither.
const WAYS: [(bool, Option<Caution>); 4] = [
    (true, Some(Caution::Normal)),
    (true, Some(Caution::High)),
    (false, Some(Caution::High)),
    (false, None),
];

/// One program, and what a judge asks of it.
pub struct Job<'a> {
    /// The binary comes first.
    pub crates: &'a [Crate],
    pub native: &'a Native,
    pub provided: &'a [String],
    pub editions: &'a [String],
    /// In bytes.
    pub limit: usize,
}

impl<'a> Job<'a> {
    pub fn run(&self) -> Result<Bundle> {
        let mut own = selection::read(&self.crates[0], self.native, None)?;
        own.text = self.without_unused_imports(own.text)?;
        // Before the clock starts, since the first build may be long.
        if self.crates.iter().any(Crate::has_build_script) {
            self.native.build()?;
        }
        let deadline = Deadline::start();
        let mut selection = self.select(&own, WAYS[0].0)?;
        let mut ways = WAYS.into_iter().peekable();
        let (draft, editions, linked, sections, externs) = loop {
            let (expands, caution) = ways.next().expect("the last way ends the loop");
            if expands != selection.expands {
                selection = self.select(&own, expands)?;
            }
            let too_much = |error| self.blame_libraries(error, &own);
            let linked = link_and_shake(&mut selection, caution, deadline).map_err(too_much)?;
            let sections = sections(&selection, &linked);
            if (expands, caution) == WAYS[0] {
                size::ensure_it_may_fit(&linked.text, &sections, self.limit)?;
            }
            let externs = self.externs(&selection.provided)?;
            let (own_edition, origins) = (self.crates[0].edition(), &selection.origins);
            let refiner = Refiner { externs: &externs, own_edition, origins, deadline };
            let unfit = match refiner.refine(&linked.text, caution, self.editions) {
                Ok((draft, editions)) => break (draft, editions, linked, sections, externs),
                Err(error) => error.downcast::<Unfit>().map_err(too_much)?,
            };
            if (expands, caution) == WAYS[0] {
                let left = obstacles::remnants(&linked, &linked.text, &selection.inlined)?;
                obstacles::refuse_procedural_macros(&left, &unfit.to_string())?;
            }
            if !unfit.may_be_ours || ways.peek().is_none() {
                return Err(unfit.into());
            }
        };
        let left = obstacles::remnants(&linked, &draft.text, &selection.inlined)?;
        let left = left.iter().map(|remnant| remnant.library).chain([&self.crates[0]]);
        obstacles::refuse_foreign_code(left, self.native)?;

        Ok(Bundle { draft, editions, sections, origins: selection.origins, externs })
    }

    fn select(&self, own: &Flat, expands: bool) -> Result<Selection<'a>> {
        let selection = Selection::new(self.crates, own, self.provided, self.native, expands);
        selection.map_err(|error| self.blame_libraries(error, own))
    }

    /// Says which of the libraries that the user knows of an error may be about.
    fn blame_libraries(&self, error: Error, own: &Flat) -> Error {
        let words = source::words(&own.text).unwrap_or_default();
        let named = self.crates[0].dependencies.iter().filter(|(name, _)| words.contains(*name));
        let named = named.map(|(_, &at)| self.crates[at].package.name.to_string());
        let inlined: Vec<_> = named.filter(|name| !self.provided.contains(name)).collect();
        match inlined.is_empty() {
            true => error,
            false => error.context(format!("cannot inline what it uses of {}", inlined.join(", "))),
        }
    }

    /// The rustc arguments that make the judge's crates available.
    fn externs(&self, libraries: &[&Crate]) -> Result<Vec<String>> {
        if libraries.is_empty() {
            return Ok(Vec::new());
        }
        let build = self.native.build()?;
        let externs = build.extern_arguments(libraries.iter().map(|&one| (one.name(), one)));
        externs.with_context(|| format!("`cargo build` failed:\n{}", first_errors(&build.errors)))
    }

    /// The user's code without the imports that it does not use, by a check against cargo's build.
    ///
    /// Many solutions open with the same list of every crate that their author may want. Those
    /// that go here are never read, however large they are and whether or not they would inline.
    fn without_unused_imports(&self, text: String) -> Result<String> {
        let (own, words) = (&self.crates[0], source::words(&text)?);
        let named = own.dependencies.iter().filter(|(name, _)| words.contains(*name));
        let named: Vec<_> = named.map(|(name, &at)| (name.clone(), &self.crates[at])).collect();
        if !named.iter().any(|(_, library)| library.is_from_registry()) {
            return Ok(text);
        }
        let Some(externs) = self.native.build()?.extern_arguments(named) else { return Ok(text) };
        let deadline = Deadline::start();
        let report = rustc::check(&text, own.edition(), &externs, deadline)?;
        // A mistake is reported by a later step, and until then nothing is known to be unused.
        if !report.errors.is_empty() {
            return Ok(text);
        }
        let shorter = shake(&text, Caution::Normal, Some(&report.unused), deadline)?;
        let is_sound = shorter == text
            || rustc::check(&shorter, own.edition(), &externs, deadline)?.errors.is_empty();
        Ok(if is_sound { shorter } else { text })
    }
}

/// The libraries, in the file's order.
fn sections(selection: &Selection, linked: &Linked) -> Vec<Section> {
    let libraries = selection.inlined.iter().zip(&linked.modules).zip(selection.gateways()).skip(1);
    let sections = libraries.map(|((library, module), gateway)| Section {
        module: module.clone(),
        gateway: gateway.package.name.to_string(),
        credit: credit::credit(library),
        is_from_registry: library.is_from_registry(),
    });
    let mut sections: Vec<_> = sections.collect();
    sections.sort_by_key(|section| section.is_from_registry);
    sections
}

/// Links and shakes, and does so again for as long as that reaches crates that are not read yet.
fn link_and_shake(
    selection: &mut Selection,
    caution: Option<Caution>,
    deadline: Deadline,
) -> Result<Linked> {
    loop {
        let mut linked = link::link(&selection.units)?;
        if let Some(caution) = caution {
            linked.text = shake(&linked.text, caution, None, deadline)?;
        }
        if selection.unread.is_empty() {
            return Ok(linked);
        }
        let left = obstacles::remnants(&linked, &linked.text, &selection.inlined)?;
        let reached = left.iter().map(|remnant| remnant.index);
        let reached: Vec<_> = reached.filter(|index| selection.unread.contains(index)).collect();
        if reached.is_empty() {
            return Ok(linked);
        }
        for index in reached {
            deadline.check()?;
            selection.read(index)?;
        }
    }
}
