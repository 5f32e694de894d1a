//! Under the board: who is here, and whatever waits for an answer or for a link.

use asobiba_play::live::{Action, LiveGame, News, Offer, Reach};
use asobiba_play::versus::Portable;
use yew::prelude::*;

use super::LiveProps;
use super::status::use_words;
use super::text::{TEXT, Text};
use crate::browser::location;
use crate::i18n::{fill, use_text};
use crate::ui::{Alert, Button, Drawing, Share};
use crate::versus::clock::minutes_and_seconds;
use crate::versus::friend::{CodeButton, FRIEND_TEXT};

fn presence<G: Portable>(game: &LiveGame<G>, text: &Text) -> &'static str {
    match game.reach() {
        Reach::Connecting => text.connecting,
        Reach::Lost => text.no_connection,
        Reach::Reached if game.is_watching() || !game.is_known() => text.connected,
        Reach::Reached if game.is_invitation() => text.nobody_yet,
        Reach::Reached if game.is_friend_here() => text.is_here,
        Reach::Reached => text.is_away,
    }
}

#[component]
pub(super) fn Notices<G: Portable>(LiveProps { game, title, .. }: &LiveProps<G>) -> Html {
    let (text, words) = (use_text(&TEXT), use_words(game));
    let is_online = game.is_friend_here() || (game.is_watching() && game.reach() == Reach::Reached);
    let reaction = game.reaction().map(|(side, reaction)| {
        let is_own = side == game.side() && !game.is_watching();
        let speaker = if is_own { text.you_say.into() } else { words.about(side, text.says) };
        html! { <b class={classes!("reaction", is_own.then_some("own"))}>{speaker}{text.reaction(reaction)}</b> }
    });
    let fault = match game.news {
        _ if game.lacks_secret() => Some(("no-secret", text.lacks_secret)),
        Some(News::SeatTaken) => Some(("seat-taken", text.seat_taken)),
        Some(News::PlayedElsewhere) => Some(("played-elsewhere", text.played_elsewhere)),
        Some(News::BadLink) => Some(("differs", text.bad_link)),
        None => None,
    };
    html! {
        <div class="live">
            <p class="company" aria-live="polite">
                <span data-testid="presence" data-online={is_online.to_string()}>{words.about_friend(presence(game, text))}</span>
                if let Some(reaction) = reaction { {reaction} } else if !game.game().is_over() { <span class="series">{words.score()}</span> }
            </p>
            if let Some((code, message)) = fault { <div class="link-notice"><Alert {code} {message} /></div> }
            if !game.is_watching() && !game.is_invitation() {
                <Offers<G> game={game.clone()} />
                if !game.game().is_over() { <ByLink<G> game={game.clone()} {title} /> }
            }
        </div>
    }
}

#[component]
fn Offers<G: Portable>(LiveProps { game, .. }: &LiveProps<G>) -> Html {
    let text = use_text(&TEXT);
    html! {
        <>
            // The status line says what is offered.
            if let Some(offer) = game.offer_of(game.side().other()) {
                <div class="controls answers">
                    <Button label={if offer == Offer::Draw { text.accept_draw } else { text.accept_take_back }} primary=true onpress={game.on(move |()| Action::Answer(offer, true))} />
                    <Button label={text.decline} onpress={game.on(move |()| Action::Answer(offer, false))} />
                </div>
            }
            if game.may_claim() {
                <div class="controls answers"><Button label={text.claim} primary=true onpress={game.on(|()| Action::Claim)} /></div>
            } else if let Some(seconds) = game.claim_in() {
                <p class="note">{fill(text.claim_in, &[&minutes_and_seconds(seconds)])}</p>
            }
        </>
    }
}

/// With no relay, a link carries the game. With one, it calls back a friend who has left.
#[component]
pub(super) fn ByLink<G: Portable>(LiveProps { game, title, .. }: &LiveProps<G>) -> Html {
    let (text, friend_text) = (use_text(&TEXT), use_text(&FRIEND_TEXT));
    let (is_over, serial) = (game.game().is_over(), game.serial());
    let is_wanted = match game.reach() {
        Reach::Lost => game.is_unsent() || !game.game().is_own_turn(),
        Reach::Reached => {
            !game.is_friend_here()
                && !game.game().is_own_turn()
                && !is_over
                && game.claim_in().is_none()
        }
        Reach::Connecting => false,
    };
    if !is_wanted || !game.is_known() {
        return Html::default();
    }
    let (link, onshared) = (
        location::full_link(&game.link_to_send()),
        game.on(move |()| Action::Sent(serial)),
    );
    let message = fill(
        if is_over {
            friend_text.over_message
        } else {
            friend_text.move_message
        },
        &[title],
    );
    html! {
        <div class={classes!("controls", "by-link", game.is_unsent().then_some("pressing"))}>
            if game.is_unsent() { <p class="note">{text.sent_later}</p> }
            <Share
                label={if game.reach() == Reach::Lost { text.send_link } else { text.remind }}
                icon={Drawing::SEND}
                primary={game.is_unsent() && !is_over}
                by_sheet=true
                content={format!("{message}\n{link}")}
                link={link.clone()}
                onshared={&onshared}
            />
            if game.reach() == Reach::Lost { <CodeButton {link} onshown={onshared} /> }
        </div>
    }
}
