use super::access::access_entries;
use super::features::Features;
use super::file::{BadWeights, Contents, KNOTS, STEPS_PER_DISC};
use super::inputs::Inputs;
use super::network::Network;
use super::patterns::{LAYOUT, PATTERNS, Sharing, TABLE_SIZE};
use crate::othello::DISC;
use crate::othello::board::Board;
use crate::othello::search::Margins;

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
    lean: [i8; 64],
    pub(in crate::othello) margins: Margins,
}

impl Weights {
    /// # Errors
    /// The bytes are not an undamaged weights file of this release or an earlier one.
    pub fn read(file: &[u8]) -> Result<Self, BadWeights> {
        let sharing = Sharing::compute();
        Ok(Self::new(
            &Contents::decode(file, sharing.weights)?,
            &sharing,
        ))
    }

    pub(in crate::othello) fn new(contents: &Contents, sharing: &Sharing) -> Self {
        const HALF_STEP: i16 = (DISC / STEPS_PER_DISC / 2) as i16;
        let mut tables = vec![0; PHASES * PADDED_SIZE];
        for (phase, table) in tables.chunks_mut(PADDED_SIZE).enumerate() {
            for (entry, &weight) in table[MARGIN..].iter_mut().zip(&sharing.weight_of) {
                let knots = contents.patterns[weight as usize];
                *entry =
                    (i16::from(knots[phase / 2]) + i16::from(knots[phase.div_ceil(2)])) * HALF_STEP;
            }
        }
        Self {
            tables,
            network: Network::new(&contents.network),
            lean: contents.calibration.lean,
            margins: Margins::new(&contents.calibration),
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
        let mut sum = -i32::from(self.lean[board.empties() as usize % 64]);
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
