//! The caller of a site that has a relay: it seats the guests, hears their claims, and tells the room.

use std::collections::BTreeMap;
use std::rc::Rc;

use asobiba_nostr::{Heard, Keys, Order, Post, PublicKey, nip44};
use asobiba_rules::Dice;
use asobiba_rules::bingo::MOST_CARDS;

use super::Line;
use super::messages::{self, REQUEST, Request};
use super::outbox::Outbox;
use crate::bingo::CardNumber;
use crate::bingo::caller::{self, Caller};
use crate::bingo::event::{Event, MOST_GUESTS, Place, Room};
use crate::bingo::host::Handout;
use crate::{Context, Job, Model};

/// Requests are answered together, and no more often. With the next, this keeps within a relay's 600 events a minute.
const BATCH_MS: u32 = 400;
const POSTS_A_BATCH: usize = 3;

/// After so long, requests that no other tab has answered are this one's.
const TAKE_OVER_MS: u64 = 3000;
/// After a false claim, the host isn't shown the guest's next for so many calls.
const CALLS_IN_DISGRACE: usize = 3;
/// Paper has room to grow below it.
const USUAL_FIRST_CARD: u16 = 1001;

#[derive(Clone)]
pub struct LiveCaller {
    /// Shared, so that a message which leaves it alone redraws none of it.
    pub caller: Rc<Caller>,
    pub line: Line,
    tab: u64,
    inbox: Vec<(PublicKey, Request)>,
    /// When the oldest of them came.
    waiting_since: u64,
    outbox: Outbox,
    pictures: Rc<BTreeMap<String, String>>,
    /// The round and the call of each card's last false claim that the host was shown.
    false_claims: BTreeMap<CardNumber, (u64, usize)>,
    /// The host has acted, and the room hasn't heard.
    is_urgent: bool,
    /// There may be more to do.
    is_busy: bool,
    batch_at: u64,
    /// Since the last batch. They count towards the next.
    urgent_posts: usize,
}

#[derive(Clone, Debug)]
pub enum HostAction {
    Caller(caller::Action),
    OpenRoom,
    /// Those of the cards and the prizes, by their ids.
    Pictures(BTreeMap<String, String>),
    Heard(Heard),
    TellRoom,
    BatchDue,
}

impl LiveCaller {
    /// `tab` must differ from that of any other tab.
    pub fn new(caller: Caller, tab: u64) -> Self {
        Self {
            caller: caller.into(),
            line: Line::Connecting,
            tab,
            inbox: Vec::new(),
            waiting_since: 0,
            outbox: Outbox::default(),
            pictures: Rc::default(),
            false_claims: BTreeMap::new(),
            is_urgent: false,
            is_busy: false,
            batch_at: 0,
            urgent_posts: 0,
        }
    }

    fn caller_mut(&mut self) -> &mut Caller {
        Rc::make_mut(&mut self.caller)
    }

    fn change_room(&mut self, change: impl FnOnce(&mut Room)) {
        self.caller_mut()
            .change_event(|event| event.room.iter_mut().next().map_or((), change));
    }

    fn is_publisher(&self) -> bool {
        self.caller
            .room()
            .is_some_and(|room| room.publisher == self.tab)
    }

    fn open_room(&mut self, context: &mut Context) {
        let secret = context.dice.bytes();
        if let Some(keys) = Keys::new(&secret).filter(|_| self.caller.event().room.is_none()) {
            let first_card = if self.caller.most_cards() < USUAL_FIRST_CARD {
                USUAL_FIRST_CARD
            } else {
                MOST_CARDS + 1
            };
            let room = Room {
                code: messages::code_of(&keys.public()),
                secret,
                first_card,
                publisher: self.tab,
                sent: 0,
            };
            self.caller_mut().change_event(|event| {
                event.room = Some(room);
                if event.form.handout == Handout::Paper {
                    (event.form.handout, event.form.on_paper) = (Handout::Both, String::new());
                }
            });
        }
        self.caller_mut()
            .apply(caller::Action::ShowInvitation, context);
    }

