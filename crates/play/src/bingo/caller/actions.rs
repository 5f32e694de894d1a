use asobiba_rules::bingo::Ball;

use super::Caller;
use super::stage::Cued;
use crate::bingo::event::{GuestAction, PrizeEdit, Rounds, Scene};
use crate::bingo::host::Pace;
use crate::bingo::{self, CardNumber, Design};
use crate::{Context, Cue};

#[derive(Clone, Debug)]
pub enum Action {
    Draw,
    /// A ball from a real cage.
    Enter(Ball),
    ShowAnswer,
    SayAgain,
    TakeBack,
    /// Without a right ball, the call is struck out.
    Correct {
        wrong: Ball,
        right: Option<Ball>,
    },
    /// Takes a card off the winners.
    Withdraw {
        pattern: Design,
        card: CardNumber,
    },
    UndoCorrection,
    NextRound,
    StartOver,
    EraseAll,
    /// What one of those three threw away.
    BringBack,
    Choose(Design),
    Check(CardNumber),
    ShowInvitation,
    ShowGallery,
    /// Gives the stage back to the ball.
    Dismiss,
    Name(CardNumber, String),
    Prizes(PrizeEdit),
    /// To the cards that are next: to all of them, or to one that is drawn.
    GivePrize {
        is_shared: bool,
    },
    /// Of the award at that index, as the next is.
    ChangePrize(usize, Option<String>),
    CancelPrize(usize),
    Guests(GuestAction),
    SetOnPaper(u16),
    SetAddress(String),
    ToggleRealCage,
    ToggleNicknames,
    ToggleHiding,
    ToggleRelay,
    ToggleAutoplay,
    StopAutoplay,
    ChangePace(Pace),
    SceneEnded,
    CueDue,
    NextCallDue,
}

