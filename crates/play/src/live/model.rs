//! What can happen to a live series.

use asobiba_nostr::{Heard, PublicKey};

use super::statement::{Act, Deed, Offer, Pace, Statement, Terms};
use super::table::{Role, Statements};
use super::{LiveGame, Reach, Reaction, Save};
use crate::friend::Names;
use crate::route::HOME;
use crate::versus::{self, Portable, Side};
use crate::{Context, Cue, Job, Model};

pub enum Action<G: Portable> {
    Play(versus::Action<G>),
    /// The visitor's side and the clock, before anyone has come. The game starts again.
    Choose(Side, Option<Pace>),
    Rename(Names),
    Offer(Offer),
    /// Names the offer, as another may have taken its place under the finger.
    Answer(Offer, bool),
    Resign,
    Claim,
    Rematch,
    React(Reaction),
    /// A link has left the page, with that [`serial`](LiveGame::serial).
    Sent(u32),
    Delete,
    Link(LinkedStatements),
    Heard(Heard),
    Tick,
}

/// What a link holds.
pub struct LinkedStatements(pub(super) Box<Statements>);

impl<G: Portable> LiveGame<G> {
    /// Changes the visitor's statement. One who has none takes the free seat.
    pub(super) fn say(&mut self, change: impl FnOnce(&mut Statement), context: &mut Context) {
        let role = self.role().unwrap_or(Role::Guest);
        let Some(terms) = self.table.terms().filter(|_| self.may_act()) else {
            return;
        };
        let mut said = self
            .own()
            .cloned()
            .unwrap_or_else(|| self.first_statement(terms, Some(self.key())));
        change(&mut said);
        said.serial = said.serial.max(self.delivered).saturating_add(1);
        if self
            .table
            .said(role.other())
            .is_some_and(|other| other.game >= said.game)
        {
            said.before.clear();
        }
        self.table.sign(G::PAGE, role, said, &self.keys);
        self.line.owes_post = true;
        self.follow_table(context);
    }

    pub(super) fn first_statement(&self, terms: Terms, guest: Option<PublicKey>) -> Statement {
        let name = self.typed_names.tidy().own;
        Statement {
            guest,
            terms,
            serial: 1,
            name,
            game: 0,
            score: [0; 3],
            acts: Vec::new(),
            before: Vec::new(),
        }
    }

    pub(super) fn act(&mut self, deed: Deed, context: &mut Context) {
        let step = self.course.step;
        self.say(|said| said.acts.push(Act { step, deed }), context);
    }

    /// Makes acts of the moves that `change` puts on the board.
    fn play_by(
        &mut self,
        change: impl FnOnce(&mut versus::Play<G>, &mut Context),
        context: &mut Context,
    ) {
        let (known, cues) = (self.course.moves.len(), context.cues.len());
        let clock = self.play.game.clock.take();
        change(&mut self.play, context);
        self.play.game.clock = clock;
        let moves = Vec::from_iter(self.game().tree.played().moves.into_iter().skip(known));
        // Moves and endings sound as the table shows them, whoever made them.
        let own_cues = context.cues.split_off(cues);
        context
            .cues
            .extend(own_cues.into_iter().filter(|cue| *cue == Cue::Stamp));
        if !moves.is_empty() {
            let (first, tenths) = (self.course.step, self.end_turn(context));
            let acts = (first..).zip(moves).map(|(step, made)| Act {
                step,
                deed: Deed::Move(G::write_move(made), tenths),
            });
            // An invitation can wait, and so can moves made before the two have met.
            let starts_clock =
                self.pace().is_some() && !self.course.has_clock_started && self.is_friend_here();
            let start = starts_clock.then_some(Act {
                step: first,
                deed: Deed::StartClock,
            });
            self.say(
                |said| said.acts.extend(start.into_iter().chain(acts)),
                context,
            );
        }
    }

