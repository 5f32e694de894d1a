mod book;
mod levels;
mod probes;
mod solver;
mod study;
mod support;
mod weights;
