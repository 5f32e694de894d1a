use asobiba_rules::hit_and_blow::Reply;
use asobiba_rules::tic_tac_toe::Mark;

use crate::Finish;

/// Something that happened in play, for the page to sound. Those of one action come one after another.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Disc {
        flips: u32,
    },
    Mark(Mark),
    Pegs(Reply),
    /// A cell is marked or picked.
    Stamp,
    /// A ball is drawn, with no drum roll.
    Knock,
    DrumRoll,
    /// Words to say aloud, in the place of any that are still being said.
    Say {
        words: String,
        in_english: String,
    },
    /// The same, in the language with that tag, whatever the page's.
    SayIn {
        words: String,
        language: String,
    },
    /// A card is one call from winning.
    Reach,
    /// What is being said no longer holds.
    Hush,
    /// Of two who share the device, one has [won](Finish::Won).
    End(Finish),
}

impl Cue {
    /// Words that are the same in any language.
    pub(crate) fn say(words: String) -> Self {
        Self::Say {
            in_english: words.clone(),
            words,
        }
    }
}
