//! The steps for the title and the headcount, and for how the cards are handed out.

use asobiba_play::bingo::Kind;
use asobiba_play::bingo::host::{Action, Handout, LONGEST_TITLE};
use asobiba_rules::bingo::MOST_CARDS;
use yew::prelude::*;

use super::StepProps;
use super::text::TEXT;
use crate::browser::socket;
use crate::games::bingo::card_choice::CardChoice;
use crate::games::bingo::phones::{AddressField, PHONES_TEXT};
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::ui::Icon;
use crate::ui::{Alert, Drawing, TextField};

const HANDOUTS: [(Handout, Drawing); 3] = [
    (
        Handout::Paper,
        Drawing("M5 2h10l4 4v16H5zm3 8h8v8H8zm4 0v8m-4-4h8"),
    ),
    (Handout::Phones, Drawing("M7 2h10v20H7zm4 17h2")),
    (
        Handout::Both,
        Drawing("M13 18H2V3h12v4m0 0h8v15h-8zm3 12h2M5 8h5m-5 4h5"),
    ),
];

#[component]
pub fn TitleStep(StepProps { event, draft }: &StepProps) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));

    html! {
        <div class="stack labelled">
            <TextField label={text.title} longest={LONGEST_TITLE} value={event.form.title.clone()} onedit={event.on(Action::SetTitle)} />
            <TextField label={text.cards} inputmode="numeric" value={event.form.cards.clone()} onedit={event.on(Action::SetCards)} />
            if draft.cards.is_none() {
                <Alert code="cards" message={fill(shared.bad_count, &[&MOST_CARDS])} />
            } else {
                <p class="note">{text.about_cards}</p>
            }
        </div>
    }
}

#[component]
pub fn HandoutStep(StepProps { event, draft }: &StepProps) -> Html {
    let (text, phones, form) = (use_text(&TEXT), use_text(&PHONES_TEXT), &event.form);
    let (cards, is_live) = (
        draft.cards.unwrap_or(MOST_CARDS),
        socket::has_relay() && !event.calling.without_relay,
    );
    let on_paper = form.read_on_paper(cards);
    // With all on paper, any of them may be a phone instead.
    let on_phones = Some(cards - on_paper.unwrap_or(0))
        .filter(|&phones| phones > 0)
        .unwrap_or(cards);
    let about = match &draft.kind {
        _ if form.handout == Handout::Paper => text.about_paper.into(),
        _ if is_live => phones.by_room.into(),
        Ok(Kind::Pictures(_)) => phones.paper_only.into(),
        kind => kind
            .iter()
            .map(|kind| phones.scanning(kind.deck(), on_phones))
            .collect::<String>(),
    };

    html! {
        <>
            <CardChoice
                label={text.handout}
                options={Vec::from(HANDOUTS.map(|(handout, drawing)| ([text.paper, text.phones, text.both][handout as usize].into(), html! { <Icon {drawing} /> })))}
                chosen={form.handout as usize}
                onchoose={event.on(|place: usize| Action::SetHandout(HANDOUTS[place].0))}
            />
            if form.handout == Handout::Both {
                <TextField label={fill(text.on_paper, &[&cards])} inputmode="numeric" value={form.on_paper.clone()} onedit={event.on(Action::SetOnPaper)} />
                if on_paper.is_none() {
                    <Alert code="on-paper" message={fill(text.bad_on_paper, &[&cards])} />
                }
            }
            <p class="note">{about}</p>
            if event.has_phones() {
                <AddressField typed={form.address.clone()} onedit={event.on(Action::SetAddress)} />
            }
        </>
    }
}
