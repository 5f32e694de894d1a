use asobiba_play::hit_and_blow::{Action, Day, Guessing, Route, RunRecord, Solve};
use yew::prelude::*;

use super::coach::CoachPanel;
use super::example::Example;
use super::frame::ModePage;
use super::guess_pad::GuessPad;
use super::log::{Log, LogLine};
use super::status_line::StatusLine;
use super::text::TEXT;
use crate::browser::{focus, screen};
use crate::i18n::{fill, use_text};
use crate::state::{Handle, read_store};
use crate::ui::{Confirm, EndingPlace, MenuGroup, SHARED_TEXT};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<Guessing>,
    pub route: Route,
    #[prop_or_default]
    pub bad_link: bool,
    /// In place of the usual status line.
    #[prop_or_default]
    pub message: Option<String>,
    /// In place of the usual paragraphs on how to play.
    #[prop_or_default]
    pub rules: Option<Vec<AttrValue>>,
    /// Above the log.
    #[prop_or_default]
    pub head: Html,
    /// Shown once the game is over.
    pub ending: Html,
    /// For the menu.
    #[prop_or_default]
    pub options: Option<Html>,
    /// Beside the game, always in view.
    #[prop_or_default]
    pub children: Html,
}

/// The screen of every mode in which the visitor guesses.
#[component]
pub fn GuessingScreen(props: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED_TEXT));
    // The example is on the page until something has been solved.
    let is_first_visit = *use_state(|| {
        read_store(|store| {
            !(store.has_any::<Solve>() || store.has_any::<Day>() || store.has_any::<RunRecord>())
        })
    });
    let (game, attempt) = (&props.game, &props.game.attempt);
    let rules = props.rules.clone().unwrap_or_else(|| {
        let rules = attempt.rules();
        let aim = fill(text.rules, &[&rules.length(), &rules.lowest_digit()]);
        vec![aim.into(), text.hits_and_blows.into()]
    });
    let turns = attempt.series().log().iter().copied().enumerate().rev();
    // The latest line is at the top.
    use_effect_with(attempt.guesses().len(), |_| screen::scroll_to_top());
    let pad = html! {
        <>
            <StatusLine game={game.clone()} message={props.message.clone()} bad_link={props.bad_link} />
            if !game.is_closed() {
                <GuessPad
                    rules={attempt.rules()}
                    notes={attempt.notes}
                    is_next_step={!attempt.is_over()}
                    onenter={game.on(Action::Guess)}
                    onnote={game.on(Action::Note)}
                    onreset={game.can_reset().then(|| game.on(|()| Action::Reset))}
                    coached={game.clone()}
                    tried={Vec::from_iter(attempt.clues().iter().map(|turn| turn.guess))}
                />
            }
        </>
    };
    let play_area = html! {
        <>
            {props.head.clone()}
            <EndingPlace>if attempt.is_over() { {props.ending.clone()} }</EndingPlace>
            if !is_first_visit || !attempt.guesses().is_empty() {
                <Log rules={attempt.rules()} placeholder={text.log_empty}>
                    {for turns.map(|(index, turn)| html_nested! { <LogLine key={index} {index} {turn} /> })}
                </Log>
            }
            if is_first_visit && !attempt.is_over() && attempt.guesses().len() < 3 { <Example /> }
        </>
    };
    let give_up = game.on(|()| {
        // The button goes when the game ends, and the secret is shown at the top.
        focus::page_heading();
        Action::GiveUp
    });

    let menu = html! {
        if props.options.is_some() || !attempt.is_over() {
            <MenuGroup heading={shared.this_game}>
                {props.options.clone()}
                if !attempt.is_over() {
                    <Confirm label={text.give_up} question={text.give_up_question} agree={text.show_secret} onconfirm={give_up} />
                }
            </MenuGroup>
        }
    };
    html! {
        <ModePage route={props.route.clone()} {menu} {rules} {pad} {play_area}>
            {props.children.clone()}
            <CoachPanel game={game.clone()} />
        </ModePage>
    }
}
