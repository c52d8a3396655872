pub mod grid {
    pub fn adj4(r: usize, c: usize, h: usize, w: usize) -> impl Iterator<Item = (usize, usize)> {
        [(!0, 0), (1, 0), (0, !0), (0, 1)]
            .into_iter()
            .map(move |(a, b): (usize, usize)| (r.wrapping_add(a), c.wrapping_add(b)))
            .filter(move |&(r, c)| r < h && c < w)
    }
}
pub mod unused {
    pub fn f() {}
}
#[macro_export]
macro_rules! chmin {
    ($a:expr, $b:expr) => {
        if $b < $a {
            $a = $b;
            true
        } else {
            false
        }
    };
}
