//! What an exercise tells the visitor: a hint, a verdict, and what a wrong move leads to.

use asobiba_rules::Session;
use asobiba_rules::othello::{Colour, Position, Square};

use super::{Exercise, Goal};
use crate::othello::school::Standing;
use crate::othello::{Advice, Hint, session_of};

/// What came of a wrong move.
#[derive(Clone, Debug, PartialEq)]
pub struct Refutation {
    pub square: Square,
    pub reply: Option<Square>,
    /// The visitor's, with best play from there.
    pub lead: i8,
    /// The moves that are still to come.
    pub rest: Vec<(Square, Colour)>,
    pub advice: Option<Advice>,
}

impl Exercise {
    /// The session, with as much of a refutation as the visitor has asked for.
    pub fn shown(&self) -> Session<Position> {
        let more = self
            .whole_refutation()
            .map(|refutation| refutation.rest)
            .unwrap_or_default();
        let more = more.iter().take(self.unfolded).map(|&(square, _)| square);
        session_of(
            self.start,
            &Vec::from_iter(self.attempt.moves.iter().copied().chain(more)),
        )
    }

    pub fn hint(&self) -> Option<Hint> {
        let position = *self.session().state();
        let best = self
            .best(position)
            .filter(|_| self.hints > 0 && self.takes_move() && !self.is_in_doubt())?;
        let advice = Advice::for_best(position, &self.line(position, best))?;
        Hint::after(
            self.hints,
            advice,
            &position,
            self.theme.filter(|_| position == self.start),
        )
    }

    /// The visitor's last move, and whether it was right, once that is the end of the matter.
    pub fn verdict(&self) -> Option<(Square, bool)> {
        let (.., square) = self.last_try()?;
        match self.attempt.standing {
            Standing::Missed => Some((square, false)),
            Standing::Solved if self.goal != Goal::Win => Some((square, true)),
            _ => None,
        }
    }

    /// Why the move that solved it is good.
    pub fn praise(&self) -> Option<Advice> {
        let (square, _) = self.verdict().filter(|&(_, is_right)| is_right)?;
        Advice::for_best(self.start, &self.line(self.start, square))
    }

    /// A mistake's best move, if it is clearly better than the answer that was accepted, and by how many discs.
    pub fn better_still(&self) -> Option<(Square, u8)> {
        let (Goal::Better(mistake), Some((square, true))) = (self.goal, self.verdict()) else {
            return None;
        };
        let [best, own] = [mistake.best, square].map(|square| self.worth(self.start, square));
        let judged = mistake.judge(best?, own?);
        (!judged.is_as_good()).then(|| (mistake.best, judged.loss()))
    }

    /// What was wrong with the move of the visitor's own game, once a better one is found.
    pub fn regret(&self) -> Option<Advice> {
        let (Goal::Better(mistake), Some((square, true))) = (self.goal, self.verdict()) else {
            return None;
        };
        let [played, better] = [mistake.played, square].map(|square| self.line(self.start, square));
        Advice::against(self.start, &played, &better).filter(|advice| advice.reason.is_some())
    }

    pub fn refutation(&self) -> Option<Refutation> {
        let mut refutation = self.whole_refutation()?;
        refutation
            .rest
            .drain(..self.unfolded.min(refutation.rest.len()));
        Some(refutation)
    }

    fn whole_refutation(&self) -> Option<Refutation> {
        let (index, position, square) = self
            .last_try()
            .filter(|_| self.attempt.standing == Standing::Missed)?;
        let (lead, line) = self.found.get(&(position, square))?;
        let way = session_of(position, line);
        let steps = || {
            line.iter()
                .copied()
                .zip(way.states().iter().map(Position::turn))
        };
        let advice = |best| Advice::against(position, line, &self.line(position, best));
        Some(Refutation {
            square,
            reply: steps()
                .nth(1)
                .filter(|&(_, colour)| colour != self.side())
                .map(|(reply, _)| reply),
            lead: *lead,
            rest: steps().skip(self.attempt.moves.len() - index).collect(),
            advice: self.best(position).and_then(advice),
        })
    }
}
