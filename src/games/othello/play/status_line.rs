use asobiba_play::Finish;

use asobiba_play::othello::LinkFault;
use asobiba_play::othello::play::Match;
use asobiba_play::text::joined;
use asobiba_play::versus::Seat;
use asobiba_rules::Game;
use asobiba_rules::othello::{Played, Position};
use yew::prelude::*;

use super::MatchProps;
use super::text::{TEXT, Text};
use crate::games::othello::coach;
use crate::games::othello::problems::problem;
use crate::games::othello::text::{TEXT as GAME_TEXT, Text as GameText};
use crate::i18n::{fill, use_text};
use crate::state::WorkStatus;
use crate::ui::use_animals;
use crate::versus::{Friend, MatchStatus, VERSUS_TEXT, VersusText};

/// Who won and by how much, if it was played out between the visitor and that opponent.
pub fn personal_result(game: &Match, opponent: &str, text: &GameText) -> Option<String> {
    let score = game.state().outcome()?;
    let (more, fewer) = (score.black.max(score.white), score.black.min(score.white));
    match game.finish()? {
        Finish::Won => Some(fill(text.you_win, &[&more, &fewer])),
        Finish::Lost => Some(fill(text.animal_wins, &[&more, &fewer, &opponent])),
        Finish::Draw | Finish::Over => None,
    }
}

/// The computer's or the friend's name, or else their colour.
#[hook]
pub fn use_opponents_name(of: &MatchProps) -> String {
    let (text, animals) = (use_text(&GAME_TEXT), use_animals());
    let given = of
        .friend
        .as_ref()
        .map(|friend| friend.name().to_owned())
        .filter(|name| !name.is_empty());
    given.unwrap_or_else(|| match of.play.game.seats.opponent() {
        Some((_, Seat::Computer(level))) => animals.at(level).name.into(),
        opponent => opponent
            .map_or("", |(own, _)| text.side(own.other().into()))
            .into(),
    })
}

fn turn_after_friend(
    game: &Match,
    friend: &Friend,
    text: &Text,
    game_text: &GameText,
    versus_text: &VersusText,
) -> String {
    let (fresh, side) = (game.fresh_moves(), game_text.side(friend.side.into()));
    let template = match fresh.len() {
        0 if game.last_move().is_none() => return fill(game_text.your_turn, &[&side]),
        0 => text.friend_passes,
        1 => text.played_your_turn,
        _ => text.you_passed,
    };
    versus_text.about(friend.name(), template, &[&side, &joined(&fresh, ", ")])
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: MatchProps,
    pub fault: Option<LinkFault>,
}

#[component]
pub fn StatusLine(Props { of, fault }: &Props) -> Html {
    let (text, game_text, coach_text) = (
        use_text(&TEXT),
        use_text(&GAME_TEXT),
        use_text(&coach::TEXT),
    );
    let (versus_text, opponent) = (use_text(&VERSUS_TEXT), use_opponents_name(of));
    let (play, game, position) = (&of.play, &of.play.game, of.play.game.state());
    let mover = game_text.side(position.turn());
    let message = if let Some(conclusion) = game.stop.and_then(|_| game.record().conclusion()) {
        game_text.conclusion(conclusion)
    } else if let Some((result, score)) =
        personal_result(game, &opponent, game_text).zip(position.outcome())
    {
        result + game_text.about_empties(position, score)
    } else if let Some(friend) = of.friend.as_ref().filter(|_| !game.is_over()) {
        turn_after_friend(game, friend, text, game_text, versus_text)
    } else if game.extra.awaits_deal {
        text.dealing.into()
    } else if let Some(warning) = play.warning() {
        fill(coach_text.wait, &[&warning.advice.square])
    } else if let Some(square) = play.hinted_move() {
        fill(game_text.suggestion, &[&mover, &square])
    } else {
        match game.seat_to_move().filter(|_| game.passer().is_none()) {
            Some(Seat::Computer(_)) if play.work() != Some(WorkStatus::Failed) => {
                fill(game_text.thinking, &[&opponent])
            }
            Some(_) if game.clock.as_ref().is_some_and(|clock| clock.paused) => {
                fill(text.paused, &[&mover])
            }
            Some(Seat::Here) if game.seats.opponent().is_some() => {
                fill(game_text.your_turn, &[&mover])
            }
            _ => game_text.standing(&game.tree.played()),
        }
    };
    html! {
        <MatchStatus<Position>
            of={of.clone()}
            sides={["black", "white"]}
            {message}
            spoken={game_text.spoken(position, Played::last_of(&game.tree.played().states))}
            problem={problem(play.refused.as_ref(), fault.as_ref(), play.actions(), game_text)}
        />
    }
}
