use super::access::access_entries;
use super::features::Features;
use super::file::{self, BadWeights, KNOTS, Knots, STEPS_PER_DISC};
use super::inputs::Inputs;
use super::network::{Network, NetworkWeights};
use super::patterns::{LAYOUT, PATTERNS, Sharing, TABLE_SIZE};
use crate::othello::DISC;
use crate::othello::board::Board;

/// Every other phase is a knot, and those between are the mean of their neighbours.
const PHASES: usize = 2 * KNOTS - 1;
/// With this much either side, any `i16` offset is in bounds, and the compiler drops the checks.
const MARGIN: usize = 1 << 15;
const PADDED_SIZE: usize = TABLE_SIZE + 2 * MARGIN;

#[inline(always)]
pub fn phase(empties: u32) -> usize {
    (empties as usize / 4).min(PHASES - 1)
}

/// A certain wipe-out must outrank any guess.
pub const BEST_GUESS: i32 = 63 * DISC;

/// The evaluation's weights, unpacked.
pub struct Weights {
    /// The patterns' table for each phase of the game.
    tables: Vec<i16>,
    network: Network,
}

impl Weights {
    /// # Errors
    /// The bytes are not an undamaged weights file of this version.
    pub fn read(file: &[u8]) -> Result<Self, BadWeights> {
        let sharing = Sharing::compute();
        let (knots, network) = file::decode(file, sharing.weights)?;
        Ok(Self::new(&knots, &sharing, &network))
    }

    pub(in crate::othello) fn new(
        knots: &[Knots],
        sharing: &Sharing,
        network: &NetworkWeights,
    ) -> Self {
        const HALF_STEP: i16 = (DISC / STEPS_PER_DISC / 2) as i16;
        let mut tables = vec![0; PHASES * PADDED_SIZE];
        for (phase, table) in tables.chunks_mut(PADDED_SIZE).enumerate() {
            for (entry, &weight) in table[MARGIN..].iter_mut().zip(&sharing.weight_of) {
                let knots = knots[weight as usize];
                *entry =
                    (i16::from(knots[phase / 2]) + i16::from(knots[phase.div_ceil(2)])) * HALF_STEP;
            }
        }
        Self {
            tables,
            network: Network::new(network),
        }
    }

    /// The final lead that the patterns expect for a mover who has `moves`, where the opponent would have `replies`.
    #[inline(always)]
    pub(in crate::othello) fn estimate(
        &self,
        board: Board,
        features: &Features,
        moves: u64,
        replies: u64,
    ) -> i32 {
        let table = &self.tables[phase(board.empties()) * PADDED_SIZE..][..PADDED_SIZE];
        let mut sum = 0;
        // Written out, because a loop this long isn't unrolled and so would keep its checks.
        macro_rules! add_patterns {
            ($($first:literal)*) => {$(
                for pattern in $first..$first + 6 {
                    let entry = (MARGIN + LAYOUT.origins[pattern]).wrapping_add_signed(features.0[pattern].into());
                    sum += i32::from(table[entry]);
                }
            )*};
        }
        const _: () = assert!(PATTERNS == 54);
        add_patterns!(0 6 12 18 24 30 36 42 48);
        for entry in access_entries(board, moves, replies) {
            sum += i32::from(table[MARGIN + entry]);
        }
        sum.clamp(-BEST_GUESS, BEST_GUESS)
    }

    /// The patterns' estimate as the network corrects it, which takes several times as long.
    #[inline(always)]
    pub(in crate::othello) fn refine(
        &self,
        estimate: i32,
        board: Board,
        moves: u64,
        replies: u64,
    ) -> i32 {
        let correction = self
            .network
            .evaluate(&Inputs::of(board, moves, replies), board.empties());
        (estimate + correction).clamp(-BEST_GUESS, BEST_GUESS)
    }
}
