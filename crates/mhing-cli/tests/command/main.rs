//! Tests of the real binary.

mod arguments;
mod docs;
mod files;
mod support;
mod surface;
mod text;
