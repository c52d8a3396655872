//! What `thread_local!` declares: with one thread, a plain static. Its value is never dropped.

use core::cell::{Cell, LazyCell, RefCell};

/// A key with a `const { }` value, which needs no check on each use.
pub struct Ready<T>(T);

impl<T> Ready<T> {
    pub const fn new(value: T) -> Self {
        Self(value)
    }

    pub fn with<R>(&self, action: impl FnOnce(&T) -> R) -> R {
        action(&self.0)
    }
}

/// A key whose value is made on first use.
pub struct Lazy<T>(LazyCell<T>);

impl<T> Lazy<T> {
    pub const fn new(make: fn() -> T) -> Self {
        Self(LazyCell::new(make))
    }

    pub fn with<R>(&self, action: impl FnOnce(&T) -> R) -> R {
        action(&self.0)
    }
}

macro_rules! key_methods {
    ($($key:ident)*) => {$(
        // SAFETY: there is one thread.
        unsafe impl<T> Sync for $key<T> {}

        impl<T> $key<Cell<T>> {
            pub fn get(&self) -> T where T: Copy { self.with(Cell::get) }
            pub fn set(&self, value: T) { self.with(|cell| cell.set(value)) }
            pub fn take(&self) -> T where T: Default { self.with(Cell::take) }
            pub fn replace(&self, value: T) -> T { self.with(|cell| cell.replace(value)) }
        }

        impl<T> $key<RefCell<T>> {
            pub fn set(&self, value: T) { self.replace(value); }
            pub fn take(&self) -> T where T: Default { self.with(RefCell::take) }
            pub fn replace(&self, value: T) -> T { self.with(|cell| cell.replace(value)) }

            pub fn with_borrow<R>(&self, action: impl FnOnce(&T) -> R) -> R {
                self.with(|cell| action(&cell.borrow()))
            }

            pub fn with_borrow_mut<R>(&self, action: impl FnOnce(&mut T) -> R) -> R {
                self.with(|cell| action(&mut cell.borrow_mut()))
            }
        }
    )*};
}

key_methods!(Ready Lazy);
