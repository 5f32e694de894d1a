//! At the end of a duel, each player shows their secret to the other alone.

use asobiba_nostr::nip44;
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};

use super::LiveGame;
use crate::link_code::digest;
use crate::versus::{Honesty, Portable};

impl<G: Portable> LiveGame<G> {
    fn conversation(&self) -> Option<[u8; 32]> {
        self.keys
            .conversation_with(&self.table.key_of(self.role()?.other())?)
    }

    /// The key to the visitor's secret, when it is due. Watchers can't read it.
    pub(super) fn sealed_key(&self) -> Option<String> {
        let is_due = self.game().is_over() && self.course.reveal_of(self.side()).is_none();
        let key = G::own_key(self.game()).filter(|_| is_due)?;
        // Two tabs must say the same.
        let nonce = digest(&[&self.secret, &key]);
        nip44::encrypt(
            &self.conversation()?,
            &nonce,
            &BASE64_STANDARD_NO_PAD.encode(key),
        )
    }

    pub(super) fn take_friends_key(&mut self) -> Option<()> {
        let is_wanted =
            self.game().is_over() && self.honesty(self.side().other()) == Some(Honesty::Unchecked);
        let sealed = self
            .course
            .reveal_of(self.side().other())
            .filter(|_| is_wanted)?;
        let key = BASE64_STANDARD_NO_PAD
            .decode(nip44::decrypt(&self.conversation()?, sealed)?)
            .ok()?;
        G::take_friends_key(&mut self.play.game, &key);
        Some(())
    }
}
