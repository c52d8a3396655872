//! Locks for one thread. Taking a lock twice panics, where the real ones would hang.

pub use alloc_crate::sync::{Arc, Weak};
pub use core::cell::{Ref as RwLockReadGuard, RefMut as MutexGuard, RefMut as RwLockWriteGuard};
pub use core::sync::atomic;

use core::cell::{LazyCell, OnceCell, RefCell};
use core::convert::Infallible;
use core::marker::PhantomData;
use core::ops::{Deref, DerefMut};
use core::{error::Error, fmt};

/// Empty, so that only a program which really uses a channel is refused.
pub mod mpsc {}

/// The result of taking a lock, which is always `Ok`.
pub type LockResult<T> = Result<T, PoisonError<T>>;

/// Has no values: a panic ends the program, so no lock is ever poisoned.
pub struct PoisonError<T>(Infallible, PhantomData<T>);

impl<T> PoisonError<T> {
    pub fn into_inner(self) -> T {
        match self.0 {}
    }
}

impl<T> fmt::Debug for PoisonError<T> {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {}
    }
}

impl<T> fmt::Display for PoisonError<T> {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {}
    }
}

impl<T> Error for PoisonError<T> {}

macro_rules! lock {
    ($name:ident { $($method:ident = $borrow:ident -> $guard:ident),* }) => {
        /// A `RefCell` that can be a static.
        #[derive(Debug, Default)]
        pub struct $name<T: ?Sized>(RefCell<T>);

        // SAFETY: there is one thread.
        unsafe impl<T: ?Sized> Sync for $name<T> {}

        impl<T> $name<T> {
            pub const fn new(value: T) -> Self { Self(RefCell::new(value)) }
            pub fn into_inner(self) -> LockResult<T> { Ok(self.0.into_inner()) }
        }

        impl<T: ?Sized> $name<T> {
            $(pub fn $method(&self) -> LockResult<$guard<'_, T>> { Ok(self.0.$borrow()) })*
            pub fn get_mut(&mut self) -> LockResult<&mut T> { Ok(self.0.get_mut()) }
        }

        impl<T> From<T> for $name<T> {
            fn from(value: T) -> Self { Self::new(value) }
        }
    };
}

lock!(Mutex { lock = borrow_mut -> MutexGuard });
lock!(RwLock { read = borrow -> RwLockReadGuard, write = borrow_mut -> RwLockWriteGuard });

/// A `OnceCell` that can be a static.
#[derive(Clone, Debug)]
pub struct OnceLock<T>(OnceCell<T>);

// SAFETY: there is one thread.
unsafe impl<T> Sync for OnceLock<T> {}

impl<T> OnceLock<T> {
    pub const fn new() -> Self {
        Self(OnceCell::new())
    }

    pub fn into_inner(self) -> Option<T> {
        self.0.into_inner()
    }
}

impl<T> Default for OnceLock<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Deref for OnceLock<T> {
    type Target = OnceCell<T>;

    fn deref(&self) -> &OnceCell<T> {
        &self.0
    }
}

impl<T> DerefMut for OnceLock<T> {
    fn deref_mut(&mut self) -> &mut OnceCell<T> {
        &mut self.0
    }
}

/// A `LazyCell` that can be a static.
pub struct LazyLock<T, F = fn() -> T>(LazyCell<T, F>);

// SAFETY: there is one thread.
unsafe impl<T, F> Sync for LazyLock<T, F> {}

impl<T, F: FnOnce() -> T> LazyLock<T, F> {
    pub const fn new(make: F) -> Self {
        Self(LazyCell::new(make))
    }

    pub fn force(this: &Self) -> &T {
        this
    }
}

impl<T, F: FnOnce() -> T> Deref for LazyLock<T, F> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Runs an action the first time only.
#[derive(Debug, Default)]
pub struct Once(OnceLock<()>);

impl Once {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    pub fn call_once(&self, action: impl FnOnce()) {
        self.0.get_or_init(action);
    }

    pub fn is_completed(&self) -> bool {
        self.0.get().is_some()
    }
}

/// The old name of `Once::new()`, which `lazy_static` uses.
#[allow(clippy::declare_interior_mutable_const)]
pub const ONCE_INIT: Once = Once::new();
