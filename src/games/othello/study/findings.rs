//! A review in words: the move on the board, the deciding move, each player's summary and the mistakes.

use asobiba_play::othello::{Remark, Review, Story};
use asobiba_rules::othello::{Colour, Judgement};
use yew::prelude::*;

use super::text::TEXT;
use crate::games::othello::discs::focus_board;
use crate::games::othello::text::{TEXT as GAME_TEXT, signed};
use crate::i18n::{fill, use_text};
use crate::ui::{Button, Figures, FiguresRow};

#[derive(PartialEq, Properties)]
pub struct RemarkProps {
    pub remark: Option<Remark>,
}

#[component]
pub fn RemarkLine(props: &RemarkProps) -> Html {
    let text = use_text(&TEXT);
    let words = props.remark.map(
        |Remark {
             number,
             square,
             judged,
             is_second_try,
         }| {
            let template = match judged.loss() {
                0 => text.best_move,
                // A second try doesn't give the answer away.
                _ if is_second_try => text.try_loses,
                _ => text.move_loses,
            };
            let standing = if judged.exact {
                text.exact_lead
            } else {
                text.rough_lead
            };
            fill(template, &[&number, &square, &judged.loss(), &judged.best])
                + &fill(standing, &[&signed(judged.black_lead())])
        },
    );

    html! { <p class="remark" aria-live="polite">{words}</p> }
}

/// The discs lost, the best moves, and the mistakes.
fn summary(review: &Review, colour: Colour) -> Vec<String> {
    let moves = || {
        review
            .judged
            .iter()
            .flatten()
            .filter(|judged| judged.mover == colour)
    };
    let lost: usize = moves().map(|judged| usize::from(judged.loss())).sum();
    let best = moves().filter(|judged| judged.loss() == 0).count();
    let mistakes = moves().filter(|judged| judged.is_mistake()).count();
    vec![
        lost.to_string(),
        format!("{best}/{}", moves().count()),
        mistakes.to_string(),
    ]
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub review: Review,
    /// Shows the reviewed game after that many moves.
    pub onseek: Callback<usize>,
}

#[component]
pub fn Findings(Props { review, onseek }: &Props) -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let deciding = review.deciding_move();
    let leads: Vec<_> = review.leads().iter().map(i8::to_string).collect();
    let name = |index: usize, judged: Judgement| {
        fill(
            text.mistake,
            &[
                &(index + 1),
                &review.moves[index],
                &game_text.side(judged.mover),
                &judged.loss(),
            ],
        )
    };
    let judged = review
        .judged
        .iter()
        .enumerate()
        .filter_map(|(index, judged)| Some((index, (*judged)?)));
    let mistakes = judged.filter(|&(index, judged)| judged.is_mistake() || deciding == Some(index));
    let naming = |template, index: usize| match review.judged[index] {
        Some(judged) => fill(template, &[&name(index, judged)]),
        None => String::new(),
    };
    let verdict = match review.story {
        Some(Story::Turned(index)) => naming(text.decided, index),
        Some(Story::SlippedAway(index)) => naming(text.slipped_away, index),
        Some(Story::AsItBegan) => text.undecided.into(),
        Some(Story::Unfinished) => text.not_over.into(),
        None => text.refining.into(),
    };
    let rows = [Colour::Black, Colour::White].map(|colour| FiguresRow {
        heading: game_text.side(colour).into(),
        figures: summary(review, colour),
    });
    let try_again = |index| {
        onseek.reform(move |()| {
            focus_board();
            index
        })
    };

    html! {
        <section
            class="findings"
            data-testid="review"
            data-complete={review.is_complete().then_some("true")}
            data-leads={(leads.len() == review.moves.len()).then(|| leads.join(" "))}
            data-deciding={deciding.map(|index| (index + 1).to_string())}
        >
            <p aria-live="polite">{verdict}</p>
            <Figures
                name="review-summary"
                columns={vec![text.player, text.discs_lost, text.best_moves, text.mistakes]}
                rows={rows.to_vec()}
            />
            <ul class="rows-list">
                for (index, judged) in mistakes {
                    <li key={index}>{name(index, judged)}<Button label={text.try_again} onpress={try_again(index)} /></li>
                }
            </ul>
        </section>
    }
}
