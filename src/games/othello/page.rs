use asobiba_rules::Game;
use yew::prelude::*;

use super::arrival::use_table;
use super::board::Board;
use super::engine::use_engine;
use super::kept::{self, fresh_id};
use super::link::BadLink;
use super::model::Action;
use super::modes::{ANALYSE, SHARED, modes};
use super::opponent::opponent_choice;
use super::parts::{notice, sends};
use super::scoreboard::scoreboard;
use super::study::{use_export, use_import, use_study};
use super::table::{Happening, Table};
use super::text::TEXT;
use crate::i18n::use_text;
use crate::ui::markup::{link_to, tag};
use crate::ui::{Button, GamePage, HistoryButtons, Step};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: &'static str,
    pub bad_link: Option<BadLink>,
}

#[component]
pub fn OthelloPage(&Props { mode, ref bad_link }: &Props) -> Html {
    let text = use_text(&TEXT);
    let table = use_table(mode);
    let engine = use_engine(&table);
    use_effect_with(table.clone(), |table| {
        if table.last == Happening::Finished {
            kept::keep(table);
        }
    });

    let (line, send) = (table.line(), table.dispatcher());
    let position = *line.state();
    let verdict = engine.answer;
    let best = verdict.as_ref().and_then(|verdict| verdict.moves.first());
    let hint = best
        .filter(|_| table.last == Happening::HintAsked)
        .map(|best| best.square);
    let analysis = verdict.filter(|_| table.analysing);
    let study = use_study(&table, analysis.as_deref(), text);
    let records = [use_import(&table, mode), use_export(&table, text)];
    let opponent = table.opponent;
    let onstep = send.reform(move |step| match step {
        Step::Undo => Action::Undo,
        Step::Redo => Action::Redo,
        Step::Reset if mode == ANALYSE => Action::Open(Box::new(Table {
            analysing: true,
            ..Table::new(fresh_id(), opponent)
        })),
        Step::Reset => Action::Reset { id: fresh_id() },
    });
    let no_hint = table.computer_to_move() || position.outcome().is_some();
    let stage = html! {
        <>
            {scoreboard(&table, hint, bad_link.as_ref().filter(|_| table.actions() == 0), text)}
            <Board
                {position}
                last_move={line.played().last().copied()}
                {hint}
                {analysis}
                waiting={table.computer_to_move()}
                onplay={send.reform(Action::Play)}
            />
        </>
    };

    html! {
        <GamePage name="othello" title={text.title} modes={modes(mode, text)} rules={text.rules} {stage}>
            <HistoryButtons can_undo={table.undo_target().is_some()} can_redo={line.can_redo()} {onstep}>
                <Button label={text.hint} idle={no_hint} onpress={sends(&table, Action::Hint)} />
            </HistoryButtons>
            {notice(engine.stage, engine.retry)}
            if mode == SHARED {
                {tag("p", "note", &[text.from_link.into(), " ".into(), link_to("", text.own_game, &["#/othello"])])}
            }
            if mode != ANALYSE && !table.reviewing { {opponent_choice(&table, text)} }
            {study}
            {tag("div", "", &records)}
        </GamePage>
    }
}
