//! How a live game stands, in words.

use asobiba_play::live::{LiveGame, Offer, Reach};
use asobiba_play::versus::{Portable, Side, Stop};
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::versus::friend::FRIEND_TEXT;
use crate::versus::{VERSUS_TEXT, VersusText};

pub struct Words<G: Portable> {
    game: Handle<LiveGame<G>>,
    text: &'static Text,
    versus_text: &'static VersusText,
    /// By the visitor, and by the friend.
    resigned: [&'static str; 2],
    friends_turn: &'static str,
}

#[hook]
pub fn use_words<G: Portable>(game: &Handle<LiveGame<G>>) -> Words<G> {
    let friend_text = use_text(&FRIEND_TEXT);
    Words {
        game: game.clone(),
        text: use_text(&TEXT),
        versus_text: use_text(&VERSUS_TEXT),
        resigned: [friend_text.you_resigned, friend_text.friend_resigned],
        friends_turn: friend_text.friends_turn,
    }
}

impl<G: Portable> Words<G> {
    /// For a watcher.
    pub fn player(&self, side: Side) -> String {
        Some(self.game.name_of(side))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| fill(self.text.player, &[&self.game.player_number(side)]))
    }

    pub fn about(&self, side: Side, template: &str) -> String {
        let name = if self.game.is_watching() {
            self.player(side)
        } else {
            self.game.name_of(side)
        };
        self.versus_text.about(&name, template, &[])
    }

    pub fn about_friend(&self, template: &str) -> String {
        self.about(self.game.side().other(), template)
    }

    /// How it ended, if not on the board.
    pub fn stop(&self) -> Option<String> {
        let (game, text) = (&self.game, self.text);
        let (side, templates) = match game.game().stop? {
            Stop::Declared(_) => return Some(text.draw_agreed.into()),
            Stop::Resigned(side) => (side, self.resigned),
            Stop::OutOfTime(side) if game.has_vanished(side) => {
                (side, [text.you_vanished, text.friend_vanished])
            }
            Stop::OutOfTime(side) => (side, [text.you_ran_out, text.friend_ran_out]),
        };
        Some(self.about(
            side,
            templates[usize::from(side != game.side() || game.is_watching())],
        ))
    }

    /// For a watcher.
    pub fn result(&self) -> String {
        self.game.winner().map_or(self.text.drawn.into(), |winner| {
            self.about(winner, self.text.wins)
        })
    }

    /// On the visitor's turn, and once they have played it out, the game has its own words.
    pub fn status(&self) -> Option<String> {
        let (game, text) = (&self.game, self.text);
        if !game.is_known() {
            return Some(
                if game.reach() == Reach::Reached {
                    text.nobody_there
                } else {
                    text.looking
                }
                .into(),
            );
        }
        let Some(to_move) = game.game().to_move() else {
            return self.stop().or(game.is_watching().then(|| self.result()));
        };
        if game.is_watching() {
            return Some(self.about(to_move, self.friends_turn));
        }
        let (own, friend) = (game.side(), game.side().other());
        let template = match (game.offer_of(friend), game.offer_of(own)) {
            (Some(Offer::Draw), _) => text.offers_draw,
            (Some(Offer::TakeBack), _) => text.asks_take_back,
            _ if game.may_claim() => text.has_not_returned,
            _ if game.is_unsent() && to_move == friend && !game.is_invitation() => text.not_sent,
            (_, Some(Offer::Draw)) => text.draw_offered,
            (_, Some(Offer::TakeBack)) => text.take_back_asked,
            _ if game.declined().is_some() => text.declined,
            _ if game.has_gone_back() && to_move == own => text.taken_back_for_you,
            _ if game.has_gone_back() => text.taken_back_for_friend,
            _ if game.is_invitation() && to_move == friend => text.waiting_to_join,
            _ if game.is_invitation() && !game.has_no_secret_yet(own) => text.invite_first,
            _ if to_move == own => return None,
            _ if game.has_no_secret_yet(friend) => text.choosing_secret,
            _ if game.has_passed() => text.you_pass,
            _ => self.friends_turn,
        };
        Some(self.about_friend(template))
    }

    pub fn out_of_turn(&self) -> String {
        if self.game.is_watching() {
            self.text.watching
        } else {
            self.text.not_yet
        }
        .into()
    }

    /// Once a game of the series is over.
    pub fn score(&self) -> Option<String> {
        let (game, [won, lost, drawn]) = (&self.game, self.game.score());
        let score = match game.is_watching() {
            true => fill(
                self.text.score_of,
                &[
                    &self.player(game.side().other()),
                    &lost,
                    &won,
                    &self.player(game.side()),
                ],
            ),
            false => fill(self.text.score, &[&won, &lost]),
        };
        let draws = (drawn > 0).then(|| fill(self.text.draws, &[&drawn]));
        ([won, lost, drawn] != [0; 3]).then(|| score + &draws.unwrap_or_default())
    }
}
