//! Getting cards onto phones: the address that QR codes point to, and the one link for a whole room.

mod address_field;
mod text;

use asobiba_play::bingo::broadcast::Broadcast;
use yew::AttrValue;

pub use address_field::{AddressField, public_address};
pub use text::TEXT as PHONES_TEXT;

pub fn guests_link(broadcast: &Broadcast) -> Option<AttrValue> {
    Some(
        format!(
            "{}{}",
            public_address(&broadcast.programme.address),
            broadcast.guests_route()?
        )
        .into(),
    )
}
