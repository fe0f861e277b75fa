//! The real binary.

mod batch;
mod index;
mod lists;
mod manual;
mod sandbox;
mod shape;
mod solve;
