//! Making games, and learning weights from them.

pub mod calibrate;
mod design;
mod folder;
pub mod games;
pub mod learn;
pub mod train;
mod weights_out;
