//! Which player the visitor is, in the games that they bring.

use asobiba_play::othello::Mine;
use asobiba_play::othello::my_games::{Action, Me, Question};
use asobiba_play::text::listed;
use yew::prelude::*;

use super::text::TEXT;
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::ui::{Button, Confirm};

#[derive(PartialEq, Properties)]
pub struct AskProps {
    pub question: Question,
    pub onanswer: Callback<Action>,
}

#[component]
pub fn WhoAreYou(AskProps { question, onanswer }: &AskProps) -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let answer = |label: &str, action: Action| html! { <Button label={label.to_owned()} once=true onpress={onanswer.reform(move |()| action.clone())} /> };
    let (heading, answers): (_, Html) = match question {
        Question::Name(names) => {
            let named = names
                .iter()
                .map(|name| answer(name, Action::Name(Some(name.clone()))));
            (
                text.which_name,
                named
                    .chain([answer(text.none_of_them, Action::Name(None))])
                    .collect(),
            )
        }
        Question::Colour => {
            let label = |mine: Mine| {
                mine.colour()
                    .map_or(text.it_varies, |side| game_text.side(side))
            };
            (
                text.which_colour,
                Mine::ALL
                    .into_iter()
                    .map(|mine| answer(label(mine), Action::Colour(mine)))
                    .collect(),
            )
        }
    };

    html! {
        <div class="who stack" role="group" aria-label={heading} data-testid="who">
            <h2>{heading}</h2>
            <div class="controls">{answers}</div>
            <p class="note">{text.asked_once}</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct KnownProps {
    pub me: Me,
    pub onforget: Callback<()>,
}

/// For the menu.
#[component]
pub fn KnownAs(KnownProps { me, onforget }: &KnownProps) -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));

    html! {
        <>
            <Confirm label={text.ask_again} question={text.ask_again_question} agree={text.ask_again} onconfirm={onforget} />
            if !me.names.is_empty() { <p class="note">{fill(text.known_as, &[&listed(&me.names, ", ")])}</p> }
            if let Some(side) = me.colour.and_then(Mine::colour) { <p class="note">{fill(text.known_by_colour, &[&game_text.side(side)])}</p> }
        </>
    }
}
