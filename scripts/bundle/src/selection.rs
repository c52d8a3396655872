//! Chooses the crates that go into the file, and reads them.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};

use crate::cargo::Crate;
use crate::expand::Macro;
use crate::link::{Dependency, Unit};
use crate::native::{Build, Native};
use crate::origins::Origins;
use crate::source::{self, Configuration, Flat, ForeignMacros, Settings};
use crate::syntax::{items, parse};

/// A library's library with more source than this is read only once shaking has reached it.
const LARGE_BYTES: u64 = 256 << 10;

/// Bounds on the time and memory that reading takes. All of `num` has less than 1 MB.
const MAX_CRATE_BYTES: u64 = 3 << 20;
const MAX_TOTAL_BYTES: usize = 12 << 20;

/// The crates that the program's code names, directly or through one another.
pub struct Selection<'a> {
    crates: &'a [Crate],
    native: &'a Native,
    /// The packages that the judge has.
    judges: &'a [String],
    /// Whether crates from a registry have their macro calls expanded.
    pub expands: bool,
    /// The crates to inline, the user's own first.
    pub inlined: Vec<&'a Crate>,
    /// The source of each of those. It is empty until the crate is read.
    pub units: Vec<Unit>,
    /// The indexes of those that are not read yet.
    pub unread: Vec<usize>,
    /// The crates that are left to the judge.
    pub provided: Vec<&'a Crate>,
    pub origins: Origins,
}

impl<'a> Selection<'a> {
    /// Reads the libraries that the binary's text `own` leads to, apart from the packages named
    /// in `judges`.
    pub fn new(
        crates: &'a [Crate],
        own: &Flat,
        judges: &'a [String],
        native: &'a Native,
        expands: bool,
    ) -> Result<Self> {
        let mut selection = Selection {
            crates,
            native,
            judges,
            expands,
            inlined: Vec::new(),
            units: Vec::new(),
            unread: Vec::new(),
            provided: Vec::new(),
            origins: Origins { users: own.files.clone(), libraries: Vec::new() },
        };
        selection.place(&crates[0]);
        selection.unread.clear();
        selection.take_in(0, own.text.clone())?;
        Ok(selection)
    }

    /// Reads the crate at `index`, unless that has been done.
    pub fn read(&mut self, index: usize) -> Result<()> {
        let Some(at) = self.unread.iter().position(|&unread| unread == index) else {
            return Ok(());
        };
        self.unread.remove(at);
        let library = self.inlined[index];
        let name = &library.package.name;
        let is_published = library.is_from_registry();
        ensure!(
            !is_published || library.source_bytes() <= MAX_CRATE_BYTES,
            "it needs {name}, which has more than {} MB of source",
            MAX_CRATE_BYTES >> 20
        );
        let Flat { text, files } = match self.expands && is_published {
            true => read_expanded(library, self.crates, self.native)?,
            false => read(library, self.native, None)?,
        };
        self.origins.libraries.extend(files);
        let total = text.len() + self.units.iter().map(|unit| unit.text.len()).sum::<usize>();
        ensure!(
            total <= MAX_TOTAL_BYTES,
            "with {name}, its libraries have more than {} MB of source",
            MAX_TOTAL_BYTES >> 20
        );
        self.take_in(index, text)
    }

    /// Gives the crate at `index` its text, and goes on to the crates that the text names.
    fn take_in(&mut self, index: usize, mut text: String) -> Result<()> {
        let words = source::words(&text)?;
        let mut to_read = Vec::new();
        let dependencies = self.inlined[index].dependencies.iter();
        for (name, &at) in dependencies.filter(|(name, _)| words.contains(*name)) {
            let library = &self.crates[at];
            let dependency = if self.judges.contains(&library.package.name) {
                position_in(&mut self.provided, library);
                Dependency::Provided(library.name())
            } else {
                if library.name().starts_with("proconio") {
                    text = source::write_out_proconio(text, name, &words)?;
                } else if library.name() == "easy_ext" {
                    text = source::write_out_easy_ext(&text)?;
                }
                let place = self.place(library);
                // Shaking cannot see that a macro from `#[macro_use]` leads into an unread crate.
                let may_wait = library.is_from_registry()
                    && library.source_bytes() > LARGE_BYTES
                    && !source::imports_macros(&text, name)?;
                to_read.extend((index == 0 || !may_wait).then_some(place));
                Dependency::Inlined(place)
            };
            self.units[index].dependencies.insert(name.clone(), dependency);
        }
        self.units[index].text = text;
        to_read.into_iter().try_for_each(|index| self.read(index))
    }

