use std::rc::Rc;

use asobiba_play::othello::import::{Action, Destination, Import, LIMIT};
use web_sys::{File, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::outcome::Outcome;
use super::text::TEXT;
use crate::browser::files::{self, FileFault};
use crate::browser::{clipboard, focus};
use crate::games::othello::discs::focus_board;
use crate::i18n::use_text;
use crate::state::{WorkStatus, use_model};
use crate::ui::{Alert, Button, Drawing, FileButton, IconButton, SHARED_TEXT, WorkNotice};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub destination: Destination,
    /// A file that is dropped on the page opens it too. It closes once a game is on the board, with nothing more to say.
    pub open: UseStateHandle<bool>,
}

#[component]
pub fn ImportPanel(
    &Props {
        destination,
        ref open,
    }: &Props,
) -> Html {
    let (text, shared, text_box) = (use_text(&TEXT), use_text(&SHARED_TEXT), use_node_ref());
    let (import, file_fault) = (
        use_model("", |_| Import::new(destination)),
        use_state(|| None::<FileFault>),
    );
    let read = import.on({
        let file_fault = file_fault.setter();
        move |source: Result<String, FileFault>| {
            file_fault.set(source.as_ref().err().copied());
            Action::Read(source.ok().map(Rc::from))
        }
    });
    use_memo((), |()| {
        let (open, read) = (open.setter(), read.clone());
        files::take_drops(Callback::from(move |dropped: Vec<File>| {
            let read = read.clone();
            open.set(true);
            spawn_local(async move { read.emit(files::read(&dropped[0], LIMIT).await) });
        }))
    });
    use_effect_with((text_box.clone(), **open), |(text_box, _)| {
        focus::on(text_box.cast())
    });
    let close = Callback::from({
        let open = open.setter();
        move |()| {
            open.set(false);
            focus_board();
        }
    });
    let is_finished = destination != Destination::MyGames && import.illegal_move().is_none();
    use_effect_with(import.taken.0, {
        let close = close.clone();
        move |&taken| {
            if taken > 0 && is_finished {
                close.emit(());
            }
        }
    });

    let load = read.reform({
        let text_box = text_box.clone();
        move |()| {
            let typed = text_box
                .cast()
                .as_ref()
                .map(HtmlTextAreaElement::value)
                .unwrap_or_default();
            if typed.len() > LIMIT as usize {
                Err(FileFault::TooBig)
            } else {
                Ok(typed)
            }
        }
    });
    let (has_text, is_refused) = (use_state_eq(|| false), use_state_eq(|| false));
    let paste = {
        let (text_box, load, is_refused) = (text_box.clone(), load.clone(), is_refused.setter());
        move |()| {
            let (text_box, load, is_refused) = (text_box.clone(), load.clone(), is_refused.clone());
            spawn_local(async move {
                let pasted = clipboard::read()
                    .await
                    .zip(text_box.cast::<HtmlTextAreaElement>());
                is_refused.set(pasted.is_none());
                match pasted {
                    Some((pasted, text_box)) => {
                        text_box.set_value(&pasted);
                        load.emit(());
                    }
                    None => focus::on(text_box.cast()),
                }
            });
        }
    };
    let oninput = {
        let has_text = has_text.setter();
        move |event: InputEvent| {
            has_text.set(
                !event
                    .target_unchecked_into::<HtmlTextAreaElement>()
                    .value()
                    .is_empty(),
            )
        }
    };
    let (is_next_step, can_paste) = (import.taken.0 == 0, destination == Destination::MyGames);

    html! {
        if **open {
            <section class="import stack" aria-label={text.import}>
                <textarea ref={text_box} rows="3" aria-label={text.game_record} placeholder={text.import_help} spellcheck="false" {oninput} />
                <div class="controls">
                    if can_paste { <Button label={text.paste} primary={is_next_step && !*has_text} once=true onpress={paste} /> }
                    <Button label={text.load} primary={is_next_step && (*has_text || !can_paste)} once=true onpress={load} />
                    <FileButton label={text.choose_file} limit={LIMIT} onread={read} />
                    <IconButton label={shared.close} drawing={Drawing::CROSS} onpress={close} />
                </div>
                if *is_refused && !*has_text { <Alert code="clipboard" message={text.nothing_pasted} /> }
                if import.work() == Some(WorkStatus::Working) { <progress aria-label={text.reading} /> }
                <WorkNotice status={import.work()} onretry={import.retry()} />
                <Outcome import={import.clone()} file_fault={*file_fault} />
            </section>
        }
    }
}
