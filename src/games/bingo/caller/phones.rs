//! Letting phones in.

use asobiba_play::bingo::Kind;
use asobiba_play::bingo::broadcast::Invitation;
use asobiba_play::bingo::caller::{Action, Caller};
use yew::prelude::*;

use super::page::Props;
use super::text::TEXT;
use crate::browser::address;
use crate::games::bingo::phones::{AddressField, PHONES_TEXT, guests_link, public_address};
use crate::i18n::use_text;
use crate::ui::{Button, Drawing, Share, SheetButton, Switch};

/// The host chose phones, and none can get a card yet.
pub fn is_room_next(caller: &Caller) -> bool {
    caller.can_go_live()
        && caller.room().is_none()
        && caller.on_paper() < caller.cards()
        && caller.last_ball().is_none()
}

/// Puts the code to join by on the stage.
#[component]
pub fn InviteButton(Props { caller, live, .. }: &Props) -> Html {
    let text = use_text(&TEXT);
    let (label, onpress) = match live
        .as_ref()
        .filter(|_| caller.can_go_live() && caller.room().is_none())
    {
        Some(live) => (text.open_room, live.onopen.clone()),
        None if caller.invitation().is_some() => {
            (text.invite, caller.on(|()| Action::ShowInvitation))
        }
        None => return Html::default(),
    };
    let address = public_address(&caller.event().form.address);
    let sends = caller
        .room()
        .map(|room| format!("{address}{}", asobiba_play::bingo::Route::Live(room.code)));

    html! { <Button {label} icon={Drawing::QR_CODE} primary={is_room_next(caller)} once=true {sends} invites=true {onpress} /> }
}

/// The code to join by points to this machine alone.
pub fn is_unreachable(caller: &Caller) -> bool {
    address::is_local(&public_address(&caller.event().form.address))
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: &'static str,
    pub page: Props,
}

#[component]
pub fn PhonesButton(ButtonProps { label, page }: &ButtonProps) -> Html {
    html! { <SheetButton label={*label}><Phones ..page.clone() /></SheetButton> }
}

#[component]
fn Phones(Props { caller, live, .. }: &Props) -> Html {
    let (text, phones) = (use_text(&TEXT), use_text(&PHONES_TEXT));
    let on_phones = Some(caller.cards() - caller.on_paper())
        .filter(|&phones| phones > 0)
        .unwrap_or(caller.cards());
    let about = match caller.invitation() {
        Some(Invitation::Room(_)) => None,
        Some(Invitation::Scan) => Some(phones.scanning(caller.kind().deck(), on_phones)),
        None if caller.can_go_live() => Some(text.room_is_shut.into()),
        None if matches!(caller.kind(), Kind::Pictures(_)) => Some(phones.paper_only.into()),
        None => Some(text.only_paper.into()),
    };

    html! {
        <>
            if let Some(about) = about {
                <p class="note">{about}</p>
            }
            if let Some(link) = guests_link(&caller.for_the_room()) {
                <AddressField typed={caller.event().form.address.clone()} onedit={caller.on(Action::SetAddress)} />
                <div class="controls"><Share label={phones.copy} content={link} /></div>
            }
            if let Some(live) = live {
                <div class="stack">{caller.room().map(|_| live.guests.emit(caller.clone()))}</div>
                <Switch label={text.without_relay} note={text.without_relay_note} on={!caller.can_go_live()} ontoggle={caller.on(|()| Action::ToggleRelay)} />
            }
        </>
    }
}
