//! Comparing and copying short words.
//!
//! `memcmp` and `memcpy` branch on the length, which changes from word to word and so cannot be
//! predicted. Reads and writes of a fixed size do the same work without that.

/// Whether two words are the same.
#[inline(always)]
pub(crate) fn equal(a: &[u8], b: &[u8]) -> bool {
    let len = a.len();
    if len != b.len() || !(4..=16).contains(&len) {
        return a == b;
    }
    // Four overlapping reads of four bytes cover every length from 4 to 16.
    let inner = len / 8 * 4;
    let four = |word: &[u8], at: usize| word[at..].first_chunk().map(|&b| u32::from_ne_bytes(b));
    [0, inner, len - 4 - inner, len - 4]
        .iter()
        .fold(true, |same, &at| same & (four(a, at) == four(b, at)))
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
