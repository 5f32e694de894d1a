//! A phone in a live room.

use asobiba_nostr::{Heard, Keys, Order, nip44};
use asobiba_rules::Dice;
use asobiba_rules::bingo::{Ball, Face, Mask, Turns};

use super::messages::{self, REQUEST, Request, SeatsMessage};
use super::save::RoundMarks;
use super::{Line, Receiver, Seat, SeatSave};
use crate::bingo::broadcast::{Act, Broadcast};
use crate::bingo::event::{LONGEST_NAME, Place, Prize};
use crate::bingo::{CardNumber, Design, Kind, Marking, RoomCode, Set};
use crate::{Chance, Context, Cue, Finish, Job, Model};

/// A relay may drop a request, so one with no answer is sent again after at least this long, and at most twice it.
const ASK_AGAIN_MS: u32 = 15_000;
const ROUNDS_KEPT: usize = 4;

#[derive(Clone)]
pub struct LiveGuest {
    pub receiver: Receiver,
    save: SeatSave,
    id: String,
    /// With the set and the number that it was dealt for.
    face: Option<(Set, CardNumber, Face)>,
    /// The calls and the pattern at the last claim. Another would get the same answer.
    claimed_at: Option<(Vec<Ball>, usize, Design)>,
    /// The request has gone out on this connection.
    has_asked: bool,
}

#[derive(Clone, Debug)]
pub enum GuestAction {
    /// With a name, which may be empty.
    Join(String),
    /// The cell, counted along the rows.
    Toggle(usize),
    ToggleAutoMark,
    Claim,
    /// The pictures that this device lacks.
    Want(Vec<String>),
    Heard(Heard),
    AskAgain,
}

/// What has come of the guest's shout of Bingo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Waiting,
    Refused,
    Upheld,
}

impl LiveGuest {
    pub fn new(code: RoomCode, dice: &mut Chance) -> Self {
        Self::of(
            code,
            SeatSave {
                secret: dice.bytes(),
                ..SeatSave::default()
            },
        )
    }

    fn of(code: RoomCode, save: SeatSave) -> Self {
        let id = Keys::new(&save.secret)
            .map(|keys| messages::guest_id(&keys.public()))
            .unwrap_or_default();
        let receiver = Receiver::new(code, Some(messages::seat_slot(messages::seat_page(&id))));
        Self {
            receiver,
            save,
            id,
            face: None,
            claimed_at: None,
            has_asked: false,
        }
    }

    pub fn broadcast(&self) -> Option<&Broadcast> {
        self.receiver.broadcast.as_ref()
    }

    pub fn has_joined(&self) -> bool {
        self.save.name.is_some()
    }

    pub fn seat(&self) -> Option<Seat> {
        self.save.seat.map(|(seat, _)| seat)
    }

    pub fn marks_itself(&self) -> bool {
        self.save.marks_itself
            && self
                .broadcast()
                .is_some_and(|broadcast| broadcast.state.may_auto_mark)
    }

    /// The card that is in play, with its marks.
    pub fn marking(&self) -> Option<Marking> {
        let ((_, _, face), broadcast) = (self.face.as_ref()?, self.broadcast()?);
        let marks = face.marks(&Turns::new(&[])) | self.cells();
        Some(Marking {
            face: *face,
            marks,
            pattern: broadcast.state.pattern,
        })
    }

    /// The card's balls that were called before the latest call, and aren't marked.
    pub fn missed(&self) -> Vec<Ball> {
        let (Some(marking), Some(broadcast)) = (self.marking(), self.broadcast()) else {
            return Vec::new();
        };
        let is_open = |ball: &Ball| {
            let cell = marking.face.cells().iter().position(|own| own == ball);
            cell.is_some_and(|cell| marking.marks >> cell & 1 == 0)
        };
        let earlier = broadcast
            .state
            .calls
            .iter()
            .rev()
            .skip(1)
            .flat_map(|call| call.balls.iter().copied());
        earlier.filter(is_open).collect()
    }

    pub fn claim(&self) -> Option<Claim> {
        match self.seat()? {
            seat if seat.has_won => Some(Claim::Upheld),
            seat if seat.claims < self.save.claims => Some(Claim::Waiting),
            _ => (self.claimed_at.is_some() && self.claimed_at == self.situation())
                .then_some(Claim::Refused),
        }
    }

