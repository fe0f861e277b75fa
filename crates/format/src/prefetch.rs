//! Asking the processor for memory ahead of its use.

/// Starts loading `items[at]` into the cache. It is only a hint, so `at` may be out of range.
///
/// A query is a chain of cache misses. A batch hides them by hinting one link for many queries
/// before it follows that link for the first.
#[inline(always)]
pub fn prefetch<T>(items: &[T], at: usize) {
    let address = items.as_ptr().wrapping_add(at);
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    // SAFETY: a prefetch cannot fault, whatever the address, and every x86-64 has the instruction.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
