//! A duel with a friend: its steps as bytes, and what each player keeps back.

use asobiba_rules::hit_and_blow::{Reply, Rules};
use serde::{Deserialize, Serialize};

use super::{Check, Due, Duel, Extra, Key, Match, Step};
use crate::hit_and_blow::packing::{code_bytes, read_code};
use crate::hit_and_blow::{Notes, PAGE};
use crate::link_code::take;
use crate::versus::{Honesty, Portable, Seat, Seats, Side};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Private {
    rules: Rules,
    keys: Vec<Key>,
    friends_key: Option<Key>,
    notes: Notes,
}

fn reply_byte(reply: Reply) -> u8 {
    reply.hits << 4 | reply.blows
}

impl Portable for Duel {
    const PAGE: &str = PAGE;
    const SAVE_PREFIX: &str = "hit-and-blow-";
    const NAME: &str = "duel";
    const KEY_BYTES: usize = 18;
    type Private = Private;

    /// The second player seals first, so that no link is only a seal's reply.
    fn with_friend(side: Side, private: Option<Private>) -> Match {
        let extra = private.map_or(
            Extra::new(Rules::BASE),
            |Private {
                 rules,
                 keys,
                 friends_key,
                 notes,
             }| {
                Extra {
                    keys,
                    friends_key,
                    notes: [notes; 2],
                    ..Extra::new(rules)
                }
            },
        );
        Match::new(Side::Second, Seats::against(side, Seat::Friend), extra)
    }

    fn write_move(step: Step) -> Vec<u8> {
        match step {
            Step::Seal(rules, seal) => {
                let rules =
                    rules.map(|rules| u8::from(rules.four_digits) << 1 | u8::from(rules.zero));
                rules.into_iter().chain(seal).collect()
            }
            Step::Guess(guess) => code_bytes(guess).to_vec(),
            Step::Answer(reply) => vec![reply_byte(reply)],
        }
    }

    fn read_move(&self, bytes: &mut &[u8]) -> Option<Step> {
        match (self.due()?, self.rules) {
            (Due::Seal(_), None) => {
                let [kind] = take(bytes).filter(|&[kind]| kind < 4)?;
                let rules = Rules {
                    four_digits: kind & 2 != 0,
                    zero: kind & 1 != 0,
                };
                Some(Step::Seal(Some(rules), take(bytes)?))
            }
            (Due::Seal(_), Some(_)) => Some(Step::Seal(None, take(bytes)?)),
            (Due::Guess(_), _) => read_code(bytes).map(Step::Guess),
            (Due::Answer(..), rules) => {
                let [byte] = take(bytes)?;
                rules?
                    .replies()
                    .into_iter()
                    .find(|&reply| reply_byte(reply) == byte)
                    .map(Step::Answer)
            }
        }
    }

    fn is_choice(step: Step) -> bool {
        matches!(step, Step::Guess(_))
    }

    /// The guesses that were answered.
    fn moves_made(game: &Match) -> usize {
        Side::BOTH
            .iter()
            .map(|&side| game.state().guesses.turns_of(side).len())
            .sum()
    }

    fn follow_on(rematch: &mut Match, last: &Match) {
        rematch.extra.rules = last.rules();
    }

    fn private(game: &Match) -> Option<Private> {
        let Extra {
            rules, friends_key, ..
        } = game.extra;
        Some(Private {
            rules,
            keys: game.extra.keys.clone(),
            friends_key,
            notes: game.notes(),
        })
    }

    fn knows_as_much(Match { extra, .. }: &Match, Match { extra: other, .. }: &Match) -> bool {
        other.keys.iter().all(|key| extra.keys.contains(key))
            && (other.friends_key.is_none() || extra.friends_key.is_some())
    }

    fn honesty(game: &Match, duel: &Self, side: Side) -> Option<Honesty> {
        let key = match game.seats[side] {
            Seat::Friend => game.extra.friends_key,
            _ => game.key_in(duel, side),
        };
        duel.seal_of(side)
            .map(|_| match key.map(|key| duel.check(side, key)) {
                None => Honesty::Unchecked,
                Some(Check::Honest) => Honesty::Honest,
                Some(_) => Honesty::False,
            })
    }

    fn own_key(game: &Match) -> Option<Vec<u8>> {
        game.key_of(game.viewer()).map(|key| key.bytes())
    }

    fn take_friends_key(game: &mut Match, key: &[u8]) {
        game.extra.friends_key = game.extra.friends_key.or(Key::read(key));
    }
}
