use std::rc::Rc;

use asobiba_protocol::othello_records::Entry;
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::game_list::GameList;
use super::reading::{LIMIT, Reading, Source};
use super::text::TEXT;
use crate::browser::worker::Worker;
use crate::browser::{self, files};
use crate::games::othello::board::focus_board;
use crate::games::othello::kept::{self, fresh_id};
use crate::games::othello::modes::ANALYSE;
use crate::games::othello::parts::notice;
use crate::games::othello::table::Table;
use crate::i18n::use_text;
use crate::saves::Handle;
use crate::ui::markup::{controls, note, tag, worded};
use crate::ui::{Button, FileButton, Stage, alert};

/// A file may be dropped anywhere on the page; `panel` opens to show what came of it.
fn take_drop(event: &DragEvent, panel: &NodeRef, read: &Callback<Source>) -> Option<()> {
    let carried = event
        .data_transfer()
        .filter(|carried| carried.types().includes(&"Files".into(), 0))?;
    event.prevent_default();
    let file = carried
        .files()?
        .get(0)
        .filter(|_| event.type_() == "drop")?;
    let panel = panel.cast::<Element>()?;
    panel.set_attribute("open", "").ok();
    panel.scroll_into_view();
    files::read(&file, LIMIT, read.clone());
    Some(())
}

fn listen_for_drops((panel, read): &(NodeRef, Callback<Source>)) -> impl FnOnce() + use<> {
    let listeners = ["dragover", "drop"].map(|kind| {
        let (panel, read) = (panel.clone(), read.clone());
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&browser::document(), kind, options, move |event| {
            take_drop(event.unchecked_ref(), &panel, &read);
        })
    });
    move || drop(listeners)
}

fn open(table: &Handle<Table>, mode: &str, entry: Entry) {
    if let Ok(session) = entry.session.parse() {
        let mut game = table.brought_in(fresh_id(), session, entry.tags);
        game.analysing = mode == ANALYSE && table.analysing;
        kept::replace(table, mode, game);
        focus_board();
    }
}

#[hook]
pub fn use_import(table: &Handle<Table>, mode: &'static str) -> Html {
    let text = use_text(&TEXT);
    let panel = use_node_ref();
    let text_box = use_node_ref();
    let state = use_mut_ref(Reading::idle);
    let redraw = use_force_update();
    let read = use_memo((), |()| {
        let (state, worker) = (Rc::clone(&state), Worker::default());
        Callback::from(move |source| Reading::start(&state, &worker, source, redraw.clone()))
    });
    use_effect_with((panel.clone(), Callback::clone(&read)), listen_for_drops);

    let table = table.clone();
    let onchoose = Callback::from(move |entry| open(&table, mode, entry));
    let (finished, open_only) = (Rc::clone(&state), onchoose.clone());
    use_effect(move || {
        let only = finished.borrow_mut().take_only_game();
        only.into_iter().for_each(|entry| open_only.emit(entry));
    });

    let (typed, failed) = (text_box.clone(), Rc::clone(&state));
    let load = read.reform(move |()| {
        Ok(typed
            .cast()
            .as_ref()
            .map(HtmlTextAreaElement::value)
            .unwrap_or_default())
    });
    let retry = read.reform(move |()| Ok(failed.borrow().source.clone()));
    let reading = state.borrow();
    let is_list = reading.stage == Stage::Done && reading.seen > 1 && !reading.games.is_empty();
    let parts = [
        note(text.import_help),
        html! { <textarea ref={text_box} rows="3" aria-label={text.game_record} spellcheck="false" /> },
        controls(&[
            html! { <Button label={text.load} primary=true onpress={load} /> },
            html! { <FileButton label={text.choose_file} limit={LIMIT} onread={&*read} /> },
        ]),
        html! { if reading.stage == Stage::Working { <progress aria-label={text.reading} /> } },
        notice(reading.stage, retry),
        reading
            .problem(text)
            .map(|(code, message)| alert(code, &message))
            .unwrap_or_default(),
        html! { if is_list { <GameList games={Rc::clone(&reading.games)} {onchoose} /> } },
    ];
    html! { <details ref={panel}>{worded("summary", "", text.import)}{tag("div", "stack", &parts)}</details> }
}
