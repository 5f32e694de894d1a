//! A duel as a match. The device answers each guess at a secret that it holds.

use asobiba_protocol::hit_and_blow::AskHint;
use asobiba_rules::hit_and_blow::{BadGuess, Code, Rules, Turn};

use super::disguise::Disguise;
use super::{Action, Due, Duel, DuelResult, DuelSave, Key, Level, Match, Play, Step};
use crate::hit_and_blow::{Notes, RuleChange};
use crate::versus::{Refusal, Seat, Seats, Side, TwoSided};
use crate::{Context, Cue, Job};

#[derive(Clone, Debug, PartialEq)]
pub struct Extra {
    /// As they are chosen here. The first seal fixes them.
    pub(super) rules: Rules,
    /// Every secret that was entered here, as a link with any of them may have been passed on.
    pub(super) keys: Vec<Key>,
    pub friends_key: Option<Key>,
    /// Each side's.
    pub(super) notes: [Notes; 2],
    /// It is drawn with the first secret. It tells the game from others, and varies the coach's play.
    pub(super) seed: u64,
    /// Names its result.
    pub(super) counted_as: Option<u64>,
}

impl Extra {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            keys: Vec::new(),
            friends_key: None,
            notes: Default::default(),
            seed: 0,
            counted_as: None,
        }
    }
}

pub enum OwnAction {
    /// A secret or a guess, whichever is due.
    Enter(Result<Code, BadGuess>),
    Note(u8),
    Start(Seats),
    ChangeRules(RuleChange),
    /// The coach's guess, in disguise.
    Coached(Option<Code>),
}

impl Default for Play {
    fn default() -> Self {
        Match::on_this_device(Seats::against(Side::First, Level::Easy.seat()), Rules::BASE).into()
    }
}

impl Match {
    pub(super) fn on_this_device(seats: Seats, rules: Rules) -> Self {
        let seals_first = seats.opponent().map_or(Side::First, |(own, _)| own);
        Self::new(seals_first, seats, Extra::new(rules))
    }

    pub fn rules(&self) -> Rules {
        self.state().rules.unwrap_or(self.extra.rules)
    }

    pub fn level(&self) -> Option<Level> {
        Level::at(self.seats.opponent()?.1)
    }

    /// Whose guesses and notes are in front.
    pub fn viewer(&self) -> Side {
        let own = self.seats.opponent().map(|(own, _)| own);
        own.or(self.to_move()).unwrap_or(Side::First)
    }

    pub fn notes(&self) -> Notes {
        self.extra.notes[self.viewer() as usize]
    }

    /// Of a secret that was entered here.
    pub fn key_of(&self, side: Side) -> Option<Key> {
        self.key_in(self.state(), side)
    }

    pub(super) fn key_in(&self, duel: &Duel, side: Side) -> Option<Key> {
        let seal = duel.seal_of(side)?;
        self.extra
            .keys
            .iter()
            .copied()
            .find(|key| key.seal() == seal)
    }

    pub(super) fn seal(&mut self, key: Key) -> Step {
        self.extra.keys.push(key);
        Step::Seal(
            self.state().rules.is_none().then_some(self.extra.rules),
            key.seal(),
        )
    }

    /// The step that is due, if it takes neither a person nor a worker.
    fn ready_step(&mut self, context: &mut Context) -> Option<Step> {
        let (due, rules) = (
            self.state().due().filter(|_| !self.is_over())?,
            self.rules(),
        );
        match (due, Level::at(self.seats[due.side()])) {
            (Due::Answer(side, guess), _) if self.seats[side] != Seat::Friend => {
                Some(Step::Answer(self.key_of(side)?.secret.reply_to(guess)))
            }
            (Due::Seal(_), Some(_)) => Some(self.seal(Key::unsalted(rules.deal(context.dice)))),
            (Due::Guess(side), Some(level)) => level
                .guess(rules, self.state().guesses.turns_of(side), context.dice)
                .map(Step::Guess),
            _ => None,
        }
    }

    fn disguise(&self) -> Disguise {
        Disguise::new(self.rules(), self.extra.seed)
    }
}

