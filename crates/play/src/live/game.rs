//! One device's view of a live series.

use asobiba_nostr::{Keys, PublicKey};

use super::course::Course;
use super::exchange::Line;
use super::statement::{Deed, Offer, Pace, Statement};
use super::table::{Role, Table};
use super::timing::Timer;
use super::{Reach, route};
use crate::Finish;
use crate::friend::Names;
use crate::summary::Waiting;
use crate::versus::{Honesty, Match, Play, Portable, Seat, Seats, Side, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Another was quicker to open the invitation.
    SeatTaken,
    /// What was done here gave way to what another of the visitor's devices did.
    PlayedElsewhere,
    /// The link doesn't fit the game.
    BadLink,
}

#[derive(Clone)]
pub struct LiveGame<G: Portable> {
    pub(super) secret: [u8; 32],
    pub(super) keys: Keys,
    pub(super) table: Table,
    /// As they were typed here. The friend's is a private label.
    pub typed_names: Names,
    pub(super) is_self_named: bool,
    /// The invitation has left the page.
    pub(super) is_shared: bool,
    /// The serial of the last own statement that a relay or the friend is known to have.
    pub(super) delivered: u32,
    pub(super) timer: Timer,

    /// The game of the series that the next two show.
    pub(super) number: u16,
    pub(super) course: Course<G>,
    pub play: Play<G>,
    pub(super) line: Line,
    /// It lasts until the visitor does something.
    pub news: Option<News>,
}

impl<G: Portable> LiveGame<G> {
    /// `None` if the secret is no key.
    pub(super) fn new(secret: [u8; 32], table: Table) -> Option<Self> {
        let mut game = Self {
            secret,
            keys: Keys::new(&secret)?,
            table,
            typed_names: Names::default(),
            is_self_named: false,
            is_shared: false,
            delivered: 0,
            timer: Timer::default(),
            number: 0,
            course: Course::start(None),
            play: G::with_friend(Side::First, None).into(),
            line: Line::default(),
            news: None,
        };
        game.show(None);
        Some(game)
    }

    /// Puts what the table says on the board, with a duel's secret and notes.
    pub(super) fn show(&mut self, private: Option<G::Private>) {
        self.number = self.number_at(&self.table);
        let course = Course::of(self.table.acts_in(self.number), self.pace());
        self.course = course.unwrap_or_else(|| Course::start(None));
        let mut game = G::with_friend(self.side(), private);
        if !self.may_act() {
            game.seats = Seats([Seat::Friend; 2]);
        }
        game.replay(self.course.moves.iter().copied());
        (game.stop, game.fixed, game.clock) =
            (self.course.stop, self.course.moves.len(), self.clock());
        self.play = game.into();
    }

    /// A player stays in a game until they leave it themselves.
    pub(super) fn number_at(&self, table: &Table) -> u16 {
        let own = table.role_of(self.key()).and_then(|role| table.said(role));
        own.map_or(table.latest_game(), |own| own.game)
    }

    pub(super) fn key(&self) -> PublicKey {
        self.keys.public()
    }

    pub(super) fn role(&self) -> Option<Role> {
        self.table.role_of(self.key())
    }

    pub(super) fn own(&self) -> Option<&Statement> {
        self.table.said(self.role()?)
    }

    /// The visitor plays, or the seat is there for the taking.
    pub(super) fn may_act(&self) -> bool {
        self.is_known() && !self.is_watching()
    }

    /// A link may only say where to listen.
    pub fn is_known(&self) -> bool {
        self.table.terms().is_some()
    }

    pub fn is_watching(&self) -> bool {
        self.role().is_none() && self.table.key_of(Role::Guest).is_some()
    }

    /// The visitor is the host, and nobody has come.
    pub fn is_invitation(&self) -> bool {
        self.role() == Some(Role::Host) && self.table.seated().is_none()
    }

    /// A watcher has the guest's.
    pub fn side(&self) -> Side {
        self.table
            .side_of(self.role().unwrap_or(Role::Guest), self.number)
    }

    pub fn pace(&self) -> Option<Pace> {
        Self::pace_at(&self.table)
    }

    pub(super) fn pace_at(table: &Table) -> Option<Pace> {
        table.terms()?.pace.filter(|_| G::HAS_CLOCK)
    }

    pub fn game(&self) -> &Match<G> {
        &self.play.game
    }

    /// Counted from 1.
    pub fn game_number(&self) -> u32 {
        u32::from(self.number) + 1
    }

    /// What that side is called here. It may be empty.
    pub fn name_of(&self, side: Side) -> String {
        let role = self.role_at(side);
        let told = self.table.said(role).map_or("", |said| &said.name);
        let label = Some(self.typed_names.tidy().friend)
            .filter(|label| !label.is_empty() && side != self.side());
        label.unwrap_or_else(|| Names::new(told, "").own)
    }

    /// 1 for the host and 2 for the guest, who keep them when the sides swap.
    pub fn player_number(&self, side: Side) -> usize {
        self.role_at(side) as usize + 1
    }

