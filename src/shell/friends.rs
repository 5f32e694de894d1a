//! The lists of games with friends.

use std::cmp::Reverse;
use std::rc::Rc;

use asobiba_play::Finish;
use asobiba_play::route::Address;
use asobiba_play::summary::{Summary, Waiting, WithFriend};
use asobiba_play::text::narrow;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::{clock, location};
use crate::games::GAMES;
use crate::i18n::{fill, use_language, use_text};
use crate::ui::{Alert, Button, Disclosure, Results, SHARED_TEXT, on_enter};

/// Each with its game's place in the list. Those that wait for the visitor come first.
fn games_where(
    summaries: &[Summary],
    is_wanted: fn(&WithFriend) -> bool,
) -> Vec<(usize, WithFriend)> {
    let all = summaries.iter().enumerate().flat_map(|(place, summary)| {
        summary
            .with_friends
            .iter()
            .map(move |game| (place, game.clone()))
    });
    let mut games = Vec::from_iter(all.filter(|(_, game)| is_wanted(game)));
    games.sort_by_key(|(_, game)| (game.waiting, Reverse(game.saved_at)));
    games
}

/// A game that is over stops waiting for an answer after a week. It is still in the records.
fn is_open(game: &WithFriend) -> bool {
    const WEEK_MS: u64 = 7 * 86_400_000;
    let is_stale = game.finish.is_some()
        && game.waiting != Waiting::Sending
        && clock::now().saturating_sub(game.saved_at) > WEEK_MS;
    game.waiting != Waiting::Nothing && !is_stale
}

#[derive(PartialEq, Properties)]
struct TilesProps {
    games: Vec<(usize, WithFriend)>,
}

#[component]
fn Tiles(TilesProps { games }: &TilesProps) -> Html {
    let (text, shared, language) = (use_text(&TEXT), use_text(&SHARED_TEXT), use_language());
    let tile = |(place, game): &(usize, WithFriend)| {
        let (state, class) = match (game.waiting, game.finish) {
            (Waiting::OwnMove, Some(_)) => (text.rematch_offered, Some("pressing")),
            (Waiting::OwnMove | Waiting::Friend, _) if game.is_timed => {
                (text.clock_runs, Some("pressing"))
            }
            (Waiting::OwnMove, _) => (text.your_move, Some("pressing")),
            (Waiting::Sending, _) => (text.not_sent, Some("pressing")),
            (Waiting::Nothing, Some(finish)) => (shared.finish(finish), None),
            _ => (text.their_move, None),
        };
        let count = |wanted| game.finishes().filter(|&finish| finish == wanted).count();
        let detail = match game.earlier {
            [0, 0, 0] => fill(text.moves_made, &[&game.moves]),
            _ => fill(text.series, &[&count(Finish::Won), &count(Finish::Lost)]),
        };
        html! {
            <li data-testid="friend-game" {class}>
                <a href={game.link.clone()}>
                    <b>{GAMES[*place].title[language as usize]}</b>{" "}
                    if !game.friend.is_empty() { <span>{fill(text.with, &[&game.friend])}{" "}</span> }
                    <small>{state}{" · "}{detail}</small>
                </a>
            </li>
        }
    };
    html! { <ul class="go-on">{for games.iter().map(tile)}</ul> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub summaries: Rc<Vec<Summary>>,
}

/// For an app on the Home Screen, as a link opens outside that.
#[component]
fn PasteLink() -> Html {
    let (text, field, is_wrong) = (use_text(&TEXT), use_node_ref(), use_state(|| false));
    let open = Callback::from({
        let (field, is_wrong) = (field.clone(), is_wrong.setter());
        move |()| {
            let pasted = field
                .cast()
                .as_ref()
                .map(HtmlInputElement::value)
                .unwrap_or_default();
            match link_in(&narrow(&pasted)) {
                Some(link) => location::go_to(&link),
                None => is_wrong.set(true),
            }
        }
    });
    html! {
        <>
            <div class="paste">
                <input ref={field} type="text" autocomplete="off" aria-label={text.paste_link} placeholder={text.paste_link} onkeydown={on_enter(&open)} />
                <Button label={text.open_link} onpress={open} />
            </div>
            if *is_wrong { <Alert code="link" message={text.no_link} /> }
        </>
    }
}

/// Whatever site's address it has, and whatever a message put round it.
fn link_in(pasted: &str) -> Option<&str> {
    let mut links = pasted
        .match_indices("#/")
        .map(|(start, _)| &pasted[start..]);
    links.find(|link| {
        GAMES
            .iter()
            .any(|game| game.page == Address::read(link).page)
    })
}

#[derive(PartialEq, Properties)]
pub struct OpenProps {
    pub summaries: Rc<Vec<Summary>>,
    /// The list comes before the games when there is something in it, and otherwise after them.
    pub is_early: bool,
}

#[component]
pub fn OpenGames(
    OpenProps {
        summaries,
        is_early,
    }: &OpenProps,
) -> Html {
    let (text, games) = (use_text(&TEXT), games_where(summaries, is_open));
    html! {
        if games.is_empty() != *is_early {
            <section class="with-friends">
                <h2>{text.with_friends}</h2>
                if *is_early { <Tiles {games} /> }
                <PasteLink />
            </section>
        }
    }
}

#[component]
pub fn FinishedGames(Props { summaries }: &Props) -> Html {
    let (text, language, games) = (
        use_text(&TEXT),
        use_language(),
        games_where(summaries, |game| game.finishes().next().is_some()),
    );
    let rows = GAMES.iter().zip(summaries.iter()).map(|(game, summary)| {
        (
            html! { {game.title[language as usize]} },
            summary
                .with_friends
                .iter()
                .flat_map(WithFriend::finishes)
                .collect(),
        )
    });
    html! {
        if !games.is_empty() {
            <section class="stack with-friends">
                <h2>{text.with_friends}</h2>
                <Results against={text.game} rows={Vec::from_iter(rows)} />
                <Disclosure label={text.finished_games}><Tiles games={games.clone()} /></Disclosure>
            </section>
        }
    }
}
