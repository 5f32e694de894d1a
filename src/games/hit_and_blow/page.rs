use asobiba_rules::hit_and_blow::{Rules, Secrets};
use yew::prelude::*;

use super::entry::Entry;
use super::log::{Log, latest_reply};
use super::model::{Action, Table};
use super::modes::{CLASSIC, modes};
use super::text::TEXT;
use crate::browser::entropy::Entropy;
use crate::i18n::{fill, use_text};
use crate::saves::use_saved;
use crate::ui::GamePage;

fn deal() -> Secrets {
    Secrets::deal(Rules::BASE, 1, &mut Entropy)
}

#[component]
pub fn HitAndBlowPage() -> Html {
    let text = use_text(&TEXT);
    let table = use_saved("", || Table::new(deal()));
    let (rules, turns) = (table.session.setup().rules(), table.session.state().log());
    let (outcome, message) = match turns.last() {
        Some(turn) if turn.solves() => ("solved", fill(text.solved, &[&turn.guess, &turns.len()])),
        _ => ("playing", latest_reply(rules, turns, text)),
    };
    let onguess = table.dispatcher().reform(|guess| Action::Guess {
        guess,
        next: deal(),
    });
    let onreset = table.dispatcher().reform(|()| Action::Deal(deal()));
    let stage = html! {
        <>
            <Entry {rules} {outcome} {message} {onguess} {onreset} />
            <Log turns={turns.to_vec()} />
        </>
    };

    html! {
        <GamePage name="hit-and-blow" title={text.title} modes={modes(CLASSIC, text)} rules={text.rules} {stage} />
    }
}
