//! What a new statement does to the game that is shown.

use super::course::Course;
use super::table::{Role, Statements};
use super::{LiveGame, News};
use crate::versus::{Portable, Side};
use crate::{Context, Cue};

/// Of those that arrive together.
const MOVES_HEARD: usize = 3;

impl<G: Portable> LiveGame<G> {
    /// Takes in what others said, and says whether it was sound. If it isn't, nothing changes.
    pub(super) fn receive(
        &mut self,
        told: Statements,
        yields: bool,
        context: &mut Context,
    ) -> bool {
        let Some(table) = self
            .table
            .with(G::PAGE, told, self.role().filter(|_| yields))
        else {
            return false;
        };
        if table == self.table {
            return true;
        }
        let course = |game| Course::<G>::of(table.acts_in(game), Self::pace_at(&table));
        let (own_game, latest) = (self.number_at(&table), table.latest_game());
        let may_go_on = || {
            latest - own_game == 1 && course(own_game).is_some_and(|last| last.goes_on_to_rematch())
        };
        if course(latest).is_none() || (latest != own_game && !may_go_on()) {
            return false;
        }
        let before = self.own().cloned();
        self.table = table;
        match (before, self.own()) {
            (Some(_), None) => self.news = Some(News::SeatTaken),
            (Some(before), Some(own)) if before != *own => {
                let has_given_way = !own.follows(&before) && before.acts != own.acts;
                self.delivered = own.serial;
                self.news = has_given_way.then_some(News::PlayedElsewhere).or(self.news);
            }
            _ => {}
        }
        self.follow_table(context);
        true
    }

    pub(super) fn open_link(&mut self, told: Statements, context: &mut Context) {
        // Anyone can make a link, so it speaks for the friend only if it has something new of theirs.
        let friend = self.role().map(Role::other);
        let is_friends = friend.is_some_and(|friend| {
            let theirs = told[friend as usize].as_ref().map(|signed| &signed.said);
            theirs.is_some_and(|theirs| {
                self.table
                    .said(friend)
                    .is_none_or(|held| !held.follows(theirs) && theirs.follows(held))
            })
        });
        if !self.receive(told, is_friends, context) {
            self.news = Some(News::BadLink);
        }
    }

    /// Shows the table, sounds what is new in it, and keeps a game that has ended.
    pub(super) fn follow_table(&mut self, context: &mut Context) {
        let (number, was, last) = (self.number, self.course.clone(), self.game().clone());
        let is_same_game = number == self.number_at(&self.table);
        self.show(G::private(&last).filter(|_| is_same_game));
        self.follow_turn(context);
        if !is_same_game {
            G::follow_on(&mut self.play.game, &last);
            return context.cue(Cue::Knock);
        }
        self.take_friends_key();

        let Course { moves, states, .. } = &self.course;
        let known = moves
            .iter()
            .zip(&was.moves)
            .take_while(|(now, was)| now == was)
            .count();
        let new = known.max(moves.len().saturating_sub(MOVES_HEARD))..moves.len();
        context
            .cues
            .extend(new.filter_map(|made| states[made].cue(moves[made], &states[made + 1])));
        let friend = self.side().other();
        if self
            .course
            .offer_of(friend)
            .is_some_and(|offer| Some(offer) != was.offer_of(friend))
        {
            context.cue(Cue::Knock);
        }

        let ending = |course: &Course<G>| {
            course
                .turn()
                .is_none()
                .then_some((course.stop, course.step))
        };
        if ending(&self.course) != ending(&was) {
            let is_drawn = self.winner().is_none();
            context
                .cues
                .extend(self.finish().map(|finish| Cue::End(finish.heard(is_drawn))));
            let players = self
                .game()
                .is_over()
                .then(|| Side::BOTH.map(|side| self.name_of(side)));
            if self.may_act() {
                G::keep_with_friend(self.game(), &self.kept_name(), players, context);
            }
        }
    }
}
