//! The site's own board, with one worker.

use std::collections::BTreeMap;

use asobiba_engine::othello::Engine;
use asobiba_play::othello::play::{Action, OwnAction, Play};
use asobiba_play::othello::review::{Review, Reviewer};
use asobiba_play::othello::{Aids, LinkedGame};
use asobiba_play::saves::Store;
use asobiba_play::{Chance, Driver, Model, Reply, World};
use asobiba_protocol::othello_study::Reach;
use asobiba_rules::othello::{Judgement, Position, Square};
use asobiba_rules::{SeededDice, Session};

/// As the worker has.
pub const TABLE_MEGABYTES: usize = 24;

struct Page {
    play: Driver<Play>,
    store: Store,
    world: World,
    engine: Engine,
}

impl Page {
    fn new(engine: Engine) -> Self {
        let (store, dice) = (Store::new(BTreeMap::new()), Chance::new(SeededDice::new(1)));
        Self {
            play: Driver::open("", Play::default(), &store),
            world: World {
                steady: 0,
                now: 1,
                today: 1,
                dice,
            },
            store,
            engine,
        }
    }

    fn send(&mut self, action: Action) {
        let effects = self.play.send(action, &self.store, &mut self.world);
        self.store.write(effects.writes);
    }

    fn answer_all(&mut self) {
        while let Some(job) = self.play.model().jobs().pop() {
            let survey = self.engine.probe(
                *job.work.request().expect("the coach only probes"),
                &|| false,
                &|_| {},
            );
            let json = serde_json::to_string(&survey).unwrap();
            let effects =
                self.play
                    .hear(&job.work, Reply::Done(&json), &self.store, &mut self.world);
            self.store.write(effects.writes);
        }
    }
}

pub struct Reviewed {
    /// Before the closer looks, and after them.
    pub first: Vec<Judgement>,
    pub last: Vec<Judgement>,
    /// For proofs, estimates and closer looks.
    pub nodes: [u64; 3],
}

pub fn review(game: &Session<Position>, mut engine: Engine) -> Reviewed {
    let link = LinkedGame::Moves(game.clone());
    let mut reviewer = Review::open(link, None, None, &Store::new(BTreeMap::new())).reviewer;
    let judged = |reviewer: &Reviewer| Vec::from_iter(reviewer.chosen().map(|(_, judged)| judged));
    let (mut first, mut nodes) = (None, [0; 3]);
    while let Some(&probe) = reviewer.wanted().first() {
        let part = match probe.reach {
            Reach::Proof => 0,
            Reach::Depth(_) => 1,
            _ => {
                first.get_or_insert_with(|| judged(&reviewer));
                2
            }
        };
        reviewer.hear(probe, &engine.probe(probe, &|| false, &|_| {}));
        nodes[part] += engine.nodes();
    }
    Reviewed {
        first: first.unwrap_or_else(|| judged(&reviewer)),
        last: judged(&reviewer),
        nodes,
    }
}

/// The indexes of those moves that the coach warns of.
pub fn warnings(moves: &[Square], engine: Engine) -> Vec<usize> {
    let (mut page, mut warnings) = (Page::new(engine), Vec::new());
    page.send(Action::Own(OwnAction::SetAids(Aids {
        coach: true,
        stable: false,
    })));
    for (index, &square) in moves.iter().enumerate() {
        page.send(Action::Play(square));
        page.answer_all();
        warnings.extend(page.play.model().warning().map(|_| index));
    }
    warnings
}
