mod bingo;
mod hit_and_blow;
mod othello;
mod random_cell;
mod session;
mod support;
mod tic_tac_toe;
