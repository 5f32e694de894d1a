//! NIP-01's event, as the site uses it.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Keys, PublicKey, Signature};

/// It is addressable: a relay keeps the latest from each author under each `d` tag.
pub const KIND: u16 = 38_421;
pub const KEPT_FOR_S: u64 = 30 * 24 * 60 * 60;
/// In bytes. It holds the longest text that NIP-44 can.
pub const LONGEST_MESSAGE: usize = 96 * 1024;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    #[serde(with = "hex")]
    pub id: [u8; 32],
    #[serde(with = "hex")]
    pub pubkey: [u8; 32],
    pub created_at: u64,
    pub kind: u16,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    #[serde(with = "hex")]
    pub sig: Signature,
}

/// An address is `<room>:<slot>`.
pub fn room_in(address: &str) -> Option<&str> {
    Some(address.split_once(':')?.0)
}

impl Event {
    pub fn new(keys: &Keys, created_at: u64, address: String, content: String) -> Self {
        let expiry = created_at.saturating_add(KEPT_FOR_S).to_string();
        let mut event = Self {
            id: [0; 32],
            pubkey: keys.public().0,
            created_at,
            kind: KIND,
            tags: vec![vec!["d".into(), address], vec!["expiration".into(), expiry]],
            content,
            sig: [0; 64],
        };
        event.id = event.hash();
        event.sig = keys.sign(&event.id);
        event
    }

    pub fn author(&self) -> PublicKey {
        PublicKey(self.pubkey)
    }

    pub fn address(&self) -> Option<&str> {
        self.tags.iter().find_map(|tag| match &tag[..] {
            [name, address, ..] if name == "d" => Some(address.as_str()),
            _ => None,
        })
    }

    pub fn is_genuine(&self) -> bool {
        self.id == self.hash() && self.author().has_signed(&self.id, &self.sig)
    }

    fn hash(&self) -> [u8; 32] {
        let fields = (
            0,
            hex::encode(self.pubkey),
            self.created_at,
            self.kind,
            &self.tags,
            &self.content,
        );
        Sha256::digest(to_json(&fields)).into()
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has only text keys")
}
