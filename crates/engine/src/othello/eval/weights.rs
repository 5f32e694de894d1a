use super::access::access_entries;
use super::features::Features;
use super::file::{BadWeights, Contents, KNOTS, NetworkWeights, STEPS_PER_DISC};
use super::large::LargeNetwork;
use super::patterns::{LAYOUT, PATTERNS, Sharing, TABLE_SIZE};
use super::small::{Inputs, SmallNetwork};
use crate::othello::DISC;
use crate::othello::board::Board;
use crate::othello::kernel::Kernel;
use crate::othello::memory::large_vec;
use crate::othello::search::Margins;

/// Every other phase is a knot, and those between are the mean of their neighbours.
const PHASES: usize = 2 * KNOTS - 1;
/// With this much either side of a phase's table, any `i16` offset is in bounds, and the compiler drops the checks.
const MARGIN: usize = 1 << 15;
const PADDED_SIZE: usize = TABLE_SIZE + 2 * MARGIN;

#[inline(always)]
pub fn phase(empties: u32) -> usize {
    (empties as usize / 4).min(PHASES - 1)
}

/// A certain wipe-out must outrank any guess.
pub const BEST_GUESS: i32 = 63 * DISC;

enum Network {
    /// Corrects the patterns' sum.
    Small(Box<SmallNetwork>),
    /// Takes its place.
    Large(Box<LargeNetwork>),
}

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
            Contents::decode(file, sharing.weights)?,
            &sharing,
        ))
    }

    pub(in crate::othello) fn new(contents: Contents, sharing: &Sharing) -> Self {
        const HALF_STEP: i16 = (DISC / STEPS_PER_DISC / 2) as i16;
        let mut tables = large_vec(PHASES * TABLE_SIZE + 2 * MARGIN, || 0);
        for (phase, table) in (0..PHASES).zip(tables[MARGIN..].chunks_mut(TABLE_SIZE)) {
            for (entry, &weight) in table.iter_mut().zip(&sharing.weight_of) {
                let knots = contents.patterns[weight as usize];
                *entry =
                    (i16::from(knots[phase / 2]) + i16::from(knots[phase.div_ceil(2)])) * HALF_STEP;
            }
        }
        Self {
            tables,
            network: match contents.network {
                NetworkWeights::Small(small) => Network::Small(SmallNetwork::new(&small).into()),
                NetworkWeights::Large(large) => Network::Large(LargeNetwork::new(large).into()),
            },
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
        let table = &self.tables[phase(board.empties()) * TABLE_SIZE..][..PADDED_SIZE];
        let mut sum = -self.lean(board);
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

    /// The network's better guess than the patterns' `estimate`, which takes several times as long. The score of a
    /// finished game is no guess, and stands.
    #[inline(always)]
    pub(in crate::othello) fn refine(
        &self,
        kernel: impl Kernel,
        estimate: i32,
        board: Board,
    ) -> i32 {
        let (moves, replies) = (kernel.moves(board), kernel.moves(board.passed()));
        let guess = match &self.network {
            _ if moves | replies == 0 => return estimate,
            Network::Small(network) => {
                estimate + network.evaluate(&Inputs::of(board, moves, replies), board.empties())
            }
            Network::Large(network) => network.evaluate(kernel, board) - self.lean(board),
        };
        guess.clamp(-BEST_GUESS, BEST_GUESS)
    }

    #[inline(always)]
    fn lean(&self, board: Board) -> i32 {
        self.lean[board.empties() as usize % 64].into()
    }
}
