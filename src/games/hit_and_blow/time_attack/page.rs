use asobiba_rules::Game;
use asobiba_rules::hit_and_blow::{Rules, Secrets};
use yew::prelude::*;

use super::model::{Action, Run};
use super::records::{BestRecords, LENGTHS, keep_record};
use super::stopwatch::{Stopwatch, duration};
use super::text::TEXT;
use crate::browser::clock;
use crate::browser::entropy::Entropy;
use crate::games::hit_and_blow::entry::Entry;
use crate::games::hit_and_blow::log::{Log, latest_reply};
use crate::games::hit_and_blow::modes::{TIME_ATTACK, modes};
use crate::games::hit_and_blow::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::saves::use_saved;
use crate::ui::{Choice, GamePage};

fn deal(rules: Rules, games: usize) -> Action {
    Action::Deal(Secrets::deal(rules, games, &mut Entropy))
}

#[component]
pub fn TimeAttackPage() -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let run = use_saved("", || {
        Run::new(Secrets::deal(Rules::BASE, LENGTHS[0], &mut Entropy))
    });
    let finished = run.clone();
    use_effect_with(run.finished_at, move |_| keep_record(&finished));

    let (series, send) = (run.session.state(), run.dispatcher());
    let (rules, games) = (
        run.session.setup().rules(),
        run.session.setup().codes().len(),
    );
    let (outcome, message) = match (series.outcome(), series.log().last()) {
        (Some(misses), _) => (
            "solved",
            fill(
                text.finished,
                &[&duration(run.elapsed(clock::now())), &misses],
            ),
        ),
        (None, Some(turn)) if turn.solves() => (
            "solved",
            fill(text.next_game, &[&turn.guess, &(series.solved() + 1)]),
        ),
        _ => ("playing", latest_reply(rules, series.log(), game_text)),
    };
    let onguess = send.reform(|guess| Action::Guess {
        guess,
        now: clock::now(),
    });
    let stage = html! {
        <>
            <dl class="tallies">
                <div><dt>{text.game}</dt><dd>{format!("{} / {games}", games.min(series.solved() + 1))}</dd></div>
                <div><dt>{text.time}</dt><dd><Stopwatch run={run.clone()} /></dd></div>
                <div><dt>{text.misses}</dt><dd>{series.misses()}</dd></div>
            </dl>
            <Entry {rules} {outcome} {message} {onguess} onreset={send.reform(move |()| deal(rules, games))} />
            <Log turns={series.log().to_vec()} />
        </>
    };

    html! {
        <GamePage name="hit-and-blow" title={game_text.title} modes={modes(TIME_ATTACK, game_text)} rules={text.rules} {stage}>
            <Choice
                label={text.games}
                options={LENGTHS.map(|games| games.to_string().into()).to_vec()}
                chosen={usize::from(games == LENGTHS[1])}
                onchoose={send.reform(move |index| deal(rules, LENGTHS[index]))}
            />
            <Choice
                label={text.digits}
                options={vec!["1–9".into(), "0–9".into()]}
                chosen={usize::from(rules.zero)}
                onchoose={send.reform(move |index| deal(Rules { zero: index == 1, ..rules }, games))}
            />
            <BestRecords />
        </GamePage>
    }
}
