//! The checkout that the tool is run in, and the folder for its own by-products.

use crate::common::locale::{either, say};
use crate::common::messages::usage_error;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    /// The nearest folder from `start` upwards that has a Cargo.toml, problems/ and judge-data/.
    pub fn around(start: &Path) -> Option<Self> {
        let is_root = |folder: &&Path| {
            ["Cargo.toml", "problems", "judge-data"].iter().all(|name| folder.join(name).exists())
        };
        let root = start.canonicalize().ok()?.ancestors().find(is_root)?.to_path_buf();
        Some(Workspace { root })
    }

    pub fn here() -> Result<Self> {
        Self::around(Path::new(".")).ok_or_else(|| {
            usage_error(either(
                "this is not a checkout with problems/ and judge-data/; \
                 elsewhere, name a file, as in `judge test a.rs`",
                "这里不是带有 problems/ 和 judge-data/ 的仓库；在别处请指定文件，例如 `judge test a.rs`",
            ))
        })
    }

    /// Whether the path belongs to one of a checkout's own packages, and not to one that has joined it.
    pub(super) fn is_shipped(path: &Path) -> bool {
        Self::around(path).is_some_and(|checkout| {
            let folders = ["problems", "bfs-kit", "scripts", "tests"];
            folders.iter().any(|folder| path.starts_with(checkout.root.join(folder)))
        })
    }

    /// The problem whose folder, or whose pairs' folder, the tool is run in.
    pub fn current_slug() -> Option<String> {
        let (workspace, here) = (Self::here().ok()?, Path::new(".").canonicalize().ok()?);
        let is_in = |slug: &String| {
            here.starts_with(workspace.problem_folder(slug))
                || here.starts_with(workspace.data_folder(slug))
        };
        workspace.slugs().ok()?.into_iter().find(is_in)
    }

    pub fn problem_folder(&self, slug: &str) -> PathBuf {
        self.root.join("problems").join(slug)
    }

    pub fn data_folder(&self, slug: &str) -> PathBuf {
        self.root.join("judge-data").join(slug)
    }

    pub fn slugs(&self) -> Result<Vec<String>> {
        let entries = self
            .root
            .join("problems")
            .read_dir()
            .context(either("cannot list problems/", "无法列出 problems/"))?;
        let folders = entries.flatten().filter(|entry| entry.path().is_dir());
        let names = folders.filter_map(|entry| entry.file_name().into_string().ok());
        Ok(names.filter(|name| !name.starts_with('.')).sorted().collect())
    }
}

/// The folder for builds: under a checkout's target/, or else in the user's cache.
pub fn cache_folder(workspace: Option<&Workspace>) -> Result<PathBuf> {
    let folder = match workspace {
        Some(workspace) => {
            variable("CARGO_TARGET_DIR").unwrap_or(workspace.root.join("target")).join("judge")
        }
        None => users_cache()
            .context(either(
                "no folder for builds: set XDG_CACHE_HOME",
                "没有存放编译结果的文件夹：请设置 XDG_CACHE_HOME",
            ))?
            .join("bfs-judge"),
    };
    let name = folder.display();
    std::fs::create_dir_all(&folder)
        .with_context(|| say!("cannot create {name}", "无法创建 {name}"))?;
    Ok(folder.canonicalize()?)
}

/// The folder in which programs keep their caches.
pub(super) fn users_cache() -> Option<PathBuf> {
    variable("XDG_CACHE_HOME").or_else(|| Some(std::env::home_dir()?.join(".cache")))
}

fn variable(name: &str) -> Option<PathBuf> {
    judge_toolchain::named_by(name).map(PathBuf::from)
}
