//! Hit & Blow: the modes in which the visitor guesses, the one in which the computer does, and the duel.

pub mod duel;

mod attempt;
mod challenge;
mod classic;
mod computer;
mod daily;
mod first_run;
mod guessing;
mod notes;
mod packing;
mod par;
mod past;
mod quiz;
mod report;
mod route;
mod rule_change;
mod statistics;
mod stored;
mod time_attack;

pub use attempt::Attempt;
pub use challenge::{Challenge, Draft};
pub use classic::Solve;
pub use computer::{ComputerAction, ComputerGuesses, Deduction};
pub use daily::Day;
pub use first_run::FirstRun;
pub use guessing::{Action, Guessing, Hinted, Mode, Rejection};
pub use notes::{Note, Notes};
pub use par::par;
pub use past::Archive;
pub use quiz::Quiz;
pub use report::{Report, Verdict};
pub use route::{MangledLink, PAGE, Route};
pub use rule_change::{RuleChange, every_rule_set};
pub use statistics::Statistics;
pub use time_attack::{Bests, RUN_LENGTHS, RunMerit, RunRecord, duration_text};

use crate::friend::FriendGame;
use crate::saves::Store;
use crate::summary::{Daily, Summary, Unfinished};

/// Today's puzzle has a place of its own, and of the earlier ones only yesterday's can still count.
pub fn summary(store: &Store, today: u16) -> Summary {
    let yesterdays = |attempt: &Attempt| {
        (today.checked_sub(1) == Some(attempt.day))
            .then(|| (Route::Past(attempt.day), attempt.guesses().len()))
    };
    let mut unfinished = Unfinished::of(store, |_, attempt| yesterdays(attempt));
    if unfinished.is_empty() {
        unfinished = Unfinished::of(store, |_, Day(attempt)| yesterdays(attempt));
    }
    unfinished.extend(Unfinished::of(store, |name, attempt: &Attempt| {
        Some((Route::to_save(name, attempt)?, attempt.guesses().len()))
    }));
    unfinished.extend(Unfinished::of(store, |_, quiz: &Quiz| {
        Some((Route::ComputerGuesses, quiz.turns.len()))
    }));
    unfinished.extend(Unfinished::of(store, |_, duel: &duel::DuelSave| {
        Some((Route::Duel, duel.guesses.len()))
    }));
    let archive = Archive::read(store);
    let replies = archive
        .played_on(today)
        .into_iter()
        .flat_map(|attempt| attempt.series().log());
    let replies = replies
        .map(|turn| [turn.reply.hits, turn.reply.blows])
        .collect();
    Summary {
        unfinished,
        with_friends: FriendGame::<duel::Duel>::summaries(store),
        today: archive.today(today),
        daily: Daily {
            replies,
            par: par(today),
            ..Daily::of(&archive.marks, today)
        },
    }
}
