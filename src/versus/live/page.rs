use std::rc::Rc;

use asobiba_play::live::{Action, LiveGame, Route};
use asobiba_play::route::{Address, BadLink};
use asobiba_play::summary::Waiting;
use asobiba_play::versus::{Portable, Side};
use yew::prelude::*;

use super::ending::LiveEnding;
use super::invitation::{ForWatchers, Inviting, Opening};
use super::notices::Notices;
use super::status::use_words;
use super::text::TEXT;
use super::toolbar::Toolbar;
use super::{LiveProps, name_fields};
use crate::browser::{document, focus, location, styles};
use crate::games;
use crate::i18n::{use_language, use_text};
use crate::state::{Handle, follow, use_live_model};
use crate::ui::{Confirm, NotFound, SheetButton, Summons};
use crate::versus::friend::{FRIEND_TEXT, NoGame};
use crate::versus::{Friend, MatchProps, Slot};

/// Follows a live game's link, and draws the game with `screen`.
pub fn open<G: Portable>(address: &Address, screen: fn(MatchProps<G>) -> Html) -> Html {
    styles::add("live", &[include_str!("live.css")]);
    match follow::<Route<G>>(address) {
        Ok(Route {
            game: Some(game), ..
        }) => html! { <LivePage<G> arrival={Arrival(Rc::new(game))} {screen} /> },
        Err(BadLink::Fault(fault)) => {
            html! { <NoGame {fault} link={location::full_link(address)} /> }
        }
        Ok(_) | Err(BadLink::NoSuchPage) => html! { <NotFound /> },
    }
}

/// The game as its link left it.
struct Arrival<G: Portable>(Rc<LiveGame<G>>);

impl<G: Portable> PartialEq for Arrival<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
struct Props<G: Portable> {
    arrival: Arrival<G>,
    screen: Callback<MatchProps<G>, Html>,
}

fn fill<G: Portable>(game: Handle<LiveGame<G>>, title: &'static str, slot: Slot) -> Html {
    match slot {
        Slot::Notices => html! { <Notices<G> {game} {title} /> },
        Slot::Opening { .. } => html! { <Opening<G> {game} /> },
        Slot::Toolbar { sides } if game.is_invitation() => {
            html! { <Inviting<G> {game} {sides} {title} /> }
        }
        Slot::Toolbar { .. } => html! { <Toolbar<G> {game} /> },
        Slot::Options => html! { <Options<G> {game} /> },
        Slot::Ending {
            headline,
            notes,
            steps,
        } => html! { <LiveEnding<G> {game} {title} {headline} {notes}>{steps}</LiveEnding<G>> },
    }
}

#[component]
fn LivePage<G: Portable>(
    Props {
        arrival: Arrival(arrived),
        screen,
    }: &Props<G>,
) -> Html {
    let game = use_live_model(&arrived.save_name(), &**arrived);
    let (text, words, play) = (
        use_text(&TEXT),
        use_words(&game),
        game.inner(|game| &game.play, Action::Play),
    );
    let title = games::title(G::PAGE, use_language());
    // The button that began the next game has gone with the last.
    let is_rematch = game.game_number() != arrived.game_number() && !game.is_watching();
    use_effect_with(game.game_number(), move |_| {
        let board = document()
            .query_selector(".cell[tabindex='0'], .play-area input")
            .ok()
            .flatten();
        focus::on(board.filter(|_| is_rematch));
    });
    let is_summoned =
        (game.waiting() == Waiting::OwnMove || game.may_claim()) && !game.is_invitation();
    let friend = Friend {
        side: game.side(),
        names: Side::BOTH.map(|side| match game.is_watching() {
            true => words.player(side),
            false if side == game.side() => String::new(),
            false => game.name_of(side),
        }),
        is_watched: game.is_watching(),
        finish: game.finish(),
        winner: game.winner(),
        has_just_come: game.game().tree == arrived.game().tree && game.actions() == 0,
        kept_name: (game.finish().is_some() && !game.is_watching()).then(|| game.kept_name()),
        status: words.status(),
        out_of_turn: words.out_of_turn(),
        help: if G::HAS_CLOCK {
            text.help_with_clock
        } else {
            text.help
        },
        fill: {
            let game = game.clone();
            Callback::from(move |slot| fill(game.clone(), title, slot))
        },
    };
    html! {
        <ContextProvider<Summons> context={Summons(is_summoned.then_some(text.summons))}>
            {screen.emit(MatchProps { play, friend: Some(Rc::new(friend)) })}
        </ContextProvider<Summons>>
    }
}

#[component]
fn Options<G: Portable>(LiveProps { game, .. }: &LiveProps<G>) -> Html {
    let (text, friend_text) = (use_text(&TEXT), use_text(&FRIEND_TEXT));
    html! {
        <>
            if !game.is_watching() {
                <SheetButton label={friend_text.names}>
                    {name_fields(game, true)}
                </SheetButton>
            }
            if !game.is_invitation() {
                <SheetButton label={text.invite_to_watch}><ForWatchers<G> game={game.clone()} /></SheetButton>
            }
            if !game.is_watching() {
                <Confirm label={friend_text.delete_game} question={text.delete_question} agree={friend_text.delete} onconfirm={game.on(|()| Action::Delete)} />
            }
        </>
    }
}
