//! Asks cargo which crates a program is made of.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail};
use cargo_metadata::{
    DependencyKind, Metadata, MetadataCommand, Package, PackageId, Target, TargetKind,
};

use judge_toolchain::{Rustc, succeed};

/// A release build of one of a package's programs.
pub struct CargoBuild<'a> {
    /// The package, as `--package` takes it.
    pub package: &'a str,
    /// The name of the binary or the example.
    pub name: &'a str,
    /// Whether it is an example, which may also use the package's dev-dependencies.
    pub is_example: bool,
    /// The edition that it was compiled as.
    pub edition: &'a str,
    /// The flags that chose the features, such as `--no-default-features`.
    pub features: &'a [String],
    /// What `--message-format=json` printed.
    pub messages: &'a str,
}

/// One crate of the program: the binary, or a library that it may use.
pub struct Crate {
    pub package: Package,
    pub target: Target,
    pub features: BTreeSet<String>,
    /// Other crates, by the name that this one calls them and their index in the program.
    pub dependencies: BTreeMap<String, usize>,
}

impl Crate {
    /// The crate's own name, as an identifier.
    pub fn name(&self) -> String {
        self.target.name.replace('-', "_")
    }

    pub fn edition(&self) -> &'static str {
        self.target.edition.as_str()
    }

    pub fn has_build_script(&self) -> bool {
        self.package.targets.iter().any(Target::is_custom_build)
    }

    pub fn is_from_registry(&self) -> bool {
        let source = self.package.source.as_ref();
        source.is_some_and(|source| !source.repr.starts_with("git+"))
    }

    pub fn folder(&self) -> &Path {
        let manifest = self.package.manifest_path.as_std_path();
        manifest.parent().unwrap_or(manifest)
    }

    /// The size of the Rust files around its root.
    pub fn source_bytes(&self) -> u64 {
        fn below(path: &Path) -> u64 {
            let entries = path.read_dir().into_iter().flatten().flatten();
            let sizes = entries.map(|entry| match entry.metadata() {
                Ok(about) if about.is_dir() => below(&entry.path()),
                Ok(about) if entry.path().extension() == Some("rs".as_ref()) => about.len(),
                _ => 0,
            });
            sizes.sum()
        }
        self.target.src_path.parent().map_or(0, |folder| below(folder.as_std_path()))
    }

    /// The variables that cargo sets while it compiles this crate.
    pub fn environment(&self) -> BTreeMap<String, String> {
        let variables = [
            ("CARGO_BIN_NAME", self.target.name.clone()),
            ("CARGO_CRATE_NAME", self.name()),
            ("CARGO_MANIFEST_DIR", self.folder().display().to_string()),
            ("CARGO_PKG_NAME", self.package.name.to_string()),
            ("CARGO_PKG_VERSION", self.package.version.to_string()),
        ];
        variables.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }
}

/// The program that was built, or else the package's only binary, followed by the libraries below it.
pub fn crates(manifest: &Path, build: Option<&CargoBuild>) -> Result<Vec<Crate>> {
    let (metadata, features) = std::thread::scope(|scope| {
        let features = scope.spawn(|| features(manifest, build));
        (metadata(manifest, build), features.join().expect("reading features does not panic"))
    });
    let (metadata, features) = (metadata?, features?);
    let is_root = |package: &&Package| {
        package.manifest_path.canonicalize().is_ok_and(|path| path == manifest)
    };
    let root = metadata.packages.iter().find(is_root);
    let root = root.with_context(|| format!("{} describes no package", manifest.display()))?;
    let is_meant = |target: &&Target| match build {
        Some(build) if build.name != target.name => false,
        Some(build) if build.is_example => target.is_example(),
        _ => target.is_bin(),
    };
    let binaries: Vec<_> = root.targets.iter().filter(is_meant).collect();
    let [binary] = binaries[..] else {
        bail!("{} must have exactly one binary, but has {}", root.name, binaries.len());
    };

    let mut graph =
        Graph { metadata: &metadata, features, crates: Vec::new(), libraries: HashMap::new() };
    graph.add(root, binary);
    if let Some(own) = graph.library(&root.id) {
        let name = graph.crates[own].name();
        graph.crates[0].dependencies.insert(name, own);
    }
    Ok(graph.crates)
}