impl Play {
    fn enter(&mut self, entry: Result<Code, BadGuess>, context: &mut Context) {
        if !self.may_move() {
            return;
        }
        let game = &mut self.game;
        let is_allowed = |&code: &Code| game.rules().allows(code);
        let step = match (
            entry.and_then(|code| Some(code).filter(is_allowed).ok_or(BadGuess::Length)),
            game.state().due(),
        ) {
            (Err(fault), _) => return self.refused = Some(Refusal::Illegal(None, fault)),
            (Ok(secret), Some(Due::Seal(_))) => {
                if !game.has_begun() && !game.seats.has_friend() {
                    game.extra.seed = context.dice.id();
                }
                context.cue(Cue::Stamp);
                game.seal(Key::new(secret, context.dice))
            }
            (Ok(guess), _) => Step::Guess(guess),
        };
        self.try_move(step, context);
    }
}

impl TwoSided for Duel {
    type Extra = Extra;
    type Live = ();
    type Action = OwnAction;
    type Save = DuelSave;

    fn to_move(&self) -> Option<Side> {
        self.due().map(Due::side)
    }

    fn winner(&self) -> Option<Side> {
        self.guesses.winner()
    }

    fn cue(&self, step: Step, _: &Self) -> Option<Cue> {
        match step {
            Step::Answer(reply) => Some(Cue::Pegs(reply)),
            Step::Seal(..) | Step::Guess(_) => None,
        }
    }

    fn next_match(game: &mut Match, _: &mut Context) -> Match {
        let seats = match game.seats.computer() {
            Some((own, level)) if game.finish().is_some() => {
                Seats::against(own.other(), Seat::Computer(level))
            }
            _ => game.seats,
        };
        Match::on_this_device(seats, game.rules())
    }

    fn act(play: &mut Play, action: OwnAction, context: &mut Context) {
        let game = &mut play.game;
        match action {
            OwnAction::Enter(entry) => play.enter(entry, context),
            OwnAction::Note(digit) => game.extra.notes[game.viewer() as usize].cycle(digit),
            OwnAction::Start(seats) => {
                play.restart(Match::on_this_device(seats, play.game.rules()), context)
            }
            OwnAction::ChangeRules(change) if game.seats.has_friend() => {
                (game.extra.rules, game.extra.notes) =
                    (change.applied_to(game.extra.rules), Default::default());
            }
            OwnAction::ChangeRules(change) => {
                let next = Match::on_this_device(game.seats, change.applied_to(game.rules()));
                play.restart(next, context);
            }
            OwnAction::Coached(guess) => {
                if let Some(guess) = guess.map(|guess| game.disguise().reversed().of(guess)) {
                    play.make_move(Step::Guess(guess), context);
                }
            }
        }
    }

    fn go_on(play: &mut Play, context: &mut Context) {
        while let Some(step) = play.game.ready_step(context) {
            play.make_move(step, context);
        }
    }

    fn keep_result(game: &mut Match, context: &mut Context) {
        if let Some((level, finish)) = game.level().zip(game.finish()) {
            let name = game
                .extra
                .counted_as
                .get_or_insert_with(|| context.dice.id())
                .to_string();
            context.keep(&name, &DuelResult::new(level, finish));
        }
    }

    /// The coach is told its own turns, and nothing else.
    fn jobs(Play { game, .. }: &Play) -> Vec<Job<Action>> {
        let Some(side) = game
            .to_move()
            .filter(|&side| game.seats[side] == Level::Coach.seat())
        else {
            return Vec::new();
        };
        let disguise = game.disguise();
        let disguised = |turn: &Turn| Turn {
            guess: disguise.of(turn.guess),
            ..*turn
        };
        let question = AskHint(
            game.rules(),
            game.state()
                .guesses
                .turns_of(side)
                .iter()
                .map(disguised)
                .collect(),
        );
        vec![Job::ask(question, |hint| {
            Action::Own(OwnAction::Coached(hint.map(|hint| hint.guess)))
        })]
    }
}
