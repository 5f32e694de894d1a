//! NIP-44, version 2: padded text under ChaCha20 and HMAC-SHA256.

use base64::prelude::{BASE64_STANDARD, Engine};
use chacha20::ChaCha20;
use chacha20::cipher::{KeyIvInit, StreamCipher};
use hkdf::Hkdf;
use hmac::{Hmac, Mac};
use sha2::Sha256;

const VERSION: u8 = 2;

/// `None` for a text that is empty, or over 65,535 bytes. A nonce must never serve two texts.
pub fn encrypt(key: &[u8; 32], nonce: &[u8; 32], text: &str) -> Option<String> {
    let length = u16::try_from(text.len())
        .ok()
        .filter(|&length| length > 0)?;
    let mut body = [&length.to_be_bytes(), text.as_bytes()].concat();
    body.resize(2 + padded_length(text.len()), 0);
    let (mut cipher, mac) = for_message(key, nonce)?;
    cipher.apply_keystream(&mut body);
    let mac = mac.chain_update(&body).finalize().into_bytes();
    Some(BASE64_STANDARD.encode([&[VERSION], &nonce[..], &body, &mac].concat()))
}

pub fn decrypt(key: &[u8; 32], payload: &str) -> Option<String> {
    let mut bytes = BASE64_STANDARD.decode(payload).ok()?;
    let ([VERSION], rest) = bytes.split_first_chunk_mut()? else {
        return None;
    };
    let (nonce, rest) = rest.split_first_chunk_mut()?;
    let (body, tag) = rest.split_last_chunk_mut::<32>()?;
    let (mut cipher, mac) = for_message(key, nonce)?;
    mac.chain_update(&body).verify_slice(tag).ok()?;
    cipher.apply_keystream(body);
    let (length, padded) = body.split_first_chunk()?;
    let length = usize::from(u16::from_be_bytes(*length));
    let text = (length > 0 && padded.len() == padded_length(length)).then(|| &padded[..length])?;
    String::from_utf8(text.to_vec()).ok()
}

pub fn padded_length(length: usize) -> usize {
    length.next_multiple_of((length.next_power_of_two() / 8).max(32))
}

fn for_message(key: &[u8; 32], nonce: &[u8; 32]) -> Option<(ChaCha20, Hmac<Sha256>)> {
    let mut keys = [0; 76];
    Hkdf::<Sha256>::from_prk(key)
        .ok()?
        .expand(nonce, &mut keys)
        .ok()?;
    let cipher = ChaCha20::new_from_slices(&keys[..32], &keys[32..44]).ok()?;
    Some((
        cipher,
        Hmac::new_from_slice(&keys[44..]).ok()?.chain_update(nonce),
    ))
}
