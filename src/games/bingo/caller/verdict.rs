//! The answer to a shout of Bingo.

use std::rc::Rc;

use asobiba_play::bingo::caller::Caller;
use asobiba_play::bingo::typed::write_card;
use asobiba_play::bingo::{Finding, Verdict};
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::games::bingo::lettering::Lettering;
use crate::games::bingo::patterns::{PATTERN_TEXT, PatternText};
use crate::games::bingo::still_card::CheckedCard;
use crate::i18n::{fill, use_text};
use crate::state::Handle;

/// Shown with the card, and spoken by the status line.
pub struct Wording {
    pub headline: String,
    pub detail: String,
}

impl Wording {
    pub fn of(verdict: &Verdict, caller: &Caller, text: &Text, patterns: &PatternText) -> Self {
        let pattern = patterns.name(verdict.marking.pattern, caller.kind().deck());
        let (headline, detail) = match verdict.finding {
            Finding::Won { call, ball } => (
                text.yes,
                fill(text.won_on, &[&pattern, &call, &caller.pack().name(ball)]),
            ),
            Finding::OneShort => (text.no, fill(text.one_short, &[&pattern])),
            Finding::FarOff => (text.no, fill(text.far_off, &[&pattern])),
        };
        let headline = fill(headline, &[&write_card(verdict.card)]);
        Self { headline, detail }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub caller: Handle<Caller>,
    pub lettering: Rc<Lettering>,
}

/// Nothing, unless a card has just been checked.
#[component]
pub fn VerdictCard(Props { caller, lettering }: &Props) -> Html {
    let (text, patterns) = (use_text(&TEXT), use_text(&PATTERN_TEXT));
    let Some(verdict) = caller.verdict() else {
        return Html::default();
    };
    let Wording { headline, detail } = Wording::of(&verdict, caller, text, patterns);

    html! {
        <div class="verdict" data-testid="verdict" data-bingo={verdict.has_won().to_string()}>
            <p><b>{headline}</b>{" "}<strong>{caller.name_of(verdict.card)}</strong>{" "}{detail}</p>
            <CheckedCard marking={verdict.marking} {lettering} />
        </div>
    }
}
