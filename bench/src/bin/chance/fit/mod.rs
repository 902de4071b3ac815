//! Fits the networks that guess where the estimate's tree ends, and prints them as files of the library.
//!
//! Each round takes new positions, finds with the network as it is what they gain, and trains the network towards that.

pub mod paces;
mod player;
pub mod points;
mod starts;
mod trainer;
