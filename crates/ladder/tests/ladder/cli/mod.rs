//! The real binary.

mod sandbox;
mod solve;
