//! Which of a package's own features its program is built with.
//!
//! A judge sets none, so code such as `#[cfg(feature = "local")]` is off there. The default features
//! are therefore used only by a program that needs them, and whose own code asks about none of them.

use crate::common::locale::say;
use crate::problem::{Binary, Features};
use itertools::{Itertools, chain};
use std::collections::BTreeSet;

/// The sets to try, in order: cargo's flags for each, and a note on what became of the defaults.
/// The program's own code asks about the features that are `tested`.
pub(super) fn choices(
    binary: &Binary,
    wanted: &Features,
    tested: &BTreeSet<String>,
) -> Vec<(Vec<String>, Option<String>)> {
    let (declared, named) =
        (&binary.package.features, chain!(&wanted.named, &binary.target.required_features));
    let flags = |more: Option<&str>| {
        let named =
            chain!(named.clone().map(String::as_str), more).map(|it| format!("--features={it}"));
        chain!(declared.contains_key("default").then(|| "--no-default-features".into()), named)
            .collect()
    };
    let mut defaults = declared.get("default").cloned().unwrap_or_default();
    defaults.retain(|it| !named.clone().any(|name| name == it || name == "default"));
    if defaults.is_empty() || wanted.no_default {
        return vec![(flags(None), None)];
    }
    let list = defaults.join(", ");
    let off = say!(
        "the default features are off, as on a judge: {list}. `--features default` turns them on",
        "和评测机上一样，默认 feature 没有开启：{list}。`--features default` 可以开启它们",
    );
    let on = say!(
        "it does not compile without its default features, so they are on: {list}",
        "不开默认 feature 就无法编译，所以开启了它们：{list}",
    );
    // A feature may turn on others, and no chain of them is longer than the table.
    for _ in declared {
        let implied = defaults.iter().filter_map(|it| declared.get(it)).flatten();
        defaults = chain!(&defaults, implied).unique().cloned().collect();
    }
    let is_harmless = defaults.iter().all(|it| !tested.contains(it));
    chain!([(flags(None), Some(off))], is_harmless.then(|| (flags(Some("default")), Some(on))))
        .collect()
}