    /// The calls make the card a winner, whatever is marked.
    pub fn is_won_by_the_calls(&self) -> bool {
        self.marking()
            .zip(self.broadcast())
            .is_some_and(|(marking, broadcast)| {
                Marking {
                    marks: marking.face.marks(&broadcast.turns()),
                    ..marking
                }
                .is_won()
            })
    }

    /// The last that the card won, in any round.
    pub fn prize(&self) -> Option<&Prize> {
        self.broadcast()?.programme.prizes.get(self.seat()?.prize?)
    }

    /// The ids of the pictures that the phone has to show now: its card's, the latest calls', and a prize's.
    pub fn pictures(&self) -> Vec<String> {
        const LATEST: usize = 6;
        let Some(broadcast) = self.broadcast() else {
            return Vec::new();
        };
        let cells = self
            .face
            .iter()
            .flat_map(|(_, _, face)| face.cells().iter().copied());
        let id = |ball: Ball| match &broadcast.pack().set.kind {
            Kind::Pictures(ids) => ids
                .entries()
                .get(usize::from(ball).checked_sub(1)?)
                .cloned(),
            _ => None,
        };
        let photo = match &broadcast.state.act {
            Act::Prize(ceremony) => ceremony
                .prize
                .as_ref()
                .and_then(|prize| prize.details.photo.clone()),
            _ => None,
        };
        cells
            .chain(broadcast.balls().into_iter().rev().take(LATEST))
            .filter_map(id)
            .chain(photo)
            .collect()
    }

    fn situation(&self) -> Option<(Vec<Ball>, usize, Design)> {
        self.broadcast().map(|broadcast| {
            (
                broadcast.balls(),
                broadcast.state.calls.len(),
                broadcast.state.pattern,
            )
        })
    }

    fn round_key(&self) -> Option<(String, u64, CardNumber)> {
        let (set, card, _) = self.face.as_ref()?;
        Some((set.code.to_string(), self.broadcast()?.state.began, *card))
    }

    fn cells(&self) -> Mask {
        let key = self.round_key();
        let marks = self
            .save
            .marks
            .iter()
            .find(|marks| Some(&marks.of) == key.as_ref());
        marks.map_or(0, |marks| marks.cells)
    }

    fn set_cells(&mut self, cells: Mask) {
        if let Some(of) = self.round_key().filter(|_| cells != self.cells()) {
            let marks = &mut self.save.marks;
            marks.retain(|marks| marks.of != of);
            marks.drain(..marks.len().saturating_sub(ROUNDS_KEPT - 1));
            marks.push(RoundMarks { of, cells });
        }
    }

    fn deal(&mut self) {
        let playing = self.seat().filter(|seat| seat.place == Place::Playing);
        let wanted = playing
            .zip(self.broadcast())
            .map(|(seat, broadcast)| (&broadcast.pack().set, seat.card));
        if wanted != self.face.as_ref().map(|(set, card, _)| (set, *card)) {
            self.face = wanted.and_then(|(set, card)| Some((set.clone(), card, set.face(card)?)));
        }
    }

    fn called_cells(&self) -> Mask {
        let called = self.marking().zip(self.broadcast());
        called.map_or(0, |(marking, broadcast)| {
            marking.face.marks(&broadcast.turns()) & !marking.face.marks(&Turns::new(&[]))
        })
    }

    /// A page that lacks the guest comes from a host who has lost them, so they ask again.
    fn take_seats(&mut self, text: &str, context: &mut Context) {
        let Ok(SeatsMessage { number, seats }) = serde_json::from_str(text) else {
            return;
        };
        if self.save.seat.is_none_or(|(_, last)| number > last) {
            let (before, seat) = (
                self.seat(),
                seats.into_iter().find(|(id, _)| *id == self.id),
            );
            self.save.seat = seat.map(|(_, seat)| (seat, number));
            self.has_asked &= before.is_none() || self.seat().is_some();
            if before.is_some_and(|seat| !seat.has_won) && self.claim() == Some(Claim::Upheld) {
                context.cue(Cue::End(Finish::Won));
            }
        }
    }