    /// For each inlined crate, the one that the user's code names and that first leads to it.
    pub fn gateways(&self) -> Vec<&'a Crate> {
        let mut gateways = vec![None; self.inlined.len()];
        let mut queue = VecDeque::from([0]);
        while let Some(from) = queue.pop_front() {
            for dependency in self.units[from].dependencies.values() {
                if let Dependency::Inlined(to) = *dependency
                    && gateways[to].is_none()
                {
                    gateways[to] = Some(gateways[from].unwrap_or(self.inlined[to]));
                    queue.push_back(to);
                }
            }
        }
        gateways.into_iter().map(|gateway| gateway.unwrap_or(self.inlined[0])).collect()
    }

    /// The index of a crate among those to inline, which it joins as unread if need be.
    fn place(&mut self, one: &'a Crate) -> usize {
        let index = position_in(&mut self.inlined, one);
        if index == self.units.len() {
            let (name, edition) = (one.name(), one.edition());
            self.units.push(Unit {
                name,
                text: String::new(),
                edition,
                dependencies: BTreeMap::new(),
            });
            self.unread.push(index);
        }
        index
    }
}

/// One crate as one text, as the release build saw it.
pub fn read(one: &Crate, native: &Native, expand: Option<ForeignMacros>) -> Result<Flat> {
    let (root, package) = (one.target.src_path.as_std_path(), &one.package.name);
    let flat = if one.target.is_proc_macro() {
        let text = source::read(root).and_then(|text| source::placeholders(&text));
        text.map(|text| Flat { text, files: Vec::new() })
    } else {
        let build = one.has_build_script().then(|| native.build()).transpose()?;
        source::flatten(root, &settings(one, build)?, expand)
    };
    flat.with_context(|| format!("cannot read the source of {package}"))
}

/// Of other crates' macros it knows those that a crate is named after, such as `cfg_if!`. To
/// find the rest, every dependency would have to be read.
fn read_expanded(one: &Crate, crates: &[Crate], native: &Native) -> Result<Flat> {
    let find = |name: &str| {
        let text = read(&crates[*one.dependencies.get(name)?], native, None).ok()?.text;
        let tokens = parse(&text).ok()?;
        let mut found = items(&tokens);
        found.retain(|item| item.name.is_some_and(|own| own.is(name)));
        let [definition] = &found[..] else { return None };
        Macro::parse(definition.contents(), &format!("::{name}")).map(Rc::new)
    };
    let known = RefCell::new(HashMap::new());
    let foreign = |name: &str| {
        known.borrow_mut().entry(name.to_owned()).or_insert_with(|| find(name)).clone()
    };
    read(one, native, Some(&foreign))
}

/// A judge runs no build script, so what this machine's run of it decided goes into the text.
fn settings(one: &Crate, build: Option<&Build>) -> Result<Settings> {
    let mut settings = Settings {
        configuration: Configuration {
            features: one.features.clone(),
            declared_features: one.package.features.keys().cloned().collect(),
            options: Default::default(),
            is_published: one.is_from_registry(),
        },
        environment: one.environment(),
        is_library: !one.target.is_bin() && !one.target.is_example(),
    };
    if let Some(build) = build {
        let Some(script) = build.script(one) else {
            bail!("the build script of {} fails:\n{}", one.package.name, build.errors.concat());
        };
        settings.configuration.options.extend(script.cfgs.iter().cloned());
        settings.environment.extend(script.env.iter().cloned());
        settings.environment.insert("OUT_DIR".to_owned(), script.out_dir.to_string());
    }
    Ok(settings)
}

/// The index of `wanted` in `list`, which gains it if need be.
fn position_in<'a>(list: &mut Vec<&'a Crate>, wanted: &'a Crate) -> usize {
    list.iter().position(|one| std::ptr::eq(*one, wanted)).unwrap_or_else(|| {
        list.push(wanted);
        list.len() - 1
    })
}
