//! Shares numbered jobs among the processor's cores.

use super::Runner;
use anyhow::Result;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const MOST_WORKERS: usize = 8;

impl Runner {
    /// Does the jobs with indices below `count`, and returns their results in order. The list ends
    /// with the first result that `is_last`. An error before that is returned in its place.
    pub fn in_parallel<T: Send>(
        &self,
        count: u64,
        job: impl Fn(&mut Runner, u64) -> Result<T> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        let next = AtomicU64::new(0);
        let work = || -> Result<_> {
            let mut runner = Runner::cancelled_by(self.cancellation.clone())?;
            let mut done = Vec::new();
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for index in indices.take_while(|&index| index < count) {
                let result = job(&mut runner, index);
                if result.as_ref().map_or(true, &is_last) {
                    next.store(count, Relaxed);
                }
                done.push((index, result));
            }
            Ok(done)
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
        let by_worker: Result<Vec<_>> = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers.into_iter().map(|it| it.join().expect("a worker does not panic")).collect()
        });
        let mut all = Vec::from_iter(by_worker?.into_iter().flatten());
        all.sort_by_key(|(index, _)| *index);
        if let Some(last) = all.iter().position(|(_, it)| it.as_ref().is_ok_and(&is_last)) {
            all.truncate(last + 1);
        }
        all.into_iter().map(|(_, result)| result).collect()
    }
}
