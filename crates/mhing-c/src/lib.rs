//! The C library. The doc comments of its exports are those of `include/mhing.h`, which `tests/header.rs` generates.
//!
//! Every export is `no_mangle`, which is sound since the prefix `mhing_` is ours alone. Each trusts that a pointer which
//! is not null points to what its comment says.

#![allow(unsafe_code, reason = "these are the bindings")]
#![allow(clippy::missing_safety_doc, reason = "the comments are written for C, and say what each pointer must hold")]

mod errors;
mod pointers;
mod rules;
mod text;
mod types;

mod queries;

mod batches;

#[cfg(test)]
mod tests;
