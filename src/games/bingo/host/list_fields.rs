use asobiba_play::bingo::host::{
    Action, ListReview, Pairing, ReadyList, Replaced, SetUp, check_list,
};
use asobiba_rules::bingo::{ListFault, WordList};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::list_remarks::{EntriesTable, ListAlert, ListRemarks};
use super::text::TEXT;
use crate::browser::files::FileFault;
use crate::browser::text::UNICODE;
use crate::games::bingo::reading::{AsSaved, ListPicks};
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::{Alert, BringBack, Choice, FileButton, ReformSome, Select};

const LIMIT_IN_KB: u32 = 400;
const LIMIT_IN_BYTES: u32 = LIMIT_IN_KB * 1000;

/// Why a text didn't replace the list.
enum Unopened {
    File(FileFault),
    List(ListFault),
}

fn within_limit(list: String) -> Result<String, Unopened> {
    let fits = list.len() <= LIMIT_IN_BYTES as usize;
    fits.then_some(list)
        .ok_or(Unopened::File(FileFault::TooBig))
}

/// A file that can't be a list must not replace a good one.
fn list_of_file(read: Result<String, FileFault>) -> Result<String, Unopened> {
    let list = read.map_err(Unopened::File)?;
    check_list(&list, UNICODE).map_err(Unopened::List)?;
    within_limit(list)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub event: Handle<SetUp>,
    pub review: ListReview,
}

/// The list that fills a word card.
#[component]
pub fn ListFields(Props { event, review }: &Props) -> Html {
    let text = use_text(&TEXT);
    let refusal = use_state(|| None);
    let offer = |action: fn(String) -> Action| {
        let (refusal, keep) = (refusal.setter(), event.on(action));
        Callback::from(move |list: Result<String, Unopened>| {
            refusal.set(list.map(|list| keep.emit(list)).err());
        })
    };
    let oninput = offer(Action::SetList).reform(|event: InputEvent| {
        within_limit(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let ready_lists = ReadyList::ALL.map(|ready| (Some(ready), text.ready_list(ready).into()));
    let ready_lists = Vec::from_iter([(None, text.choose.into())].into_iter().chain(ready_lists));
    let pairing = review
        .first_pair
        .as_ref()
        .map_or(Pairing::Plain, |_| event.form.pairing);
    let refused = refusal.as_ref().map(|refusal| match refusal {
        Unopened::File(FileFault::TooBig) => {
            let message = fill(text.too_big, &[&LIMIT_IN_KB, &WordList::MOST_ENTRIES]);
            html! { <Alert code="too-big" {message} /> }
        }
        Unopened::File(FileFault::Unreadable) => {
            html! { <Alert code="file" message={text.unreadable} /> }
        }
        &Unopened::File(FileFault::NotText { line }) => {
            html! { <ListAlert fault={ListFault::NotText { line }} /> }
        }
        Unopened::List(fault) => html! { <ListAlert fault={fault.clone()} /> },
    });

    html! {
        <>
            <textarea rows="6" aria-label={text.list} placeholder={text.list_hint} value={event.form.list.clone()} {oninput} />
            if let Some(options) = review.options.clone() {
                <ListPicks {options} picks={event.form.picks} onpick={event.on(Action::SetPicks)} is_doubtful={review.is_doubtful} {pairing}>
                    if let Some(pair) = &review.first_pair {
                        <Choice<Pairing> label={text.two_columns} hide_label=true options={text.pairings(pair).to_vec()} chosen={pairing} onchoose={event.on(Action::SetPairing)} />
                    }
                </ListPicks>
            } else {
                <AsSaved onpress={event.on(|()| Action::ReadAfresh)} />
            }
            <EntriesTable entries={review.entries.clone()} />
            <div class="list-remarks" aria-live="polite">
                {refused}
                if !event.form.list.trim().is_empty() {
                    <ListRemarks review={review.clone()} />
                }
            </div>
            <Select<Option<ReadyList>>
                label={text.ready_made}
                options={ready_lists}
                chosen={ReadyList::of(&event.form.list)}
                onchoose={event.on(Action::OpenReadyList).reform_some(|ready| ready)}
            />
            <div class="open-list">
                <FileButton label={text.open_file} limit={LIMIT_IN_BYTES} onread={offer(Action::OpenList).reform(list_of_file)} />
                if matches!(event.replaced, Some((Replaced::List, _))) {
                    <BringBack onpress={event.on(|()| Action::BringBack)} />
                }
            </div>
        </>
    }
}
