pub const FORKED: usize = 100;
