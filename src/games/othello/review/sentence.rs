//! What a review says of the position on the board.

use asobiba_play::othello::review::{Remark, Review};
use asobiba_play::othello::{Advice, Hint};

use super::text::Text;
use crate::games::othello::coach;
use crate::games::othello::school::ThemeText;
use crate::games::othello::text::{Text as GameText, signed};
use crate::i18n::fill;

/// What the move was worth, and then why, or else how the game stands.
fn words(remark: &Remark, why: Option<String>, text: &Text) -> String {
    let Remark {
        number,
        square,
        judged,
        ..
    } = *remark;
    let is_answer = remark
        .advice
        .as_ref()
        .is_some_and(|advice| advice.is_praise);
    let template = match judged.loss() {
        0 => text.best_move,
        _ if judged.is_as_good() => text.as_good,
        // The answer isn't given away before it has been tried for.
        _ if remark.is_second_try => text.try_loses,
        _ if judged.is_mistake() => text.mistake_loses,
        _ => text.move_loses,
    };
    let about = if judged.exact { "" } else { text.about };
    let standing = if remark.is_lead_proven {
        text.exact_lead
    } else {
        text.rough_lead
    };
    let worth = fill(
        template,
        &[&number, &square, &judged.loss(), &judged.best, &about],
    );
    let more = match why.filter(|why| !why.is_empty()) {
        Some(why) => format!(" {why}"),
        None => fill(standing, &[&signed(judged.black_lead())]),
    };
    [if is_answer { text.good_try } else { "" }, &worth, &more].concat()
}

pub fn sentence(
    review: &Review,
    text: &Text,
    game_text: &GameText,
    coach_text: &coach::Text,
    themes: &ThemeText,
) -> String {
    let say = |advice: &Advice| coach_text.say(advice, game_text);
    let (line, cursor) = (&review.reviewer.line, review.cursor());
    let is_in_game = review.shown().moves.len() == cursor;
    match (review.hint(), review.question(), review.remark()) {
        (Some(Hint::Idea(theme)), ..) => themes.idea(theme).into(),
        (Some(Hint::Region(theme, quarter)), ..) => themes.region(theme, quarter),
        (Some(Hint::Move(hint)), ..) => format!(
            "{} {}",
            fill(
                game_text.suggestion,
                &[&game_text.side(hint.mover), &hint.square]
            ),
            say(&hint)
        ),
        (_, Some(index), _) => fill(
            text.find_better,
            &[
                &(index + 1),
                &line.moves[index],
                &game_text.side(line.states[index].turn()),
            ],
        ),
        _ if review.has_nothing_to_show() && review.side().is_some() && !line.moves.is_empty() => {
            if review.reviewer.is_complete() {
                text.no_own_mistake
            } else {
                text.looking
            }
            .into()
        }
        (.., Some(remark)) => words(&remark, remark.advice.as_ref().map(say), text),
        _ if line.moves.is_empty() => text.no_moves.into(),
        _ if is_in_game && cursor == 0 => text.start.into(),
        _ if is_in_game && cursor <= review.reviewer.dealt => {
            fill(text.dealt, &[&cursor, &line.moves[cursor - 1]])
        }
        _ => text.looking.into(),
    }
}
