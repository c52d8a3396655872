//! The default hasher: quick, and the same on every run.

use core::hash::{BuildHasher, Hasher};

/// 2^64 divided by the golden ratio: multiplying by it carries every bit into the top ones.
pub(super) const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Makes a [`DefaultHasher`]. Despite the name, nothing is random.
#[derive(Clone, Debug, Default)]
pub struct RandomState(());

impl RandomState {
    pub fn new() -> Self {
        Self(())
    }
}

impl BuildHasher for RandomState {
    type Hasher = DefaultHasher;

    #[inline]
    fn build_hasher(&self) -> DefaultHasher {
        DefaultHasher::new()
    }
}

/// Its hashes are not those of the real `DefaultHasher`.
#[derive(Clone, Debug)]
pub struct DefaultHasher(u64);

impl DefaultHasher {
    /// Starts from a value other than zero, which hashing zeros would leave unchanged.
    pub fn new() -> Self {
        Self(SCATTER)
    }
}

impl Default for DefaultHasher {
    fn default() -> Self {
        Self::new()
    }
}

macro_rules! write_as_u64 {
    ($($method:ident($type:ty)),*) => {$(
        #[inline]
        fn $method(&mut self, value: $type) { self.write_u64(value as u64) }
    )*};
}

impl Hasher for DefaultHasher {
    #[inline]
    fn write_u64(&mut self, value: u64) {
        let product = (self.0 ^ value).wrapping_mul(SCATTER);
        self.0 = product ^ (product >> 32);
    }

    write_as_u64! { write_u8(u8), write_u16(u16), write_u32(u32), write_usize(usize) }

    #[inline]
    fn write(&mut self, mut bytes: &[u8]) {
        while let Some((word, rest)) = bytes.split_first_chunk() {
            self.write_u64(u64::from_le_bytes(*word));
            bytes = rest;
        }
        let tail = bytes.iter().fold(1, |word, &byte| word << 8 | u64::from(byte));
        self.write_u64(tail);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
