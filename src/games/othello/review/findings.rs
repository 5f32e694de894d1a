//! A review in words: the verdict, the mistakes that it starts, and each player's summary.

use asobiba_play::othello::Mine;
use asobiba_play::othello::review::{Action, Reviewer, Story, Verdict};
use asobiba_play::text::joined;
use asobiba_rules::othello::Colour;
use yew::prelude::*;

use super::ReviewProps;
use super::text::TEXT;
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::ui::{Button, Figures, FiguresRow};

/// The discs lost, the best moves, and the mistakes. A loss within its margin counts as none.
fn summary(reviewer: &Reviewer, colour: Colour, from: usize) -> Vec<String> {
    let is_own = |index: usize| index >= from && reviewer.line.states[index].turn() == colour;
    let moves = || {
        reviewer
            .chosen()
            .filter(|&(index, _)| is_own(index))
            .map(|(_, judged)| judged)
    };
    let flawed = || moves().filter(|judged| !judged.is_as_good());
    let lost: u16 = reviewer.discs_lost(colour, from).iter().sum();
    let mistakes = reviewer
        .mistakes(None)
        .into_iter()
        .filter(|&index| is_own(index));
    vec![
        lost.to_string(),
        format!("{}/{}", moves().count() - flawed().count(), moves().count()),
        // None is called a mistake before its closer look.
        if reviewer.is_complete() {
            mistakes.count().to_string()
        } else {
            "…".into()
        },
    ]
}

#[component]
pub(super) fn Findings(ReviewProps { review }: &ReviewProps) -> Html {
    let (text, game_text, reviewer) = (use_text(&TEXT), use_text(&GAME_TEXT), &review.reviewer);
    let (moves, leads, (settled, positions)) =
        (&reviewer.line.moves, reviewer.leads(), reviewer.progress());
    let naming = |template, index: usize| {
        let judged = reviewer.judgement(index)?;
        let name = fill(
            text.mistake,
            &[
                &(index + 1),
                &moves[index],
                &game_text.side(judged.mover),
                &judged.loss(),
            ],
        );
        Some(fill(template, &[&name]) + if judged.exact { "" } else { text.estimated })
    };
    let verdict = match reviewer.verdict(review.side()) {
        Some(Verdict::Decided(index)) => naming(text.decided, index),
        Some(Verdict::SlippedAway(index)) => naming(text.slipped_away, index),
        Some(Verdict::Costliest(index)) => naming(text.costliest, index),
        Some(Verdict::NoMistake) => Some(
            review
                .side()
                .map_or(text.no_mistake, |_| text.no_own_mistake)
                .into(),
        ),
        None => Some(text.refining.into()),
    };
    let in_hand = review.question().or(review.to_retry());
    let mistake = |index: usize| {
        let judged = reviewer.judgement(index)?;
        Some(html! {
            <li key={index}>
                <button
                    class="button"
                    data-testid="costly"
                    data-number={(index + 1).to_string()}
                    data-move={moves[index].to_string()}
                    aria-label={naming("{0}", index)}
                    aria-current={(in_hand == Some(index)).then_some("step")}
                    onclick={review.on(move |_| Action::Seek(index + 1))}
                >
                    <small class={classes!("move-number", judged.mover.name())}>{index + 1}</small>{format!(" {} ", moves[index])}<em>{"−"}{judged.loss()}</em>
                </button>
            </li>
        })
    };
    let mut all_mistakes =
        Vec::from_iter(reviewer.mistakes(None).into_iter().map(|index| index + 1));
    all_mistakes.sort_unstable();
    // As in the verdict, what came with a link isn't the visitor's.
    let from = review.side().map_or(0, |_| reviewer.brought);
    let brought = (from > reviewer.dealt).then(|| fill(text.brought, &[&from]));
    let rows = [Colour::Black, Colour::White].map(|colour| FiguresRow {
        heading: game_text.side(colour).into(),
        figures: summary(reviewer, colour, from),
    });

    html! {
        <section
            class="findings"
            data-testid="review"
            data-complete={reviewer.is_complete().then_some("true")}
            data-leads={(leads.len() == moves.len()).then(|| joined(&leads, " "))}
            data-mistakes={joined(&all_mistakes, " ")}
            data-deciding={if let Some(Story::Turned(index)) = reviewer.story() { Some((index + 1).to_string()) } else { None }}
        >
            <p aria-live="polite">{verdict}{brought}</p>
            if reviewer.is_complete() {
                <ol class="mistakes" aria-label={text.mistakes}>{for review.mistakes().into_iter().filter_map(mistake)}</ol>
            } else {
                <div class="mistakes"><progress aria-label={text.reviewing} max={positions.to_string()} value={settled.to_string()} /></div>
            }
            if review.mine.is_none() {
                <div class="which-side" role="group" aria-label={text.which_side}>
                    <p>{text.which_side}</p>
                    for mine in Mine::ALL {
                        <Button label={mine.colour().map_or(text.neither, |side| game_text.side(side))} onpress={review.on(move |()| Action::ChooseSide(mine))} />
                    }
                </div>
            } else {
                <Figures name="review-summary" columns={vec![text.player, text.discs_lost, text.best_moves, text.mistakes]} rows={rows.to_vec()} />
            }
        </section>
    }
}
