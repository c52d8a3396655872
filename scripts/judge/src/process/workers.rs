//! Shares numbered tries among the processor's cores.

use super::Runner;
use anyhow::Result;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const MOST_WORKERS: usize = 8;

/// Tries the indices below `count` until one gives a find or an error. That of the lowest index
/// counts, however the workers' turns fall.
pub fn first_find<T: Send>(
    count: u64,
    try_one: impl Fn(&mut Runner, u64) -> Result<Option<T>> + Sync,
) -> Result<Option<(u64, T)>> {
    let next = AtomicU64::new(0);
    let work = || -> Result<_> {
        let mut runner = Runner::start()?;
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for index in indices.take_while(|&index| index < count) {
            if let Some(found) = try_one(&mut runner, index).transpose() {
                next.store(count, Relaxed);
                return Ok(Some((index, found)));
            }
        }
        Ok(None)
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
    let found: Result<Vec<_>> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|it| it.join().expect("a worker does not panic")).collect()
    });
    let first = found?.into_iter().flatten().min_by_key(|(index, _)| *index);
    first.map(|(index, found)| Ok((index, found?))).transpose()
}
