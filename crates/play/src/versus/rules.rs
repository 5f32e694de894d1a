//! What a game must say of itself to be played as a [`Match`].

use std::fmt::Debug;

use asobiba_rules::Game;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Action, Match, Play, Side};
use crate::saves::Stored;
use crate::{Context, Cue, Job};

/// It is for a game's state.
pub trait TwoSided: Game<Error: Clone + Debug + PartialEq> + 'static {
    /// What this game saves with a match, besides what all do.
    type Extra: Clone + Debug + PartialEq;
    /// What it holds only until the position changes.
    type Live: Clone + Default;
    /// The actions that only this game has.
    type Action: 'static;
    /// How a match is stored, unless it is with a friend.
    type Save: Stored + From<Match<Self>> + Into<Match<Self>>;

    /// `None` once it is played out.
    fn to_move(&self) -> Option<Side>;

    /// `None` for a draw, and until it is played out.
    fn winner(&self) -> Option<Side>;

    fn cue(&self, step: Self::Move, after: &Self) -> Option<Cue>;

    /// How many the side to move may still have to make, at least 1.
    fn moves_to_go(&self) -> u32 {
        1
    }

    /// The match that Reset starts.
    fn next_match(game: &mut Match<Self>, context: &mut Context) -> Match<Self>;

    fn act(play: &mut Play<Self>, action: Self::Action, context: &mut Context);

    /// Nobody may move yet, as while a start is being dealt.
    fn is_held(_game: &Match<Self>) -> bool {
        false
    }

    /// Someone here is about to make a legal move.
    fn before_move(_play: &mut Play<Self>, _context: &mut Context) {}

    /// For a position that has just come, by a move or otherwise.
    fn live(_game: &Match<Self>, _by_move: bool) -> Self::Live {
        Self::Live::default()
    }

    /// After every action. It makes the moves that are due, such as the computer's.
    fn go_on(play: &mut Play<Self>, context: &mut Context);

    /// A match with no friend in it has just ended.
    fn keep_result(game: &mut Match<Self>, context: &mut Context);

    fn jobs(_play: &Play<Self>) -> Vec<Job<Action<Self>>> {
        Vec::new()
    }
}

/// Whether a side's moves agree with the secret that they promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Honesty {
    /// The secret isn't known here.
    Unchecked,
    Honest,
    False,
}

/// A game whose moves can travel to a friend. The bytes are a format. A game with no secrets needs none of the defaults.
pub trait Portable: TwoSided {
    /// Its page, as links name it.
    const PAGE: &'static str;
    /// The page and a hyphen, which start the names of its saves.
    const SAVE_PREFIX: &'static str;
    /// Its name in a save.
    const NAME: &'static str = Self::PAGE;
    /// The length of the key to a secret.
    const KEY_BYTES: usize = 0;

    /// A live game may have one.
    const HAS_CLOCK: bool = false;

    /// What a save holds of [`Extra`](TwoSided::Extra).
    type Private: Serialize + DeserializeOwned + PartialEq;

    /// Before any move. The visitor has that side.
    fn with_friend(side: Side, private: Option<Self::Private>) -> Match<Self>;

    fn write_move(step: Self::Move) -> Vec<u8>;

    /// Takes the move that is due off the front of the bytes.
    fn read_move(&self, bytes: &mut &[u8]) -> Option<Self::Move>;

    /// A player chose it and may wish it back, unlike a move that the device makes for them.
    fn is_choice(_step: Self::Move) -> bool {
        true
    }

    /// As a player would count them.
    fn moves_made(game: &Match<Self>) -> usize {
        game.tree.cursor()
    }

    /// Takes over from the last match what a rematch keeps.
    fn follow_on(_rematch: &mut Match<Self>, _last: &Match<Self>) {}

    /// It has ended for good or, with no names, is no longer over.
    fn keep_with_friend(
        _game: &Match<Self>,
        _name: &str,
        _players: Option<[String; 2]>,
        _context: &mut Context,
    ) {
    }

    fn private(_game: &Match<Self>) -> Option<Self::Private> {
        None
    }

    /// It knows every secret that the other does.
    fn knows_as_much(_game: &Match<Self>, _other: &Match<Self>) -> bool {
        true
    }

    /// Of that side's moves up to that state. `None` while it has no secret.
    fn honesty(_game: &Match<Self>, _state: &Self, _side: Side) -> Option<Honesty> {
        None
    }

    /// What shows the visitor's secret.
    fn own_key(_game: &Match<Self>) -> Option<Vec<u8>> {
        None
    }

    fn take_friends_key(_game: &mut Match<Self>, _key: &[u8]) {}
}
