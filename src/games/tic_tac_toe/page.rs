use asobiba_rules::tic_tac_toe::Mark;
use asobiba_rules::{Dice, Game};
use yew::prelude::*;

use super::board::board;
use super::link;
use super::messages::status;
use super::model::{Action, Command, Players, Table};
use super::settings::players_choice;
use super::tally::{self, keep_score, tally};
use super::text::TEXT;
use crate::browser::entropy::Entropy;
use crate::i18n::use_text;
use crate::route::RouteProps;
use crate::saves::{use_records, use_saved};
use crate::ui::{Button, Choice, Confirm, Disclosure, GamePage, HistoryButtons, ReformSome};

#[component]
pub fn TicTacToePage(RouteProps { route }: &RouteProps) -> Html {
    let text = use_text(&TEXT);
    let table = use_saved("", || {
        Table::new(Players::Two { first: Mark::O }, Entropy.roll())
    });
    let scores = use_records();
    let send = table.dispatcher().reform(|command| Action {
        command,
        seed: Entropy.roll(),
    });
    let (start, players) = (send.reform(Command::Start), table.players());
    let (outcome, opponent) = (table.session.state().outcome(), table.opponent());

    let link = link::read(route);
    let (route, start_linked) = (route.clone(), start.clone());
    use_effect_with((), move |()| {
        if let Some(Ok(players)) = link {
            start_linked.emit(players);
            route.forget_query();
        }
    });
    let finished = table.clone();
    use_effect_with((table.id, outcome), move |_| keep_score(&finished));
    let counted = scores.clone();
    let clear_tally = start.reform_some(move |()| {
        tally::clear(&counted, opponent);
        // A finished game left on the board would count again.
        outcome.map(|_| players)
    });

    let stage = html! {
        <>
            {status(&table, matches!(link, Some(Err(_))), text)}
            {board(&table, &send.reform(Command::Play), text)}
        </>
    };

    html! {
        <GamePage name="tic-tac-toe" title={text.title} rules={text.rules} {stage}>
            <HistoryButtons
                can_undo={table.can_undo()}
                can_redo={table.session.can_redo()}
                onstep={send.reform(Command::Step)}
            >
                <Button label={text.hint} idle={outcome.is_some()} onpress={send.reform(|()| Command::Hint)} />
            </HistoryButtons>
            {tally(&scores, opponent, text)}
            {players_choice(players, &start, text)}
            <Disclosure label={text.more}>
                <Choice
                    label={text.teaching}
                    options={vec![text.off.into(), text.on.into()]}
                    chosen={usize::from(table.teaching)}
                    onchoose={send.reform(|index| Command::Teach(index == 1))}
                />
                <p class="note">{text.teaching_help}</p>
                <Confirm
                    label={text.clear_tally}
                    question={text.clear_question}
                    agree={text.clear}
                    onconfirm={clear_tally}
                />
            </Disclosure>
        </GamePage>
    }
}
