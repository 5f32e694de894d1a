//! What the status line says.

use super::model::Table;
use super::text::Text;
use crate::i18n::fill;
use crate::saves::Handle;
use crate::ui::Problem;

/// In an `endless` mode, a guess after the end starts another game.
pub fn message(table: &Table, endless: bool, text: &Text) -> String {
    let (series, rules) = (table.session.state(), table.rules());
    let next = if endless { text.next_ready } else { "" };
    let unsolved = table.session.setup().codes().get(series.solved());
    match (unsolved, series.log().last()) {
        (Some(secret), _) if table.gave_up => fill(text.revealed, &[secret]) + next,
        (_, None) => fill(text.prompt, &[&rules.length(), &rules.lowest_digit()]),
        (None, Some(turn)) => fill(text.solved, &[&turn.guess, &series.log().len()]) + next,
        (Some(_), Some(turn)) => fill(
            text.replied,
            &[&turn.guess, &turn.reply.hits, &turn.reply.blows],
        ),
    }
}

/// A bad link is mentioned until the visitor does something.
pub fn problem(table: &Handle<Table>, bad_link: bool, text: &Text) -> Option<Problem> {
    let attempt = table.actions();
    let (code, message) = match (table.too_late, bad_link && attempt == 0) {
        (true, _) => ("game-over", text.too_late),
        (_, true) => ("link", text.bad_link),
        _ => return None,
    };
    Some(Problem {
        code,
        message: message.into(),
        attempt,
    })
}
