//! The messages between the devices in a room. Each holds both statements, so any one of them makes up for all that were lost.

use asobiba_nostr::{Connection, Heard, Order, Post, PublicKey};
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use serde::{Deserialize, Serialize};

use super::LiveGame;
use super::statement::pack;
use super::table::{Role, Statements};
use super::timing::Used;
use crate::versus::{Portable, Side};
use crate::{Context, Cue};

const PLAY: &str = "play";
const FAREWELL: &str = "bye";
/// More than any game needs.
const LONGEST_TEXT: usize = 8000;

/// A silent friend is asked whether they are there. It is they who answer, as a hidden tab's own timers are slow.
const ASK_AFTER_MS: u64 = 6000;
const GONE_AFTER_MS: u64 = 15_000;
/// One who has gone will say so when they are back.
const ASK_THE_ABSENT_AFTER_MS: u64 = 20_000;
const REACTION_MS: u64 = 4000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Connecting,
    Reached,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Hello,
    NiceMove,
    Oops,
    Thinking,
    GoodGame,
    Thanks,
}

impl Reaction {
    /// A message names one by its place here.
    pub const ALL: [Self; 6] = [
        Self::Hello,
        Self::NiceMove,
        Self::Oops,
        Self::Thinking,
        Self::GoodGame,
        Self::Thanks,
    ];
}

#[derive(Serialize, Deserialize)]
struct Message {
    statements: Statements,
    wants_answer: bool,
    reaction: Option<u8>,
    /// While a clock is running.
    used: Option<Used>,
}

/// What lasts only for the visit. Times are steady.
#[derive(Clone, Default)]
pub(super) struct Line {
    reach: Reach,
    /// When the friend last spoke, while they are here.
    heard_at: Option<u64>,
    asked_at: u64,
    pub owes_post: bool,
    owes_question: bool,
    owed_reaction: Option<Reaction>,
    reaction: Option<(Role, Reaction, u64)>,
}

impl<G: Portable> LiveGame<G> {
    pub fn reach(&self) -> Reach {
        self.line.reach
    }

    pub fn is_friend_here(&self) -> bool {
        self.line.heard_at.is_some()
    }

    /// The latest, for a few seconds.
    pub fn reaction(&self) -> Option<(Side, Reaction)> {
        let (role, reaction, _) = self.line.reaction?;
        Some((self.table.side_of(role, self.number), reaction))
    }

    pub(super) fn connection(&self) -> Connection {
        Connection {
            room: self.table.ticket.room(),
            secret: self.secret,
            slots: vec![PLAY.into(), FAREWELL.into()],
            farewell: Some(FAREWELL),
        }
    }

    pub(super) fn react(&mut self, reaction: Reaction, context: &Context) {
        if let Some(role) = self.role().filter(|_| self.reach() == Reach::Reached) {
            self.line.reaction = Some((role, reaction, context.steady));
            (self.line.owed_reaction, self.line.owes_post) = (Some(reaction), true);
        }
    }

    pub(super) fn note_delivery(&mut self, serial: u32) {
        if serial == self.serial() {
            self.delivered = serial;
        }
    }

    pub(super) fn hear(&mut self, heard: Heard, context: &mut Context) {
        match heard {
            Heard::Ready => {
                self.line.owes_question = true;
                self.take_free_seat(context);
                // A player has reached the relay only once it takes their post.
                if self.role().is_none() {
                    self.line.reach = Reach::Reached;
                }
            }
            Heard::Stored(serial) => {
                self.line.reach = Reach::Reached;
                self.note_delivery(serial);
                self.timer.confirm_wait();
            }
            Heard::Lost => (self.line.reach, self.line.heard_at) = (Reach::Lost, None),
            Heard::Message {
                author,
                slot,
                is_live,
                ..
            } if slot == FAREWELL => {
                if is_live && self.is_friend(author) {
                    // They may have another tab open.
                    (self.line.heard_at, self.line.owes_question) = (None, true);
                }
            }
            Heard::Message {
                author,
                text,
                is_live,
                ..
            } => {
                let bytes = (text.len() <= LONGEST_TEXT)
                    .then(|| BASE64_STANDARD_NO_PAD.decode(text).ok())
                    .flatten();
                if let Some(message) = bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
                    self.read(author, message, is_live, context);
                }
                if self.reach() == Reach::Reached {
                    self.take_free_seat(context);
                }
            }
        }
        if let Some(guest) = self.table.seated() {
            context
                .orders
                .push(Order::Trust(vec![self.table.ticket.host, guest]));
        }
    }

    fn take_free_seat(&mut self, context: &mut Context) {
        if self.role().is_none() {
            self.line.owes_question = true;
            self.say(|_| (), context);
        }
    }

    fn is_friend(&self, key: PublicKey) -> bool {
        self.role()
            .is_some_and(|role| self.table.key_of(role.other()) == Some(key))
    }

    fn read(&mut self, author: PublicKey, message: Message, is_live: bool, context: &mut Context) {
        let Message {
            statements,
            wants_answer,
            reaction,
            used,
        } = message;
        let echo = self
            .role()
            .and_then(|role| statements[role as usize].clone());
        // Of two of the visitor's devices, the one that got through first has played.
        let yields = self.is_friend(author) || (author == self.key() && !self.is_delivered());
        self.receive(statements, yields, context);
        let Some(speaker) = self.table.role_of(author) else {
            return;
        };
        if self.is_friend(author) && echo.as_ref().map(|echo| &echo.said) == self.own() {
            self.note_delivery(self.serial());
        }
        if let Some(used) = used {
            self.hear_used(speaker, used);
        }
        if !is_live || author == self.key() {
            return;
        }
        if self.is_friend(author) {
            (self.line.heard_at, self.timer.has_stayed) = (Some(context.steady), true);
            self.line.owes_post |= wants_answer;
        }
        if let Some(&reaction) = reaction.and_then(|place| Reaction::ALL.get(usize::from(place))) {
            self.line.reaction = Some((speaker, reaction, context.steady));
            context.cue(Cue::Knock);
        }
    }

    /// After every action.
    pub(super) fn keep_in_touch(&mut self, context: &mut Context) {
        let (now, is_timed, used) = (context.steady, self.is_timed(), self.own_reckoning());
        let line = &mut self.line;
        line.reaction
            .take_if(|(.., since)| now.saturating_sub(*since) >= REACTION_MS);
        // It may be this device that slept.
        line.owes_question |= line
            .heard_at
            .take_if(|heard| now.saturating_sub(*heard) >= GONE_AFTER_MS)
            .is_some();
        let patience = if line.heard_at.is_some() || is_timed {
            ASK_AFTER_MS
        } else {
            ASK_THE_ABSENT_AFTER_MS
        };
        let is_silent =
            now.saturating_sub(line.asked_at.max(line.heard_at.unwrap_or(0))) >= patience;
        let wants_answer =
            std::mem::take(&mut line.owes_question) || (is_silent && line.reach == Reach::Reached);
        if wants_answer {
            line.asked_at = now;
        }
        let reaction = line.owed_reaction.take().map(|reaction| reaction as u8);
        if (std::mem::take(&mut line.owes_post) || wants_answer) && self.own().is_some() {
            let message = Message {
                statements: self.table.statements.clone(),
                wants_answer,
                reaction,
                used,
            };
            let text = BASE64_STANDARD_NO_PAD.encode(pack(&message));
            context.orders.push(Order::Post(Post {
                slot: PLAY.into(),
                text,
                number: self.serial(),
            }));
        }
    }
}
