//! Bytes as part of a link. Base 32 has no punctuation or letter case for a chat app to change.

use base32::Alphabet;
use sha2::{Digest, Sha256};

use crate::text::narrow;

const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
const CHECK_BYTES: usize = 4;
/// More than any game needs.
const LONGEST: usize = 4000;

/// `purpose` keeps one kind of code from being read as another.
pub fn write(purpose: &str, bytes: &[u8]) -> String {
    base32::encode(ALPHABET, &[bytes, &checksum(purpose, bytes)].concat())
}

/// `None` if it was cut short or changed. The checksum tells where it ends, whatever a message left after it.
pub fn read(purpose: &str, text: &str) -> Option<Vec<u8>> {
    let letters: String = (narrow(text).to_ascii_lowercase().chars())
        .filter(|letter| !letter.is_whitespace())
        .take_while(char::is_ascii_alphanumeric)
        .take(LONGEST)
        .collect();
    // The decoder drops a last letter that makes no whole byte.
    let all = base32::decode(
        ALPHABET,
        &letters[..letters.find(['0', '1', '8', '9']).unwrap_or(letters.len())],
    )?;
    (0..=all.len()).rev().find_map(|end| {
        let (bytes, check) = all[..end].split_last_chunk()?;
        (*check == checksum(purpose, bytes)).then(|| bytes.to_vec())
    })
}

/// Takes the next `N` bytes off the front.
pub fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (first, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*first)
}

/// The first `N` bytes of the SHA-256 of the pieces, one after another.
pub fn digest<const N: usize>(pieces: &[&[u8]]) -> [u8; N] {
    let hash = Sha256::digest(pieces.concat());
    std::array::from_fn(|place| hash[place])
}

fn checksum(purpose: &str, bytes: &[u8]) -> [u8; CHECK_BYTES] {
    digest(&[purpose.as_bytes(), bytes])
}
