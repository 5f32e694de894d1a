//! How long a Bingo event is likely to take.
