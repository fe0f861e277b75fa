//! The real binary.

mod batch;
mod check;
mod generate;
mod index;
mod lists;
mod manual;
mod sandbox;
mod shape;
mod solve;
