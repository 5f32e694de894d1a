//! The Hit & Blow coach.
