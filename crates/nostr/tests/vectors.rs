//! NIP-44's public vectors, from the file that `ASOBIBA_NIP44_VECTORS` names.

use asobiba_nostr::{Keys, PublicKey, nip44};
use serde_json::Value;
use sha2::{Digest, Sha256};

fn text<'a>(case: &'a Value, name: &str) -> &'a str {
    case[name].as_str().unwrap()
}

fn bytes(case: &Value, name: &str) -> [u8; 32] {
    hex::FromHex::from_hex(text(case, name)).unwrap()
}

fn conversation(case: &Value) -> Option<[u8; 32]> {
    Keys::new(&bytes(case, "sec1"))?.conversation_with(&PublicKey(bytes(case, "pub2")))
}

#[test]
fn the_public_vectors_pass() {
    let Some(path) = std::env::var_os("ASOBIBA_NIP44_VECTORS") else {
        return eprintln!("Skipped: ASOBIBA_NIP44_VECTORS is not set");
    };
    let file: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let cases = |group: &str, name: &str| {
        file["v2"][group][name]
            .as_array()
            .filter(|cases| !cases.is_empty())
            .unwrap()
    };
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let encrypt = |case: &Value, text: &str| {
        nip44::encrypt(
            &bytes(case, "conversation_key"),
            &bytes(case, "nonce"),
            text,
        )
        .unwrap()
    };

    for case in cases("valid", "get_conversation_key") {
        assert_eq!(conversation(case), Some(bytes(case, "conversation_key")));
    }
    for case in cases("valid", "calc_padded_len") {
        assert_eq!(nip44::padded_length(number(&case[0])), number(&case[1]));
    }
    for case in cases("valid", "encrypt_decrypt") {
        let [one, other] = ["sec1", "sec2"].map(|name| Keys::new(&bytes(case, name)).unwrap());
        assert_eq!(
            encrypt(case, text(case, "plaintext")),
            text(case, "payload")
        );
        assert_eq!(
            nip44::decrypt(
                &other.conversation_with(&one.public()).unwrap(),
                text(case, "payload")
            )
            .unwrap(),
            text(case, "plaintext")
        );
    }
    for case in cases("valid", "encrypt_decrypt_long_msg") {
        let plain = text(case, "pattern").repeat(number(&case["repeat"]));
        let payload = encrypt(case, &plain);
        assert_eq!(
            hex::encode(Sha256::digest(&payload)),
            text(case, "payload_sha256")
        );
        assert_eq!(
            nip44::decrypt(&bytes(case, "conversation_key"), &payload),
            Some(plain)
        );
    }
    for length in cases("invalid", "encrypt_msg_lengths") {
        assert_eq!(
            nip44::encrypt(&[1; 32], &[2; 32], &"a".repeat(number(length))),
            None
        );
    }
    for case in cases("invalid", "get_conversation_key") {
        assert_eq!(conversation(case), None, "{}", case["note"]);
    }
    for case in cases("invalid", "decrypt") {
        assert_eq!(
            nip44::decrypt(&bytes(case, "conversation_key"), text(case, "payload")),
            None,
            "{}",
            case["note"]
        );
    }
}
