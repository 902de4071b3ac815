//! A small neural network: some facts in, one layer of units, and a few numbers out.

/// The hidden units.
pub const UNITS: usize = 32;

/// The weights of a network.
#[derive(Clone)]
pub struct Network<const FEATURES: usize, const OUTPUTS: usize> {
    /// What each feature adds to each unit.
    pub inputs: [[f32; UNITS]; FEATURES],
    /// What each unit starts from.
    pub biases: [f32; UNITS],
    /// What each unit above 0 adds to each output.
    pub outputs: [[f32; UNITS]; OUTPUTS],
}

impl<const FEATURES: usize, const OUTPUTS: usize> Network<FEATURES, OUTPUTS> {
    /// The value of each unit, or 0 if that is more.
    #[inline(always)]
    pub fn units(&self, features: &[f32; FEATURES]) -> [f32; UNITS] {
        let mut units = self.biases;
        for (feature, weights) in features.iter().zip(&self.inputs) {
            units.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += feature * weight);
        }
        units.iter_mut().for_each(|unit| *unit = if *unit > 0.0 { *unit } else { 0.0 });
        units
    }

    /// The outputs for those units.
    #[inline(always)]
    pub fn answer(&self, units: &[f32; UNITS]) -> [f64; OUTPUTS] {
        self.outputs.each_ref().map(|weights| {
            // Four sums side by side make vector code, in an order that every processor keeps.
            let mut sums = [0.0; 4];
            for (units, weights) in units.as_chunks::<4>().0.iter().zip(weights.as_chunks::<4>().0) {
                sums = std::array::from_fn(|lane| sums[lane] + units[lane] * weights[lane]);
            }
            f64::from(sums.iter().sum::<f32>())
        })
    }
}
