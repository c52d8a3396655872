//! Memory. The heap itself is part of the C runtime, where it takes half as much text.

pub use alloc_crate::alloc::*;

use crate::host::{host_allocate, host_allocate_zeros, host_free, host_resize};

/// The heap's blocks are aligned to this.
const ALIGNMENT: usize = 16;

/// The heap of the C file. The exporter makes it the global allocator unless the program has one.
#[derive(Clone, Copy, Debug, Default)]
pub struct System;

/// Gives a larger alignment by starting inside a larger block, and notes how far inside.
#[inline(always)]
fn aligned(layout: Layout, allocate: impl Fn(usize) -> *mut u8) -> *mut u8 {
    if layout.align() <= ALIGNMENT {
        return never_null(allocate(layout.size()));
    }
    let block = allocate(layout.size() + layout.align());
    let skipped = layout.align() - block.addr() % layout.align();
    // SAFETY: at least 16 bytes are skipped, and at most the extra ones.
    unsafe {
        let start = block.add(skipped);
        start.cast::<usize>().sub(1).write(skipped);
        never_null(start)
    }
}

/// The heap ends the program when it is full. Saying so removes the callers' checks.
#[inline(always)]
fn never_null(block: *mut u8) -> *mut u8 {
    // SAFETY: the heap lies above the statics.
    unsafe { core::hint::assert_unchecked(!block.is_null()) };
    block
}

// SAFETY: the heap hands out each block once, and `aligned` keeps inside its block.
unsafe impl GlobalAlloc for System {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        aligned(layout, |size| host_allocate(size))
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        aligned(layout, |size| host_allocate_zeros(size))
    }

    #[inline]
    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        unsafe {
            let is_inside = layout.align() > ALIGNMENT;
            host_free(start.sub(if is_inside { start.cast::<usize>().sub(1).read() } else { 0 }));
        }
    }

    #[inline]
    unsafe fn realloc(&self, start: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe {
            if layout.align() <= ALIGNMENT {
                return never_null(host_resize(start, size));
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            moved.copy_from_nonoverlapping(start, size.min(layout.size()));
            self.dealloc(start, layout);
            moved
        }
    }
}
