//! The user's own Cargo package or workspace, and the programs in it.

use super::binary::Binary;
use super::workspace::Workspace;
use super::{compete, loose, verification};
use crate::common::locale::say;
use crate::common::messages::usage_error;
use crate::common::{files, text};
use anyhow::{Context, Result};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A manifest, with all the packages of its workspace.
pub struct Project {
    /// The manifest's folder.
    pub root: PathBuf,
    metadata: Metadata,
}

impl Project {
    /// The one that cargo would work on in this folder, unless that is a checkout's own.
    pub fn around(folder: &Path) -> Result<Option<Self>> {
        let Ok(folder) = folder.canonicalize() else { return Ok(None) };
        let root = folder.ancestors().find(|it| it.join("Cargo.toml").is_file());
        let is_users = |root: &&Path| {
            !Workspace::is_shipped(root)
                && Workspace::around(root).is_none_or(|it| it.root != *root)
        };
        root.filter(is_users).map(Self::read).transpose()
    }

    pub(super) fn read(root: &Path) -> Result<Self> {
        let (mut cargo, manifest) = (judge_toolchain::cargo_for(root), root.join("Cargo.toml"));
        cargo.args(["metadata", "--format-version=1", "--no-deps", "--manifest-path"]);
        let json = judge_toolchain::succeed(cargo.arg(&manifest))
            .with_context(|| files::cannot_read(&manifest))?;
        Ok(Project { root: root.into(), metadata: MetadataCommand::parse(json)? })
    }

    /// A workspace's root may have no package of its own.
    pub fn package(&self) -> Option<&Package> {
        self.metadata.packages.iter().find(|it| it.manifest_path == self.root.join("Cargo.toml"))
    }

    /// Every binary and example of the workspace.
    pub(super) fn programs(&self) -> impl Iterator<Item = Binary> {
        self.metadata.packages.iter().flat_map(move |package| {
            let shared = Arc::new(package.clone());
            package.targets.iter().filter(|it| Binary::is_program(it)).map(move |target| Binary {
                root: package.manifest_path.parent().expect("a file is in a folder").into(),
                workspace_root: self.metadata.workspace_root.clone().into(),
                package: shared.clone(),
                target: target.clone(),
            })
        })
    }

    /// Those of the package's own programs that are wanted, or else those of the whole workspace.
    fn nearest(&self, is_wanted: impl Fn(&Binary) -> bool) -> Vec<Binary> {
        let wanted =
            self.programs().filter(|it| !Workspace::is_shipped(it.source()) && is_wanted(it));
        let (own, others): (Vec<_>, _) = wanted.partition(|it| it.root == self.root);
        if own.is_empty() { others } else { own }
    }

    /// Every binary that is no other's helper, and every example that names a problem.
    pub fn solutions(&self) -> Vec<Binary> {
        self.nearest(|it| match it.target.is_bin() {
            true => !loose::is_helper(it.source()),
            false => compete::url(it).is_some() || verification::url(it.source()).is_some(),
        })
    }

    /// The program that has this name or alias.
    pub fn named(&self, name: &str) -> Result<Option<Binary>> {
        let found = self.nearest(|it| it.names().iter().any(|own| own == name));
        found.into_iter().at_most_one().map_err(|several| {
            let files = several.map(|it| text::path(it.source())).join(", ");
            usage_error(say!(
                "several programs are called {name:?}; name the file: {files}",
                "有多个程序叫 {name:?}；请指定文件：{files}",
            ))
        })
    }

    /// Whether one of the package's own programs has this name or alias.
    pub fn has_program(&self, name: &str) -> bool {
        self.programs().any(|it| it.root == self.root && it.names().iter().any(|own| own == name))
    }
}
