//! The heap.
//!
//! Blocks have no headers, since Rust says how big a block is when it frees one. A free small block
//! waits in the list for its size. A free large block is a hole: holes are listed by address and
//! merge with their neighbours, and with the unused memory above the top.

use crate::host::host_reserve;
use core::alloc::{GlobalAlloc, Layout};
use core::cell::Cell;
use core::ptr;

/// Every block's address and size are multiples of this.
const GRAIN: usize = 16;
const LARGEST_SMALL: usize = 512;

type Link = Cell<Option<&'static Free>>;

/// The first bytes of a free block.
struct Free {
    next: Link,
    end: Cell<usize>,
}

impl Free {
    fn start(&self) -> usize {
        ptr::from_ref(self) as usize
    }

    /// Lists `start..end`, which nothing else may be using, at `link`.
    unsafe fn insert(link: &Link, start: usize, end: usize) {
        let block = start as *mut Self;
        let (next, end) = (link.clone(), Cell::new(end));
        // SAFETY: the block is ours, and a grain is big and aligned enough for a `Free`.
        unsafe {
            block.write(Self { next, end });
            link.set(Some(&*block));
        }
    }
}

unsafe extern "C" {
    /// The linker puts this after the last static, at a multiple of the grain.
    static __heap_base: u8;
}

// Separate statics, so that those which start as zeros take no room in the C file.
static SMALL: Shared<[Link; LARGEST_SMALL / GRAIN + 1]> = Shared([const { Cell::new(None) }; _]);
static HOLES: Shared<Link> = Shared(Cell::new(None));
/// Where the blocks end.
static TOP: Shared<Cell<*const u8>> = Shared(Cell::new(&raw const __heap_base));
/// The highest that the top has been. Memory from here on is still zero.
static UNTOUCHED: Shared<Cell<usize>> = Shared(Cell::new(0));

struct Shared<T>(T);

// SAFETY: there is one thread.
unsafe impl<T> Sync for Shared<T> {}

fn top() -> usize {
    TOP.0.get() as usize
}

fn set_top(top: usize) {
    TOP.0.set(top as *const u8);
    if top > UNTOUCHED.0.get() {
        host_reserve(top);
        UNTOUCHED.0.set(top);
    }
}

fn in_grains(size: usize) -> usize {
    (size + GRAIN - 1) & !(GRAIN - 1)
}

/// Cuts `size` bytes from the first hole that has them and, if `at` is not 0, starts there.
#[inline(never)]
fn take_from_hole(size: usize, at: usize) -> Option<usize> {
    let mut link = &HOLES.0;
    loop {
        let hole = link.get()?;
        let (start, end) = (hole.start(), hole.end.get());
        if end - start >= size && (at == 0 || at == start) {
            link.set(hole.next.get());
            // SAFETY: the rest of the hole is free, and no longer listed.
            unsafe { release(start + size, end) };
            return Some(start);
        }
        link = &hole.next;
    }
}

#[inline(never)]
fn take(size: usize, alignment: usize) -> usize {
    if alignment <= GRAIN {
        if let Some(list) = SMALL.0.get(size / GRAIN)
            && let Some(block) = list.get()
        {
            list.set(block.next.get());
            return block.start();
        }
        if let Some(start) = take_from_hole(size, 0) {
            return start;
        }
    }
    let start = (top() + alignment - 1) & !(alignment - 1);
    set_top(start + size);
    start
}

/// Frees `start..end`, which may be empty, and which nothing else may be using.
#[inline(never)]
unsafe fn release(mut start: usize, mut end: usize) {
    if start == end {
        return;
    }
    if let Some(list) = SMALL.0.get((end - start) / GRAIN) {
        // SAFETY: the caller gives the block up.
        return unsafe { Free::insert(list, start, end) };
    }
    let mut link = &HOLES.0;
    while let Some(hole) = link.get().filter(|hole| hole.start() <= end) {
        if hole.end.get() < start {
            link = &hole.next;
        } else {
            start = start.min(hole.start());
            end = end.max(hole.end.get());
            link.set(hole.next.get());
        }
    }
    if end == top() {
        TOP.0.set(start as *const u8);
    } else {
        // SAFETY: the caller gives the block up, and the holes that it took in are unlisted.
        unsafe { Free::insert(link, start, end) };
    }
}

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

// SAFETY: a block is in at most one list, and leaves it before it is handed out.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let start = take(in_grains(layout.size()), layout.align());
        // SAFETY: the heap lies above the statics. Saying so removes the callers' checks.
        unsafe { core::hint::assert_unchecked(start != 0) };
        start as *mut u8
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let start = block as usize;
        unsafe { release(start, start + in_grains(layout.size())) }
    }

    /// Leaves untouched pages alone, so that a big table costs only the part of it that is used.
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        let untouched = UNTOUCHED.0.get();
        unsafe {
            let block = self.alloc(layout);
            let used_before = untouched.saturating_sub(block as usize);
            block.write_bytes(0, used_before.min(layout.size()));
            block
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        let end = block as usize + in_grains(layout.size());
        let new_end = block as usize + in_grains(new_size);
        let is_small = layout.size() <= LARGEST_SMALL;
        if new_end <= end {
            unsafe { release(new_end, end) };
        } else if end == top() {
            set_top(new_end);
        } else if is_small || take_from_hole(new_end - end, end).is_none() {
            unsafe {
                let moved = self.alloc(Layout::from_size_align_unchecked(new_size, layout.align()));
                moved.copy_from_nonoverlapping(block, layout.size());
                self.dealloc(block, layout);
                return moved;
            }
        }
        block
    }
}
