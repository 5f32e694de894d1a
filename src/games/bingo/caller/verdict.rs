//! The answer to a shout of Bingo.

use asobiba_play::bingo::Kind;
use asobiba_play::bingo::caller::{Finding, Verdict};
use yew::prelude::*;

use super::text::{TEXT, Text};
use crate::games::bingo::lettering::use_lettering;
use crate::games::bingo::still_card::CheckedCard;
use crate::games::bingo::text::{TEXT as SHARED, Text as SharedText};
use crate::i18n::{fill, use_text};

/// Shown with the card, and spoken by the status line.
pub struct Wording {
    pub headline: String,
    pub detail: String,
}

impl Wording {
    pub fn of(verdict: &Verdict, kind: &Kind, text: &Text, shared: &SharedText) -> Self {
        let pattern = shared.pattern_name(verdict.marking.pattern);
        let (headline, detail) = match verdict.finding {
            Finding::Won { call, ball } => (
                text.yes,
                fill(text.won_on, &[&pattern, &call, &kind.name(ball)]),
            ),
            Finding::OneShort => (text.no, fill(text.one_short, &[&pattern])),
            Finding::FarOff => (text.no, fill(text.far_off, &[&pattern])),
        };
        let headline = fill(headline, &[&verdict.card]);
        Self { headline, detail }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub verdict: Verdict,
    pub kind: Kind,
}

#[component]
pub fn VerdictCard(Props { verdict, kind }: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));
    let lettering = use_lettering(kind);
    let Wording { headline, detail } = Wording::of(verdict, kind, text, shared);
    let has_won = matches!(verdict.finding, Finding::Won { .. });

    html! {
        <div class="verdict" data-testid="verdict" data-bingo={has_won.to_string()}>
            <p><b>{headline}</b>{" "}{detail}</p>
            <CheckedCard marking={verdict.marking} {lettering} />
        </div>
    }
}
