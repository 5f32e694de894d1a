//! A review in words: the move on the board, the deciding move, each player's summary and the mistakes.

use asobiba_rules::othello::Judgement;
use yew::prelude::*;

use super::graph::decider;
use super::text::Text;
use crate::games::othello::board::focus_board;
use crate::games::othello::model::Action;
use crate::games::othello::opponent::COLOURS;
use crate::games::othello::table::Table;
use crate::games::othello::text::{Text as GameText, signed};
use crate::i18n::fill;
use crate::saves::Handle;
use crate::ui::markup::{button, figures, tag, worded};

pub struct Review<'a> {
    pub table: &'a Handle<Table>,
    /// One for each move of the game.
    pub judged: &'a [Option<Judgement>],
    /// The side line's first move.
    pub second_try: Option<Judgement>,
    pub text: &'static Text,
    pub game_text: &'static GameText,
}

impl Review<'_> {
    /// About the move just made, or the one that left the game.
    pub fn remark(&self) -> Html {
        let (text, played) = (self.text, self.table.line().played());
        let fork = self.table.fork().filter(|&fork| fork < played.len());
        let index = fork.unwrap_or(played.len().wrapping_sub(1));
        let judged = fork.map_or_else(|| *self.judged.get(index)?, |_| self.second_try);
        let remark = judged.map_or(String::new(), |judged| {
            let template = match (judged.loss(), fork) {
                (0, _) => text.best_move,
                // A second try doesn't give the answer away.
                (_, Some(_)) => text.try_loses,
                (_, None) => text.move_loses,
            };
            let standing = if judged.exact {
                text.exact_lead
            } else {
                text.rough_lead
            };
            fill(
                template,
                &[&(index + 1), &played[index], &judged.loss(), &judged.best],
            ) + &fill(standing, &[&signed(judged.black_lead())])
        });
        html! { <p class="remark" aria-live="polite">{remark}</p> }
    }

    fn summary(&self) -> Html {
        let text = self.text;
        let player = |colour| {
            let (mut moves, mut lost, mut best, mut mistakes) = (0usize, 0usize, 0usize, 0usize);
            for judged in self
                .judged
                .iter()
                .flatten()
                .filter(|judged| judged.mover == colour)
            {
                moves += 1;
                lost += usize::from(judged.loss());
                best += usize::from(judged.loss() == 0);
                mistakes += usize::from(judged.is_mistake());
            }
            let side = self.game_text.side(colour).into();
            (
                side,
                vec![
                    lost.to_string(),
                    format!("{best}/{moves}"),
                    mistakes.to_string(),
                ],
            )
        };
        figures(
            "review-summary",
            "",
            &[text.player, text.discs_lost, text.best_moves, text.mistakes],
            &COLOURS.map(player),
        )
    }

    pub fn findings(&self) -> Html {
        let (text, decider) = (self.text, decider(self.judged));
        let complete = self.judged.iter().all(Option::is_some);
        let name = |index: usize, judged: Judgement| {
            let (side, square) = (
                self.game_text.side(judged.mover),
                self.table.session.moves()[index],
            );
            fill(
                text.mistake,
                &[&(index + 1), &square, &side, &judged.loss()],
            )
        };
        let mistake = |(index, judged): (usize, &Option<Judgement>)| {
            let judged = judged.filter(|judged| judged.is_mistake() || decider == Some(index))?;
            let onpress = self.table.dispatcher().reform(move |()| {
                focus_board();
                Action::SeekInGame(index)
            });
            Some(tag(
                "li",
                "",
                &[name(index, judged).into(), button(text.try_again, onpress)],
            ))
        };
        let decided = decider
            .and_then(|index| Some(fill(text.decided, &[&name(index, self.judged[index]?)])));
        let verdict = if complete {
            decided.as_deref().unwrap_or(text.undecided)
        } else {
            ""
        };
        let mistakes = self.judged.iter().enumerate().filter_map(mistake).collect();

        html! {
            <section class="findings" data-testid="review" data-complete={complete.then_some("true")}>
                {worded("p", "", verdict)}{self.summary()}{tag("ul", "rows-list", &[mistakes])}
            </section>
        }
    }
}
