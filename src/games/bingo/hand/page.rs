use asobiba_play::bingo::hand::{Action, Hand};
use asobiba_play::bingo::{Kind, Route};
use yew::prelude::*;

use super::ending::HandEnding;
use super::text::TEXT;
use crate::games::bingo::ball::numbered_ball;
use crate::games::bingo::frame::frame;
use crate::games::bingo::lettering::Lettering;
use crate::games::bingo::live_card::{LiveCard, standing, whereabouts};
use crate::games::bingo::no_voice::NoVoice;
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_language, use_text};
use crate::state::use_model;
use crate::ui::{Button, Drawing, EndingPlace, GamePage, Problem, Status};

/// As many as fit a small phone.
const CALLS_SHOWN: usize = 6;

#[component]
pub fn HandPage() -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));
    let hand = use_model("", |world| Hand::deal(&mut world.dice));
    let (kind, calls) = (Kind::Numbers, hand.calls());
    let rules = [text.how_to_mark, text.how_to_win, text.how_to_call].map(AttrValue::from);
    let problem = hand.stray_mark().map(|ball| Problem {
        code: "not-called",
        message: fill(text.not_called, &[&kind.name(ball)]),
        attempt: ball.into(),
    });
    let language = use_language();
    let lettering = use_memo(language, |_| Lettering::of_numbers(&kind, shared));
    let (outcome, standing) = standing(&hand.marking(), shared).unzip();
    // A third line would push the card down.
    let standing = standing.filter(|_| problem.is_none());
    // Finding the latest call is the game, so only the earlier ones are pointed out.
    let (message, earlier_calls) = match calls.split_last() {
        Some((&ball, earlier)) => {
            let words = fill(
                shared.latest_call,
                &[
                    &calls.len(),
                    &kind.name(ball),
                    &standing.unwrap_or_default(),
                ],
            );
            (words, earlier.to_vec())
        }
        None => (standing.unwrap_or(shared.playing.into()), Vec::new()),
    };
    let spoken = whereabouts(&calls[earlier_calls.len()..], &hand.marking(), shared);
    let play_area = html! {
        <>
            <Status outcome={outcome.unwrap_or("playing")} {message} {spoken} {problem} onbringback={hand.bring_back()} />
            <LiveCard label={shared.card} {lettering} marking={hand.marking()} {earlier_calls} ontoggle={hand.on(Action::Toggle)} />
        </>
    };
    let is_cage_empty = calls.len() >= kind.deck().balls().into();

    let toolbar = html! {
        <>
            <Button label={text.new_card} icon={Drawing::RESET} onpress={hand.on(|()| Action::NewCard)} />
            <Button label={text.call} icon={Drawing::SOUND} primary={!is_cage_empty && !hand.is_won()} idle={is_cage_empty} once=true onpress={hand.on(|()| Action::Call)} />
        </>
    };
    html! {
        <GamePage frame={frame("bingo", &Route::Hand, shared)} rules={rules.to_vec()} {play_area} {toolbar}>
            <EndingPlace>if hand.is_won() { <HandEnding hand={hand.clone()} /> }</EndingPlace>
            if !calls.is_empty() {
                <ol class="latest-calls" aria-label={text.latest_calls}>
                    for &ball in calls.iter().rev().take(CALLS_SHOWN) {
                        <li key={ball} data-testid="solo-call" data-ball={ball.to_string()}>{numbered_ball(&kind, Some(ball))}</li>
                    }
                </ol>
            }
            <div hidden={calls.is_empty()}><NoVoice /></div>
        </GamePage>
    }
}
