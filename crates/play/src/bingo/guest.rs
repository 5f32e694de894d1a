//! A set's cards on a guest's phone: the one that the link names, and any that they add.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use asobiba_rules::bingo::{Face, MOST_CARDS, Mask, Turns};
use serde::{Deserialize, Serialize};

use super::{CardNumber, Design, Kind, Marking, Set};
use crate::saves::{Dated, Fact, Progress, Store, Stored, Subject};
use crate::{Context, Model};

/// Two strips.
pub const MOST_HELD: usize = 12;
const STRIP: CardNumber = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct GuestCards {
    set: Set,
    /// The link's first.
    held: Vec<Held>,
    pattern: Design,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Held {
    card: CardNumber,
    face: Face,
    cells: Mask,
}

/// What the guest has done. The cards themselves follow from their numbers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    cells: Mask,
    pattern: Design,
    /// The added cards, each with its marks. A card's marks are the same in every save that holds it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    also: Vec<(CardNumber, Mask)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// The cell is counted along the rows.
    Toggle {
        card: CardNumber,
        cell: usize,
    },
    Clear,
    /// By a link, which may tell the pattern in play.
    Open(Option<Design>),
    Add(CardNumber),
    /// The rest of the first ticket's strip.
    AddStrip,
    Remove(CardNumber),
}

impl GuestCards {
    /// A number that no card has is taken as 1.
    pub fn new(set: &Set, card: CardNumber) -> Self {
        let mut cards = Self {
            set: set.clone(),
            held: Vec::new(),
            pattern: Design::LINE,
        };
        cards.hold(card, 0);
        if cards.held.is_empty() {
            cards.hold(1, 0);
        }
        cards
    }

    pub fn save_name(set: &Set, card: CardNumber) -> String {
        format!("{}-{card}", set.id())
    }

    /// The card of that set that this phone had last.
    pub(super) fn last_opened(set: &Set, store: &Store) -> Option<CardNumber> {
        let latest = saves_of(set, store)
            .into_iter()
            .max_by_key(|(_, save)| save.saved_at);
        latest.map(|(card, _)| card)
    }

    pub fn pattern(&self) -> Design {
        self.pattern
    }

    /// Each with its card's number.
    pub fn markings(&self) -> Vec<(CardNumber, Marking)> {
        self.held
            .iter()
            .map(|held| (held.card, self.marking(held)))
            .collect()
    }

    pub fn holds(&self, card: CardNumber) -> bool {
        self.held.iter().any(|held| held.card == card)
    }

    /// The tickets of the first one's strip, while any is still to be added.
    pub fn open_strip(&self) -> Option<RangeInclusive<CardNumber>> {
        let first = (self.held[0].card - 1) / STRIP * STRIP + 1;
        let strip = first..=(first + STRIP - 1).min(MOST_CARDS.into());
        (self.set.kind == Kind::Ninety && !strip.clone().all(|card| self.holds(card)))
            .then_some(strip)
    }

    /// The set's other cards that were opened on this phone, as by their own QR codes.
    pub fn opened_apart(&self, store: &Store) -> Vec<CardNumber> {
        let cards = saves_of(&self.set, store).into_iter().map(|(card, _)| card);
        cards
            .filter(|&card| !self.holds(card))
            .take(MOST_HELD)
            .collect()
    }

    fn marking(&self, held: &Held) -> Marking {
        Marking {
            face: held.face,
            marks: held.cells | held.face.marks(&Turns::new(&[])),
            pattern: self.pattern,
        }
    }

    fn hold(&mut self, card: CardNumber, cells: Mask) {
        if self.held.len() < MOST_HELD && !self.holds(card) {
            let face = self.set.face(card);
            self.held
                .extend(face.map(|face| Held { card, face, cells }));
        }
    }

    /// A card keeps its marks as it comes and goes.
    fn add(&mut self, card: CardNumber, store: &Store) {
        self.hold(card, marks_anywhere(card, &saves_of(&self.set, store)));
    }

    /// Gives the held cards' marks to the other saves that hold them, and to each added card's own.
    fn share_marks(&self, context: &mut Context) {
        let saves = saves_of(&self.set, context.store).into_iter();
        let mut saves = BTreeMap::from_iter(saves.map(|(card, save)| (card, save.data)));
        for held in self.held.iter().filter(|held| held.cells != 0) {
            saves.entry(held.card).or_insert(Marks {
                pattern: self.pattern,
                ..Marks::default()
            });
        }
        saves.remove(&self.held[0].card);
        let now = |card: CardNumber, before: Mask| {
            let held = self.held.iter().find(|held| held.card == card);
            held.map_or(before, |held| held.cells)
        };
        for (card, before) in saves {
            let also = before
                .also
                .iter()
                .map(|&(card, cells)| (card, now(card, cells)))
                .collect();
            let after = Marks {
                cells: now(card, before.cells),
                also,
                ..before
            };
            if after != before {
                context.keep(&Self::save_name(&self.set, card), &after);
            }
        }
    }

