//! Discs that can never be flipped, which bound the final score without a search.

use super::board::{Board, EDGES};

const SIDE_COLUMNS: u64 = 0x8181_8181_8181_8181;
const TOP_AND_BOTTOM: u64 = 0xff00_0000_0000_00ff;

/// The squares whose whole diagonal is full, for a step of 7 or 9 bits.
#[inline(always)]
fn full_diagonals(empty: u64, step: u32) -> u64 {
    const RIGHT_OF: [u64; 3] = [
        0xfefe_fefe_fefe_fefe,
        0xfcfc_fcfc_fcfc_fcfc,
        0xf0f0_f0f0_f0f0_f0f0,
    ];
    const LEFT_OF: [u64; 3] = [
        0x7f7f_7f7f_7f7f_7f7f,
        0x3f3f_3f3f_3f3f_3f3f,
        0x0f0f_0f0f_0f0f_0f0f,
    ];
    let (reach_up, reach_down) = if step == 9 {
        (RIGHT_OF, LEFT_OF)
    } else {
        (LEFT_OF, RIGHT_OF)
    };
    let (mut up, mut down) = (empty, empty);
    for doubling in 0..3 {
        up |= up << (step << doubling) & reach_up[doubling];
        down |= down >> (step << doubling) & reach_down[doubling];
    }
    !(up | down)
}

/// Some of the opponent's stable discs: along each line, one is safe if the line is full or
/// it has the board's edge or another stable disc beside it.
#[inline(always)]
fn stable_opponent_discs(board: Board) -> u64 {
    let (mut rows, mut columns) = (!board.empty(), !board.empty());
    for doubling in 0..3 {
        rows &= rows >> (1 << doubling);
        columns &= columns.rotate_right(8 << doubling);
    }
    let safe = [
        (1, ((rows & 0x0101_0101_0101_0101) * 0xff) | SIDE_COLUMNS),
        (8, columns | TOP_AND_BOTTOM),
        (7, full_diagonals(board.empty(), 7) | EDGES),
        (9, full_diagonals(board.empty(), 9) | EDGES),
    ];
    let mut stable = 0;
    loop {
        let mut grown = board.opponent;
        for (step, safe) in safe {
            grown &= safe | stable << step | stable >> step;
        }
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// A bound on the mover's final lead, if it shows that the lead can't exceed `alpha`.
#[inline(always)]
pub fn ceiling_under(board: Board, empties: u32, alpha: i32) -> Option<i32> {
    // With a low target or few opposing discs, counting them almost never pays.
    if alpha < 2 * empties as i32 - 2 || 64 - 2 * board.opponent.count_ones() as i32 > alpha {
        return None;
    }
    let ceiling = 64 - 2 * stable_opponent_discs(board).count_ones() as i32;
    (ceiling <= alpha).then_some(ceiling)
}
