use asobiba_play::Finish;
use asobiba_play::live::{Action, LiveGame};
use asobiba_play::versus::Portable;
use yew::prelude::*;

use super::notices::ByLink;
use super::status::use_words;
use super::text::TEXT;
use crate::i18n::use_text;
use crate::state::Handle;
use crate::ui::{Button, Drawing, Ending};

#[derive(PartialEq, Properties)]
pub struct Props<G: Portable> {
    pub game: Handle<LiveGame<G>>,
    /// The game's, for a message to the friend.
    pub title: &'static str,
    /// As a player would be told. So are the notes.
    pub headline: Option<AttrValue>,
    pub notes: Vec<String>,
    /// More steps to take.
    pub children: Html,
}

/// There is none while the game goes on.
#[component]
pub fn LiveEnding<G: Portable>(
    Props {
        game,
        title,
        headline,
        notes,
        children,
    }: &Props<G>,
) -> Html {
    let (text, words) = (use_text(&TEXT), use_words(game));
    let Some(finish) = game.finish() else {
        return Html::default();
    };
    if finish == Finish::Over {
        return html! { <Ending {finish} has_winner={game.winner().is_some()} headline={words.result()} notes={Vec::from_iter(words.stop().into_iter().chain(words.score()))} /> };
    }
    let has_asked = game.wants_rematch(game.side());
    let rematch = match (has_asked, game.wants_rematch(game.side().other())) {
        (true, _) => Some(words.about_friend(text.rematch_asked)),
        (_, true) => Some(words.about_friend(text.wants_rematch)),
        _ => None,
    };
    html! {
        <Ending
            {finish}
            headline={headline.clone()}
            notes={Vec::from_iter(rematch.or(words.stop()).into_iter().chain(notes.iter().cloned()).chain(words.score()))}
            celebrate={game.has_just_won() && finish == Finish::Won}
            next={html! { <Button label={text.rematch} icon={Drawing::RESET} primary=true idle={has_asked} onpress={game.on(|()| Action::Rematch)} /> }}
        >
            {children.clone()}
            <ByLink<G> game={game.clone()} title={*title} />
        </Ending>
    }
}
