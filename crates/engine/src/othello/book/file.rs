//! The book's file: a name, a version byte, then a zlib stream of the depth of its searches and its positions, depth
//! first from the start. Version 1 has no depth.
//!
//! Each position is its value, its exit's square and score, and the squares that lead to positions not yet written,
//! each followed by that position. A 64 ends that list, and stands for no exit. Scores are signed half discs.

use std::collections::HashSet;

use asobiba_rules::Game;
use asobiba_rules::othello::{Position, Square};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::{Book, Exit, Page, key, replies};
use crate::othello::board::Board;

const NAME: &[u8] = b"asobiba-book";
const VERSION: u8 = 2;
const NONE: u8 = 64;
const LONGEST: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not an opening book, or a damaged one")]
pub struct BadBook;

impl Book {
    /// # Errors
    /// The bytes are not an undamaged book.
    pub fn read(file: &[u8]) -> Result<Self, BadBook> {
        let Some([version @ (1 | VERSION), stream @ ..]) = file.strip_prefix(NAME) else {
            return Err(BadBook);
        };
        let bytes = decompress_to_vec_zlib_with_limit(stream, LONGEST).or(Err(BadBook))?;
        let (mut book, mut rest) = (Self::default(), bytes.as_slice());
        if *version == VERSION {
            book.depth = *rest.split_off_first().ok_or(BadBook)?;
        }
        if !rest.is_empty() {
            book.read_from(Position::START, &mut rest).ok_or(BadBook)?;
        }
        rest.is_empty().then_some(book).ok_or(BadBook)
    }

    pub fn to_file(&self) -> Vec<u8> {
        let mut bytes = vec![self.depth];
        if self.holds(&Position::START) {
            self.write_from(Position::START, &mut HashSet::new(), &mut bytes);
        }
        [NAME, &[VERSION], &compress_to_vec_zlib(&bytes, 10)].concat()
    }

    fn read_from(&mut self, position: Position, rest: &mut &[u8]) -> Option<()> {
        let after = |square: u8| position.play(Square::from_index(square.into())?).ok();
        let &[value, square, score] = rest.split_off(..3)? else {
            return None;
        };
        let exit = match square {
            NONE => None,
            _ => Some(Exit {
                to: key(&after(square)?),
                score: score.cast_signed(),
            }),
        };
        let value = value.cast_signed();
        self.pages.insert(key(&position), Page { value, exit });
        loop {
            match *rest.split_off_first()? {
                NONE => return Some(()),
                square => self.read_from(after(square)?, rest)?,
            }
        }
    }

    fn write_from(&self, position: Position, written: &mut HashSet<Board>, bytes: &mut Vec<u8>) {
        let Page { value, exit } = self.pages[&key(&position)];
        let exit = exit.and_then(|Exit { to, score }| {
            let (square, _) = replies(position).find(|(_, next)| key(next) == to)?;
            Some((square.index() as u8, score))
        });
        let (square, score) = exit.unwrap_or((NONE, 0));
        bytes.extend([value.cast_unsigned(), square, score.cast_unsigned()]);
        for (square, next) in replies(position) {
            if self.holds(&next) && written.insert(key(&next)) {
                bytes.push(square.index() as u8);
                self.write_from(next, written, bytes);
            }
        }
        bytes.push(NONE);
    }
}