    /// Another tab, or a relay that has started afresh, leaves no telling what the room has heard.
    fn take_over(&mut self) {
        let tab = self.tab;
        self.change_room(|room| room.publisher = tab);
        (self.outbox, self.is_urgent, self.is_busy) = (Outbox::default(), true, true);
    }

    /// It grows with the time too, so that it is ahead after a backup has brought back an older event.
    fn next_number(&self, now: u64) -> u64 {
        self.caller
            .room()
            .map_or(0, |room| room.sent.saturating_add(1).max(now))
    }

    fn send(&mut self, posts: Vec<Post>, context: &mut Context) {
        if !posts.is_empty() {
            let number = self.next_number(context.now);
            self.change_room(|room| room.sent = number);
            context.orders.extend(posts.into_iter().map(Order::Post));
        }
    }

    fn news(&mut self, now: u64) -> Vec<Post> {
        self.outbox
            .tell(&self.caller.for_the_room(), self.next_number(now))
    }

    fn hear_request(
        &mut self,
        author: PublicKey,
        request: Request,
        is_live: bool,
        context: &mut Context,
    ) {
        let id = messages::guest_id(&author);
        if self.is_answered(&id, &request) {
            if !is_live {
                return;
            }
            self.outbox.forget_seat(&id);
        } else if self.inbox.len() < 2 * MOST_GUESTS {
            if self.inbox.is_empty() {
                self.waiting_since = context.steady;
            }
            self.inbox.retain(|(other, _)| *other != author);
            self.inbox.push((author, request));
        }
        self.is_busy = true;
        if context.steady >= self.batch_at + u64::from(BATCH_MS) {
            self.run_batch(context);
        }
    }

    fn is_answered(&self, id: &str, request: &Request) -> bool {
        let guests = &self.caller.event().guests;
        guests
            .find(id)
            .is_some_and(|guest| guests.list[guest].claims >= request.claims)
    }

    fn run_batch(&mut self, context: &mut Context) {
        self.batch_at = context.steady;
        if !self.is_publisher() {
            let mut inbox = std::mem::take(&mut self.inbox);
            inbox.retain(|(author, request)| {
                !self.is_answered(&messages::guest_id(author), request)
            });
            (self.is_busy, self.inbox) = (!inbox.is_empty(), inbox);
            if self.is_busy && context.steady >= self.waiting_since + TAKE_OVER_MS {
                self.take_over();
            }
            return;
        }
        self.seat_newcomers();
        // A verdict would give the ball away.
        if !self.caller.is_rolling() {
            for (author, request) in std::mem::take(&mut self.inbox) {
                self.answer_claim(&messages::guest_id(&author), request.claims, context);
            }
        }
        if self.line != Line::Up {
            self.is_busy = !self.inbox.is_empty();
            return;
        }
        let mut posts = self.news(context.now);
        let most = POSTS_A_BATCH.saturating_sub(std::mem::take(&mut self.urgent_posts));
        let pages = most.saturating_sub(posts.len()).max(1);
        posts.extend(
            self.outbox
                .tell_seats(&self.caller, pages, self.next_number(context.now)),
        );
        posts.extend(
            self.outbox
                .tell_pictures(&self.pictures, most.saturating_sub(posts.len())),
        );
        self.is_busy = !posts.is_empty() || !self.inbox.is_empty() || most < POSTS_A_BATCH;
        self.send(posts, context);
    }

    fn seat_newcomers(&mut self) {
        let keys = self
            .caller
            .room()
            .filter(|_| !self.inbox.is_empty())
            .and_then(|room| Keys::new(&room.secret));
        let Some(keys) = keys else { return };
        let (inbox, is_late) = (&self.inbox, self.caller.last_ball().is_some());
        Rc::make_mut(&mut self.caller).change_event(|event| {
            for (author, request) in inbox {
                let id = messages::guest_id(author);
                if event.guests.list.len() < MOST_GUESTS && event.guests.find(&id).is_none() {
                    let name = request
                        .name
                        .as_ref()
                        .and_then(|name| nip44::decrypt(&keys.conversation_with(author)?, name));
                    event.admit(id, &name.unwrap_or_default(), is_late);
                }
            }
        });
    }

