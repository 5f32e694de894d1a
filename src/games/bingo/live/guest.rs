use asobiba_play::bingo::broadcast::Broadcast;
use asobiba_play::bingo::event::{LONGEST_NAME, Place};
use asobiba_play::bingo::live::{Claim, GuestAction, Line, LiveGuest};
use asobiba_play::bingo::typed::write_card;
use asobiba_play::saves::pictures;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::news::News;
use super::text::TEXT;
use super::{RoomProps, WantPictures};
use crate::browser::{album, focus, screen};
use crate::games::bingo::guest::GUEST_TEXT;
use crate::games::bingo::live_card::{LiveCard, standing, whereabouts};
use crate::games::bingo::patterns::PatternInPlay;
use crate::games::bingo::pictures::Received;
use crate::games::bingo::show::{CallsInOrder, LatestCall, SHOW_TEXT, latest_words, use_view};
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::state::{Handle, read_store, use_live_model, world};
use crate::ui::use_typed;
use crate::ui::{
    Button, Drawing, Frame, GamePage, Icon, Page, Status, TextField, ToggleButton, on_enter,
};

#[derive(PartialEq, Properties)]
struct GuestProps {
    guest: Handle<LiveGuest>,
}

#[component]
pub fn LiveGuestPage(&RoomProps { code }: &RoomProps) -> Html {
    let fresh = use_memo((), |()| LiveGuest::new(code, &mut world().dice));
    let guest = use_live_model(&code.to_string(), &*fresh);
    let received = Received(guest.receiver.pictures.clone());
    // So that a reload with no connection still has them.
    use_effect_with(received.clone(), |Received(received)| {
        let jpegs = Vec::from_iter(received.values().map(|jpeg| jpeg.to_string()));
        if let Some(in_use) = (!jpegs.is_empty())
            .then(|| read_store(pictures::all_in_use))
            .flatten()
        {
            spawn_local(async move {
                album::keep(&jpegs, in_use)
                    .await
                    .map(drop)
                    .unwrap_or_default()
            });
        }
    });

    html! {
        <ContextProvider<Received> context={received}>
            if let Some(broadcast) = guest.broadcast().filter(|_| guest.has_joined() && guest.seat().is_some()).cloned() {
                <Seated guest={guest.clone()} {broadcast} />
            } else {
                <Door guest={guest.clone()} />
            }
            <WantPictures ids={guest.pictures()} onwant={guest.on(GuestAction::Want)} />
        </ContextProvider<Received>>
    }
}

/// Until the host has answered.
#[component]
fn Door(GuestProps { guest }: &GuestProps) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));
    let name = use_typed();
    let title = guest
        .broadcast()
        .map(|broadcast| broadcast.programme.title.clone())
        .filter(|title| !title.is_empty());
    let message = match (guest.broadcast(), guest.receiver.line) {
        (_, Line::Down) => text.cant_reach,
        (None, _) => text.looking,
        (Some(broadcast), _) if broadcast.state.is_full => text.full,
        (Some(_), _) if guest.has_joined() => text.dealing,
        (Some(_), _) => "",
    };
    let joining = name.clone();
    let join = guest.on(move |()| GuestAction::Join(joining.latest()));

    html! {
        <Page frame={Frame::new("bingo", shared.title)}>
            <div class="stack form door">
                <h2>{title.unwrap_or(text.welcome.into())}</h2>
                if !guest.has_joined() {
                    <div class="join" onkeydown={on_enter(&join)}>
                        <TextField label={text.name} longest={LONGEST_NAME} value={name.latest()} onedit={name.onedit()} />
                    </div>
                    <Button label={text.join} primary=true onpress={join} />
                    <p class="note">{text.about_name}</p>
                }
                <Status {message} />
            </div>
        </Page>
    }
}

#[derive(PartialEq, Properties)]
struct SeatedProps {
    guest: Handle<LiveGuest>,
    broadcast: Broadcast,
}

