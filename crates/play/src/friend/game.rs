//! One player's copy of a match with a friend: the match, and what each has told the other.

use serde::{Deserialize, Serialize};

use super::stored::Form;
use super::turn_link::TurnLink;
use super::{Link, Names, News, Turns};
use crate::Finish;
use crate::saves::Store;
use crate::summary::{Waiting, WithFriend};
use crate::versus::{Honesty, Match, Play, Portable, Seat, Side, Stop};

/// How the game came to this browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Origin {
    Started,
    Rematch,
    /// By a link, and nothing has been played here. The link may have been the visitor's own.
    Opened,
    Joined,
}

/// Who last told the other the settled turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum LastWord {
    Theirs,
    Ours,
    /// The friend has yet to get it: an invitation, or the key to a secret.
    Owed,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Form<G::Private>", try_from = "Form<G::Private>", bound = "")]
pub struct FriendGame<G: Portable> {
    pub(super) id: u64,
    pub side: Side,
    pub names: Names,
    /// The visitor's name was typed here, and isn't what the friend called them.
    pub(super) is_self_named: bool,
    /// With what hasn't been sent yet.
    pub play: Play<G>,
    /// What was last received or sent, and can't be taken back.
    pub(super) settled: Turns<G>,
    pub(super) last_word: LastWord,
    /// The turns of each link that was on the page since the friend's last, as any may have been passed on.
    pub(super) offered: Vec<Turns<G>>,
    pub(super) origin: Origin,
    /// What the link that led here did, until the game changes. It isn't stored.
    pub news: Option<News>,
}

impl<G: Portable> FriendGame<G> {
    pub(super) fn new(id: u64, side: Side, origin: Origin) -> Self {
        let game = G::with_friend(side, None);
        let owes_invitation = !game.is_own_turn() && origin != Origin::Opened;
        Self {
            id,
            side,
            names: Names::default(),
            is_self_named: false,
            play: game.into(),
            settled: Turns::NONE,
            last_word: if owes_invitation {
                LastWord::Owed
            } else {
                LastWord::Theirs
            },
            offered: Vec::new(),
            origin,
            news: None,
        }
    }

    /// Of games by link and live ones, but for those that were only looked at.
    pub fn summaries(store: &Store) -> Vec<WithFriend> {
        let digests = store.digests::<Self>().into_iter();
        let by_link = digests.filter_map(|(_, summary)| summary);
        by_link
            .chain(crate::live::summaries(G::PAGE, store))
            .collect()
    }

    pub fn game(&self) -> &Match<G> {
        &self.play.game
    }

    pub fn turns(&self) -> Turns<G> {
        Turns::of(self.game())
    }

    pub fn save_name(&self) -> String {
        self.id.to_string()
    }

    /// Its name among the games that are kept once they are over.
    pub fn kept_name(&self) -> String {
        format!("{}{}", G::SAVE_PREFIX, self.id)
    }

    /// To the game in this browser.
    pub fn link(&self) -> String {
        Link::Kept(self.id).on(G::PAGE)
    }

    pub fn rematch_link(&self) -> String {
        Link::Rematch(self.id).on(G::PAGE)
    }

    /// The game that this link is the rematch of, while its result has yet to be sent.
    pub fn unsent_before(link: &Link, store: &Store) -> Option<Self> {
        let Link::Rematch(id) = link else { return None };
        store
            .load(&id.to_string())
            .filter(|last: &Self| last.waiting() == Waiting::Sending)
    }

    /// The link for the friend, for as long as they may need it.
    pub fn to_send(&self) -> Option<String> {
        let is_news = self.can_undo() || self.last_word != LastWord::Theirs;
        (is_news && !self.game().is_own_turn()).then(|| self.link_for_friend())
    }

    /// For a friend who is to wait for the visitor's first move.
    pub fn early_invitation(&self) -> Option<String> {
        let is_early =
            self.game().is_own_turn() && self.turns() == Turns::NONE && self.is_invitation();
        (is_early && self.origin != Origin::Opened).then(|| self.link_for_friend())
    }

    fn link_for_friend(&self) -> String {
        let link = TurnLink {
            id: self.id,
            from: self.side,
            turns: self.turns(),
            // What the visitor calls the friend is a private label.
            names: Names::new("", &self.names.own),
            key: G::own_key(self.game()).filter(|_| self.game().is_over()),
            has_your_key: self.has_friends_key(),
        };
        link.link().on(G::PAGE)
    }

    /// The friend has yet to play.
    pub fn is_invitation(&self) -> bool {
        !self
            .game()
            .tree
            .played()
            .notes
            .contains(&Some(Seat::Friend))
            && self.origin != Origin::Joined
    }

    /// Nothing of it has been sent or received.
    pub fn is_private(&self) -> bool {
        self.settled == Turns::NONE
            && self.last_word != LastWord::Ours
            && matches!(self.origin, Origin::Started | Origin::Rematch)
    }

    pub fn can_choose_side(&self) -> bool {
        self.is_private() && self.origin == Origin::Started && self.turns() == Turns::NONE
    }

    /// The link that brought it here may have been the visitor's own, and so have given them the wrong side.
    pub fn was_only_opened(&self) -> bool {
        self.origin == Origin::Opened
    }

    pub fn can_undo(&self) -> bool {
        self.turns() != self.settled
    }

    /// A resignation that can still be undone must not open the way to an engine.
    pub fn is_over_for_good(&self) -> bool {
        self.settled.resigned.is_some() || self.game().state().to_move().is_none()
    }

    pub fn waiting(&self) -> Waiting {
        if self.game().is_own_turn() {
            Waiting::OwnMove
        } else if self.can_undo() || self.last_word == LastWord::Owed {
            Waiting::Sending
        } else if !self.game().is_over() || self.honesty() == Some(Honesty::Unchecked) {
            Waiting::Friend
        } else {
            Waiting::Nothing
        }
    }

    /// Whoever is found to have played falsely has lost.
    pub fn finish(&self) -> Option<Finish> {
        let is_cheated = self.honesty() == Some(Honesty::False);
        self.game()
            .finish()
            .map(|finish| if is_cheated { Finish::Won } else { finish })
    }

    pub fn has_secret(&self) -> bool {
        G::own_key(self.game()).is_some()
    }

    /// The friend's.
    fn honesty(&self) -> Option<Honesty> {
        G::honesty(self.game(), self.game().state(), self.side.other())
    }

    pub(super) fn has_friends_key(&self) -> bool {
        matches!(self.honesty(), Some(Honesty::Honest | Honesty::False))
    }

    /// Puts those on the board.
    pub(super) fn show(&mut self, turns: &Turns<G>) {
        let mut game = G::with_friend(self.side, G::private(self.game()));
        game.replay(turns.moves.iter().copied());
        (game.stop, game.fixed) = (turns.resigned.map(Stop::Resigned), self.settled.moves.len());
        self.play = game.into();
    }

    pub(super) fn settle(&mut self, last_word: LastWord) {
        (self.settled, self.last_word) = (self.turns(), last_word);
        self.play.game.fixed = self.settled.moves.len();
    }
}
