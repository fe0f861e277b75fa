//! A damaged index gives answers or errors, whether or not its checksums were made valid again.
//!
//! The input is a recipe: which index, how to treat it, which words to ask about, and the edits.

#![no_main]

#[path = "../../crates/ladder/tests/ladder/library/forge.rs"]
mod forge;

use word_ladder::Index;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&[which, mode, from, to, barred], edits)) = data.split_first_chunk() else { return };
    let original = &forge::ORIGINALS[usize::from(which) % forge::ORIGINALS.len()];
    let mut bytes = original.damage(edits);
    match mode % 8 {
        0 => bytes.truncate(usize::from(u16::from_le_bytes([from, to]))),
        1 | 2 => {}
        _ => original.seal(&mut bytes),
    }
    if let Ok(index) = Index::from_bytes(&bytes) {
        original.question(&index, [from, to, barred]);
    }
});
