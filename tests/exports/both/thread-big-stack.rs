// Measures a chain by recursion, on a thread that is started only for its stack.
fn depth(next: &[usize], at: usize) -> u64 {
    if at == next.len() {
        0
    } else {
        std::hint::black_box(depth(next, next[at])) + 1
    }
}

fn work() {
    let length: usize = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let next: Vec<usize> = (1..=length).collect();
    println!("{}", depth(&next, 0));
}

fn main() {
    let worker = std::thread::Builder::new().name("worker".into()).stack_size(48 << 20).spawn(work);
    worker.unwrap().join().unwrap();
}
