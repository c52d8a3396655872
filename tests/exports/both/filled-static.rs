// A static table that starts as infinity: 515,645 bytes of C if written out.
static mut DIST: [[i32; 300]; 300] = [[i32::MAX; 300]; 300];
fn main() {
    let mut s = String::new();
    std::io::stdin().read_line(&mut s).unwrap();
    let n: usize = s.trim().parse().unwrap();
    unsafe {
        DIST[n][n] = 0;
        println!("{}", DIST[n][2 * n]);
    }
}
