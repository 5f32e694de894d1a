use asobiba_play::bingo::event::{self, Event};
use asobiba_play::bingo::{Route, Step};
use asobiba_play::saves::Dated;
use yew::prelude::*;

use super::page::start_another;
use super::text::TEXT;
use crate::browser::location;
use crate::games::bingo::frame::frame;
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::state::{change_saves, use_records};
use crate::ui::{BackupOffer, Button, Confirm, Page};

#[component]
pub fn EventsPage() -> Html {
    let (text, shared, events) = (use_text(&TEXT), use_text(&SHARED), use_records::<Event>());
    let row = |(name, Dated { data: event, .. }): &(String, Dated<Event>)| {
        let title = Some(event.form.title())
            .filter(|title| !title.is_empty())
            .unwrap_or(event.form.code.clone());
        let calls: usize = event.sets.iter().map(|set| set.rounds.all_calls()).sum();
        let (opened, deleted) = (name.clone(), name.clone());
        let open = move |()| {
            change_saves(|store, world| event::take_up(&opened, store, world));
            location::go_to(&Route::Host {
                event: Some(opened.clone()),
                step: Step::Preview,
            });
        };
        html! {
            <li key={name.as_str()} data-testid="event">
                <b>{&title}</b>
                <p class="note">{fill(text.summary, &[&text.contents_name(event.form.contents), &event.form.cards, &calls])}</p>
                <div class="controls">
                    <Button label={text.open_event} once=true onpress={open} />
                    <Confirm
                        label={text.delete_event}
                        question={fill(text.delete_question, &[&title])}
                        agree={text.delete_agree}
                        onconfirm={move |()| change_saves(|store, _| event::delete(&deleted, store))}
                    />
                </div>
            </li>
        }
    };

    html! {
        <Page frame={frame("bingo-host", &Route::HOST, shared).headed(shared.events)}>
            <div class="stack form">
                <p>{text.events_lead}</p>
                <Button label={text.new_event} primary=true once=true onpress={start_another} />
                <ul class="stack earlier-sets">{for event::latest_first(&events).into_iter().map(row)}</ul>
                <BackupOffer />
            </div>
        </Page>
    }
}
