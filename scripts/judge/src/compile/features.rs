//! Which of a package's own features its program is built with.
//!
//! A judge sets none, so code such as `#[cfg(feature = "local")]` is off there. The default features
//! are therefore used only by a program that needs them, and never those that its own code asks about.

use crate::common::locale::say;
use crate::problem::Features;
use itertools::{Itertools, chain};
use std::collections::{BTreeMap, BTreeSet};

/// A manifest's `[features]`.
pub(super) type Declared = BTreeMap<String, Vec<String>>;

/// One set of features to try.
pub(super) struct Choice {
    /// These are for cargo.
    pub flags: Vec<String>,
    /// It tells the user what has become of the default features.
    pub note: Option<String>,
}

/// The sets to try, in order. The program's own code asks about those that are `tested`.
pub(super) fn choices(
    declared: &Declared,
    wanted: &Features,
    tested: &BTreeSet<String>,
) -> Vec<Choice> {
    let choice = |more: &[&String], note| {
        let named =
            chain!(&wanted.named, more.iter().copied()).map(|it| format!("--features={it}"));
        let only = declared.contains_key("default").then(|| "--no-default-features".into());
        Choice { flags: chain!(only, named).collect(), note }
    };
    let defaults = declared.get("default").into_iter().flatten();
    let defaults = defaults.filter(|it| !wanted.named.contains(it)).collect_vec();
    if defaults.is_empty() || wanted.no_default || wanted.named.iter().any(|it| it == "default") {
        return vec![choice(&[], None)];
    }
    let off = defaults.iter().join(", ");
    let without = say!(
        "the default features are off, as on a judge: {off}. `--features default` turns them on",
        "和评测机上一样，默认 feature 没有开启：{off}。`--features default` 可以开启它们",
    );
    let mut choices = vec![choice(&[], Some(without))];

    let mut harmless = defaults.clone();
    harmless.retain(|feature| implied(declared, feature).iter().all(|it| !tested.contains(*it)));
    let (on, all) = (harmless.iter().join(", "), "default".to_string());
    if harmless == defaults {
        harmless = vec![&all];
    }
    // The command line has no name for an optional dependency alone.
    harmless.retain(|feature| !feature.starts_with("dep:"));
    let with = say!(
        "it does not compile without default features, so these are on: {on}. Choose others with \
         `--no-default-features --features NAME`",
        "不开默认 feature 就无法编译，所以开启了：{on}。可以用 `--no-default-features --features NAME` 另选",
    );
    choices.extend((!harmless.is_empty()).then(|| choice(&harmless, Some(with))));
    choices
}

/// The feature, and all that it turns on.
fn implied<'a>(declared: &'a Declared, feature: &'a String) -> BTreeSet<&'a String> {
    let (mut found, mut next) = (BTreeSet::new(), vec![feature]);
    while let Some(feature) = next.pop() {
        if found.insert(feature) {
            next.extend(declared.get(feature).into_iter().flatten());
        }
    }
    found
}