impl Caller {
    pub(super) fn handle(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Draw | Action::ToggleAutoplay if self.event().calling.real_cage => {}
            // The room has yet to hear who won.
            Action::Draw if self.is_spinning() => self.cued = Some(Cued::Draw),
            Action::Draw => self.draw(context),
            Action::NextCallDue if self.is_autoplaying && !self.is_spinning() => self.draw(context),
            Action::Enter(ball) => self.enter(ball, context),
            Action::ShowAnswer if self.has_open_question() => self.show_answer(context),
            Action::SayAgain => self
                .last_ball()
                .into_iter()
                .for_each(|ball| context.cue(self.speech(&[ball]))),
            Action::TakeBack => {
                let drawn = self.last_ball().filter(|_| !self.event().calling.real_cage);
                self.taken_back.extend(drawn);
                self.change_calls(|round| round.take_back());
                self.come_to_rest();
            }
            Action::Correct {
                right: Some(ball), ..
            } if !self.is_to_come(ball) => {}
            Action::Correct { wrong, right } => {
                self.correct(|caller| caller.correct_call(wrong, right))
            }
            Action::Withdraw { pattern, card } => {
                self.correct(|caller| caller.hall.rounds_mut().withdraw(pattern, card))
            }
            Action::UndoCorrection => self.undo_correction(),
            Action::NextRound if self.last_ball().is_some() => {
                self.restart(Rounds::next_round, context)
            }
            Action::StartOver => self.restart(Rounds::start_over, context),
            Action::EraseAll => self.restart(Rounds::erase_all, context),
            Action::BringBack => self.restore_rounds(),
            Action::Choose(pattern) if pattern.suits(&self.first_face()) => {
                self.choose(pattern, context)
            }
            Action::Check(card) => {
                let pattern = self.round().pattern;
                self.hall
                    .rounds_mut()
                    .withdrawn
                    .retain(|&withdrawn| withdrawn != (pattern, card));
                self.check(card, self.is_spinning(), context);
            }
            Action::ShowInvitation if !self.is_spinning() => {
                self.hold_stage(Scene::Invitation, context)
            }
            Action::ShowGallery if !self.is_spinning() => self.hold_stage(Scene::Gallery, context),
            Action::Dismiss if self.aside.is_some() => {
                self.aside = None;
                self.cued.take_if(|cued| matches!(cued, Cued::Check(_)));
            }
            Action::Dismiss if self.can_dismiss() => self.take_cue(context),
            Action::Name(card, name) => drop(self.hall.rounds_mut().names.insert(card, name)),
            Action::Prizes(edit) => self.hall.event.prizes.edit(edit),
            Action::GivePrize { is_shared } if !self.is_spinning() => {
                if self
                    .hall
                    .event
                    .give_prize(self.hall.set, is_shared, context.dice)
                {
                    self.hold_stage(Scene::Prize, context);
                }
            }
            Action::ChangePrize(place, prize) => self.correct(|caller| {
                if let Some(award) = caller.hall.rounds_mut().awards.get_mut(place) {
                    award.prize = prize;
                }
            }),
            Action::CancelPrize(place) if place < self.rounds().awards.len() => {
                self.correct(|caller| drop(caller.hall.rounds_mut().awards.remove(place)));
            }
            Action::Guests(GuestAction::Give(_, card)) if !self.can_give(card) => {}
            Action::Guests(action) => self.hall.event.handle_guest(action),
            Action::SetOnPaper(cards) => self.hall.event.set_on_paper(cards),
            Action::SetAddress(address) => self.hall.event.form.address = address,
            Action::ToggleRealCage => {
                self.hall.event.calling.real_cage ^= true;
                self.is_autoplaying = false;
                self.cued.take_if(|cued| *cued == Cued::Draw);
            }
            Action::ToggleNicknames => self.hall.event.calling.nicknames ^= true,
            Action::ToggleHiding => self.hall.event.toggle_hiding(),
            Action::ToggleRelay => self.hall.event.calling.without_relay ^= true,
            Action::ToggleAutoplay => self.is_autoplaying ^= true,
            Action::StopAutoplay => self.is_autoplaying = false,
            Action::ChangePace(pace) => self.hall.event.calling.pace = pace,
            Action::SceneEnded => self.end_scene(context),
            Action::CueDue => self.take_cue(context),
            // Another tab may have moved the round on since the action was offered.
            Action::NextCallDue
            | Action::ShowAnswer
            | Action::NextRound
            | Action::Choose(_)
            | Action::ShowInvitation
            | Action::ShowGallery
            | Action::Dismiss
            | Action::GivePrize { .. }
            | Action::CancelPrize(_) => {}
        }
    }

    /// It is on paper, or the room has dealt it. Any other may yet go to a newcomer.
    pub fn can_give(&self, card: CardNumber) -> bool {
        self.event().guests.holder_of(card).is_some()
            || (1..=self.most_cards().into()).contains(&card)
    }

    fn is_to_come(&self, ball: Ball) -> bool {
        self.answer_key()
            .made_on(ball, self.round().calls())
            .is_none()
    }

    /// Says whether the ball was in the cage.
    fn call(&mut self, ball: Ball) -> bool {
        let mut is_called = false;
        if self.is_to_come(ball) {
            self.change_calls(|round| is_called = round.call(ball).is_ok());
        }
        if is_called {
            self.hall.event.sets[self.hall.set].discarded = None;
            self.unspoken += 1;
        }
        is_called
    }

    pub(super) fn draw(&mut self, context: &mut Context) {
        let (key, calls) = (self.hall.answer_key(), self.hall.round().calls());
        self.taken_back
            .retain(|&ball| key.made_on(ball, calls).is_none());
        let drawn = (self.taken_back.pop()).or_else(|| bingo::draw(&self.cage(), context.dice));
        if drawn.is_some_and(|ball| self.call(ball)) {
            context.cue(Cue::DrumRoll);
            self.stage(Scene::Draw, context);
        } else {
            self.is_autoplaying = false;
        }
    }

    fn enter(&mut self, ball: Ball, context: &mut Context) {
        if self.call(ball) {
            self.is_autoplaying = false;
            match self.is_spinning() {
                true => (self.cued, self.hall.rounds_mut().is_ball_waiting) = (None, true),
                false => self.stage(Scene::Rest, context),
            }
        }
    }

    fn show_answer(&mut self, context: &mut Context) {
        self.hall.rounds_mut().answered = self.round().calls().len();
        self.unspoken = 0;
        self.rest_unless_spinning(context);
        let answers = self.last_ball().map(|ball| self.answers(ball));
        context.cue(self.in_own_voice(answers.unwrap_or_default().join(", ")));
    }

    fn choose(&mut self, pattern: Design, context: &mut Context) {
        self.hall.rounds_mut().round.pattern = pattern;
        let own = &mut self.hall.event.calling.own_patterns;
        if matches!(pattern, Design::Own { .. }) && !own.contains(&pattern) {
            own.push(pattern);
        }
        self.rest_unless_spinning(context);
    }

    /// For what the room should see until the host goes on.
    fn hold_stage(&mut self, scene: Scene, context: &mut Context) {
        self.is_autoplaying = false;
        self.stage(scene, context);
    }

    fn rest_unless_spinning(&mut self, context: &mut Context) {
        if !self.is_spinning() {
            self.stage(Scene::Rest, context);
        }
    }

    /// The host has the verdict at once. The room has it too, unless it `must_wait` for the stage.
    fn check(&mut self, card: CardNumber, must_wait: bool, context: &mut Context) {
        let Some(verdict) = self.verdict_on(card) else {
            return;
        };
        let key = self.answer_key().clone();
        self.hall.rounds_mut().round.claim(
            verdict.marking.pattern,
            card,
            &verdict.marking.face,
            &key,
        );
        self.is_autoplaying = false;
        match must_wait {
            true => (self.aside, self.cued) = (Some(card), Some(Cued::Check(card))),
            false => self.stage(Scene::Check(card), context),
        }
    }

    /// A guest's own, from the live room. A false one never reaches the stage nor stops the calls, and
    /// the host sees it only if it is `worth_showing` and takes no winner's place. Nor does a true one end
    /// another's ceremony. Says whether it was true.
    pub(crate) fn hear_claim(
        &mut self,
        card: CardNumber,
        worth_showing: bool,
        context: &mut Context,
    ) -> bool {
        let pattern = self.round().pattern;
        let has_won = self
            .verdict_on(card)
            .is_some_and(|verdict| verdict.has_won());
        let is_settled = self.round().has_winner(pattern, card)
            || self.rounds().withdrawn.contains(&(pattern, card));
        let has_ceremony = self.rounds().scene == Scene::Prize;
        let is_stage_taken =
            has_ceremony || self.verdict().is_some_and(|verdict| verdict.has_won());
        self.now = context.now;
        if has_won && !is_settled && has_ceremony {
            let cued = self.cued;
            self.check(card, true, context);
            self.cued = cued;
        } else if has_won && !is_settled {
            self.check(card, self.is_playing() && is_stage_taken, context);
        } else if !has_won && worth_showing && !is_stage_taken {
            self.aside = Some(card);
        }
        has_won
    }
}