    /// The position came by a take-back.
    pub fn has_gone_back(&self) -> bool {
        self.course.has_gone_back
    }

    /// The visitor's turn has just been passed over.
    pub fn has_passed(&self) -> bool {
        self.game().passer() == Some(self.side())
            && self.game().last_move().is_some_and(G::is_choice)
    }

    /// In a game with secrets.
    pub fn has_no_secret_yet(&self, side: Side) -> bool {
        G::KEY_BYTES > 0 && self.honesty(side).is_none()
    }

    pub(super) fn role_at(&self, side: Side) -> Role {
        Role::BOTH[usize::from(side != self.table.side_of(Role::Host, self.number))]
    }

    /// Whoever is found to have played falsely has lost.
    pub fn winner(&self) -> Option<Side> {
        let is_cheated = self.honesty(self.side().other()) == Some(Honesty::False);
        if is_cheated {
            Some(self.side())
        } else {
            self.game().winner()
        }
    }

    pub fn finish(&self) -> Option<Finish> {
        self.game().is_over().then(|| match self.winner() {
            _ if self.is_watching() => Finish::Over,
            None => Finish::Draw,
            Some(winner) if winner == self.side() => Finish::Won,
            Some(_) => Finish::Lost,
        })
    }

    pub(super) fn honesty(&self, side: Side) -> Option<Honesty> {
        G::honesty(self.game(), self.game().state(), side)
    }

    /// The duel's secret was chosen on another device, which alone can answer for it.
    pub fn lacks_secret(&self) -> bool {
        let honesty = self.honesty(self.side());
        self.may_act() && !self.game().is_over() && honesty == Some(Honesty::Unchecked)
    }

    /// The wins of [`side`](Self::side), its losses and the draws, before this game.
    pub(super) fn earlier(&self) -> [u16; 3] {
        let latest = Role::BOTH
            .iter()
            .filter_map(|&role| self.table.said(role))
            .find(|said| said.game == self.number);
        let mut score = self.own().or(latest).map_or([0; 3], |said| said.score);
        score[..2].rotate_left(self.role_at(self.side()) as usize);
        score
    }

    /// The same, with this game once it is over.
    pub fn score(&self) -> [u16; 3] {
        let mut score = self.earlier();
        let place = self
            .winner()
            .map_or(2, |winner| usize::from(winner != self.side()));
        score[place] = score[place].saturating_add(self.game().is_over().into());
        score
    }

    /// While it waits for an answer.
    pub fn offer_of(&self, side: Side) -> Option<Offer> {
        self.course.offer_of(side).map(|(_, offer)| offer)
    }

    /// The visitor's last offer, just after the friend has turned it down.
    pub fn declined(&self) -> Option<Offer> {
        self.course.declined(self.side())
    }

    pub fn may_offer(&self, offer: Offer) -> bool {
        self.may_act() && !self.is_invitation() && self.course.may_offer(self.side(), offer)
    }

    pub fn may_resign(&self) -> bool {
        self.may_act() && !self.is_invitation() && !self.game().is_over()
    }

    pub fn wants_rematch(&self, side: Side) -> bool {
        self.game().is_over() && self.course.has_done(side, &Deed::Rematch)
    }

    /// The game ended because that side stayed away.
    pub fn has_vanished(&self, side: Side) -> bool {
        self.game().stop == Some(Stop::OutOfTime(side))
            && !self.course.has_done(side, &Deed::RunOut)
    }

    pub(super) fn is_delivered(&self) -> bool {
        self.own().is_none_or(|own| own.serial == self.delivered)
    }

    /// Something that the visitor did waits for a relay, or for a link.
    pub fn is_unsent(&self) -> bool {
        self.reach() == Reach::Lost && !self.is_delivered()
    }

    pub fn waiting(&self) -> Waiting {
        let friend = self.side().other();
        if self.game().is_own_turn()
            || self.offer_of(friend).is_some()
            || self.wants_rematch(friend)
        {
            Waiting::OwnMove
        } else if !self.is_delivered() {
            Waiting::Sending
        } else if self.game().is_over() && !self.wants_rematch(self.side()) {
            Waiting::Nothing
        } else {
            Waiting::Friend
        }
    }

    /// It holds the game as it stands. Until the seat is taken it is the invitation.
    pub fn link_to_send(&self) -> String {
        route::link(G::PAGE, self.table.ticket, Some(&self.table.statements))
    }

    /// It says only where the game is.
    pub fn link(&self) -> String {
        route::link(G::PAGE, self.table.ticket, None)
    }

    /// Tells one state of the visitor's play from the next.
    pub fn serial(&self) -> u32 {
        self.own().map_or(0, |own| own.serial)
    }

    pub fn save_name(&self) -> String {
        super::Save::name(G::PAGE, self.table.ticket)
    }

    /// This game's name among those that are kept once they are over.
    pub fn kept_name(&self) -> String {
        format!(
            "{}{}",
            G::SAVE_PREFIX,
            self.table.ticket.id(Some(self.number))
        )
    }
}
