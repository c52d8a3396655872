//! Has cargo build the program, to learn what its source does not tell.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::Result;
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, BuildScript, Message, PackageId};

use crate::cargo::{self, Crate};

/// Cargo's own build of a program, which is made when it is first needed.
pub struct Native {
    manifest: PathBuf,
    /// For the environment of the build.
    pub variables: Vec<(OsString, OsString)>,
    build: OnceLock<Build>,
}

impl Native {
    pub fn new(manifest: PathBuf) -> Self {
        Native { manifest, variables: Vec::new(), build: OnceLock::new() }
    }

    /// Takes the JSON messages of a build that has succeeded, in place of making one.
    pub fn adopt(&mut self, messages: &[u8]) -> Result<()> {
        self.build = Build::read(messages)?.into();
        Ok(())
    }

    pub fn build(&self) -> Result<&Build> {
        if let Some(build) = self.build.get() {
            return Ok(build);
        }
        let build = Build::run(&self.manifest, &self.variables)?;
        Ok(self.build.get_or_init(|| build))
    }
}

/// What a release build left behind. Where a crate fails, the others are still built.
#[derive(Default)]
pub struct Build {
    artifacts: Vec<Artifact>,
    scripts: HashMap<PackageId, BuildScript>,
    /// The compiler's errors, or else cargo's. Empty if the build succeeded.
    pub errors: Vec<String>,
}

impl Build {
    fn run(manifest: &Path, variables: &[(OsString, OsString)]) -> Result<Build> {
        let arguments = ["build", "--release", "--keep-going", "--message-format=json"];
        let mut command = cargo::command(manifest, &arguments);
        command.envs(variables.iter().cloned());
        let output = judge_toolchain::run(&mut command)?;
        let mut build = Self::read(&output.stdout)?;
        if !output.status.success() && build.errors.is_empty() {
            build.errors.push(String::from_utf8_lossy(&output.stderr).into_owned());
        }
        Ok(build)
    }

    fn read(messages: &[u8]) -> Result<Build> {
        let mut build = Build::default();
        for message in Message::parse_stream(messages) {
            match message? {
                Message::CompilerArtifact(artifact) => build.artifacts.push(artifact),
                Message::BuildScriptExecuted(script) => {
                    build.scripts.insert(script.package_id.clone(), script);
                }
                Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                    build.errors.extend(said.message.rendered);
                }
                _ => {}
            }
        }
        Ok(build)
    }

    /// What a crate's build script printed, if it ran to its end.
    pub fn script(&self, one: &Crate) -> Option<&BuildScript> {
        self.scripts.get(&one.package.id)
    }

    /// The rustc arguments that make libraries available, each under the name given with it.
    /// `None` if one of them was not built.
    pub fn extern_arguments<'a>(
        &self,
        libraries: impl IntoIterator<Item = (String, &'a Crate)>,
    ) -> Option<Vec<String>> {
        let mut arguments = Vec::new();
        for (name, library) in libraries {
            let builds = self.artifacts.iter().filter(|artifact| {
                artifact.package_id == library.package.id
                    && artifact.target.kind == library.target.kind
            });
            // A crate that procedural macros use too is built a second time, unoptimised.
            let built = builds.max_by_key(|artifact| artifact.profile.opt_level != "0")?;
            arguments.push(format!("--extern={name}={}", built.filenames.first()?));
        }
        let files = self.artifacts.iter().flat_map(|artifact| &artifact.filenames);
        let libraries = files.filter_map(|file| file.parent()).filter(|up| up.ends_with("deps"));
        let folders: BTreeSet<_> = libraries.map(PathBuf::from).collect();
        arguments.extend(folders.iter().map(|folder| format!("-Ldependency={}", folder.display())));
        Some(arguments)
    }
}
