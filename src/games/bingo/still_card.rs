//! A card to look at, as markup: the browser parses 2,000 of them far faster than it builds them node by node.

use std::fmt::Write;

use asobiba_rules::bingo::Face;

use super::fit;
use super::set::{LETTERS, Set};
use super::text::Text;

/// Text as the content of an element. Whatever a visitor wrote must pass through here.
pub fn escape(text: &str) -> String {
    let mut markup = String::new();
    for character in text.chars() {
        match character {
            '&' => markup += "&amp;",
            '<' => markup += "&lt;",
            _ => markup.push(character),
        }
    }
    markup
}

pub enum Look {
    Printed,
    /// With the called cells marked, and those of the winning shapes set off.
    Checked {
        marks: u32,
        winning: u32,
    },
}

pub struct StillCards<'a> {
    set: &'a Set,
    text: &'a Text,
    /// Each ball's class and markup, from the free centre on.
    cells: Vec<(&'static str, String)>,
}

impl<'a> StillCards<'a> {
    pub fn new(set: &'a Set, text: &'a Text) -> Self {
        let cell = |ball| {
            let label = if ball == 0 {
                text.free.into()
            } else {
                set.label(ball)
            };
            let is_number = ball > 0 && set.words.is_none();
            (
                if is_number {
                    "number"
                } else {
                    fit::class(&label)
                },
                escape(&label),
            )
        };
        let cells = (0..=set.deck().balls()).map(cell).collect();
        Self { set, text, cells }
    }

    pub fn write(&self, out: &mut String, face: &Face, look: &Look) -> std::fmt::Result {
        let (side, numbers) = (face.side(), self.set.words.is_none());
        write!(out, "<div class='face side-{side}'><table>")?;
        if numbers {
            LETTERS
                .iter()
                .try_for_each(|letter| write!(out, "<th scope=col>{letter}"))?;
        }
        for (index, &ball) in face.cells().iter().enumerate() {
            let (column, row) = (index % side, index / side + 1);
            let (class, content) = &self.cells[usize::from(ball)];
            *out += if column == 0 { "<tr>" } else { "" };
            write!(out, "<td class='{class}")?;
            match look {
                Look::Printed => {
                    let state = if ball == 0 { "free" } else { "open" };
                    write!(
                        out,
                        "' data-cell={}{row} data-state={state}",
                        char::from(b'a' + column as u8)
                    )?;
                    if numbers && ball > 0 {
                        write!(out, " data-number={ball}")?;
                    }
                    write!(out, ">{content}")?;
                }
                Look::Checked { marks, winning } if marks >> index & 1 == 1 => {
                    let winning = if winning >> index & 1 == 1 {
                        " in-line"
                    } else {
                        ""
                    };
                    write!(
                        out,
                        " marked{winning}'>{content}<span class=unseen>, {}</span>",
                        self.text.marked
                    )?;
                }
                Look::Checked { .. } => write!(out, "'>{content}")?,
            }
        }
        out.write_str("</table></div>")
    }
}
