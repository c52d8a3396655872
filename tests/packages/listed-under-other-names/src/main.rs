// The manifest lacks superslice.
use superslice::Ext;

fn main() {
    println!("{}", [1, 2, 5].upper_bound(&3) + ac_library::MINE + maplit::FORKED);
}
