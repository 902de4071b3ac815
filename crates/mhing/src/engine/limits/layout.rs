//! The format of the limit tables. The build script compiles this file too.
//!
//! A kind's *digit* is `limit * (limit + 1) / 2 + held`, 0 to 14. So a draw adds 1, and a discard that is then seen takes
//! away `limit + 1`.
//!
//! A *class* is what a suit lacks for 0 to 4 sets, without and with the pair: 16 bytes, at `sets + 8 * pairs`, and 255 in
//! the other places. Its *code* has, in bit `i`, the low bit of byte `i`; the spare bits tell alike classes apart. A draw
//! lowers each byte by at most 1, so the bits in which two codes differ are the bytes that it lowers.
//!
//! The file has the classes by code, and then each automaton as little-endian `u16`s: the state after the first four
//! digits, by those as hexadecimal digits with the first lowest; then for each further kind, 16 next states for each
//! state. The last of those are codes.

/// The bits of a code that are the low bits of its class.
pub(crate) const LOW_BITS: u16 = 0x1f1f;
pub(crate) const CODES: usize = 1 << 15;
/// The code of a suit with more cards than the tables cover.
pub(crate) const TOO_LONG: u16 = 1 << 15;
/// The entries that one lookup can reach: any `u16` of a state, with any byte of a digit. The file has that many after
/// the start of each level, so that the compiler drops the bounds checks.
pub(crate) const LEVEL_SPAN: usize = (16 << 16) + 256;
