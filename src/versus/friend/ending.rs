use asobiba_play::Finish;
use asobiba_play::friend::{FriendGame, News};
use asobiba_play::summary::Waiting;
use asobiba_play::versus::Portable;
use yew::prelude::*;

use super::page::status;
use super::text::TEXT;
use crate::i18n::use_text;
use crate::state::Handle;
use crate::ui::{Drawing, Ending, LinkButton};
use crate::versus::VERSUS_TEXT;

#[derive(PartialEq, Properties)]
pub struct Props<G: Portable> {
    pub game: Handle<FriendGame<G>>,
    #[prop_or_default]
    pub headline: Option<AttrValue>,
    #[prop_or_default]
    pub notes: Vec<String>,
    /// More steps to take.
    #[prop_or_default]
    pub children: Html,
}

/// There is none while the game goes on.
#[component]
pub fn FriendEnding<G: Portable>(
    Props {
        game,
        headline,
        notes,
        children,
    }: &Props<G>,
) -> Html {
    let (text, versus_text) = (use_text(&TEXT), use_text(&VERSUS_TEXT));
    let Some(finish) = game.finish() else {
        return Html::default();
    };
    let is_unsent = game.waiting() == Waiting::Sending;
    let came_by_link = game.news == Some(News::Taken) && game.actions() == 0;
    let reason = if game.has_secret() && !game.can_undo() {
        text.secret_unsent
    } else {
        text.ending_unsent
    };
    let how = status(game, text)
        .map(|template| versus_text.about(&game.names.tidy().friend, template, &[]));
    html! {
        <Ending
            {finish}
            headline={headline.clone()}
            notes={Vec::from_iter(how.into_iter().chain(notes.iter().cloned()).chain(is_unsent.then(|| reason.into())))}
            celebrate={game.has_just_won() || (came_by_link && finish == Finish::Won)}
            next={html! { <LinkButton label={text.rematch} icon={Drawing::RESET} primary={!is_unsent} href={game.rematch_link()} /> }}
        >
            {children.clone()}
        </Ending>
    }
}
