use asobiba_play::Finish;
use asobiba_play::hit_and_blow::duel::{Action, Check, Duel, DuelResult, Level, Match, OwnAction};
use asobiba_play::versus::{Seats, Side};
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::i18n::{fill, use_text};
use crate::state::use_history;
use crate::ui::{Ending, SHARED_TEXT, level_steps};
use crate::versus::{MatchProps, Slot, VERSUS_TEXT};

/// What the friend's secret says of their answers, and whether it finds them false.
fn verdict(game: &Match, friend: Side, text: &Text) -> (String, bool) {
    let Some(key) = game.extra.friends_key else {
        return (text.unchecked.into(), false);
    };
    match game.state().check(friend, key) {
        Check::Honest => (fill(text.honest, &[&key.secret]), false),
        Check::OtherSecret => (fill(text.other_secret, &[&key.secret]), true),
        Check::FalseAnswer(turn, truth) => (
            fill(
                text.false_answer,
                &[&key.secret, &turn.guess, &turn.reply, &truth],
            ),
            true,
        ),
    }
}

/// There is none while the duel goes on.
#[component]
pub fn DuelEnding(of @ MatchProps { play, friend, .. }: &MatchProps<Duel>) -> Html {
    let (text, shared, versus_text) = (
        use_text(&TEXT),
        use_text(&SHARED_TEXT),
        use_text(&VERSUS_TEXT),
    );
    let (game, results) = (&play.game, use_history::<DuelResult>());
    let Some(finish) = game.finish() else {
        return Html::default();
    };
    let why_drawn = text.why_drawn(&game.state().guesses);
    if let Some(friend) = friend {
        let has_secret = game.state().has_sealed(friend.side.other());
        let (verdict, is_false) = has_secret
            .then(|| verdict(game, friend.side.other(), text))
            .unzip();
        let own_secret = game
            .key_of(friend.side)
            .map(|key| fill(text.own_secret, &[&key.secret]));
        let notes = [
            why_drawn.filter(|_| is_false != Some(true)),
            verdict,
            own_secret,
        ];
        return of.slot(Slot::Ending {
            headline: None,
            notes: Vec::from_iter(notes.into_iter().flatten()),
            steps: Html::default(),
        });
    }

    let feat = game.feat(&results);
    let standing = game
        .level()
        .map(|level| shared.standing(DuelResult::tally(level, results.all())));
    let headline = (finish == Finish::Over).then(|| match game.winner() {
        Some(winner) => fill(text.wins, &[&text.player(game, winner, versus_text)]),
        None => shared.a_draw.into(),
    });
    let harder = game
        .level()
        .and_then(|level| Level::ALL.get(level as usize + 1))
        .filter(|_| finish == Finish::Won);
    let level_up = harder.map(|level| Seats::against(game.viewer(), level.seat()));
    let level_up = level_up.map(|seats| play.on(move |()| Action::Own(OwnAction::Start(seats))));
    let (next, other) = level_steps(play.on(|()| Action::Reset), level_up, feat, shared);
    html! {
        <Ending
            {finish}
            has_winner={game.winner().is_some()}
            headline={headline.map(AttrValue::from)}
            honours={Vec::from_iter(feat.map(|feat| shared.feat(feat)))}
            notes={Vec::from_iter(why_drawn.into_iter().chain(standing))}
            celebrate={play.has_just_won()}
            {next}
        >
            {other}
        </Ending>
    }
}
