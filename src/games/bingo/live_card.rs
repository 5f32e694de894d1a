//! A card to tap, under the status line that follows it.

use asobiba_rules::bingo::{Face, Pattern, Standing, WordList};
use yew::prelude::*;

use super::fit;
use super::set::{LETTERS, label};
use super::text::Text;
use crate::i18n::fill;
use crate::ui::{Cell, Grid, Status};

pub struct LiveCard<'a> {
    pub face: &'a Face,
    pub words: Option<&'a WordList>,
    pub marks: u32,
    pub pattern: Pattern,
}

impl LiveCard<'_> {
    pub fn draw(&self, text: &Text, onpick: Callback<usize>) -> Html {
        let goal = self.pattern.goal(self.face);
        let (lines, in_line) = goal.shapes_missing(self.marks, 0);
        let needed = goal.shapes_missing(self.marks, 1).1 & !self.marks;

        let cell = |(index, &ball): (usize, &u16)| {
            let among = |cells: u32| cells >> index & 1 == 1;
            let (state, said) = match ball {
                0 => ("free", text.marked),
                _ if among(self.marks) => ("marked", text.marked),
                _ => (
                    "open",
                    if among(needed) {
                        text.needed
                    } else {
                        text.open
                    },
                ),
            };
            let face = if ball == 0 {
                text.free.into()
            } else {
                label(self.words, ball)
            };
            let (name, fit) = match self.words {
                Some(_) => (format!("{face}, {said}"), Some(fit::class(&face))),
                None => (format!("{} {face}, {said}", LETTERS[index % 5]), None),
            };
            Cell {
                state,
                name,
                class: classes!(
                    among(needed).then_some("needed"),
                    among(in_line).then_some("in-line"),
                    fit
                ),
                number: (ball > 0 && fit.is_none()).then_some(ball as u8),
                content: html! { <span>{face}</span> },
            }
        };
        let (outcome, message) = match goal.standing(self.marks) {
            None if self.words.is_some() => ("playing", text.playing_words.into()),
            None => ("playing", text.playing.into()),
            Some(Standing::Reach) => ("reach", text.reach.into()),
            Some(Standing::Bingo) if goal.shapes().len() == 1 => ("bingo", text.won.into()),
            Some(Standing::Bingo) => ("bingo", fill(text.bingo, &[&lines])),
        };
        let cells: Vec<Cell> = self.face.cells().iter().enumerate().map(cell).collect();

        html! {
            <>
                <Status {outcome} {message} />
                <div class={classes!("bingo-card", self.words.map(|_| "words"))}>
                    if self.words.is_none() {
                        <div class="letters" aria-hidden="true">
                            for letter in LETTERS { <span>{letter}</span> }
                        </div>
                    }
                    <Grid label={text.card} {cells} {onpick} />
                </div>
            </>
        }
    }
}
