use asobiba_play::bingo::broadcast::Invitation;
use yew::prelude::*;

use super::text::TEXT;
use super::{View, is_lobby};
use crate::games::bingo::patterns::{PATTERN_TEXT, PatternPicture};
use crate::games::bingo::phones::{PHONES_TEXT, guests_link};
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::ui::{QrCode, qr_code};

const LINES: usize = 3;
/// Still readable in a corner of the screen.
const DENSEST: u8 = 8;

/// The pattern, how close the room is, who has won, what is left to win, and the way in for latecomers.
#[component]
pub fn Facts(
    View {
        broadcast, photos, ..
    }: &View,
) -> Html {
    let (text, shared, patterns, phones) = (
        use_text(&TEXT),
        use_text(&SHARED),
        use_text(&PATTERN_TEXT),
        use_text(&PHONES_TEXT),
    );
    let (state, pack) = (&broadcast.state, broadcast.pack());
    let mut left = broadcast.prizes_left();
    left.sort_by_key(|prize| prize.details.rank.unwrap_or(u8::MAX));
    let photo = left
        .iter()
        .find_map(|prize| photos.as_ref()?.address(prize.details.photo.as_ref()?));
    let link =
        guests_link(broadcast).filter(|link| !is_lobby(broadcast) && qr_code::fits(link, DENSEST));

    html! {
        <div class="facts">
            <div>
                <PatternPicture pattern={state.pattern} face={pack.first_face()} />
                <b>{patterns.name(state.pattern, pack.set.kind.deck())}</b>
            </div>
            <div>
                <strong data-testid="at-reach">{state.at_reach}</strong>
                <b>{if state.is_estimate { text.about_at_reach } else { text.at_reach }}</b>
            </div>
            if !state.winners.is_empty() {
                <div data-testid="winners"><div>
                    <b>{text.winners}</b>
                    <ul>
                        for winner in state.winners.iter().take(LINES) {
                            <li>{if winner.name.is_empty() { shared.card_name(winner.card) } else { winner.name.clone() }}</li>
                        }
                    </ul>
                </div></div>
            }
            if !broadcast.programme.prizes.is_empty() {
                <div class="wide" data-testid="prizes-left">
                    <strong>{left.len()}</strong>
                    <div>
                        <b>{text.prizes_left}</b>
                        <ul>for prize in left.iter().take(LINES) { <li>{&prize.name}</li> }</ul>
                    </div>
                    if let Some(src) = photo {
                        <img {src} alt="" />
                    }
                </div>
            }
            if let Some(link) = link {
                <div class="way-in">
                    if let Some(Invitation::Room(_)) = state.invitation {
                        <b><strong data-testid="guests">{state.guests}</strong>{" "}{fill(text.here, &[&state.guests])}</b>
                    }
                    <QrCode {link} densest={DENSEST} label={phones.join_code} />
                </div>
            }
        </div>
    }
}
