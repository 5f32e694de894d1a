//! The sets whose cards may be in guests' hands.

use asobiba_play::bingo::host::{Action, HostSettings};
use asobiba_play::bingo::{Kind, Room, Route, Set};
use yew::prelude::*;

use super::list_remarks::extent;
use super::text::TEXT;
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::{Confirm, Disclosure};

#[derive(PartialEq, Properties)]
pub struct WarningProps {
    pub earlier: Room,
    pub now: Set,
}

#[component]
pub fn OtherCardsWarning(WarningProps { earlier, now }: &WarningProps) -> Html {
    let text = use_text(&TEXT);
    let name = earlier.set.name();

    html! {
        <p class="warning">
            {fill(text.other_cards, &[&name, &now.name()])}{" "}
            <a href={Route::Caller(earlier.clone()).to_string()}>{fill(text.call_set, &[&name])}</a>
        </p>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rooms: Vec<Room>,
    pub settings: Handle<HostSettings>,
}

#[component]
pub fn EarlierSets(Props { rooms, settings }: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));
    let row = |room: &Room| {
        let set = room.set.clone();
        html! {
            <li key={set.id()}>
                <b>{fill(shared.set_of, &[&set.name(), &room.cards])}</b>
                if let Kind::Words(words) = &set.kind { <p class="note">{extent(words, text)}</p> }
                <div class="controls">
                    <a class="button" href={Route::Print(room.clone()).to_string()}>{text.print_again}</a>
                    <a class="button" href={Route::Caller(room.clone()).to_string()}>{text.call_again}</a>
                    <Confirm
                        label={text.forget}
                        question={fill(text.forget_question, &[&set.name()])}
                        agree={text.forget_agree}
                        onconfirm={settings.on(move |()| Action::ForgetSet(set.clone()))}
                    />
                </div>
            </li>
        }
    };

    html! {
        if !rooms.is_empty() {
            <Disclosure label={text.earlier_sets}>
                <ul class="stack earlier-sets">{for rooms.iter().map(row)}</ul>
            </Disclosure>
        }
    }
}
