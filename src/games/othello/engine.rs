//! The one worker behind the computer's moves, hints and analysis.

use asobiba_protocol::othello::{Search, Task, Verdict};
use asobiba_rules::Game;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::model::Action;
use super::scoreboard::passer;
use super::table::{Happening, Table};
use crate::browser::clock;
use crate::saves::Handle;
use crate::ui::{Job, Stage, use_job};

/// The least time before the computer moves: enough to see the last move's discs flip, or to read of a pass.
const PAUSE_MS: u64 = 400;
const PAUSE_AFTER_PASS_MS: u64 = 1200;

fn wanted(table: &Table) -> Option<Search> {
    let position = *table.line().state();
    let task = if table.computer_to_move() {
        let seed = (table.id as u32).wrapping_add(position.empties());
        Task::Play {
            level: table.opponent.level(),
            seed,
        }
    } else if table.analysing {
        Task::Analyse
    } else if table.last == Happening::HintAsked {
        Task::Hint
    } else {
        return None;
    };
    position
        .outcome()
        .is_none()
        .then_some(Search { position, task })
}

/// Plays the computer's moves. Its answer is what the engine has to tell the visitor, if anything.
#[hook]
pub fn use_engine(table: &Handle<Table>) -> Job<Verdict> {
    let request = wanted(table);
    let mut job = use_job(request);
    let asked_at = *use_memo(request, |_| clock::now());
    let choice = job
        .answer
        .take_if(|_| table.computer_to_move())
        .filter(|_| job.stage == Stage::Done);
    let reply = choice.and_then(|verdict| Some((request?.position, verdict.moves.first()?.square)));
    let pause = passer(table.line()).map_or(PAUSE_MS, |_| PAUSE_AFTER_PASS_MS);
    let send = table.dispatcher();
    use_effect_with(reply, move |&reply| {
        let wait = pause.saturating_sub(clock::now().saturating_sub(asked_at)) as u32;
        let timer = reply.map(|(position, square)| {
            Timeout::new(wait, move || send.emit(Action::Reply(position, square)))
        });
        move || drop(timer)
    });
    job
}
