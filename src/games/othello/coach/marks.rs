use asobiba_play::othello::{Advice, Aids, Hint, Squares, stable_discs};
use asobiba_rules::othello::{Colour, Position, Square};
use yew::prelude::*;

use super::text::Text;
use crate::games::othello::text::Text as GameText;
use crate::i18n::fill;
use crate::ui::Cell;

#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    pub hint: Option<Square>,
    pub ringed: Squares,
    /// The region that a hint names.
    pub lit: Squares,
    /// Numbered, as far as its squares are still empty.
    pub line: Vec<(Square, Colour)>,
    /// An answer, and whether it was right.
    pub verdict: Option<(Square, bool)>,
    pub stable: Squares,
}

impl Marks {
    pub fn of(advice: &Advice) -> Self {
        Self {
            ringed: advice.marked,
            line: advice.line.clone(),
            ..Self::default()
        }
    }

    pub fn hinting(advice: &Advice) -> Self {
        Self {
            hint: Some(advice.square),
            ..Self::of(advice)
        }
    }

    pub fn of_hint(hint: &Hint) -> Self {
        match hint {
            Hint::Idea(_) => Self::default(),
            &Hint::Region(_, lit) => Self {
                lit,
                ..Self::default()
            },
            Hint::Move(advice) => Self::hinting(advice),
        }
    }

    pub fn with_stable(self, aids: Aids, position: &Position) -> Self {
        Self {
            stable: if aids.stable {
                stable_discs(position)
            } else {
                Squares::default()
            },
            ..self
        }
    }

    /// Adds those of one square to its cell, and to its name.
    pub fn draw(
        &self,
        cell: &mut Cell,
        square: Square,
        position: &Position,
        text: &Text,
        game_text: &GameText,
    ) {
        for (is_marked, class, said) in [
            (self.hint == Some(square), "hint", game_text.suggested),
            (self.ringed.has(square), "ringed", text.ringed),
            (self.lit.has(square), "lit", ""),
            (self.stable.has(square), "stable", text.stable),
            (self.verdict == Some((square, true)), "right", text.right),
            (self.verdict == Some((square, false)), "wrong", text.wrong),
        ] {
            if is_marked {
                cell.class.push(class);
                cell.name += said;
            }
        }
        let to_come = self
            .line
            .iter()
            .filter(|&&(square, _)| position.at(square).is_none());
        if let Some((number, &(_, colour))) = (1..).zip(to_come).find(|(_, step)| step.0 == square)
        {
            cell.name += &fill(text.line_step, &[&number, &game_text.side(colour)]);
            cell.class.push("scored");
            cell.content = html! { <b class={classes!("step", colour.name())}>{number}</b> };
        }
    }
}
