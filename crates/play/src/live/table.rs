//! Who plays, and the latest that each has said. It knows no game.

use asobiba_nostr::{Keys, PublicKey, Room};
use serde::{Deserialize, Serialize};

use super::statement::{Act, Signed, Statement, Terms, pack};
use crate::link_code::digest;
use crate::versus::Side;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Host,
    Guest,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// All that it takes to find a series, and to know its host.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Ticket {
    pub secret: [u8; 16],
    pub host: PublicKey,
}

impl Ticket {
    fn bytes(&self) -> Vec<u8> {
        [&self.secret[..], &self.host.0].concat()
    }

    pub fn room(&self) -> Room {
        Room::of_secret(&self.bytes())
    }

    /// For the name of a save. It fits a JavaScript number.
    pub fn id(&self, game: Option<u16>) -> u64 {
        let [a, b, c, d, e, f] = digest(&[&self.bytes(), &pack(&game)]);
        u64::from_be_bytes([0, 0, a, b, c, d, e, f])
    }
}

/// The host's, and the guest's.
pub(super) type Statements = [Option<Signed>; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Table {
    pub ticket: Ticket,
    pub statements: Statements,
}

impl Table {
    pub fn said(&self, role: Role) -> Option<&Statement> {
        Some(&self.statements[role as usize].as_ref()?.said)
    }

    pub fn terms(&self) -> Option<Terms> {
        Some(self.said(Role::Host)?.terms)
    }

    /// The guest whom the host has named.
    pub fn seated(&self) -> Option<PublicKey> {
        self.said(Role::Host)?.guest
    }

    /// Until the host names a guest, it is the first who was heard to ask.
    pub fn key_of(&self, role: Role) -> Option<PublicKey> {
        match role {
            Role::Host => Some(self.ticket.host),
            Role::Guest => self.seated().or_else(|| self.said(role)?.guest),
        }
    }

    pub fn role_of(&self, key: PublicKey) -> Option<Role> {
        Role::BOTH
            .into_iter()
            .find(|&role| self.key_of(role) == Some(key))
    }

    /// Sides swap with each game.
    pub fn side_of(&self, role: Role, game: u16) -> Side {
        let first = self.terms().map_or(Side::Second, |terms| terms.hosts_side);
        Side::BOTH[(first as usize + role as usize + usize::from(game)) % 2]
    }

    pub fn latest_game(&self) -> u16 {
        let games = Role::BOTH.map(|role| self.said(role).map_or(0, |said| said.game));
        games[0].max(games[1])
    }

    /// The first side's, and the second's.
    pub fn acts_in(&self, game: u16) -> [&[Act]; 2] {
        let mut acts = Role::BOTH.map(|role| {
            match self
                .said(role)
                .filter(|said| Some(said.terms) == self.terms())
            {
                Some(said) if said.game == game => &said.acts[..],
                Some(said) if said.game.checked_sub(1) == Some(game) => &said.before,
                _ => &[],
            }
        });
        acts.rotate_left(self.side_of(Role::Host, game) as usize);
        acts
    }

    pub fn sign(&mut self, page: &str, role: Role, said: Statement, keys: &Keys) {
        let signature = keys.sign(&self.hash(page, role, &said));
        let half = |start: usize| std::array::from_fn(|place| signature[start + place]);
        self.statements[role as usize] = Some(Signed {
            said,
            signature: (half(0), half(32)),
        });
    }

    /// With whatever is newer in `told`, or `None` if that is forged. Where one key has said two things, as on two devices,
    /// what is here stands, except in the `yielding` role.
    pub fn with(&self, page: &str, told: Statements, yielding: Option<Role>) -> Option<Self> {
        let mut next = self.clone();
        for (role, told) in Role::BOTH.into_iter().zip(told) {
            let Some(told) = told.filter(|told| next.wants(role, &told.said, yielding)) else {
                continue;
            };
            let (signer, (first, second)) =
                (next.key_of(role).or(told.said.guest)?, told.signature);
            if !signer.has_signed(
                &next.hash(page, role, &told.said),
                &[first, second].concat().try_into().ok()?,
            ) {
                return None;
            }
            next.statements[role as usize] = Some(told);
            let guest = next.key_of(Role::Guest);
            next.statements[Role::Guest as usize].take_if(|asker| asker.said.guest != guest);
        }
        let Some(guest) = next.said(Role::Guest) else {
            return Some(next);
        };
        let terms = next.terms()?;
        (guest.terms == terms || guest.terms.revision < terms.revision).then_some(next)
    }

    fn wants(&self, role: Role, told: &Statement, yielding: Option<Role>) -> bool {
        match (role, self.said(role)) {
            (Role::Guest, _)
                if self
                    .key_of(role)
                    .is_some_and(|guest| told.guest != Some(guest)) =>
            {
                false
            }
            (Role::Host, Some(held)) if held.guest.is_some() && held.terms != told.terms => false,
            (_, Some(held)) => {
                !held.follows(told) && (told.follows(held) || yielding == Some(role))
            }
            (_, None) => true,
        }
    }

    /// It starts unlike any Nostr event, which the same keys sign.
    fn hash(&self, page: &str, role: Role, said: &Statement) -> [u8; 32] {
        digest(&[
            b"asobiba statement",
            &pack(&(page, self.ticket, role as u8, said)),
        ])
    }
}
