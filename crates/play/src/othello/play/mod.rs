//! Othello as a match.

mod outlook;
mod portable;
mod results;
mod saved;
mod turn;

use asobiba_rules::Game;
use asobiba_rules::othello::{Position, Square};

pub use results::{Counting, LevelResult, Merit};
pub use saved::Extra;
pub use turn::{Heard, Turn};

use super::{Aids, Board, Opponent, Source, Terms, Tree, disc_cue};
use crate::versus::{self, Seat, Seats, Side, TwoSided};
use crate::{Context, Cue, Job};

pub type Match = versus::Match<Position>;
pub type Play = versus::Play<Position>;
pub type Action = versus::Action<Position>;

#[derive(Clone)]
pub enum OwnAction {
    NewGame(Opponent),
    /// For the game in hand, if it can go on so.
    Choose(Opponent),
    /// They hold from the next game on, unless this one hasn't begun.
    Agree(Terms),
    SetAids(Aids),
    /// Black's and White's.
    Name([String; 2]),
    /// Stands by the move that the coach warned of.
    PlayOn,
    Heard(Heard),
}

impl Default for Play {
    fn default() -> Self {
        Match::from(Board::default()).into()
    }
}

impl Match {
    fn next(&self, context: &mut Context) -> Self {
        let Extra {
            opponent,
            terms,
            aids,
            ..
        } = self.extra;
        let mut game = Self::from(Board {
            opponent,
            terms,
            aids,
            ..Board::default()
        });
        let start = opponent.start();
        (game.extra.id, game.extra.awaits_deal) = (
            context.dice.id(),
            terms.balanced && start == Position::START,
        );
        Self {
            tree: Tree::new(start),
            seats: opponent.seats(),
            clock: terms.minutes.map(versus::Clock::of_minutes),
            ..game
        }
    }
}

impl Play {
    /// A game that hasn't begun starts again, on the new choices and with its names.
    fn choose(&mut self, opponent: Opponent, terms: Terms, context: &mut Context) {
        let mut game = self.game.clone();
        (game.extra.opponent, game.extra.terms, game.seats) = (opponent, terms, opponent.seats());
        if game.record().is_blank() {
            let remarks = game.extra.remarks.clone();
            game = game.next(context);
            game.extra.remarks = remarks;
        }
        *self = game.into();
    }
}

impl TwoSided for Position {
    type Extra = Extra;
    type Live = Turn;
    type Action = OwnAction;
    type Save = Board;

    fn to_move(&self) -> Option<Side> {
        self.outcome().is_none().then(|| self.turn().into())
    }

    fn winner(&self) -> Option<Side> {
        self.outcome()?.winner().map(Side::from)
    }

    fn cue(&self, _: Square, after: &Self) -> Option<Cue> {
        Some(disc_cue(self, after))
    }

    /// Two in reserve, for the extra moves that a pass brings.
    fn moves_to_go(&self) -> u32 {
        self.empties() / 2 + 2
    }

    /// Comments and lines from a study are too much work to hang on Bring it back.
    fn next_match(game: &mut Match, context: &mut Context) -> Match {
        let mut record = game.record();
        let is_studied = |line: &super::Line| line.notes.last() == Some(&None);
        if !record.remarks.comments.is_empty() || record.tree.lines().iter().skip(1).any(is_studied)
        {
            record.put_away(context);
        }
        let mut next = game.next(context);
        // The same two play on.
        if game.extra.source != Source::Linked
            && record.was_played_here()
            && [game.seats, next.seats] == [Seats::BOTH_HERE; 2]
        {
            let tags = &mut next.extra.remarks.tags;
            [tags.black, tags.white] = game.names();
        }
        next
    }

    fn act(play: &mut Play, action: OwnAction, context: &mut Context) {
        let game = &mut play.game;
        match action {
            OwnAction::NewGame(opponent) => {
                game.extra.opponent = opponent;
                let next = Self::next_match(game, context);
                play.restart(next, context);
            }
            // Corners can't be given or taken back in the middle of a game.
            OwnAction::Choose(opponent)
                if game.is_over()
                    || (opponent.handicap != game.opponent().handicap
                        && !game.record().is_blank()) =>
            {
                Self::act(play, OwnAction::NewGame(opponent), context)
            }
            OwnAction::Choose(opponent) => play.choose(opponent, play.game.extra.terms, context),
            OwnAction::Agree(terms) => play.choose(play.game.opponent(), terms, context),
            OwnAction::SetAids(aids) => game.extra.aids = aids,
            OwnAction::Name(names) => {
                let tags = &mut game.extra.remarks.tags;
                [tags.black, tags.white] = names;
            }
            OwnAction::PlayOn => play.live.watch = None,
            OwnAction::Heard(heard) => play.hear(heard),
        }
    }

    fn is_held(game: &Match) -> bool {
        game.extra.awaits_deal
    }

    fn before_move(Play { game, .. }: &mut Play, context: &mut Context) {
        // A backup takes a blank board along, for its choice of opponent.
        if !game
            .tree
            .lines()
            .iter()
            .any(|line| line.notes.contains(&Some(Seat::Here)))
            && game.record().is_blank()
        {
            game.extra.id = context.dice.id();
        }
        // A linked game that the visitor turns off from stays as it came.
        if game.extra.source == Source::Linked && game.can_redo() {
            let mut record = game.record();
            record.length = record.tree.main().moves.len();
            record.keep(context);
        }
    }

    fn live(game: &Match, by_move: bool) -> Turn {
        Turn::of(game, by_move)
    }

    fn go_on(play: &mut Play, context: &mut Context) {
        if let Some(square) = play.live.due_reply() {
            play.make_move(square, context);
        }
        play.game.helped |= play.warning().is_some();
        // It has gone on from whatever it came as, or was kept as.
        if play.live.is_after_move && !play.game.is_over() {
            play.game.extra.source = Source::Played;
        }
    }

    fn keep_result(game: &mut Match, context: &mut Context) {
        game.keep_finished(context);
    }

    fn jobs(play: &Play) -> Vec<Job<Action>> {
        let jobs = play.engine_jobs().into_iter();
        jobs.map(|job| job.map(|heard| Action::Own(OwnAction::Heard(heard))))
            .collect()
    }
}
