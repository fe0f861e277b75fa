//! Part of word-ladder.
