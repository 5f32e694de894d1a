mod levels;
mod solver;
mod study;
mod support;
mod weights;
