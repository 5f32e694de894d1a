use asobiba_play::live::{Action, Offer, Reach, Reaction};
use asobiba_play::versus::Portable;
use yew::prelude::*;

use super::LiveProps;
use super::text::TEXT;
use crate::i18n::use_text;
use crate::ui::{Button, Drawing, Sheet};
use crate::versus::controls::Resign;

/// Its buttons keep their places, whatever can be done.
#[component]
pub(super) fn Toolbar<G: Portable>(LiveProps { game, .. }: &LiveProps<G>) -> Html {
    let (text, open) = (use_text(&TEXT), use_state(|| false));
    if game.is_watching() {
        return html! { <p class="watching">{text.watching}</p> };
    }
    let show = open.setter();
    let offer = |offer, label: &'static str, icon: Drawing| {
        html! { <Button {label} {icon} idle={!game.may_offer(offer)} onpress={game.on(move |()| Action::Offer(offer))} /> }
    };
    html! {
        <>
            {offer(Offer::TakeBack, text.take_back, Drawing::UNDO)}
            {offer(Offer::Draw, text.offer_draw, Drawing::LEVEL)}
            <Resign icon={Drawing::FLAG} idle={!game.may_resign()} onresign={game.on(|()| Action::Resign)} />
            <Button label={text.react} icon={Drawing::SMILE} idle={game.reach() != Reach::Reached} opens_sheet=true onpress={move |()| show.set(true)} />
            <Sheet title={text.react} is_menu=true {open}>
                <div class="reactions">
                    for reaction in Reaction::ALL {
                        <Button label={text.reaction(reaction)} onpress={game.on(move |()| Action::React(reaction))} />
                    }
                </div>
            </Sheet>
        </>
    }
}
