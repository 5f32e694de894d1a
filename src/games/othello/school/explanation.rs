//! What the coach says of an exercise, and marks on its board.

use asobiba_play::othello::school::{Exercise, Goal, Measure, Refutation, Standing, directions};
use asobiba_play::othello::{Advice, Hint, LINE_SHOWN, Reason, Squares, Theme};
use asobiba_rules::othello::Square;
use asobiba_rules::othello::shape::is_gap;

use super::ThemeText;
use super::text::Text;
use crate::games::othello::coach::{self, Marks, spelt};
use crate::games::othello::text::Text as GameText;
use crate::i18n::fill;

/// What a lesson adds to an exercise.
#[derive(Clone, PartialEq)]
pub struct Teaching {
    /// Said once it is solved, of the ringed squares.
    pub why: String,
    pub ringed: Squares,
    pub measure: Option<Measure>,
}

pub struct Explainer<'a> {
    pub exercise: &'a Exercise,
    pub teaching: Option<&'a Teaching>,
    pub text: &'a Text,
    pub game_text: &'a GameText,
    pub coach_text: &'a coach::Text,
    pub themes: &'a ThemeText,
}

impl Explainer<'_> {
    pub fn explain(&self) -> (String, Marks) {
        let Self {
            exercise,
            game_text,
            coach_text,
            ..
        } = *self;
        if let Some(refutation) = exercise.refutation() {
            return self.refute(refutation);
        }
        if let Some(hint) = exercise.hint() {
            let words = match &hint {
                &Hint::Idea(theme) => self.themes.idea(theme).into(),
                &Hint::Region(theme, quarter) => self.themes.region(theme, quarter),
                Hint::Move(advice) => match self.measured(advice.square) {
                    Some(words) => {
                        return (
                            words,
                            Marks {
                                hint: Some(advice.square),
                                ..Marks::default()
                            },
                        );
                    }
                    None => coach_text.say(advice, game_text),
                },
            };
            return (words, Marks::of_hint(&hint));
        }
        match (self.teaching, exercise.praise(), exercise.regret()) {
            (
                Some(&Teaching {
                    ref why, ringed, ..
                }),
                ..,
            ) if exercise.attempt.standing == Standing::Solved => (
                why.clone(),
                Marks {
                    ringed,
                    ..Marks::default()
                },
            ),
            (_, Some(praise), Some(regret)) if praise.reason.is_none() => (
                fill(
                    self.text.in_the_game,
                    &[&coach_text.say(&regret, game_text)],
                ),
                Marks::default(),
            ),
            (_, Some(praise), _) => (coach_text.say(&praise, game_text), Marks::of(&praise)),
            _ => Default::default(),
        }
    }

    fn refute(&self, refutation: Refutation) -> (String, Marks) {
        let opponent = self.game_text.side(self.exercise.side().other());
        let reply = refutation.reply.map_or_else(String::new, |reply| {
            fill(self.text.answers, &[&opponent, &reply])
        });
        if self.exercise.goal == Goal::Win {
            let line = refutation.rest.iter().copied().take(LINE_SHOWN).collect();
            return (
                reply + &self.fate(&refutation),
                Marks {
                    line,
                    ..Marks::default()
                },
            );
        }
        // The lessons with no measure are about the corners.
        let is_in_its_terms = |advice: &Advice| {
            self.teaching.is_none()
                || matches!(
                    advice.reason.and_then(Reason::theme),
                    Some(Theme::Corners | Theme::Danger)
                )
        };
        match (
            self.measured(refutation.square),
            refutation.advice.filter(is_in_its_terms),
        ) {
            (Some(words), _) => (words, Marks::default()),
            (None, Some(advice)) => {
                let reply = if refutation.reply.is_some_and(|reply| advice.names(reply)) {
                    ""
                } else {
                    &reply
                };
                (
                    format!("{} {reply}", self.coach_text.say(&advice, self.game_text)),
                    Marks::of(&advice),
                )
            }
            (None, None) => (reply, Marks::default()),
        }
    }

    /// How a game that was to be won would end.
    fn fate(&self, refutation: &Refutation) -> String {
        let (text, discs) = (self.text, 32 + refutation.lead / 2);
        let result = match refutation.lead {
            0 => text.then_draws.into(),
            _ => fill(
                text.then_loses,
                &[
                    &self.game_text.side(self.exercise.side()),
                    &discs,
                    &(64 - discs),
                ],
            ),
        };
        match refutation.rest.split_at_checked(LINE_SHOWN) {
            _ if refutation.rest.is_empty() => result + text.full_stop,
            Some((first, [_, ..])) => result + &fill(text.by_line, &[&(spelt(first) + " …")]),
            _ => result + &fill(text.by_line, &[&spelt(&refutation.rest)]),
        }
    }

    fn measured(&self, square: Square) -> Option<String> {
        let (measure, start) = (self.teaching?.measure?, &self.exercise.start);
        let (counted, opponent) = (
            measure.of(start, square),
            self.game_text.side(start.turn().other()),
        );
        let template = match measure {
            Measure::Flips => self.text.flips,
            Measure::Exposed => self.text.exposed,
            Measure::Stable => self.text.stable,
            Measure::Replies => self.text.replies,
            Measure::Wall => {
                let template = if counted & self.teaching?.ringed == Squares::NONE {
                    self.text.keeps_wall
                } else {
                    self.text.breaks_wall
                };
                return Some(fill(
                    template,
                    &[
                        &square,
                        &Measure::Replies.of(start, square).count(),
                        &opponent,
                    ],
                ));
            }
            Measure::Edge => {
                let between = [start.turn().other(), start.turn()]
                    .map(|colour| is_gap(start, square, colour));
                let template = match (between, counted.first(), Squares::EDGES.has(square)) {
                    ([true, _], ..) => self.text.wedges,
                    ([_, true], ..) => self.text.fills_gap,
                    (_, Some(_), _) => self.text.opens_edge,
                    (.., true) => self.text.plain_edge,
                    (.., false) => self.text.off_edge,
                };
                return Some(fill(
                    template,
                    &[&square, &counted.first().unwrap_or(square), &opponent],
                ));
            }
        };
        Some(fill(
            template,
            &[
                &square,
                &counted.count(),
                &directions(start, square),
                &opponent,
            ],
        ))
    }
}
