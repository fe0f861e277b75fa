//! The Rust API.

mod agreement;
mod allocation;
mod building;
mod damage;
mod extremes;
mod forge;
mod forged;
mod released;
mod shape;
mod tables;
pub mod world;
