//! Trait objects, closures, recursion, global state, and a status from `main`.

#![forbid(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::hint::black_box;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, RwLock};

static CALLS: AtomicU64 = AtomicU64::new(0);
static SQUARES: LazyLock<Vec<u32>> = LazyLock::new(|| (0..10).map(|x| x * x).collect());
static LOG: OnceLock<Mutex<Vec<String>>> = OnceLock::new();
static WORDS: [&str; 3] = ["what??!", "tab\tand \"quote\"", "naïve"];

thread_local! {
    static DEEPEST: Cell<u32> = const { Cell::new(0) };
    static MEMO: RefCell<Vec<u64>> = RefCell::new(vec![0; 91]);
}

trait Term {
    fn value(&self) -> i64;
}

impl Term for i64 {
    fn value(&self) -> i64 {
        *self
    }
}

struct Applied(fn(i64, i64) -> i64, Rc<dyn Term>, Rc<dyn Term>);

impl Term for Applied {
    fn value(&self) -> i64 {
        self.0(self.1.value(), self.2.value())
    }
}

impl Drop for Applied {
    fn drop(&mut self) {
        let log = LOG.get_or_init(Mutex::default);
        log.lock().unwrap().push(format!("dropped {}", self.value()));
    }
}

fn fibonacci(n: usize) -> u64 {
    CALLS.fetch_add(1, Ordering::Relaxed);
    if MEMO.with_borrow(|memo| memo[n]) == 0 {
        let value = if n < 3 { 1 } else { fibonacci(n - 1) + fibonacci(n - 2) };
        MEMO.with(|memo| memo.borrow_mut()[n] = value);
    }
    MEMO.with_borrow(|memo| memo[n])
}

fn descend(depth: u32) -> u32 {
    DEEPEST.set(DEEPEST.get().max(depth));
    let frame = black_box([depth; 8]);
    if depth == 5000 { 0 } else { descend(depth + 1) + black_box(&frame)[7] }
}

#[derive(Debug)]
#[repr(align(256))]
struct Aligned(u8);

fn main() -> ExitCode {
    let six: Rc<dyn Term> = Rc::new(Applied(i64::wrapping_mul, Rc::new(2), Rc::new(3)));
    println!("{}", black_box(Applied(|a, b| a - b * b, six.clone(), six)).value());
    println!("{:#?}", LOG.get().unwrap().lock().unwrap());

    let total = Arc::new(RwLock::new(0));
    let adder = |step: u32| -> Box<dyn Fn()> {
        let total = total.clone();
        Box::new(move || *total.write().unwrap() += step)
    };
    black_box(SQUARES.iter().copied().map(adder).collect::<Vec<_>>()).iter().for_each(|add| add());
    println!("{}", total.read().unwrap());

    println!("{} in {} calls", fibonacci(90), CALLS.load(Ordering::Relaxed));
    println!("{} at depth {}", descend(0), DEEPEST.get());
    println!("{:?}", black_box(&WORDS).map(str::to_uppercase));

    let (on_stack, on_heap) = (Aligned(1), Box::new(Aligned(2)));
    for aligned in black_box([&on_stack, &*on_heap]) {
        println!("{} {}", aligned.0, black_box(std::ptr::from_ref(aligned).addr()) % 256);
    }
    ExitCode::from(3)
}
