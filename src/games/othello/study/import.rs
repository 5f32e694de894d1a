use std::rc::Rc;

use asobiba_protocol::othello_records::Entry;
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::game_list::GameList;
use super::reading::{LIMIT, Reading};
use super::text::TEXT;
use crate::browser;
use crate::browser::files::{self, FileFault};
use crate::browser::worker::Worker;
use crate::games::othello::board::focus_board;
use crate::games::othello::kept::{self, fresh_id};
use crate::games::othello::model::Table;
use crate::i18n::use_text;
use crate::saves::Handle;
use crate::ui::{Button, FileButton, JobNotice, Stage, alert};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Handle<Table>,
    pub keep_analysing: bool,
}

/// A file may be dropped anywhere on the page; `panel` opens to show what came of it.
fn accept_drops(panel: &NodeRef, read: &Callback<Result<String, FileFault>>) -> [EventListener; 2] {
    ["dragover", "drop"].map(|kind| {
        let (panel, read, options) = (
            panel.clone(),
            read.clone(),
            EventListenerOptions::enable_prevent_default(),
        );
        EventListener::new_with_options(&browser::document(), kind, options, move |event| {
            let carried = event.unchecked_ref::<DragEvent>().data_transfer();
            let Some(carried) =
                carried.filter(|carried| carried.types().includes(&"Files".into(), 0))
            else {
                return;
            };
            event.prevent_default();
            if let (Some(file), Some(panel), "drop") = (
                carried.files().and_then(|all| all.get(0)),
                panel.cast::<Element>(),
                kind,
            ) {
                panel.set_attribute("open", "").ok();
                panel.scroll_into_view();
                files::read(&file, LIMIT, read.clone());
            }
        })
    })
}

#[component]
pub fn Import(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let (panel, text_box) = (use_node_ref(), use_node_ref());
    let (state, worker, redraw) = (
        use_mut_ref(Reading::idle),
        use_memo((), |()| Worker::default()),
        use_force_update(),
    );
    let read = {
        let (state, changed): (_, Rc<dyn Fn()>) =
            (Rc::clone(&state), Rc::new(move || redraw.force_update()));
        Callback::from(move |source| Reading::start(&state, &worker, source, Rc::clone(&changed)))
    };
    {
        let (panel, read) = (panel.clone(), read.clone());
        use_effect_with((), move |()| {
            let listeners = accept_drops(&panel, &read);
            move || drop(listeners)
        });
    }

    let (table, keep_analysing) = (props.table.clone(), props.keep_analysing);
    let open = Callback::from(move |entry: Entry| {
        if let Ok(session) = entry.session.parse() {
            let analysing = keep_analysing && table.analysing;
            kept::replace(
                &table,
                Table {
                    analysing,
                    ..table.brought_in(fresh_id(), session, entry.tags)
                },
            );
            focus_board();
        }
    });
    {
        let (state, open) = (Rc::clone(&state), open.clone());
        use_effect(move || {
            let only = state.borrow_mut().take_only_game();
            only.into_iter().for_each(|entry| open.emit(entry));
        });
    }

    let load = {
        let text_box = text_box.clone();
        read.reform(move |()| {
            Ok(text_box
                .cast::<HtmlTextAreaElement>()
                .map(|typed| typed.value())
                .unwrap_or_default())
        })
    };
    let retry = {
        let state = Rc::clone(&state);
        read.reform(move |()| Ok(state.borrow().source.clone()))
    };
    let reading = state.borrow();
    let is_list = reading.stage == Stage::Done && reading.seen > 1 && !reading.games.is_empty();

    html! {
        <details ref={panel}>
            <summary>{text.import}</summary>
            <div class="stack">
                <p class="note">{text.import_help}</p>
                <textarea ref={text_box} rows="3" aria-label={text.game_record} placeholder="f5d6c3…" spellcheck="false" />
                <div class="controls">
                    <Button label={text.load} primary=true onpress={load} />
                    <FileButton label={text.choose_file} limit={LIMIT} onread={read} />
                </div>
                if reading.stage == Stage::Working { <progress aria-label={text.reading} /> }
                <JobNotice stage={reading.stage} {retry} />
                {reading.problem(text).map(|(code, message)| alert(code, &message))}
                if is_list { <GameList games={Rc::clone(&reading.games)} onchoose={open} /> }
            </div>
        </details>
    }
}
