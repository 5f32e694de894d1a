use super::{Clock, Seat, Seats, Side, TwoSided};
use crate::{Finish, Tree};

/// How a match ended without being played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Resigned(Side),
    OutOfTime(Side),
    /// With its winner, if it has one.
    Declared(Option<Side>),
}

/// A game that is being played, with a seat for each side.
#[derive(Clone, Debug, PartialEq)]
pub struct Match<G: TwoSided> {
    /// Who is to make the coming moves.
    pub seats: Seats,
    /// Each move with who made it, if that was at this match. The game is the moves up to the cursor; the rest were taken back.
    pub tree: Tree<G, Option<Seat>>,
    /// So many moves can't be taken back: they were dealt, or a friend has them.
    pub(crate) fixed: usize,
    pub stop: Option<Stop>,
    /// Advice or Undo had a part in it.
    pub helped: bool,
    pub clock: Option<Clock>,
    pub extra: G::Extra,
}

impl<G: TwoSided> Match<G> {
    pub(crate) fn new(setup: G::Setup, seats: Seats, extra: G::Extra) -> Self {
        Self {
            seats,
            tree: Tree::new(setup),
            fixed: 0,
            stop: None,
            helped: false,
            clock: None,
            extra,
        }
    }

    /// Adds moves that were made at these seats, as far as they are legal.
    pub(crate) fn replay(&mut self, moves: impl IntoIterator<Item = G::Move>) {
        for step in moves {
            let seat = self.seat_to_move();
            if self.tree.play(step, seat).is_err() {
                break;
            }
        }
    }

    pub fn state(&self) -> &G {
        self.tree.state()
    }

    pub fn last_move(&self) -> Option<G::Move> {
        self.tree.played().moves.last().copied()
    }

    /// `None` once it is over.
    pub fn to_move(&self) -> Option<Side> {
        self.state().to_move().filter(|_| self.stop.is_none())
    }

    pub fn seat_to_move(&self) -> Option<Seat> {
        self.to_move().map(|side| self.seats[side])
    }

    pub fn is_own_turn(&self) -> bool {
        self.seat_to_move() == Some(Seat::Here)
    }

    pub fn is_over(&self) -> bool {
        self.to_move().is_none()
    }

    /// Someone here has moved.
    pub fn has_begun(&self) -> bool {
        self.tree.played().notes.contains(&Some(Seat::Here))
    }

    pub fn winner(&self) -> Option<Side> {
        match self.stop {
            Some(Stop::Resigned(loser) | Stop::OutOfTime(loser)) => Some(loser.other()),
            Some(Stop::Declared(winner)) => winner,
            None => self.state().winner(),
        }
    }

    pub fn finish(&self) -> Option<Finish> {
        let finish = match (self.seats.opponent(), self.winner()) {
            (None, _) => Finish::Over,
            (_, None) => Finish::Draw,
            (Some((own, _)), Some(winner)) if own == winner => Finish::Won,
            _ => Finish::Lost,
        };
        self.is_over().then_some(finish)
    }

    /// The side whose turn has just been passed over.
    pub fn passer(&self) -> Option<Side> {
        let [.., before, now] = &self.tree.played().states[..] else {
            return None;
        };
        now.to_move()
            .filter(|&side| before.to_move() == Some(side))
            .map(Side::other)
    }

    /// A friend's latest moves, which the visitor has yet to answer. More than one may mean a pass.
    pub fn fresh_moves(&self) -> Vec<G::Move> {
        let mut line = self.tree.played();
        let answered = line
            .notes
            .iter()
            .rposition(|&seat| seat != Some(Seat::Friend));
        line.moves.split_off(answered.map_or(0, |index| index + 1))
    }

    /// The sides that could resign now.
    pub fn may_resign(&self) -> Vec<Side> {
        let is_under_way = !self.is_over() && (self.has_begun() || self.seats.has_friend());
        Vec::from_iter(
            Side::BOTH
                .into_iter()
                .filter(|&side| is_under_way && self.seats[side] == Seat::Here),
        )
    }

    pub fn can_undo(&self) -> bool {
        self.stop.is_some() || self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.redo_target().is_some()
    }

    /// The last turn of someone here, however many of the other side's lie between.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let states = self.tree.played().states;
        (self.fixed..self.tree.cursor()).rfind(|&moves| self.is_turn_here(&states[moves]))
    }

    /// The next, or else the end of what was taken back.
    pub(super) fn redo_target(&self) -> Option<usize> {
        let line = self.tree.shown();
        let mut later = (self.tree.cursor() + 1..=line.moves.len()).filter(|_| self.stop.is_none());
        later.find(|&moves| moves == line.moves.len() || self.is_turn_here(&line.states[moves]))
    }

    fn is_turn_here(&self, state: &G) -> bool {
        state
            .to_move()
            .is_some_and(|side| self.seats[side] == Seat::Here)
    }

    /// The clock starts with the first move of someone here.
    pub(super) fn run_clock(&mut self, now: u64) {
        let due = self
            .to_move()
            .filter(|_| self.clock.is_some() && self.has_begun());
        let computers_moves = (!self.is_own_turn()).then(|| self.state().moves_to_go());
        match (&mut self.clock, due) {
            (Some(clock), Some(side)) => clock.run(side, computers_moves, now),
            (Some(clock), None) => clock.stop(now),
            (None, _) => {}
        }
    }
}
