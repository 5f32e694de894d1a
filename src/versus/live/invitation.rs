//! Asking a friend in, and the choices that can be made until they come.

use asobiba_play::live::{Action, Pace};
use asobiba_play::versus::{Portable, Side};
use yew::prelude::*;

use super::text::TEXT;
use super::{LiveProps, name_fields};
use crate::browser::{address, location};
use crate::i18n::{fill, use_text};
use crate::ui::{Choice, Drawing, QrCode, SHARED_TEXT, Select, Share, SheetButton};
use crate::versus::VERSUS_TEXT;
use crate::versus::friend::{CodeButton, FRIEND_TEXT};

const DENSEST_QR: u8 = 20;

/// The toolbar, until the friend comes.
#[component]
pub(super) fn Inviting<G: Portable>(LiveProps { game, title, sides }: &LiveProps<G>) -> Html {
    let (text, versus_text) = (use_text(&TEXT), use_text(&VERSUS_TEXT));
    let (link, serial) = (location::full_link(&game.link_to_send()), game.serial());
    let (side, pace, onshared) = (
        game.side(),
        game.pace(),
        game.on(move |()| Action::Sent(serial)),
    );
    let paces = Pace::USUAL.map(|pace| {
        (
            Some(pace),
            fill(text.pace, &[&pace.minutes, &pace.increment]).into(),
        )
    });
    html! {
        <>
            <Share
                label={text.invite}
                icon={Drawing::SEND}
                primary=true
                by_sheet=true
                invites=true
                content={format!("{}\n{link}", fill(text.invitation, &[title]))}
                link={link.clone()}
                onshared={&onshared}
            />
            <CodeButton {link} onshown={onshared} />
            <SheetButton label={text.options} icon={Drawing::SLIDERS}>
                <Choice<Side>
                    label={versus_text.your_side}
                    options={Side::BOTH.map(|side| (side, sides[side as usize].into())).to_vec()}
                    chosen={side}
                    onchoose={game.on(move |side| Action::Choose(side, pace))}
                />
                if G::HAS_CLOCK {
                    <Select<Option<Pace>>
                        label={text.clock}
                        options={Vec::from_iter([(None, text.no_clock.into())].into_iter().chain(paces))}
                        chosen={pace}
                        onchoose={game.on(move |pace| Action::Choose(side, pace))}
                    />
                }
                if pace.is_some() { <p class="note">{text.clock_rule}</p> }
                {name_fields(game, false)}
            </SheetButton>
        </>
    }
}

/// What each player should know at the start.
#[component]
pub(super) fn Opening<G: Portable>(LiveProps { game, .. }: &LiveProps<G>) -> Html {
    let text = use_text(&TEXT);
    let was_nameless = *use_state(|| game.typed_names.own.is_empty());
    let asks_name = was_nameless
        && game.player_number(game.side()) == 2
        && game.game_number() == 1
        && game.may_resign()
        && !game.game().has_begun();
    let is_early = !game.is_watching() && game.awaits_clock();
    html! {
        <>
            if game.is_invitation() { <p class="note">{text.first_plays}</p> }
            if game.is_invitation() && address::is_local(&location::site_address()) { <p class="note">{text.local}</p> }
            if let Some(pace) = game.pace().filter(|_| is_early) {
                <p class="note">{fill(text.timed, &[&pace.minutes, &pace.increment])}</p>
            }
            if asks_name {
                <SheetButton label={text.give_name}>
                    {name_fields(game, false)}
                </SheetButton>
            }
        </>
    }
}

#[component]
pub(super) fn ForWatchers<G: Portable>(LiveProps { game, .. }: &LiveProps<G>) -> Html {
    let (shared, friend_text, link) = (
        use_text(&SHARED_TEXT),
        use_text(&FRIEND_TEXT),
        location::full_link(&game.link()),
    );
    html! {
        <>
            <div class="for-watchers"><QrCode link={link.clone()} densest={DENSEST_QR} label={friend_text.qr_code} /></div>
            <Share label={shared.copy_link} primary=true content={link} />
        </>
    }
}
