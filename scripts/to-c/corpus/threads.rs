//! Threads that do not wait for each other, their local values, and the rest of a program's
//! surroundings: the environment and the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::{Cell, RefCell};
use std::io::{BufWriter, Stdout, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, LocalKey};
use std::{env, hint::black_box};

struct Watchful;

static SAW_THE_BLOCK: AtomicBool = AtomicBool::new(false);

// SAFETY: `System` does the work.
unsafe impl GlobalAlloc for Watchful {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        SAW_THE_BLOCK.fetch_or(layout.size() == 12_345, Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static HEAP: Watchful = Watchful;

thread_local! {
    static COUNT: Cell<u32> = const { Cell::new(6) };
    static SET_FIRST: Cell<u32> = panic!("`set` needs no first value");
    // Never flushed: its text shows only because the value is dropped when its thread ends.
    static OUT: RefCell<BufWriter<Stdout>> = RefCell::new(BufWriter::new(stdout()));
}

fn bump(key: &'static LocalKey<Cell<u32>>) -> u32 {
    key.replace(key.get() + 1)
}

fn say(who: &str) {
    OUT.with_borrow_mut(|out| writeln!(out, "{who} {}", bump(&COUNT)).unwrap());
}

fn main() {
    SET_FIRST.set(1);
    say("main");
    let child = thread::Builder::new().name("child".into()).spawn(|| {
        say("child");
        thread::spawn(|| say("grandchild")).join().unwrap();
        say("child");
        COUNT.get()
    });
    println!("{} {}", child.unwrap().join().unwrap(), SET_FIRST.get());
    say("main");

    let numbers: Vec<u64> = (0..1000).collect();
    let total: u64 = thread::scope(|scope| {
        let parts = numbers.chunks(300).map(|part| scope.spawn(|| part.iter().sum::<u64>()));
        parts.collect::<Vec<_>>().into_iter().map(|part| part.join().unwrap()).sum()
    });
    println!("{total}");

    let unset = "A_VARIABLE_THAT_NOBODY_SETS";
    println!("{:?} {:?} {}", env::var(unset), env::var_os(unset), env::args().count());
    black_box(vec![1_u8; 12_345]);
    println!("{}", SAW_THE_BLOCK.load(Relaxed));
}
