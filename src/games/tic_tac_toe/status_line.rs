use asobiba_play::tic_tac_toe::Match;
use asobiba_rules::Game;
use asobiba_rules::tic_tac_toe::{Mark, Outcome, TicTacToe};
use yew::prelude::*;

use super::MatchProps;
use super::cells::{spoken, symbol};
use super::text::{TEXT, Text};
use crate::i18n::{fill, use_text};
use crate::ui::{Problem, SHARED_TEXT};
use crate::versus::{MatchStatus, VERSUS_TEXT};

fn message(game: &Match, text: &Text) -> String {
    let (state, computer) = (
        game.state(),
        game.seats
            .opponent()
            .map(|(own, _)| Mark::from(own.other())),
    );
    let about = |template, mark: Mark| {
        let player = if mark == *game.tree.setup() { 1 } else { 2 };
        fill(template, &[&player, &symbol(mark)])
    };
    match (state.outcome(), computer) {
        (None, None) => about(text.turn, state.turn()),
        (None, Some(_)) => about(text.your_turn, state.turn()),
        (Some(Outcome::Draw), _) => text.draw.into(),
        (Some(Outcome::Win(mark)), None) => about(text.wins, mark),
        (Some(Outcome::Win(mark)), _) if computer == Some(mark) => about(text.computer_wins, mark),
        (Some(Outcome::Win(mark)), _) => about(text.you_win, mark),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: MatchProps,
    /// Mentioned until the visitor does something.
    pub bad_link: bool,
}

#[component]
pub fn StatusLine(Props { of, bad_link }: &Props) -> Html {
    let (text, shared, versus_text) = (
        use_text(&TEXT),
        use_text(&SHARED_TEXT),
        use_text(&VERSUS_TEXT),
    );
    let (play, state, attempt) = (&of.play, of.play.game.state(), of.play.actions());
    let message = match (&of.friend, play.game.finish()) {
        (Some(_), Some(finish)) => shared.finish(finish).into(),
        (Some(friend), None) if play.game.last_move().is_some() => {
            versus_text.about(friend.name(), text.replied, &[&symbol(friend.side.into())])
        }
        _ => message(&play.game, text),
    };
    let spoken = match (play.hinted_move(), play.game.last_move()) {
        (Some(square), _) => fill(text.try_cell, &[&square]),
        (_, Some(square)) => fill(text.played, &[&spoken(state.turn().other(), text), &square]),
        _ => String::new(),
    };
    let problem = match play.refused {
        Some(_) => Some(("taken", text.taken)),
        None => (*bad_link && attempt == 0).then_some(("link", text.bad_link)),
    };
    let problem = problem.map(|(code, message)| Problem {
        code,
        message: message.into(),
        attempt,
    });
    html! { <MatchStatus<TicTacToe> of={of.clone()} sides={[Mark::O, Mark::X].map(Mark::name)} {message} {spoken} {problem} /> }
}
