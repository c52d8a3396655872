//! The `std` that a program is compiled against on its way to C.
//!
//! It is `core` and `alloc`, plus the parts of the real `std` that contest code uses, written for
//! one thread and for size. Items have the names and meanings of their namesakes in the real `std`;
//! the comments here say only what differs.

#![no_std]
#![cfg_attr(target_arch = "wasm64", feature(rustc_attrs, simd_wasm64), allow(internal_features))]

extern crate alloc as alloc_crate;

pub mod alloc;
pub mod env;
mod float;
pub mod fs;
mod hashing;
mod host;
pub mod io;
mod macros;
pub mod process;
pub mod sync;
pub mod thread;
pub mod time;

pub use alloc_crate::{borrow, boxed, fmt, format, rc, slice, str, string, vec};
pub use core::*;

/// The collections of `alloc`, and the hashed ones.
pub mod collections {
    pub use crate::hashing::{map as hash_map, set as hash_set};
    pub use alloc_crate::collections::*;
    pub use {hash_map::HashMap, hash_set::HashSet};
}

/// The hashing traits of `core`, and the default hasher.
pub mod hash {
    pub use crate::hashing::hasher::{DefaultHasher, RandomState};
    pub use core::hash::*;
}

/// C strings.
pub mod ffi {
    pub use alloc_crate::ffi::CString;
    pub use core::ffi::*;

    /// Unsized, as in std, and never made. Libraries name it in impls, as `either` does with `AsRef<OsStr>`.
    #[allow(dead_code, reason = "the field only makes the type unsized")]
    pub struct OsStr([core::convert::Infallible]);

    /// Only the empty environment could give one.
    pub type OsString = alloc_crate::string::String;
}

/// There are no files, so this is only what libraries name in impls, or headers import.
pub mod path {
    /// Has no values.
    #[allow(dead_code, reason = "the field only makes the type unsized")]
    pub struct Path([core::convert::Infallible]);
    /// Has no values.
    pub enum PathBuf {}
}

/// The two paths to `FromRawFd`.
pub mod os {
    pub mod fd {
        pub use crate::fs::FromRawFd;
    }

    pub mod unix {
        pub use super::{fd as io, fd as prelude};
    }
}

/// What every module sees without a `use`.
pub mod prelude {
    /// The part that all editions share.
    pub mod v1 {
        #[cfg(not(target_arch = "wasm64"))]
        pub use crate::float::Float as _;
        pub use crate::{dbg, eprint, eprintln, print, println, thread_local};
        pub use alloc_crate::borrow::ToOwned;
        pub use alloc_crate::boxed::Box;
        pub use alloc_crate::format;
        pub use alloc_crate::string::{String, ToString};
        pub use alloc_crate::vec::Vec;
        pub use core::prelude::v1::*;

        // A plain `pub use alloc_crate::vec` would bring the module along with the macro.
        mod only_the_macro {
            pub use alloc_crate::*;
            #[allow(hidden_glob_reexports)]
            mod vec {}
        }
        pub use only_the_macro::vec;
    }

    /// The prelude of edition 2021.
    pub mod rust_2021 {
        pub use super::v1::*;
        pub use core::prelude::rust_2021::*;
    }

    /// The prelude of edition 2024.
    pub mod rust_2024 {
        pub use super::v1::*;
        pub use core::prelude::rust_2024::*;
    }
}

/// Ignores the message, which lets the optimiser drop the code that would have formatted it.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    host::trap()
}