    fn toggle(&mut self, card: CardNumber, cell: usize, context: &mut Context) {
        let has_ball = |held: &Held| {
            held.face
                .cells()
                .get(cell)
                .is_some_and(|&ball| ball != Face::FREE)
        };
        if let Some(place) = self
            .held
            .iter()
            .position(|held| held.card == card && has_ball(held))
        {
            let before = self.marking(&self.held[place]);
            self.held[place].cells ^= 1 << cell;
            let after = self.marking(&self.held[place]);
            after.stamp_since(&before, context);
            after.cheer_since(&before, context);
        }
    }
}

/// Each with the card that its link names.
fn saves_of(set: &Set, store: &Store) -> Vec<(CardNumber, Dated<Marks>)> {
    let saves = store.records_from(&format!("{}-", set.id())).into_iter();
    saves
        .filter_map(|(card, save)| Some((card.parse().ok()?, save)))
        .collect()
}

/// An earlier release, or a backup, may have left some of them in each save.
fn marks_anywhere(card: CardNumber, saves: &[(CardNumber, Dated<Marks>)]) -> Mask {
    let all = saves.iter().flat_map(|(own, save)| {
        save.data
            .also
            .iter()
            .copied()
            .chain([(*own, save.data.cells)])
    });
    all.filter(|&(held, _)| held == card)
        .fold(0, |marks, (_, cells)| marks | cells)
}

impl Model for GuestCards {
    type Saved = Marks;
    type Action = Action;

    fn saved(&self) -> Marks {
        Marks {
            cells: self.held[0].cells,
            pattern: self.pattern,
            also: self.held[1..]
                .iter()
                .map(|held| (held.card, held.cells))
                .collect(),
        }
    }

    fn take_up(&mut self, marks: Marks) {
        self.held.truncate(1);
        (self.held[0].cells, self.pattern) = (marks.cells, marks.pattern);
        for (card, cells) in marks.also {
            self.hold(card, cells);
        }
    }

    fn bring_back(&mut self, marks: Marks, context: &mut Context) {
        self.take_up(Marks {
            pattern: self.pattern,
            ..marks
        });
        self.share_marks(context);
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Toggle { card, cell } => self.toggle(card, cell, context),
            Action::Clear => {
                context.discard();
                self.held.iter_mut().for_each(|held| held.cells = 0);
            }
            Action::Open(pattern) => {
                self.pattern = pattern
                    .filter(|pattern| pattern.suits(&self.held[0].face))
                    .unwrap_or(self.pattern);
                let saves = saves_of(&self.set, context.store);
                for held in &mut self.held {
                    held.cells |= marks_anywhere(held.card, &saves);
                }
            }
            Action::Add(card) => self.add(card, context.store),
            Action::AddStrip => {
                for card in self.open_strip().into_iter().flatten() {
                    self.add(card, context.store);
                }
            }
            Action::Remove(card) => {
                let own = self.held[0].card;
                self.held
                    .retain(|held| held.card == own || held.card != card);
            }
        }
        self.share_marks(context);
    }
}

impl Marks {
    fn count(&self) -> u32 {
        let added = self.also.iter().map(|(_, cells)| cells.count_ones());
        self.cells.count_ones() + added.sum::<u32>()
    }
}

impl Stored for Marks {
    const KIND: &'static str = "bingo-marks";
    const VERSION: u32 = 2;

    /// Version 1 had one card, and the basic patterns.
    fn upgrade(_: u32, json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    fn subject(_: &str) -> Subject {
        Subject::BingoCard
    }

    fn facts(&self) -> Vec<Fact> {
        vec![Fact::Marks(self.count() as usize)]
    }

    fn progress(&self) -> Progress {
        match self.count() {
            0 => Progress::Blank,
            _ => Progress::UnderWay,
        }
    }

    fn carries_on(&self, earlier: &Self) -> bool {
        let is_held = |&(card, marked): &(CardNumber, Mask)| {
            (self.also.iter()).any(|&(held, cells)| held == card && marked & !cells == 0)
        };
        earlier.cells & !self.cells == 0 && earlier.also.iter().all(is_held)
    }
}
