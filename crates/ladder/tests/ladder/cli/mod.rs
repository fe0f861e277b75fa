//! The real binary.

mod batch;
mod index;
mod manual;
mod sandbox;
mod shape;
mod solve;
