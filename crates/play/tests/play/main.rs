mod backup;
mod bingo;
mod hit_and_blow;
mod othello;
mod storage;
mod support;
mod tic_tac_toe;
