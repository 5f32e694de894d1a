//! The screen of every mode in which the visitor guesses.

use asobiba_rules::hit_and_blow::{Code, Secrets};
use yew::prelude::*;

use super::coach::{self, use_hint};
use super::entry::{Entry, use_entry};
use super::keypad::keypad;
use super::log::log;
use super::messages::{message, problem};
use super::model::{Action, Table};
use super::modes::{CLASSIC, mode_page};
use super::text::TEXT;
use crate::browser::entropy::Entropy;
use crate::browser::{clock, focus};
use crate::i18n::{fill, use_text};
use crate::saves::Handle;
use crate::ui::{Confirm, Disclosure, Icon, icon};

const PENCIL: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zm10-14 4 4");

/// What a mode adds to the screen.
#[derive(Default)]
pub struct Screen {
    pub mode: &'static str,
    /// In place of the usual status line.
    pub message: Option<String>,
    /// In place of the usual rules.
    pub rules_text: Option<&'static str>,
    pub bad_link: bool,
    /// Called before each guess is played.
    pub onguess: Callback<()>,
    pub onreset: Option<Callback<()>>,
    /// Above the status line.
    pub head: Html,
    /// In place of the keypad, once there is nothing more to guess.
    pub ending: Html,
    /// Under More.
    pub options: Option<Html>,
    /// Beside the game, always in view.
    pub side: Html,
}

/// A hook rather than a component, which would weigh more in the page.
#[hook]
pub fn use_screen(table: &Handle<Table>, screen: Screen) -> Html {
    let (text, coach_text) = (use_text(&TEXT), use_text(&coach::TEXT));
    let (input, noting) = (use_node_ref(), use_state(|| false));
    let send = table.dispatcher();
    let (rules, series) = (table.rules(), table.session.state());
    let endless = screen.mode == CLASSIC;
    let closed = table.is_over() && !endless;

    let onguess = screen.onguess;
    let onenter = send.reform(move |guess: Code| {
        onguess.emit(());
        Action::Guess {
            guess,
            now: clock::now(),
            next: endless.then(|| Secrets::deal(rules, 1, &mut Entropy)),
        }
    });
    let (set_noting, noting) = (noting.setter(), *noting && !closed);
    let onnote = noting.then(|| send.reform(Action::Note));
    let entry = use_entry(Entry {
        rules,
        outcome: if series.just_solved() && !table.gave_up {
            "solved"
        } else {
            "playing"
        },
        message: screen
            .message
            .unwrap_or_else(|| message(table, endless, text)),
        problem: problem(table, screen.bad_link, text),
        labels: [text.guess, text.input],
        input: input.clone(),
        onenter,
        onreset: screen.onreset,
    });
    let hint = use_hint(table, closed, noting.then_some(text.notes_help));
    let stage = html! {
        <>
            {screen.head}
            {entry}
            if closed {
                <div class="controls ending">{screen.ending}</div>
            } else {
                {keypad(rules, table.notes, &input, onnote.as_ref(), text)}
            }
            <div class="aids">
                {hint}
                <button
                    class="icon-button"
                    aria-label={text.notes}
                    title={text.notes}
                    aria-pressed={if noting { "true" } else { "false" }}
                    hidden={closed}
                    onclick={move |_| set_noting.set(!*set_noting)}
                >
                    {icon(PENCIL)}
                </button>
            </div>
            {log(series.log(), text.log_empty, &|_| Html::default(), text)}
        </>
    };
    let give_up = send.reform(move |()| {
        // The button goes when the game ends, and would take the focus with it.
        focus::page_heading();
        Action::GiveUp(clock::now())
    });
    let side = html! {
        <>
            {coach::panel(table, coach_text)}
            {screen.side}
            if screen.options.is_some() || !table.is_over() {
                <Disclosure label={text.more}>
                    {screen.options}
                    if !table.is_over() {
                        <Confirm
                            label={text.give_up}
                            question={text.give_up_question}
                            agree={text.show_secret}
                            onconfirm={give_up}
                        />
                    }
                </Disclosure>
            }
        </>
    };
    let rules_text = screen.rules_text.unwrap_or(text.rules);

    mode_page(
        screen.mode,
        fill(rules_text, &[&rules.length(), &rules.lowest_digit()]),
        stage,
        side,
        text,
    )
}
