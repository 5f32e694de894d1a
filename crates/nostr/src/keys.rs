//! BIP-340 keys and signatures.

use k256::schnorr::{self, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

pub type Signature = [u8; 64];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PublicKey(pub [u8; 32]);

impl PublicKey {
    pub fn has_signed(&self, hash: &[u8; 32], signature: &Signature) -> bool {
        let signature = schnorr::Signature::try_from(&signature[..]);
        (self.point().zip(signature.ok()))
            .is_some_and(|(key, signature)| key.verify_raw(hash, &signature).is_ok())
    }

    fn point(&self) -> Option<VerifyingKey> {
        VerifyingKey::from_bytes(&self.0).ok()
    }
}

#[derive(Clone)]
pub struct Keys(SigningKey);

impl Keys {
    /// `None` for a number that is off the curve, as one random secret in 2¹²⁸ is.
    pub fn new(secret: &[u8; 32]) -> Option<Self> {
        SigningKey::from_bytes(secret).ok().map(Self)
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(self.0.verifying_key().to_bytes().into())
    }

    /// One hash always gets one signature, so two tabs that do the same thing agree.
    pub fn sign(&self, hash: &[u8; 32]) -> Signature {
        let signature = self.0.sign_raw(hash, &[0; 32]);
        signature
            .expect("no hash is known to give a nonce of 0")
            .to_bytes()
    }

    /// NIP-44's key for these two alone.
    pub fn conversation_with(&self, other: &PublicKey) -> Option<[u8; 32]> {
        let shared =
            k256::ecdh::diffie_hellman(self.0.as_nonzero_scalar(), other.point()?.as_affine());
        let (key, _) =
            hkdf::Hkdf::<sha2::Sha256>::extract(Some(b"nip44-v2"), shared.raw_secret_bytes());
        Some(key.into())
    }
}
