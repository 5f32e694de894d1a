use asobiba_play::bingo::LETTERS;
use asobiba_play::bingo::broadcast::{Act, Broadcast, Invitation};
use yew::prelude::*;

use super::View;
use super::fitted::Fitted;
use super::text::TEXT;
use crate::games::bingo::phones::{PHONES_TEXT, guests_link, public_address};
use crate::i18n::{fill, use_text};
use crate::ui::{QrCode, qr_code};

/// Still readable from a projector.
const DENSEST: u8 = 30;

/// The host has put the invitation up, or the round has yet to begin.
pub fn is_lobby(Broadcast { state, .. }: &Broadcast) -> bool {
    state.act == Act::Invitation || (state.act == Act::Rest && state.calls.is_empty())
}

/// The way in, and how many have come.
#[component]
pub fn Lobby(View { broadcast, .. }: &View) -> Html {
    let (text, phones, state) = (use_text(&TEXT), use_text(&PHONES_TEXT), &broadcast.state);
    let Some(link) = guests_link(broadcast) else {
        return html! {
            <div class="lobby welcome">
                <p aria-hidden="true">for (number, letter) in (1..).zip(LETTERS) { <b class={format!("hue-{number}")}>{letter}</b> }</p>
                <h2>{text.get_ready}</h2>
            </div>
        };
    };
    let address = public_address(&broadcast.programme.address);
    let address = address
        .split_once("//")
        .map_or("", |(_, rest)| rest.trim_end_matches('/'));
    let has_code = qr_code::fits(&link, DENSEST);

    html! {
        <div class={classes!("lobby", (!has_code).then_some("welcome"))} data-testid="lobby">
            <QrCode {link} densest={DENSEST} label={phones.join_code} />
            <div>
                <h2>{if has_code { text.scan } else { text.ask_for_link }}</h2>
                if let Some(code) = broadcast.code_to_read_out() {
                    <p>{fill(text.or_type, &[&address])}</p>
                    <div class="code" data-testid="code"><Fitted text={code} /></div>
                }
                if let Some(Invitation::Room(_)) = state.invitation {
                    <p class="count"><strong key={state.guests} data-testid="guests">{state.guests}</strong>{" "}{fill(text.here, &[&state.guests])}</p>
                }
            </div>
        </div>
    }
}
