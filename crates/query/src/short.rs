//! Comparing and copying short words.
//!
//! `memcmp` and `memcpy` branch on the length, which changes from word to word and so cannot be
//! predicted. Reads and writes of a fixed size do the same work without that.

/// Whether two words are the same.
#[inline(always)]
pub(crate) fn equal(a: &[u8], b: &[u8]) -> bool {
    // The first few bytes and the last few overlap, and between them cover the word.
    fn same_ends<const N: usize>(a: &[u8], b: &[u8]) -> bool {
        (a.first_chunk::<N>() == b.first_chunk()) & (a.last_chunk::<N>() == b.last_chunk())
    }
    match a.len() {
        len if len != b.len() => false,
        4..=8 => same_ends::<4>(a, b),
        9..=16 => same_ends::<8>(a, b),
        _ => a == b,
    }
}

/// Appends the first `len` bytes of `text`, and then `end`. It is fastest if `text` goes on.
#[inline(always)]
pub(crate) fn push(text: &[u8], len: usize, end: u8, out: &mut Vec<u8>) {
    match text.first_chunk::<16>().filter(|_| len < 16) {
        Some(sixteen) => {
            let start = out.len();
            out.extend_from_slice(sixteen);
            out[start + len] = end;
            out.truncate(start + len + 1);
        }
        None => {
            out.extend_from_slice(&text[..len]);
            out.push(end);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_of_every_length_counts() {
        let text: Vec<u8> = (b'a'..=b'z').collect();
        for len in 0..text.len() {
            let word = &text[..len];
            assert!(equal(word, word) && !equal(word, &text[..len + 1]));
            for at in 0..len {
                let mut other = word.to_vec();
                other[at] = b'*';
                assert!(!equal(word, &other), "byte {at} of {len}");
            }
            for source in [word, &text] {
                let mut out = vec![b'>'];
                push(source, len, b' ', &mut out);
                assert_eq!(out, [b">", word, b" "].concat());
            }
        }
    }
}
