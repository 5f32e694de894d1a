//! What a game's screen knows of a friend who is somewhere else. The page of a game by link, or of a live one, supplies it,
//! so a game that is played here fetches none of their code.

use std::fmt::Display;

use asobiba_play::Finish;
use asobiba_play::versus::Side;
use yew::prelude::*;

use super::text::Text;
use crate::i18n::fill;

#[derive(PartialEq)]
pub struct Friend {
    /// The visitor's.
    pub side: Side,
    /// The first side's and the second's, where they are known. The visitor's own is left empty.
    pub names: [String; 2],
    pub is_watched: bool,
    pub finish: Option<Finish>,
    pub winner: Option<Side>,
    /// The friend's latest moves were made before this page was opened, and are to be played out.
    pub has_just_come: bool,
    /// The game's name among those that are kept, once it is over for good.
    pub kept_name: Option<String>,
    /// In place of the game's own words in the status line.
    pub status: Option<String>,
    /// Why a move now is refused.
    pub out_of_turn: String,
    /// How this way of playing works.
    pub help: &'static str,
    pub fill: Callback<Slot, Html>,
}

impl Friend {
    pub fn name(&self) -> &str {
        &self.names[self.side.other() as usize]
    }
}

/// The places on a game's screen that only a match with a friend fills. `sides` are the names of the sides.
pub enum Slot {
    Notices,
    /// What comes before the first move.
    Opening {
        sides: [&'static str; 2],
    },
    Toolbar {
        sides: [&'static str; 2],
    },
    /// In the menu.
    Options,
    /// With any more steps to take.
    Ending {
        headline: Option<AttrValue>,
        notes: Vec<String>,
        steps: Html,
    },
}

impl Text {
    /// Fills in a sentence whose first value is the friend's name, or else "your friend".
    pub fn about(&self, name: &str, template: &str, more: &[&dyn Display]) -> String {
        let name = if name.is_empty() { self.unnamed } else { name };
        let sentence = fill(template, &[&[&name as &dyn Display], more].concat());
        match sentence.starts_with(self.unnamed) && sentence.is_char_boundary(1) {
            true => sentence[..1].to_ascii_uppercase() + &sentence[1..],
            false => sentence,
        }
    }
}
