//! Reading and writing Othello game records.
