//! Threads that run to their end as soon as they are started.
//!
//! That serves a thread that is made for its stack, or for a share of the work. It does not serve
//! one that waits for its parent. The stack may take all of the memory, so its size is ignored.

pub(crate) mod local;

pub use local::{AccessError, LocalKey};

use crate::io;
use alloc_crate::{boxed::Box, string::String};
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
use core::{any::Any, marker::PhantomData, num::NonZero};

/// What joining gives, which is always `Ok`: a panic ends the program.
pub type Result<T> = core::result::Result<T, Box<dyn Any + Send>>;

/// A thread that has ended, and what it gave.
#[derive(Debug)]
pub struct ScopedJoinHandle<'scope, T>(T, PhantomData<&'scope ()>);

/// The same, outside any scope.
pub type JoinHandle<T> = ScopedJoinHandle<'static, T>;

impl<T> ScopedJoinHandle<'_, T> {
    pub fn join(self) -> Result<T> {
        Ok(self.0)
    }

    pub fn is_finished(&self) -> bool {
        true
    }
}

fn run<'scope, T>(work: impl FnOnce() -> T) -> ScopedJoinHandle<'scope, T> {
    ScopedJoinHandle(local::with_fresh_values(work), PhantomData)
}

pub fn spawn<F: FnOnce() -> T + Send + 'static, T: Send + 'static>(work: F) -> JoinHandle<T> {
    run(work)
}

/// A thread's settings, none of which matters here.
#[derive(Debug, Default)]
pub struct Builder(());

impl Builder {
    pub fn new() -> Self {
        Self(())
    }

    pub fn name(self, _name: String) -> Self {
        self
    }

    pub fn stack_size(self, _bytes: usize) -> Self {
        self
    }

    pub fn spawn<F: FnOnce() -> T + Send + 'static, T: Send + 'static>(
        self,
        work: F,
    ) -> io::Result<JoinHandle<T>> {
        Ok(run(work))
    }

    pub fn spawn_scoped<'scope, F: FnOnce() -> T + Send + 'scope, T: Send + 'scope>(
        self,
        scope: &'scope Scope<'scope, '_>,
        work: F,
    ) -> io::Result<ScopedJoinHandle<'scope, T>> {
        Ok(scope.spawn(work))
    }
}

/// Starts threads that may borrow.
#[derive(Debug)]
pub struct Scope<'scope, 'env: 'scope>(PhantomData<&'scope mut &'env ()>);

impl<'scope> Scope<'scope, '_> {
    pub fn spawn<F: FnOnce() -> T + Send + 'scope, T: Send + 'scope>(
        &'scope self,
        work: F,
    ) -> ScopedJoinHandle<'scope, T> {
        run(work)
    }
}

pub fn scope<'env, F: for<'scope> FnOnce(&'scope Scope<'scope, 'env>) -> T, T>(work: F) -> T {
    work(&Scope(PhantomData))
}

pub fn available_parallelism() -> io::Result<NonZero<usize>> {
    Ok(NonZero::<usize>::MIN)
}

/// A handle on a thread, which libraries keep in order to wake it.
#[derive(Clone, Debug)]
pub struct Thread(());

impl Thread {
    pub fn unpark(&self) {
        IS_WOKEN.store(true, Relaxed);
    }
}

static IS_WOKEN: AtomicBool = AtomicBool::new(false);

pub fn current() -> Thread {
    Thread(())
}

/// Panics unless a wake is due, since no other thread could give one.
pub fn park() {
    assert!(IS_WOKEN.swap(false, Relaxed));
}

/// No code runs after a panic.
pub fn panicking() -> bool {
    false
}
