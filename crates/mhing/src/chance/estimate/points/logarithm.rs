//! Logarithms and powers from + - × ÷ alone, since the system's round differently from one machine to the next.

use std::f64::consts::LN_2;

/// The natural logarithm of a positive number, to about five decimal places.
pub(super) fn ln(number: f64) -> f64 {
    const FRACTION: u64 = (1 << 52) - 1;
    let (twos, rest) =
        ((number.to_bits() >> 52) as f64 - 1023.0, f64::from_bits(number.to_bits() & FRACTION | 1.0_f64.to_bits()));
    let ratio = (rest - 1.0) / (rest + 1.0);
    let square = ratio * ratio;
    twos * LN_2 + 2.0 * ratio * (1.0 + square * (1.0 / 3.0 + square * (1.0 / 5.0 + square / 7.0)))
}

/// e to a power, which is kept within 30 of 0.
pub(super) fn exp(power: f64) -> f64 {
    let small = power.clamp(-30.0, 30.0) / 1024.0;
    (0..10).fold(1.0 + small * (1.0 + small * (0.5 + small / 6.0)), |root, _| root * root)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agree_with_the_systems() {
        for power in (-290..=290).map(|tenths| f64::from(tenths) / 10.0) {
            assert!((exp(power) / power.exp() - 1.0).abs() < 1e-4, "{power}");
            assert!((ln(power.exp()) - power).abs() < 1e-4, "{power}");
        }
    }
}
