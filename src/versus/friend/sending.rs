use asobiba_play::friend::{Action, FriendGame};
use asobiba_play::summary::Waiting;
use asobiba_play::versus::{self, Portable};
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::location;
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::{Button, Drawing, QrCode, SHARED_TEXT, Share, Sheet};

/// The densest that there is, as a live game's link grows with its moves.
const DENSEST_QR: u8 = 40;

#[derive(PartialEq, Properties)]
pub struct Props<G: Portable> {
    pub game: Handle<FriendGame<G>>,
    /// The game's, for the message.
    pub title: &'static str,
}

/// Undo, and the ways to send. They keep their places while there is nothing to send.
#[component]
pub fn Sending<G: Portable>(Props { game, title }: &Props<G>) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED_TEXT));
    let link = game.to_send().map(|link| location::full_link(&link));
    let is_unsent = game.waiting() == Waiting::Sending;
    let (label, words) = match (game.game().is_over(), game.is_invitation()) {
        (true, _) if link.is_none() => (text.nothing_to_send, ""),
        (true, _) => (text.send_ending, text.over_message),
        (_, true) if link.is_some() && G::moves_made(game.game()) == 0 => {
            (text.send_invitation, text.invitation_message)
        }
        (_, true) => (text.send, text.invitation_message),
        _ => (text.send, text.move_message),
    };
    let message = link
        .as_ref()
        .map(|link| format!("{}\n{link}", fill(words, &[title])));
    let turns = game.turns();
    let onshared = game.on(move |()| Action::Sent(turns.clone()));
    let code = link.clone().or(game
        .early_invitation()
        .map(|link| location::full_link(&link)));
    html! {
        <>
            <Button label={shared.undo} icon={Drawing::UNDO} idle={!game.can_undo()} onpress={game.on(|()| Action::Play(versus::Action::Undo))} />
            <Share
                label={if link.is_some() && !is_unsent { text.send_again } else { label }}
                icon={Drawing::SEND}
                primary={is_unsent}
                by_sheet=true
                {link}
                content={message.unwrap_or_default()}
                onshared={&onshared}
            />
            <CodeButton link={code} onshown={onshared} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    /// With none, it is idle.
    pub link: Option<AttrValue>,
    pub onshown: Callback<()>,
}

#[component]
pub fn CodeButton(CodeProps { link, onshown }: &CodeProps) -> Html {
    let (text, open) = (use_text(&TEXT), use_state(|| false));
    let show = open.setter();
    html! {
        <>
            <Button label={text.qr_code} icon={Drawing::QR_CODE} idle={link.is_none()} opens_sheet=true onpress={onshown.reform(move |()| show.set(true))} />
            <Sheet title={text.qr_code} class="for-scanning" {open}>
                if let Some(link) = link { <QrCode {link} densest={DENSEST_QR} label={text.qr_code} /> }
                <p>{text.scan}</p>
            </Sheet>
        </>
    }
}
