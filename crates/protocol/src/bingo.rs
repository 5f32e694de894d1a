//! Questions about a Bingo event.
