//! The choices of a game with a friend: the side, the names, and the way out.

use super::text::TEXT;
use crate::browser::location;
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::{Choice, Confirm, Share, SheetButton, TextField};
use crate::versus::VERSUS_TEXT;
use crate::versus::controls::Resign;
use asobiba_play::friend::{Action, FriendGame, LONGEST_NAME, Names};
use asobiba_play::route::HOME;
use asobiba_play::versus::{self, Portable, Side};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct OpeningProps<G: Portable> {
    pub game: Handle<FriendGame<G>>,
    pub sides: [&'static str; 2],
    /// The game's, for the message.
    pub title: &'static str,
}

/// What can be done before the first move.
#[component]
pub fn Opening<G: Portable>(OpeningProps { game, sides, title }: &OpeningProps<G>) -> Html {
    let (text, versus_text) = (use_text(&TEXT), use_text(&VERSUS_TEXT));
    let turns = game.turns();
    html! {
        <>
            if game.can_choose_side() {
                <Choice<Side>
                    label={versus_text.your_side}
                    options={Side::BOTH.map(|side| (side, sides[side as usize].into())).to_vec()}
                    chosen={game.side}
                    onchoose={game.on(Action::ChooseSide)}
                />
            }
            if let Some(link) = game.early_invitation() {
                <Share
                    label={text.invite_first}
                    by_sheet=true
                    content={format!("{}\n{}", fill(text.early_message, &[title]), location::full_link(&link))}
                    onshared={game.on(move |()| Action::Sent(turns.clone()))}
                />
            }
            if game.can_choose_side() { <p class="note">{text.how_it_works}</p> }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct NamesProps {
    /// Gives them as they are now.
    pub names: Callback<(), Names>,
    pub onrename: Callback<Names>,
    #[prop_or(true)]
    pub with_friends: bool,
}

#[component]
pub fn NameFields(
    NamesProps {
        names,
        onrename,
        with_friends,
    }: &NamesProps,
) -> Html {
    let text = use_text(&TEXT);
    let field = |label: &'static str, name: fn(&mut Names) -> &mut String| {
        let latest = names.clone();
        let onedit = onrename.reform(move |typed| {
            let mut names = latest.emit(());
            *name(&mut names) = typed;
            names
        });
        html! { <TextField {label} longest={LONGEST_NAME} value={name(&mut names.emit(())).clone()} {onedit} /> }
    };
    html! {
        <>
            {field(text.own_name, |names| &mut names.own)}
            if *with_friends { {field(text.friends_name, |names| &mut names.friend)} }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props<G: Portable> {
    pub game: Handle<FriendGame<G>>,
}

#[component]
pub fn FriendOptions<G: Portable>(Props { game }: &Props<G>) -> Html {
    let (text, latest) = (use_text(&TEXT), game.clone());
    let loses_secret = game.has_secret() && !game.game().is_over();
    html! {
        <>
            for side in game.game().may_resign() {
                <Resign onresign={game.on(move |()| Action::Play(versus::Action::Resign(side)))} />
            }
            <SheetButton label={text.names}>
                <NameFields names={move |()| latest.latest().names.clone()} onrename={game.on(Action::Rename)} />
            </SheetButton>
            <Confirm
                label={text.delete_game}
                question={if loses_secret { text.delete_secret_question } else { text.delete_question }}
                agree={text.delete}
                onconfirm={game.on(|()| Action::Delete(HOME.into()))}
            />
        </>
    }
}
