//! Questions for the Hit & Blow coach.