struct Graph<'a> {
    metadata: &'a Metadata,
    features: Features,
    crates: Vec<Crate>,
    libraries: HashMap<&'a PackageId, usize>,
}

impl<'a> Graph<'a> {
    fn add(&mut self, package: &Package, target: &Target) -> usize {
        let index = self.crates.len();
        self.crates.push(Crate {
            package: package.clone(),
            target: target.clone(),
            features: self.features.get(&label(package)).cloned().unwrap_or_default(),
            dependencies: BTreeMap::new(),
        });
        let nodes = self.metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        let nodes = nodes.filter(|node| node.id == package.id && !target.is_proc_macro());
        for edge in nodes.flat_map(|node| &node.deps) {
            let counts = |kind| {
                kind == DependencyKind::Normal
                    || kind == DependencyKind::Development && target.is_example()
            };
            if edge.dep_kinds.iter().any(|info| counts(info.kind))
                && let Some(library) = self.library(&edge.pkg)
            {
                self.crates[index].dependencies.insert(edge.name.clone(), library);
            }
        }
        index
    }

    /// The index of a package's library, if it has one and this build includes it.
    fn library(&mut self, id: &'a PackageId) -> Option<usize> {
        if !self.libraries.contains_key(id) {
            let package = &self.metadata[id];
            let kinds =
                [TargetKind::Lib, TargetKind::RLib, TargetKind::DyLib, TargetKind::ProcMacro];
            let is_library = |target: &&Target| target.kind.iter().any(|kind| kinds.contains(kind));
            let target = package.targets.iter().find(is_library)?;
            if !target.is_proc_macro() && !self.features.contains_key(&label(package)) {
                return None;
            }
            let index = self.add(package, target);
            self.libraries.insert(id, index);
        }
        self.libraries.get(id).copied()
    }
}

/// The features of each package in the build, by [`label`].
type Features = HashMap<String, BTreeSet<String>>;

/// A package as `cargo tree` names it.
fn label(package: &Package) -> String {
    format!("{} v{}", package.name, package.version)
}

/// `cargo metadata` merges the features that the whole workspace and its tests ask for, while
/// `cargo tree` resolves them for this package alone.
fn features(manifest: &Path, build: Option<&CargoBuild>) -> Result<Features> {
    let arguments = ["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--format={f}|{p}"];
    let mut tree = command(manifest, &arguments);
    if let Some(build) = build {
        tree.args(["--package", build.package]).args(build.features);
        tree.args(build.is_example.then_some("--edges=dev"));
    }
    let tree = succeed(&mut tree)?;
    let entries = tree.lines().filter_map(|line| {
        let (features, package) = line.split_once('|')?;
        let label: Vec<_> = package.split(' ').take(2).collect();
        Some((label.join(" "), features.split_terminator(',').map(str::to_owned).collect()))
    });
    Ok(entries.collect())
}

fn metadata(manifest: &Path, build: Option<&CargoBuild>) -> Result<Metadata> {
    // Without the filter, cargo downloads the dependencies of every other platform too.
    let platform = format!("--filter-platform={}", Rustc::usual().version()?.host);
    let mut metadata = command(manifest, &["metadata", "--format-version=1", &platform]);
    let json = succeed(metadata.args(build.iter().flat_map(|it| it.features)))?;
    Ok(MetadataCommand::parse(json)?)
}

/// A call of cargo on the package at `manifest`.
pub fn command(manifest: &Path, arguments: &[&str]) -> Command {
    let mut command = judge_toolchain::cargo_for(&manifest.with_file_name(""));
    command.args(arguments).args(["--quiet", "--color=never", "--manifest-path"]).arg(manifest);
    command
}
