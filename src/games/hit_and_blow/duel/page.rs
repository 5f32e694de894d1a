use asobiba_play::hit_and_blow::Route;
use asobiba_play::hit_and_blow::duel::{Action, Due, Duel, MOST_GUESSES, Match, OwnAction, Play};
use asobiba_play::versus::{Refusal, Seats, Side};
use yew::prelude::*;

use super::ending::DuelEnding;
use super::logs::Logs;
use super::opponent::OpponentChoice;
use super::text::{TEXT, Text};
use crate::games::hit_and_blow::entry::entry_problem;
use crate::games::hit_and_blow::frame::ModePage;
use crate::games::hit_and_blow::guess_pad::{Asked, GuessPad};
use crate::games::hit_and_blow::rules_choice::RulesChoice;
use crate::games::hit_and_blow::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::state::use_model;
use crate::ui::{EndingPlace, MenuGroup, SHARED_TEXT, WorkNotice};
use crate::versus::{MatchMenu, MatchProps, MatchStatus, MatchToolbar, Slot, VERSUS_TEXT};

fn message(game: &Match, names: &[String; 2], text: &Text) -> String {
    let (guesses, are_both_here) = (&game.state().guesses, game.seats == Seats::BOTH_HERE);
    let name = |side: Side| &names[side as usize];
    match game.state().due() {
        None => {
            let [first, second] = Side::BOTH.map(|side| {
                game.key_of(side)
                    .map(|key| key.secret.to_string())
                    .unwrap_or_default()
            });
            fill(text.secrets_were, &[&names[0], &first, &names[1], &second])
        }
        Some(_) if !game.is_own_turn() => text.thinking.into(),
        Some(Due::Seal(side)) if are_both_here => fill(text.choose_unseen, &[name(side)]),
        Some(Due::Seal(_)) => text.choose(game.rules()),
        Some(_) if !are_both_here => text.prompt(guesses),
        Some(due) if guesses.has_solved(Side::First) => {
            fill(text.last_word_of, &[name(due.side()), &text.last_word])
        }
        Some(due) => fill(
            text.turn_of,
            &[name(due.side()), &guesses.round(), &MOST_GUESSES],
        ),
    }
}

/// The visitor's secret, and any guess that waits for the friend's answer.
fn reminder(game: &Match, text: &Text) -> Option<String> {
    let (own, _) = game.seats.opponent()?;
    let Some(key) = game.key_of(own) else {
        return (game.seats.has_friend() && !game.state().has_sealed(own))
            .then(|| text.only_here.into());
    };
    let secret = fill(text.own_secret, &[&key.secret]);
    Some(match game.state().due() {
        Some(Due::Answer(side, guess)) if side != own => {
            format!("{secret} {}", fill(text.own_guess, &[&guess]))
        }
        _ => secret,
    })
}

#[component]
pub fn DuelPage() -> Html {
    let play = use_model("", |_| Play::default());
    html! { <DuelScreen ..MatchProps::here(play) /> }
}

#[component]
pub fn DuelScreen(of @ MatchProps { play, friend, .. }: &MatchProps<Duel>) -> Html {
    let (text, game_text, shared) = (
        use_text(&TEXT),
        use_text(&GAME_TEXT),
        use_text(&SHARED_TEXT),
    );
    let (versus_text, sides) = (use_text(&VERSUS_TEXT), [text.first, text.second]);
    let (game, rules, guesses) = (&play.game, play.game.rules(), &play.game.state().guesses);
    let own = play.on(Action::Own);

    let given = friend
        .as_ref()
        .map(|friend| friend.names.clone())
        .unwrap_or_default();
    let names = Side::BOTH.map(|side| match given[side as usize].as_str() {
        "" => text.player(game, side, versus_text),
        name => name.into(),
    });
    let is_watched = friend.as_ref().is_some_and(|friend| friend.is_watched);
    let left = game
        .seats
        .opponent()
        .filter(|_| !is_watched)
        .map_or(Side::First, |(own, _)| own);
    let columns = [left, left.other()].map(|side| (side, names[side as usize].clone()));
    let message = friend
        .as_ref()
        .and_then(|friend| friend.finish)
        .map_or_else(
            || message(game, &names, text),
            |finish| shared.finish(finish).into(),
        );
    let problem = match play.refused {
        Some(Refusal::Illegal(_, fault)) => {
            Some(entry_problem(fault, rules, play.actions(), game_text))
        }
        _ => None,
    };
    let asked = match game.state().due() {
        Some(Due::Seal(_)) if game.is_own_turn() => Asked::Secret {
            is_hidden: game.seats == Seats::BOTH_HERE,
        },
        _ => Asked::Guess,
    };
    let mover = game
        .state()
        .due()
        .filter(|due| !matches!(due, Due::Seal(_)))
        .map(|due| due.side());
    let tried = Vec::from_iter(
        mover
            .iter()
            .flat_map(|&side| guesses.turns_of(side))
            .map(|turn| turn.guess),
    );
    let pad = html! {
        <>
            <MatchStatus<Duel> of={of.clone()} sides={["first", "second"]} {message} spoken={text.latest_turns(guesses, columns.clone())} {problem} />
            if !game.is_over() && !is_watched {
                <GuessPad
                    {rules}
                    {asked}
                    notes={game.notes()}
                    is_next_step={game.is_own_turn()}
                    onenter={own.reform(OwnAction::Enter)}
                    onnote={own.reform(OwnAction::Note)}
                    onreset={friend.is_none().then(|| play.on(|()| Action::Reset))}
                    remark={reminder(game, text)}
                    {tried}
                />
            }
        </>
    };
    let play_area = html! {
        <>
            <WorkNotice status={play.work()} onretry={play.retry()} />
            {of.slot(Slot::Notices)}
            <EndingPlace><DuelEnding ..of.clone() /></EndingPlace>
            if game.state().due().is_none_or(|due| !matches!(due, Due::Seal(_))) { <Logs {rules} guesses={guesses.clone()} {columns} /> }
        </>
    };

    let rules_choice =
        html! { <RulesChoice {rules} onchange={own.reform(OwnAction::ChangeRules)} /> };
    let mut paragraphs = vec![text.rules().into(), game_text.hits_and_blows.into()];
    paragraphs.extend(
        friend
            .iter()
            .flat_map(|friend| [friend.help.into(), text.secret_stays.into()]),
    );
    let menu = match friend {
        Some(_) => html! { <MatchMenu<Duel> of={of.clone()} /> },
        None => {
            html! { <MenuGroup heading={versus_text.opponent}><OpponentChoice play={play.clone()} /></MenuGroup> }
        }
    };
    let toolbar = friend
        .as_ref()
        .map(|_| html! { <MatchToolbar<Duel> of={of.clone()} {sides} /> });
    html! {
        <ModePage route={Route::Duel} {menu} rules={paragraphs} {pad} {play_area} {toolbar}>
            if friend.is_none() && !game.has_begun() { <OpponentChoice play={play.clone()} /> }
            if game.state().rules.is_none() && game.is_own_turn() { {rules_choice} }
            {of.slot(Slot::Opening { sides })}
        </ModePage>
    }
}
