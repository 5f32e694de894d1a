use std::rc::Rc;

use asobiba_play::Finish;
use asobiba_play::friend::{Action, Fault, FriendGame, Link, Route};
use asobiba_play::route::{Address, BadLink, DATA};
use asobiba_play::summary::Waiting;
use asobiba_play::versus::{Portable, Side, Stop};
use yew::prelude::*;

use super::ending::FriendEnding;
use super::notice::FriendNotices;
use super::options::{FriendOptions, Opening};
use super::sending::Sending;
use super::text::{TEXT, Text};
use crate::browser::location;
use crate::games;
use crate::i18n::{use_language, use_text};
use crate::state::{Handle, follow, use_model};
use crate::ui::{BadLinkPage, LinkButton, NotFound, SHARED_TEXT, Share};
use crate::versus::{Friend, MatchProps, Slot, VERSUS_TEXT};

/// Follows a friend's link, and draws its game with `screen`.
pub fn open<G: Portable>(address: &Address, screen: fn(MatchProps<G>) -> Html) -> Html {
    match follow::<Route<G>>(address) {
        Ok(Route {
            link,
            game: Some(game),
        }) => html! { <FriendPage<G> {link} {game} {screen} /> },
        Err(BadLink::Fault(fault)) => {
            html! { <NoGame {fault} link={location::full_link(address)} /> }
        }
        Ok(_) | Err(BadLink::NoSuchPage) => html! { <NotFound /> },
    }
}

#[derive(PartialEq, Properties)]
struct Props<G: Portable> {
    link: Link,
    game: FriendGame<G>,
    screen: Callback<MatchProps<G>, Html>,
}

/// A sentence about the friend. On the visitor's turn, and once it is played out, the game has its own words.
pub(super) fn status<G: Portable>(game: &FriendGame<G>, text: &Text) -> Option<&'static str> {
    match (game.game().stop, game.waiting()) {
        (Some(Stop::Resigned(side)), _) if side == game.side => Some(text.you_resigned),
        (Some(_), _) => Some(text.friend_resigned),
        _ if game.game().is_over() || game.game().is_own_turn() => None,
        (_, Waiting::Sending) if game.can_undo() => Some(text.send_or_undo),
        (_, Waiting::Sending) => Some(text.send_invitation_first),
        _ => Some(text.waiting),
    }
}

fn fill<G: Portable>(
    game: Handle<FriendGame<G>>,
    link: Link,
    title: &'static str,
    slot: Slot,
) -> Html {
    match slot {
        Slot::Notices => html! { <FriendNotices<G> {game} {link} /> },
        Slot::Opening { sides } => html! { <Opening<G> {game} {sides} {title} /> },
        Slot::Toolbar { .. } => html! { <Sending<G> {game} {title} /> },
        Slot::Options => html! { <FriendOptions<G> {game} /> },
        Slot::Ending {
            headline,
            notes,
            steps,
        } => html! { <FriendEnding<G> {game} {headline} {notes}>{steps}</FriendEnding<G>> },
    }
}

#[component]
fn FriendPage<G: Portable>(Props { link, game, screen }: &Props<G>) -> Html {
    let (text, versus_text) = (use_text(&TEXT), use_text(&VERSUS_TEXT));
    let game = use_model(&game.save_name(), |_| game.clone());
    let (name, link, play) = (
        game.names.tidy().friend,
        link.clone(),
        game.inner(|game| &game.play, Action::Play),
    );
    let title = games::title(G::PAGE, use_language());
    let about = |template| versus_text.about(&name, template, &[]);
    let friend = Friend {
        side: game.side,
        names: Side::BOTH.map(|side| {
            if side == game.side {
                String::new()
            } else {
                name.clone()
            }
        }),
        is_watched: false,
        finish: game.finish(),
        winner: if game.finish() == Some(Finish::Won) {
            Some(game.side)
        } else {
            game.game().winner()
        },
        has_just_come: game.actions() == 0,
        kept_name: game.is_over_for_good().then(|| game.kept_name()),
        status: status(&game, text).map(about),
        out_of_turn: about(if game.can_undo() {
            text.undo_first
        } else {
            text.friends_turn
        }),
        help: text.how_it_works,
        fill: Callback::from(move |slot| fill(game.clone(), link.clone(), title, slot)),
    };
    screen.emit(MatchProps {
        play,
        friend: Some(Rc::new(friend)),
    })
}

#[derive(PartialEq, Properties)]
pub struct NoGameProps {
    pub fault: Fault,
    pub link: String,
}

#[component]
pub fn NoGame(NoGameProps { fault, link }: &NoGameProps) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED_TEXT));
    let (title, code, message) = match fault {
        Fault::Mangled => (text.mangled_title, "link", text.mangled),
        Fault::NotHere => (text.not_here_title, "link", text.not_here),
        Fault::NoSecret => (text.no_secret_title, "no-secret", text.no_secret),
    };
    html! {
        <BadLinkPage {title} {code} {message}>
            if *fault == Fault::NoSecret {
                <p>{text.find_secret}</p>
                <Share label={shared.copy_link} primary=true content={link.clone()} />
                <LinkButton label={text.import_backup} href={DATA} />
            }
        </BadLinkPage>
    }
}