    fn answer_claim(&mut self, id: &str, claims: u16, context: &mut Context) {
        let guests = &self.caller.event().guests;
        let Some(place) = guests
            .find(id)
            .filter(|&place| guests.list[place].claims < claims)
        else {
            return;
        };
        let (card, is_playing) = (
            guests.list[place].card,
            guests.list[place].place == Place::Playing,
        );
        let now = (
            self.caller.rounds().began,
            self.caller.round().calls().len(),
        );
        let is_in_disgrace = (self.false_claims.get(&card))
            .is_some_and(|&(round, call)| round == now.0 && now.1 < call + CALLS_IN_DISGRACE);
        if is_playing
            && !self.caller_mut().hear_claim(card, !is_in_disgrace, context)
            && !is_in_disgrace
        {
            self.false_claims.insert(card, now);
        }
        self.caller_mut()
            .change_event(|event| event.guests.edit(place, |guest| guest.claims = claims));
    }
}

impl Model for LiveCaller {
    type Saved = Event;
    type Action = HostAction;

    fn saved(&self) -> Event {
        self.caller.saved()
    }

    fn take_up(&mut self, event: Event) {
        self.caller_mut().take_up(event);
        self.is_busy = true;
    }

    fn apply(&mut self, action: HostAction, context: &mut Context) {
        match action {
            HostAction::Caller(action) => {
                // What is typed can wait for the next batch.
                self.is_urgent |= !matches!(
                    action,
                    caller::Action::Name(..)
                        | caller::Action::Prizes(_)
                        | caller::Action::SetAddress(_)
                );
                self.is_busy = true;
                self.caller_mut().apply(action, context);
                if context.by_visitor && !self.is_publisher() {
                    self.take_over();
                }
            }
            HostAction::OpenRoom => self.open_room(context),
            HostAction::Pictures(pictures) => {
                (self.pictures, self.is_busy) = (pictures.into(), true)
            }
            HostAction::Heard(Heard::Ready) => {
                self.line = Line::Up;
                self.take_over();
            }
            HostAction::Heard(Heard::Lost) => self.line = Line::Down,
            HostAction::Heard(Heard::Stored(_)) => {}
            HostAction::Heard(Heard::Message {
                author,
                slot,
                text,
                is_live,
            }) => {
                if slot == REQUEST
                    && let Ok(request) = serde_json::from_str(&text)
                {
                    self.hear_request(author, request, is_live, context);
                }
            }
            HostAction::TellRoom => {
                self.is_urgent = false;
                if self.is_publisher() && self.line == Line::Up {
                    let posts = self.news(context.now);
                    self.urgent_posts += posts.len();
                    self.send(posts, context);
                }
            }
            HostAction::BatchDue => self.run_batch(context),
        }
    }

    /// The room is told once the host's own page has been drawn.
    fn jobs(&self) -> Vec<Job<HostAction>> {
        let mut jobs = Vec::from_iter(
            self.caller
                .jobs()
                .into_iter()
                .map(|job| job.map(HostAction::Caller)),
        );
        if let Some(room) = self.caller.room() {
            jobs.push(Job::connect(
                messages::connection(room.code, room.secret, messages::hosts_slots()),
                HostAction::Heard,
            ));
            jobs.extend(
                self.is_urgent
                    .then(|| Job::after(1, 0, || HostAction::TellRoom)),
            );
            jobs.extend(
                self.is_busy
                    .then(|| Job::after(BATCH_MS, self.batch_at, || HostAction::BatchDue)),
            );
        }
        jobs
    }
}
