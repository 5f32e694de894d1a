use asobiba_play::friend::{self, Contest, Side};
use asobiba_play::hit_and_blow::Route;
use asobiba_play::hit_and_blow::duel::{
    Action, Due, Duel, DuelResult, Level, LocalDuel, MOST_GUESSES, Refusal, Rival,
};
use asobiba_play::{Finish, Inquiry};
use yew::prelude::*;

use super::logs::Logs;
use super::text::{TEXT, Text};
use crate::games::hit_and_blow::entry::entry_problem;
use crate::games::hit_and_blow::guess_pad::{Asked, GuessPad};
use crate::games::hit_and_blow::mode_page::ModePage;
use crate::games::hit_and_blow::rules_choice::RulesChoice;
use crate::games::hit_and_blow::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_text};
use crate::state::{Handle, use_history, use_model};
use crate::ui::{
    Choice, Ending, EndingPlace, Problem, SHARED_TEXT, Select, Status, WorkNotice, level_steps,
};

fn player(duel: &Duel, side: Side, text: &Text) -> String {
    match duel.rival {
        Rival::Here => fill(text.player, &[&(side as usize + 1)]),
        _ if side == duel.side => text.you.into(),
        _ => text.computer.into(),
    }
}

fn message(duel: &Duel, text: &Text) -> String {
    let name = |side| player(duel, side, text);
    match (duel.due(), duel.rival) {
        (None, _) => {
            let [first, second] = duel
                .secrets
                .map(|secret| secret.map(|code| code.to_string()).unwrap_or_default());
            fill(
                text.secrets_were,
                &[&name(Side::First), &first, &name(Side::Second), &second],
            )
        }
        (Some(Due::Seal(side)), Rival::Here) => fill(text.choose_unseen, &[&name(side)]),
        (Some(Due::Seal(_)), _) => text.choose(duel.rules),
        _ if duel.computer_to_guess().is_some() => text.thinking.into(),
        (Some(due), Rival::Here) if duel.bout().has_solved(Side::First) => {
            fill(text.last_word_of, &[&name(due.side()), &text.last_word])
        }
        (Some(due), Rival::Here) => fill(
            text.turn_of,
            &[&name(due.side()), &duel.bout().round(), &MOST_GUESSES],
        ),
        (Some(_), _) => text.prompt(&duel.bout()),
    }
}

#[component]
pub fn DuelPage() -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let game = use_model("", |_| LocalDuel::default());
    let (duel, bout, attempt) = (&game.duel, game.duel.bout(), game.actions());
    let Duel {
        rules, rival, side, ..
    } = *duel;
    let problem = game.refused.map(|refusal| match refusal {
        Refusal::Entry(fault) => entry_problem(fault, rules, attempt, game_text),
        Refusal::OutOfTurn => Problem {
            code: "out-of-turn",
            message: text.computers_turn.into(),
            attempt,
        },
    });
    let order = if rival == Rival::Here {
        Side::BOTH
    } else {
        [side, side.other()]
    };
    let spoken = text.latest_turns(&bout, order.map(|side| (side, player(duel, side, text))));
    let own_secret = duel.secrets[side as usize].filter(|_| rival != Rival::Here);
    let asked = match duel.due() {
        Some(Due::Seal(_)) => Asked::Secret {
            is_hidden: rival == Rival::Here,
        },
        _ => Asked::Guess,
    };
    let play_area = html! {
        <>
            <Status
                outcome={if duel.due().is_none() && bout.winner().is_some() { "solved" } else if duel.due().is_none() { "draw" } else { "playing" }}
                is_loss={duel.finish() == Some(Finish::Lost)}
                message={message(duel, text)}
                {spoken}
                {problem}
                onbringback={game.bring_back()}
            />
            if duel.due().is_some() {
                <GuessPad
                    {rules}
                    {asked}
                    notes={duel.notes[duel.viewer() as usize]}
                    onenter={game.on(Action::Enter)}
                    onnote={game.on(Action::Note)}
                    onreset={game.on(|()| Action::Reset)}
                    remark={own_secret.map(|secret| fill(text.own_secret, &[&secret]))}
                />
            }
            <WorkNotice status={game.coach.as_ref().map(Inquiry::status)} onretry={game.on(|()| Action::Retry)} />
            <EndingPlace>if let Some(finish) = duel.finish() { <DuelEnding game={game.clone()} {finish} /> }</EndingPlace>
            <Logs {rules} {bout} columns={order.map(|side| (side, player(duel, side, text)))} />
        </>
    };
    let rivals = Level::ALL
        .map(Rival::Computer)
        .into_iter()
        .chain([Rival::Here]);

    html! {
        <ModePage route={Route::Duel} rules={vec![text.rules().into(), game_text.hits_and_blows.into()]} {play_area}>
            <div class="stack">
                <Select<Rival>
                    label={text.opponent}
                    options={rivals.map(|rival| (rival, text.rival(rival).into())).collect::<Vec<_>>()}
                    chosen={rival}
                    onchoose={game.on(Action::Choose)}
                />
                if rival != Rival::Here {
                    <Choice<Side>
                        label={text.who_starts}
                        options={vec![(Side::First, text.you.into()), (Side::Second, text.computer.into())]}
                        chosen={side}
                        onchoose={game.on(Action::Take)}
                    />
                }
                <RulesChoice {rules} onchange={game.on(Action::ChangeRules)} />
                <a class="button" href={friend::Route::new_game(Contest::Duel).to_string()}>{text.by_link}</a>
            </div>
        </ModePage>
    }
}

#[derive(PartialEq, Properties)]
struct EndingProps {
    game: Handle<LocalDuel>,
    finish: Finish,
}

#[component]
fn DuelEnding(&EndingProps { ref game, finish }: &EndingProps) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED_TEXT));
    let (duel, bout, results) = (&game.duel, game.duel.bout(), use_history::<DuelResult>());
    let feat = duel.feat(&results);
    let (mut notes, mut headline, mut harder) = (Vec::from_iter(text.why_drawn(&bout)), None, None);
    match (duel.rival, bout.winner()) {
        (Rival::Here, Some(winner)) => {
            headline = Some(fill(text.wins, &[&player(duel, winner, text)]).into())
        }
        (Rival::Here, None) => headline = Some(AttrValue::from(shared.a_draw)),
        (Rival::Computer(level), _) => {
            notes.push(shared.standing(DuelResult::tally(level, results.all())));
            harder = Level::ALL
                .get(level as usize + 1)
                .filter(|_| finish == Finish::Won);
        }
    }
    let level_up = harder.map(|&level| game.on(move |()| Action::Choose(Rival::Computer(level))));
    let (next, other) = level_steps(game.on(|()| Action::Rematch), level_up, feat, shared);
    let honours = Vec::from_iter(feat.map(|feat| shared.feat(feat)));

    html! { <Ending {finish} has_winner={bout.winner().is_some()} {headline} {honours} {notes} celebrate={game.has_just_won()} {next}>{other}</Ending> }
}
