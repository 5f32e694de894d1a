//! The visitor's own mistakes, which come back as puzzles.

use asobiba_rules::Game;
use asobiba_rules::othello::{Judgement, Position, Square};
use serde::{Deserialize, Serialize};

use super::dealt::leave_out_dealt;
use super::{Attempt, Exercise, Goal};
use crate::othello::my_games::{Progress, RECENT_GAMES};
use crate::othello::review::Reviewer;
use crate::othello::scrutiny::{is_provable, margin};
use crate::othello::{GameRecord, KeptGame, Theme};
use crate::saves::{Dated, Fact, Merge, Store, Stored, Subject, envelope};
use crate::{Context, Recall};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub position: Position,
    pub played: Square,
    pub best: Square,
    /// In discs.
    pub loss: u8,
    /// Its loss has had a closer look. An earlier release kept mistakes without one.
    #[serde(default)]
    pub checked: bool,
    pub recall: Recall,
}

impl Mistake {
    /// The most urgent first.
    pub fn all(store: &Store, today: u16) -> Vec<Self> {
        let records = store
            .records::<Self>()
            .into_iter()
            .map(|(_, record)| record.data);
        let mut all: Vec<_> = records
            .filter(|mistake| mistake.position.play(mistake.best).is_ok())
            .collect();
        leave_out_dealt(&mut all, store);
        all.sort_by_key(|mistake| (mistake.recall.urgency(today), u8::MAX - mistake.loss));
        all
    }

    /// Every one of that kind in the games that [`Progress`] counts them in, the latest game's first.
    pub fn of_kind(theme: Theme, store: &Store, day_of: impl Fn(u64) -> u16) -> Vec<Self> {
        let digests = store.digests::<KeptGame>();
        let reviewed = Progress::counted(&digests, day_of)
            .into_iter()
            .filter_map(|(_, name, game)| Some((name, game.side?, game.findings.as_ref()?)));
        let with_any = reviewed
            .take(RECENT_GAMES)
            .filter(|(.., findings)| findings.kinds[theme as usize] > 0);
        let of_game = |(name, side, _): (&String, _, _)| {
            Some(Reviewer::new(&GameRecord::kept_as(name, store)?).to_practise(side, Some(theme)))
        };
        with_any.filter_map(of_game).flatten().collect()
    }

    /// The queue once its first has been asked: that goes to the back of those that are due, or of the rest.
    pub fn after(queue: &[Self], store: &Store, today: u16) -> Vec<Self> {
        let Some((asked, rest)) = queue.split_first() else {
            return Vec::new();
        };
        let mut queue = Vec::from_iter(rest.iter().copied().chain(store.load(&asked.name())));
        queue.sort_by_key(|mistake| !mistake.recall.is_due(today));
        queue
    }

    /// The same for every mistake in one position.
    pub fn name(&self) -> String {
        envelope::fingerprint(&self.position.to_string()).to_string()
    }

    pub fn save_name(&self) -> String {
        format!("mistake-{}", self.name())
    }

    /// `kind` is the one that is being practised.
    pub fn exercise(&self, kind: Option<Theme>) -> Exercise {
        Exercise::new(self.position, Goal::Better(*self), 0)
            .afresh()
            .teaching(kind)
    }

    pub(in crate::othello) fn forget(&self, context: &mut Context) {
        context.remove::<Self>(&self.name());
        context.remove::<Attempt>(&self.save_name());
    }

    /// One that is already kept comes back when it would have.
    pub(in crate::othello) fn keep(&self, context: &mut Context) {
        match context.store.load::<Self>(&self.name()) {
            Some(kept) if kept.checked => {}
            Some(Self { recall, .. }) => context.keep(&self.name(), &Self { recall, ..*self }),
            None => context.keep(&self.name(), self),
        }
    }

    /// It rests on an estimate that never had a closer look.
    pub(super) fn is_doubtful(&self) -> bool {
        !self.checked && !is_provable(&self.position)
    }

    /// From what a closer look makes of its best move, and of another.
    pub(super) fn judge(&self, best_score: i8, played_score: i8) -> Judgement {
        let exact = is_provable(&self.position);
        Judgement {
            mover: self.position.turn(),
            best: self.best,
            best_score,
            played_score,
            exact,
            margin: if exact {
                0
            } else {
                margin(&self.position, best_score)
            },
            is_checked: true,
        }
    }

    /// An answer must be worth more than the move of the game, and be nothing that a review would blame.
    pub(super) fn is_mended(&self, best: i8, played: i8, answer: i8) -> bool {
        let judged = self.judge(best, answer);
        answer > played && !judged.is_mistake() && !judged.changes_result()
    }

    /// Takes in a closer look at its move. `None` if that was as good as the best, and it is then forgotten.
    pub(super) fn reconsider(self, judged: Judgement, context: &mut Context) -> Option<Self> {
        if judged.is_as_good() {
            context.remove::<Self>(&self.name());
            return None;
        }
        let confirmed = Self {
            loss: judged.loss(),
            checked: true,
            ..self
        };
        if context.store.load::<Self>(&self.name()).is_some() {
            confirmed.keep(context);
        }
        Some(confirmed)
    }

    pub(super) fn note_answer(&self, is_right: bool, context: &mut Context) {
        if let Some(kept) = context.store.load::<Self>(&self.name()) {
            let recall = kept.recall.answered(is_right, context.today, context.now);
            context.keep(&self.name(), &Self { recall, ..kept });
        }
    }
}

impl Stored for Mistake {
    const KIND: &'static str = "othello-mistake";
    const IS_RECORD: bool = true;

    fn subject(_: &str) -> Subject {
        Subject::OthelloExercise
    }

    fn facts(&self) -> Vec<Fact> {
        Fact::texts([&format!("{} −{}", self.played, self.loss)])
    }

    fn merge(ours: &Dated<Self>, theirs: &Dated<Self>) -> Merge {
        if theirs.data.recall.at > ours.data.recall.at {
            Merge::Take
        } else {
            Merge::Keep
        }
    }
}
