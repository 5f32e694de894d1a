//! Reviews games that nobody is looking at.

use std::rc::Rc;

use asobiba_protocol::othello_study::{Probe, Survey, Unhurried};

use crate::othello::review::Reviewer;
use crate::othello::{GameRecord, Mine};
use crate::saves::Unsaved;
use crate::{Context, Job, Model};

/// With two, no worker waits for a game's last probe, and the first findings still come soon.
const GAMES_AT_ONCE: usize = 2;
/// Of each game. There may be four workers.
const PROBES_AT_ONCE: usize = 3;
/// The mistakes of so many fall due together, so that a large import doesn't swamp today.
const GAMES_A_DAY: u16 = 3;
const RETRY_AFTER_MS: u32 = 15_000;

#[derive(Clone, Default)]
pub struct ReviewQueue {
    /// By their names in My games, the next first.
    waiting: Rc<[String]>,
    /// How many of those have been taken up.
    taken: usize,
    in_hand: Vec<(String, Reviewer)>,
    reviewed: u16,
    is_paused: bool,
    pub has_failed: bool,
}

pub enum QueueAction {
    Want {
        names: Rc<[String]>,
        is_paused: bool,
    },
    Probed(Probe, Survey),
    Failed,
    RetryDue,
}

impl ReviewQueue {
    fn hear(&mut self, probe: Probe, survey: &Survey, context: &mut Context) {
        self.in_hand.retain_mut(|(name, reviewer)| {
            // Games with one opening ask the same.
            if reviewer.wanted().contains(&probe) {
                reviewer.hear(probe, survey);
            }
            // It may have been reviewed, changed or deleted meanwhile.
            if reviewer.is_complete()
                && let Some(mut game) = GameRecord::kept_as(name, context.store)
                && game.line().moves == reviewer.line.moves
                && !Reviewer::new(&game).is_complete()
            {
                let (mine, due) = (
                    game.side().map(Mine::from).or(game.mine),
                    context.today.saturating_add(self.reviewed / GAMES_A_DAY),
                );
                game.keep_review(reviewer, mine, due, context);
                self.reviewed = self.reviewed.saturating_add(1);
            }
            !reviewer.is_complete()
        });
    }

    fn take_up_more(&mut self, context: &Context) {
        while let Some(name) = self
            .waiting
            .get(self.taken)
            .filter(|_| self.in_hand.len() < GAMES_AT_ONCE)
        {
            self.taken += 1;
            if self.in_hand.iter().all(|(other, _)| other != name) {
                let reviewer =
                    GameRecord::kept_as(name, context.store).map(|game| Reviewer::new(&game));
                self.in_hand.extend(
                    reviewer
                        .filter(|reviewer| !reviewer.is_complete())
                        .map(|reviewer| (name.clone(), reviewer)),
                );
            }
        }
    }
}

impl Model for ReviewQueue {
    type Saved = Unsaved;
    type Action = QueueAction;

    fn saved(&self) -> Unsaved {
        Unsaved
    }

    fn apply(&mut self, action: QueueAction, context: &mut Context) {
        match action {
            QueueAction::Want { names, is_paused } => {
                self.in_hand.retain(|(name, _)| names.contains(name));
                (self.waiting, self.taken, self.is_paused) = (names, 0, is_paused);
            }
            QueueAction::Probed(probe, survey) => self.hear(probe, &survey, context),
            QueueAction::Failed => self.has_failed = true,
            QueueAction::RetryDue => self.has_failed = false,
        }
        self.take_up_more(context);
    }

    /// Each game's next probe comes before any game's second.
    fn jobs(&self) -> Vec<Job<QueueAction>> {
        if self.is_paused || self.has_failed {
            return Vec::from_iter(
                self.has_failed
                    .then(|| Job::after(RETRY_AFTER_MS, 0, || QueueAction::RetryDue)),
            );
        }
        let wanted = Vec::from_iter(self.in_hand.iter().map(|(_, reviewer)| reviewer.wanted()));
        let probes = (0..PROBES_AT_ONCE).flat_map(|turn| {
            wanted
                .iter()
                .filter_map(move |probes| probes.get(turn).copied())
        });
        let ask = |probe| {
            Job::ask(Unhurried(probe), move |survey| {
                QueueAction::Probed(probe, survey)
            })
            .or_else(|| QueueAction::Failed)
        };
        probes.map(ask).collect()
    }
}
