//! Who has won, and in what order.

use asobiba_play::bingo::caller::Caller;
use asobiba_play::bingo::typed::write_card;
use asobiba_play::text::listed;
use asobiba_rules::bingo::{CardNumber, Place, Win, places};
use yew::prelude::*;

use super::CallerProps;
use super::text::TEXT;
use crate::games::bingo::patterns::PATTERN_TEXT;
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::{Figures, FiguresRow};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub caller: Handle<Caller>,
    /// Of each pattern's winners, the earliest first.
    #[prop_or(usize::MAX)]
    pub most: usize,
}

/// The claims found true, for each pattern that has any.
#[component]
pub(super) fn ClaimedWinners(&Props { ref caller, most }: &Props) -> Html {
    let (text, patterns) = (use_text(&TEXT), use_text(&PATTERN_TEXT));

    html! {
        for pattern in caller.rounds().patterns_won() {
            <Ranking caller={caller.clone()}  name="winners" caption={fill(text.winners, &[&patterns.name(pattern, caller.kind().deck())])} wins={earliest(caller.round().winners(pattern), most)} />
        }
    }
}

/// A tie isn't cut short.
fn earliest(mut wins: Vec<Win>, most: usize) -> Vec<Win> {
    if wins.len() > most {
        let mut calls = Vec::from_iter(wins.iter().map(|win| win.call));
        let (_, &mut last, _) = calls.select_nth_unstable(most - 1);
        wins.retain(|win| win.call <= last);
    }
    wins
}

/// Claimed or not.
#[component]
pub(super) fn EveryWinner(CallerProps { caller }: &CallerProps) -> Html {
    let (text, patterns) = (use_text(&TEXT), use_text(&PATTERN_TEXT));
    let wins = caller.every_win();

    html! {
        if wins.is_empty() {
            <p class="note">{text.nobody}</p>
        } else {
            <Ranking caller={caller.clone()}  name="every-winner" caption={patterns.name(caller.round().pattern, caller.kind().deck())} {wins} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct RankingProps {
    caller: Handle<Caller>,
    /// The value of `data-testid`.
    name: &'static str,
    caption: AttrValue,
    wins: Vec<Win>,
}

#[component]
fn Ranking(props: &RankingProps) -> Html {
    let text = use_text(&TEXT);
    let row = |Place { rank, call, cards }: Place| {
        let named = |&card: &CardNumber| match props.caller.name_of(card) {
            "" => write_card(card),
            name => format!("{} {name}", write_card(card)),
        };
        FiguresRow {
            heading: if cards.len() > 1 {
                fill(text.tied, &[&rank])
            } else {
                rank.to_string()
            },
            figures: vec![listed(cards.iter().map(named), ", "), call.to_string()],
        }
    };
    let rows: Vec<_> = places(&props.wins).into_iter().map(row).collect();
    let columns = vec![text.place, text.cards, text.on_call];

    html! { <Figures name={props.name} caption={props.caption.clone()} {columns} {rows} /> }
}
