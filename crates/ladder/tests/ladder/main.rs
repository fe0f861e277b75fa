//! The library and the real binary, tested from outside. One program, so that it links once.

mod cli;
mod library;
mod naive;
