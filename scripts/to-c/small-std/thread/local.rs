//! What `thread_local!` declares.
//!
//! A key points at the running thread's value. Starting a thread clears the pointers and ending it
//! puts them back, so that using a key costs one test. In a program with no keys the list of
//! values is never written, and the optimiser drops all of this.

use alloc_crate::boxed::Box;
use core::cell::{Cell, RefCell};
use core::{error::Error, fmt, iter, ptr};

/// A value that the running thread has made.
struct Made {
    key: &'static Cell<*mut ()>,
    value: *mut (),
    drop: unsafe fn(*mut ()),
    earlier: Option<&'static Made>,
}

static mut LATEST: Option<&'static Made> = None;

fn latest() -> Option<&'static Made> {
    // SAFETY: one thread runs at a time.
    unsafe { LATEST }
}

fn set_latest(made: Option<&'static Made>) {
    // SAFETY: one thread runs at a time.
    unsafe { LATEST = made }
}

/// Drops the running thread's values. Programs count on that to flush a writer kept in one.
#[inline(never)]
pub fn drop_values() {
    while let Some(made) = latest() {
        set_latest(made.earlier);
        made.key.set(ptr::null_mut());
        // SAFETY: the value is unlisted, and its thread runs nothing more that could hold it.
        unsafe { (made.drop)(made.value) }
    }
}

/// Does `work` as a new thread would, with values of its own.
pub fn with_fresh_values<T>(work: impl FnOnce() -> T) -> T {
    let parents = latest();
    let each_of_parents = || iter::successors(parents, |made| made.earlier);
    each_of_parents().for_each(|made| made.key.set(ptr::null_mut()));
    set_latest(None);
    let result = work();
    drop_values();
    each_of_parents().for_each(|made| made.key.set(made.value));
    set_latest(parents);
    result
}

/// Has no values: a key that is used after its value was dropped makes a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessError {}

impl fmt::Display for AccessError {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl Error for AccessError {}

/// A value for each thread, made on first use.
pub struct LocalKey<T: 'static> {
    value: Cell<*mut ()>,
    make: fn() -> T,
}

// SAFETY: one thread runs at a time, and sees only its own value.
unsafe impl<T> Sync for LocalKey<T> {}

impl<T> LocalKey<T> {
    #[doc(hidden)]
    pub const fn new(make: fn() -> T) -> Self {
        Self { value: Cell::new(ptr::null_mut()), make }
    }

    #[cold]
    #[inline(never)]
    fn start_with(&'static self, make: impl FnOnce() -> T) {
        let value = Box::into_raw(Box::new(make())).cast();
        // SAFETY: `drop_values` calls this once, with the value above.
        let drop = |value: *mut ()| unsafe { value.cast::<T>().drop_in_place() };
        self.value.set(value);
        let made = Made { key: &self.value, value, drop, earlier: latest() };
        set_latest(Some(Box::leak(Box::new(made))));
    }

    #[inline]
    pub fn with<F: FnOnce(&T) -> R, R>(&'static self, action: F) -> R {
        if self.value.get().is_null() {
            self.start_with(|| (self.make)());
        }
        // SAFETY: `start_with` made a `T` there, which lives until its thread ends.
        action(unsafe { &*self.value.get().cast() })
    }

    pub fn try_with<F: FnOnce(&T) -> R, R>(&'static self, action: F) -> Result<R, AccessError> {
        Ok(self.with(action))
    }
}

macro_rules! cell_methods {
    ($($cell:ident)*) => {$(
        impl<T> LocalKey<$cell<T>> {
            /// Before the first use, this takes the place of the key's own first value.
            pub fn set(&'static self, value: T) {
                match self.value.get().is_null() {
                    true => self.start_with(|| $cell::new(value)),
                    false => drop(self.replace(value)),
                }
            }

            pub fn take(&'static self) -> T where T: Default { self.with($cell::take) }
            pub fn replace(&'static self, value: T) -> T { self.with(|cell| cell.replace(value)) }
        }
    )*};
}

cell_methods!(Cell RefCell);

impl<T: Copy> LocalKey<Cell<T>> {
    pub fn get(&'static self) -> T {
        self.with(Cell::get)
    }
}

impl<T> LocalKey<RefCell<T>> {
    pub fn with_borrow<F: FnOnce(&T) -> R, R>(&'static self, action: F) -> R {
        self.with(|cell| action(&cell.borrow()))
    }

    pub fn with_borrow_mut<F: FnOnce(&mut T) -> R, R>(&'static self, action: F) -> R {
        self.with(|cell| action(&mut cell.borrow_mut()))
    }
}
