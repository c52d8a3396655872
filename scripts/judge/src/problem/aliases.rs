//! The other names of a problem: its lesson's number, and its ids on the judges.

use super::definition::Problem;
use super::judges::Judge;
use crate::common::locale::{either, say};
use crate::common::messages::usage_error;
use anyhow::Result;
use itertools::Itertools;

impl Problem {
    /// The problem that has this number or id. An id also says which judge is meant.
    pub fn by_alias(alias: &str) -> Result<Option<Problem>> {
        let problems = Problem::select(None)?.into_iter().flat_map(|(_, it)| it).collect_vec();
        let number = alias.parse().ok();
        let is_lesson = |problem: &&Problem| number.is_some() && problem.settings.lesson == number;
        if let Some(lesson) = problems.iter().find(is_lesson) {
            return Ok(Some(lesson.clone()));
        }
        let found = problems.iter().flat_map(|problem| {
            let judges = problem.judges_that_call_it(alias);
            judges.map(|judge| Problem { named_judge: Some(judge), ..problem.clone() })
        });
        found.at_most_one().map_err(|several| {
            let mut names =
                several.flat_map(|it| Some(format!("{}-{alias}", it.named_judge?.name)));
            let names = names.join(either(" or ", " 或 "));
            usage_error(say!(
                "several judges have {alias:?}; say {names}",
                "多个评测网站都有 {alias:?}；请写成 {names}",
            ))
        })
    }

    /// `2251` and `poj-2251` are both an id, in any letter case, and `-` is as good as `_`.
    fn judges_that_call_it(&self, alias: &str) -> impl Iterator<Item = &'static Judge> {
        let plain = |name: &str| name.to_lowercase().replace('_', "-");
        let hosts = self.settings.hosts.iter().filter(move |host| {
            let names =
                host.id.iter().flat_map(|id| [id.clone(), format!("{}-{id}", host.judge.name)]);
            names.into_iter().any(|name| plain(&name) == plain(alias))
        });
        hosts.map(|host| host.judge)
    }
}
