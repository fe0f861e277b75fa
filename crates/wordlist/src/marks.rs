//! Finding the few bytes of a text that need a closer look.
//!
//! A loop that tests each byte mispredicts a branch at the end of every word. Here 64 bytes are
//! tested without a branch, which the compiler turns into vector instructions, and the results are
//! packed into the bits of one number.

use std::marker::PhantomData;

const BLOCK: usize = 64;

/// Which bytes to mark.
pub(crate) trait Test {
    /// Whether to mark `byte`, which `next` follows. To be fast, it must not branch.
    fn marks(byte: u8, next: u8) -> bool;
}

/// The offsets of the bytes that pass a [`Test`], in order.
#[derive(Debug)]
pub(crate) struct Marks<'a, T> {
    bytes: &'a [u8],
    /// The offset that the lowest bit of `bits` stands for.
    base: usize,
    bits: u64,
    test: PhantomData<T>,
}

impl<'a, T: Test> Marks<'a, T> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, base: 0, bits: block_bits::<T>(bytes), test: PhantomData }
    }

    /// Forgets the marks before `offset`, which must be past the last mark returned.
    pub fn skip_to(&mut self, offset: usize) {
        if (self.base..self.base + BLOCK).contains(&offset) {
            self.bits &= u64::MAX << (offset - self.base);
        } else {
            self.base = offset;
            self.bits = block_bits::<T>(&self.bytes[offset..]);
        }
    }
}

impl<T: Test> Iterator for Marks<'_, T> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            self.base += BLOCK;
            self.bits = block_bits::<T>(self.bytes.get(self.base..)?);
        }
        let offset = self.base + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(offset)
    }
}

/// One bit for each of the first 64 bytes.
fn block_bits<T: Test>(bytes: &[u8]) -> u64 {
    let Some(window) = bytes.first_chunk::<{ BLOCK + 1 }>() else {
        let next = |at: usize| bytes.get(at + 1).copied().unwrap_or(0);
        return (0..bytes.len()).map(|at| u64::from(T::marks(bytes[at], next(at))) << at).sum();
    };
    let mut flags = [0u8; BLOCK];
    for at in 0..BLOCK {
        flags[at] = u8::from(T::marks(window[at], window[at + 1]));
    }
    // The multiplication gathers the low bits of eight bytes in the top byte.
    let pack =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | pack(eight))
}
