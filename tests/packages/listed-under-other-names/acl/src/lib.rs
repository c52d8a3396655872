pub const MINE: usize = 10;
