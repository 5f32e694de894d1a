use rand_core::RngCore;
use rand_pcg::Pcg32;

/// A source of chance, passed in so that the rules need no entropy of their own.
///
/// Printed cards and shared links follow from what [`below`](Self::below) and
/// [`shuffle`](Self::shuffle) make of a seed, so neither may ever change.
pub trait Dice {
    fn roll(&mut self) -> u32;

    /// A number under `bound`, each equally likely; 0 if there is none.
    fn below(&mut self, bound: usize) -> usize {
        let bound = (bound as u32).max(1);
        let fair_rolls = u32::MAX - u32::MAX % bound;
        loop {
            let roll = self.roll();
            if roll < fair_rolls {
                return (roll % bound) as usize;
            }
        }
    }

    /// One roll each.
    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        std::array::from_fn(|_| self.roll() as u8)
    }

    /// Every order is equally likely.
    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The same rolls for the same seed, on every device and in every release.
#[derive(Clone, Debug)]
pub struct SeededDice(Pcg32);

impl SeededDice {
    pub fn new(seed: u64) -> Self {
        const STREAM: u64 = u64::from_be_bytes(*b"\0asobiba");
        Self(Pcg32::new(seed, STREAM))
    }
}

impl Dice for SeededDice {
    fn roll(&mut self) -> u32 {
        self.0.next_u32()
    }
}
