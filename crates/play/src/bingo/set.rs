use std::rc::Rc;

use asobiba_rules::Malformed;
use asobiba_rules::bingo::{AnswerKey, Ball, Face, MOST_CARDS, SetCode};
use serde::{Deserialize, Serialize};

use super::host::Contents;
use super::{CardNumber, Kind, Prompts};
use crate::text::narrow;

/// All that a set's cards follow from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    pub code: SetCode,
    pub kind: Kind,
}

impl Set {
    /// Names its saves. The number of cards is no part of it, so a set can grow during a game.
    pub fn id(&self) -> String {
        match &self.kind {
            Kind::Numbers => self.code.to_string(),
            Kind::Ninety => format!("{}.ninety", self.code),
            Kind::Words(list) | Kind::Pictures(list) => {
                format!("{}.{}", self.code, list.fingerprint())
            }
        }
    }

    /// As paper and screen show it, and as a host reads it out. The code is followed by the number of balls, or by
    /// the list's fingerprint, so that it is never taken for a set of another kind.
    pub fn name(&self) -> String {
        match &self.kind {
            Kind::Numbers => format!("{}-75", self.code),
            Kind::Ninety => format!("{}-90", self.code),
            Kind::Words(list) | Kind::Pictures(list) => {
                let fingerprint = list.fingerprint();
                let (high, low) = (fingerprint >> 16, fingerprint & 0xffff);
                format!("{}-{high:04X}-{low:04X}", self.code)
            }
        }
    }

    /// Cards 1 to `count`.
    pub fn faces(&self, count: u16) -> Vec<Face> {
        self.kind.deck().cards(&self.code, count)
    }

    /// `None` if no card has that number.
    pub fn face(&self, card: CardNumber) -> Option<Face> {
        self.kind.deck().card(&self.code, card)
    }
}

/// So many cards of a set, and what is called for them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "PackForm", try_from = "PackForm")]
pub struct Pack {
    pub set: Set,
    pub cards: u16,
    pub prompts: Prompts,
}

impl Pack {
    pub fn new(set: Set, cards: u16) -> Self {
        let prompts = Prompts::default();
        Self {
            set,
            cards,
            prompts,
        }
    }

    /// The caller asks, and the cards hold the answers.
    pub fn has_questions(&self) -> bool {
        matches!(self.set.kind, Kind::Words(_)) && !self.prompts.is_empty()
    }

    /// Of an answer's several questions, each set and each round has its own. Saved calls depend on which.
    pub fn question(&self, ball: Ball, round: usize) -> Option<&str> {
        let by_code: usize = self.set.code.to_string().bytes().map(usize::from).sum();
        let question = self.prompts.of(ball, by_code + round + usize::from(ball));
        question.filter(|_| self.has_questions())
    }

    /// Every cell that answers a question counts, whichever of them it was asked for.
    pub fn answer_key(&self, round: usize) -> AnswerKey {
        let by_question = self.prompts.answers_by_question();
        let answers = |ball| {
            by_question
                .get(&narrow(self.question(ball, round)?))
                .cloned()
        };
        let balls = 1..=self.set.kind.deck().balls();
        AnswerKey::new(balls.map(|ball| answers(ball).unwrap_or_default()))
    }

    /// As the host would refer to the ball. A picture goes by its number if it has no name, and by both if
    /// another has the same name.
    pub fn name(&self, ball: Ball) -> String {
        let Some(name) = self.prompts.of(ball, 0).filter(|_| !self.has_questions()) else {
            return self.set.kind.name(ball);
        };
        let is_namesake = |other: Ball| match self.prompts.of(other, 0) {
            Some(others) => other != ball && others.eq_ignore_ascii_case(name),
            None => name.parse() == Ok(other),
        };
        match (1..=self.set.kind.deck().balls()).any(is_namesake) {
            true => format!("{name} ({ball})"),
            false => name.into(),
        }
    }

    /// What each ball is called, where they aren't numbers.
    pub fn names(&self) -> Vec<String> {
        let balls = (1..=self.set.kind.deck().balls()).filter(|_| !self.set.kind.has_numbers());
        balls.map(|ball| self.name(ball)).collect()
    }

    /// Any of its cards, for their size and their free centre.
    pub fn first_face(&self) -> Face {
        self.set.faces(1)[0]
    }

    pub fn faces(&self) -> Vec<Face> {
        self.set.faces(self.cards)
    }
}

#[derive(Serialize, Deserialize)]
struct PackForm {
    code: SetCode,
    contents: Contents,
    /// The text of a list of words or pictures.
    list: Option<String>,
    prompts: Option<String>,
    cards: u16,
}

impl From<Pack> for PackForm {
    fn from(pack: Pack) -> Self {
        Self {
            contents: Contents::of(&pack.set.kind),
            list: pack.set.kind.list().map(ToString::to_string),
            prompts: (!pack.prompts.is_empty()).then(|| pack.prompts.to_string()),
            code: pack.set.code,
            cards: pack.cards,
        }
    }
}

impl TryFrom<PackForm> for Pack {
    type Error = Malformed;

    fn try_from(form: PackForm) -> Result<Self, Malformed> {
        let list = || form.list.as_ref().ok_or(Malformed)?.parse().map(Rc::new);
        let kind = match form.contents {
            Contents::Numbers => Kind::Numbers,
            Contents::Ninety => Kind::Ninety,
            Contents::Words => Kind::Words(list()?),
            Contents::Pictures => Kind::Pictures(list()?),
        };
        let prompts = form
            .prompts
            .and_then(|text| Prompts::read(&text, kind.deck().balls()));
        Ok(Self {
            set: Set {
                code: form.code,
                kind,
            },
            cards: form.cards.clamp(1, MOST_CARDS),
            prompts: prompts.unwrap_or_default(),
        })
    }
}
