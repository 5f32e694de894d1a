//! Adam's step, for weights that every position uses.

const DECAY: f32 = 0.01;

pub struct Adam {
    pub rate: f32,
    /// Added to each squared slope. It keeps an unused weight clear of 0 / 0.
    pub floor: f32,
    /// No weight goes further from zero.
    pub limit: f32,
}

impl Adam {
    /// Takes the weights, their slopes, which it sets to zero, and the running means of those and of their squares.
    #[inline(always)]
    pub fn step(&self, [weights, slopes, means, squares]: [&mut [f32]; 4]) {
        let numbers = weights.iter_mut().zip(slopes).zip(means).zip(squares);
        for (((weight, slope), mean), square) in numbers {
            // The tiny term keeps the mean clear of subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * (*slope + 1e-12);
            *square = 0.995 * *square + 0.005 * (*slope * *slope + self.floor);
            *weight += self.rate * (*mean / square.sqrt() - DECAY * *weight);
            *weight = weight.clamp(-self.limit, self.limit);
            *slope = 0.0;
        }
    }
}