#[component]
fn Seated(SeatedProps { guest, broadcast }: &SeatedProps) -> Html {
    let (text, shared, guest_text, show_text) = (
        use_text(&TEXT),
        use_text(&SHARED),
        use_text(&GUEST_TEXT),
        use_text(&SHOW_TEXT),
    );
    let (view, state, pack) = (
        use_view(broadcast.clone()),
        &broadcast.state,
        broadcast.pack(),
    );
    use_effect_with((), |()| {
        // The button that joined has gone, and the heading names the card.
        if focus::is_idle() {
            focus::page_heading();
        }
        let awake = screen::keep_awake();
        move || drop(awake)
    });
    let heard = use_mut_ref(|| (state.round, 0));
    let was_taken_back = *use_memo((state.round, state.calls.len()), |&(round, calls)| {
        let (last_round, last_calls) = heard.replace((round, calls));
        round == last_round && calls < last_calls
    });
    let Some(seat) = guest.seat() else {
        return Html::default();
    };
    let (marking, missed, is_cut_off, number) = (
        guest.marking(),
        guest.missed(),
        guest.receiver.line == Line::Down,
        write_card(seat.card),
    );
    let (outcome, standing) = marking
        .and_then(|marking| standing(&marking, shared))
        .unzip();
    let prize = guest
        .prize()
        .map(|prize| fill(text.won_prize, &[&prize.name]));
    let message = match (seat.place, guest.claim(), missed.first()) {
        (Place::Removed, ..) => text.you_were_removed.into(),
        (Place::Watching, ..) => fill(text.you_watch, &[&number]),
        (_, Some(Claim::Upheld), _) => prize.clone().unwrap_or(text.upheld.into()),
        (_, Some(Claim::Waiting), _) if is_cut_off => fill(guest_text.claim, &[&number]),
        (_, Some(Claim::Waiting), _) => fill(text.sent, &[&number]),
        _ if is_cut_off => standing.unwrap_or(text.cut_off.into()),
        (_, Some(Claim::Refused), _) if guest.is_won_by_the_calls() => text.withdrawn.into(),
        (_, Some(Claim::Refused), _) => text.refused.into(),
        _ if outcome == Some("bingo") => text.press_bingo.into(),
        (.., Some(&ball)) => fill(text.missed, &[&pack.name(ball)]),
        _ if state.calls.is_empty() && state.round > 1 => fill(show_text.round_n, &[&state.round]),
        _ if state.calls.is_empty() => standing.unwrap_or(text.you_are_in.into()),
        _ => standing.unwrap_or(
            if guest.marks_itself() {
                text.marking_for_you
            } else if pack.set.kind.has_numbers() {
                shared.playing
            } else {
                shared.playing_words
            }
            .into(),
        ),
    };
    let players = html! {
        <div class={classes!("players", "following",  is_cut_off.then_some("stale"))} data-online={(!is_cut_off).to_string()}>
            <CallsInOrder key="earlier" ..view.clone() />
            <div key={state.calls.len()} class="stage"><LatestCall ..view.clone() /></div>
        </div>
    };
    let found = state
        .calls
        .last()
        .zip(marking)
        .map(|(call, marking)| whereabouts(&call.balls, &marking, shared));
    let spoken = match was_taken_back {
        true => text.taken_back.into(),
        false => latest_words(broadcast, show_text) + &found.unwrap_or_default(),
    };
    let play_area = html! {
        <>
            <Status outcome={outcome.unwrap_or("playing")} {message} {spoken} />
            if let Some(marking) = marking {
                <div data-testid="my-card" data-card={seat.card.to_string()}>
                    <LiveCard label={shared.card} lettering={&view.lettering} {marking} earlier_calls={missed} ontoggle={guest.on(GuestAction::Toggle)} />
                </div>
            }
        </>
    };
    let toolbar = marking.map(|marking| {
        html! {
            <>
                <ToggleButton class={classes!("button", (!state.may_auto_mark).then_some("absent"))} pressed={guest.marks_itself()} ontoggle={guest.on(|()| GuestAction::ToggleAutoMark)}>
                    <Icon drawing={Drawing::ONWARD} /><span>{text.auto_mark}</span>
                </ToggleButton>
                <Button label={shared.won} icon={Drawing::CUP} primary={marking.is_won() && guest.claim().is_none()} idle={seat.has_won} once=true onpress={guest.on(|()| GuestAction::Claim)} />
                <span />
            </>
        }
    });
    let frame = Frame::new("bingo", shared.card_name(seat.card));
    let frame = if broadcast.programme.title.is_empty() {
        frame
    } else {
        frame.headed(broadcast.programme.title.clone())
    };

    html! {
        <GamePage {frame} rules={vec![guest_text.how_to_mark.into(), text.how_to_claim.into()]} {players} {play_area} {toolbar}>
            <News view={view.clone()} card={seat.card} has_won={seat.has_won} celebrate={guest.has_just_won()} />
            if let Some(prize) = prize.filter(|_| !seat.has_won) {
                <p class="note news">{prize}</p>
            }
            <PatternInPlay pattern={state.pattern} face={pack.first_face()} deck={pack.set.kind.deck()} />
        </GamePage>
    }
}