    fn has_request(&self) -> bool {
        let is_full = self
            .broadcast()
            .is_some_and(|broadcast| broadcast.state.is_full);
        self.has_joined()
            && self
                .seat()
                .map_or(!is_full, |seat| seat.claims < self.save.claims)
    }

    fn ask(&mut self, context: &mut Context) -> Option<()> {
        let host = self
            .receiver
            .host
            .filter(|_| self.has_request() && !self.has_asked && self.receiver.line == Line::Up)?;
        let mut seal = |name: &String| {
            nip44::encrypt(
                &Keys::new(&self.save.secret)?.conversation_with(&host)?,
                &context.dice.bytes(),
                name,
            )
        };
        let name = self
            .save
            .name
            .as_ref()
            .filter(|name| !name.is_empty())
            .and_then(&mut seal);
        context.orders.push(Order::Post(messages::post(
            REQUEST.into(),
            &Request {
                name,
                claims: self.save.claims,
            },
        )));
        self.has_asked = true;
        Some(())
    }
}

impl Model for LiveGuest {
    type Saved = SeatSave;
    type Action = GuestAction;

    fn saved(&self) -> SeatSave {
        // A room that was only looked at leaves nothing behind but a key.
        match self.has_joined() {
            true => SeatSave {
                host: self.receiver.host,
                heard: self.receiver.texts.clone(),
                ..self.save.clone()
            },
            false => self.save.clone(),
        }
    }

    fn take_up(&mut self, save: SeatSave) {
        if save.secret != self.save.secret {
            *self = Self::of(self.receiver.code, save.clone());
        }
        self.receiver.take_up(save.host, &save.heard);
        self.save = save;
        self.deal();
    }

    fn apply(&mut self, action: GuestAction, context: &mut Context) {
        let (before, called, round) = (self.marking(), self.called_cells(), self.round_key());
        match action {
            GuestAction::Join(name) => {
                self.save.name = Some(name.trim().chars().take(LONGEST_NAME).collect())
            }
            GuestAction::Toggle(cell) => {
                if before.is_some_and(|marking| {
                    marking
                        .face
                        .cells()
                        .get(cell)
                        .is_some_and(|&ball| ball != Face::FREE)
                }) {
                    self.set_cells(self.cells() ^ 1 << cell);
                }
            }
            GuestAction::ToggleAutoMark => self.save.marks_itself ^= true,
            GuestAction::Claim => {
                if let Some(seat) = self
                    .seat()
                    .filter(|_| before.is_some() && self.claim().is_none())
                {
                    self.save.claims = seat.claims.saturating_add(1);
                    (self.claimed_at, self.has_asked) = (self.situation(), false);
                }
            }
            GuestAction::Want(pictures) => self.receiver.want(pictures, context),
            GuestAction::Heard(heard) => {
                self.has_asked &= heard != Heard::Ready;
                if let Some(text) = self.receiver.hear(heard, context) {
                    self.take_seats(&text, context);
                }
            }
            GuestAction::AskAgain => self.has_asked = false,
        }
        self.deal();
        let is_same_round = round == self.round_key();
        if self.marks_itself() {
            // A call that was taken back takes its mark with it.
            let withdrawn = if is_same_round { called } else { 0 };
            self.set_cells(self.cells() & !withdrawn | self.called_cells());
        }
        if let Some((before, after)) = before
            .zip(self.marking())
            .filter(|(before, after)| is_same_round && before.marks != after.marks)
        {
            after.stamp_since(&before, context);
            after.cheer_since(&before, context);
        }
        self.ask(context);
    }

    fn jobs(&self) -> Vec<Job<GuestAction>> {
        let connection = messages::connection(
            self.receiver.code,
            self.save.secret,
            self.receiver.first_slots(),
        );
        let wait = ASK_AGAIN_MS + ASK_AGAIN_MS * u32::from(self.save.secret[0]) / 256;
        let again = (self.has_asked && self.has_request())
            .then(|| Job::after(wait, self.save.claims.into(), || GuestAction::AskAgain));
        [Job::connect(connection, GuestAction::Heard)]
            .into_iter()
            .chain(again)
            .collect()
    }
}
