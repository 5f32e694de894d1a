use std::fmt;

use asobiba_rules::Malformed;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};

use super::game::{LastWord, Origin};
use super::{FriendGame, Names, Turns};
use crate::saves::{Dated, Digested, Fact, Merge, Progress, Stored, Subject, envelope};
use crate::summary::{Waiting, WithFriend};
use crate::versus::{Portable, Side};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Form<Private> {
    game: String,
    id: u64,
    side: Side,
    names: Names,
    self_named: bool,
    record: (String, Option<Side>),
    settled: (String, Option<Side>),
    last_word: LastWord,
    offered: Vec<String>,
    origin: Origin,
    #[serde(rename = "duel", skip_serializing_if = "Option::is_none")]
    private: Option<Private>,
}

impl<G: Portable> From<FriendGame<G>> for Form<G::Private> {
    fn from(game: FriendGame<G>) -> Self {
        let write = |turns: &Turns<G>| (BASE64.encode(turns.bytes()), turns.resigned);
        Self {
            game: G::NAME.into(),
            id: game.id,
            side: game.side,
            self_named: game.is_self_named,
            record: write(&game.turns()),
            settled: write(&game.settled),
            last_word: game.last_word,
            offered: game.offered.iter().map(|turns| write(turns).0).collect(),
            origin: game.origin,
            private: G::private(game.game()),
            names: game.names,
        }
    }
}

impl<G: Portable> TryFrom<Form<G::Private>> for FriendGame<G> {
    type Error = Malformed;

    fn try_from(form: Form<G::Private>) -> Result<Self, Malformed> {
        let read = |moves: &str, resigned| {
            Turns::read(&BASE64.decode(moves).or(Err(Malformed))?, resigned).ok_or(Malformed)
        };
        let mut game = Self {
            id: form.id,
            side: form.side,
            names: form.names,
            is_self_named: form.self_named,
            play: G::with_friend(form.side, form.private).into(),
            settled: read(&form.settled.0, form.settled.1)?,
            last_word: form.last_word,
            offered: form
                .offered
                .iter()
                .map(|moves| read(moves, None))
                .collect::<Result<_, _>>()?,
            origin: form.origin,
            news: None,
        };
        game.show(&read(&form.record.0, form.record.1)?);
        Ok(game)
    }
}

/// By what is stored.
impl<G: Portable> PartialEq for FriendGame<G> {
    fn eq(&self, other: &Self) -> bool {
        Form::from(self.clone()) == Form::from(other.clone())
    }
}

impl<G: Portable> fmt::Debug for FriendGame<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&envelope::to_json(self))
    }
}

impl<G: Portable> Stored for FriendGame<G> {
    const KIND: &'static str = super::KIND;
    const PREFIX: &'static str = G::SAVE_PREFIX;
    const IS_DEALT: bool = true;

    fn subject(_: &str) -> Subject {
        Subject::Friend
    }

    fn facts(&self) -> Vec<Fact> {
        let mut facts = Fact::texts([&self.names.friend]);
        facts.extend([
            Fact::Moves(G::moves_made(self.game())),
            Fact::Standing(self.finish()),
        ]);
        facts
    }

    fn progress(&self) -> Progress {
        match self.waiting() {
            Waiting::OwnMove if self.can_choose_side() && self.offered.is_empty() => {
                Progress::Blank
            }
            Waiting::Nothing => Progress::Over,
            _ => Progress::UnderWay,
        }
    }

    fn carries_on(&self, earlier: &Self) -> bool {
        let (ours, theirs) = (self.turns(), earlier.turns());
        // A first move that differs may be another game's, as an earlier release shared the ids of unplayed ones.
        let is_answered =
            self.settled.moves.len() > theirs.moves.len() && !earlier.settled.moves.is_empty();
        self.side == earlier.side
            && self.settled.moves.starts_with(&earlier.settled.moves)
            && (is_answered || ours.moves.starts_with(&theirs.moves))
            && (earlier.settled.resigned.is_none()
                || self.settled.resigned == earlier.settled.resigned)
            && G::knows_as_much(self.game(), earlier.game())
    }

    fn merge(ours: &Dated<Self>, theirs: &Dated<Self>) -> Merge {
        match (
            ours.data.carries_on(&theirs.data),
            theirs.data.carries_on(&ours.data),
        ) {
            (true, true) => Merge::later(ours, theirs),
            (true, false) => Merge::Keep,
            (false, true) => Merge::Take,
            (false, false) => Merge::KeepAndSetAside,
        }
    }
}

impl<G: Portable> Digested for FriendGame<G> {
    /// `None` for a game that was only looked at.
    type Digest = Option<WithFriend>;
    const DIGEST_VERSION: u32 = 1;

    fn digest(
        Dated {
            data: game,
            saved_at,
            ..
        }: &Dated<Self>,
    ) -> Self::Digest {
        (game.progress() != Progress::Blank).then(|| WithFriend {
            link: game.link(),
            friend: game.names.tidy().friend,
            waiting: game.waiting(),
            finish: game.finish(),
            moves: G::moves_made(game.game()),
            saved_at: *saved_at,
            earlier: [0; 3],
            is_timed: false,
        })
    }
}