    /// What the device does for its player, unasked.
    fn go_on(&mut self, context: &mut Context) {
        let (Some(role), Some(terms)) = (self.role(), self.table.terms()) else {
            return;
        };
        if let Some(guest) = self
            .table
            .key_of(Role::Guest)
            .filter(|_| self.is_invitation())
        {
            self.say(|said| said.guest = Some(guest), context);
            context.cue(Cue::Knock);
        }
        if self.own().is_some_and(|own| own.terms != terms) {
            self.say(
                |said| (said.terms, said.acts) = (terms, Vec::new()),
                context,
            );
        }
        if let Some(claim) = self.hasty_claim(context) {
            self.act(Deed::Object(claim), context);
        }
        self.play_by(G::go_on, context);
        if let Some(sealed) = self.sealed_key() {
            self.act(Deed::Reveal(sealed), context);
        }
        if self.course.goes_on_to_rematch()
            && let Some(game) = self.number.checked_add(1)
        {
            let mut score = self.score();
            score[..2].rotate_left(role as usize);
            self.say(
                |said| {
                    (said.game, said.score, said.before) =
                        (game, score, std::mem::take(&mut said.acts))
                },
                context,
            );
        }
    }

    fn choose(&mut self, hosts_side: Side, pace: Option<Pace>, context: &mut Context) {
        let change = |said: &mut Statement| {
            said.terms = Terms {
                revision: said.terms.revision.saturating_add(1),
                hosts_side,
                pace,
            };
            said.acts.clear();
        };
        self.say(change, context);
    }

    fn rename(&mut self, names: Names, context: &mut Context) {
        self.is_self_named |= names.own != self.typed_names.own;
        let name = names.tidy().own;
        self.typed_names = names;
        if self.own().is_some_and(|own| own.name != name) {
            self.say(|said| said.name = name, context);
        }
    }
}

impl<G: Portable> Model for LiveGame<G> {
    type Saved = Save;
    type Action = Action<G>;

    fn saved(&self) -> Save {
        Save::of(self)
    }

    fn take_up(&mut self, saved: Save) {
        saved.put_into(self);
    }

    fn apply(&mut self, action: Action<G>, context: &mut Context) {
        if context.by_visitor {
            (self.news, self.play.refused) = (None, None);
        }
        self.pass_time(context);
        // A device that has just woken may be behind the game, and first hears how that stands.
        let knows_the_game = self.reach() != Reach::Connecting || matches!(action, Action::Play(_));
        if knows_the_game && self.has_run_out() {
            self.act(Deed::RunOut, context);
        }
        let (side, is_over) = (self.side(), self.game().is_over());
        match action {
            Action::Play(action @ (versus::Action::Play(_) | versus::Action::Own(_))) => {
                self.play_by(|play, context| play.apply(action, context), context);
            }
            Action::Choose(side, pace) if self.is_invitation() => self.choose(side, pace, context),
            Action::Rename(names) => self.rename(names, context),
            Action::Offer(offer) if self.may_offer(offer) => self.act(Deed::Offer(offer), context),
            Action::Answer(offer, agrees) => {
                if let Some((place, _)) = self
                    .course
                    .offer_of(side.other())
                    .filter(|&(_, open)| open == offer)
                {
                    self.act(
                        if agrees {
                            Deed::Accept(place)
                        } else {
                            Deed::Decline(place)
                        },
                        context,
                    );
                }
            }
            Action::Resign if self.may_resign() => self.act(Deed::Resign, context),
            Action::Claim if self.may_claim() => self.act(Deed::Claim, context),
            Action::Rematch if is_over && !self.wants_rematch(side) => {
                self.act(Deed::Rematch, context)
            }
            Action::React(reaction) => self.react(reaction, context),
            Action::Sent(serial) => {
                self.is_shared = true;
                self.note_delivery(serial);
            }
            Action::Delete => {
                context.remove::<Save>(&self.save_name());
                return context.go_to(HOME);
            }
            Action::Link(LinkedStatements(told)) => self.open_link(*told, context),
            Action::Heard(heard) => self.hear(heard, context),
            Action::Play(_)
            | Action::Choose(..)
            | Action::Offer(_)
            | Action::Resign
            | Action::Claim
            | Action::Rematch
            | Action::Tick => {}
        }
        self.go_on(context);
        self.follow_turn(context);
        self.keep_in_touch(context);
    }

    fn jobs(&self) -> Vec<Job<Action<G>>> {
        vec![
            Job::connect(self.connection(), Action::Heard),
            Job::after(self.next_tick(), 0, || Action::Tick),
        ]
    }
}
