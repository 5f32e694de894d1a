use crate::games::bingo::host::HOST_TEXT;
use asobiba_play::bingo::Route;
use asobiba_play::bingo::event::{Outcome, UsedSet, as_spreadsheet};
use asobiba_play::text::listed;
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::screen;
use crate::games::bingo::caller::PackProps;
use crate::games::bingo::frame::frame;
use crate::games::bingo::patterns::PATTERN_TEXT;
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::state::use_model;
use crate::ui::{Button, Figures, FiguresRow, LinkButton, Page, Share};

/// The columns from here on hold what the host typed.
const NAME_COLUMN: usize = 5;

#[component]
pub fn ResultsPage(props @ PackProps { name, pack }: &PackProps) -> Html {
    let (text, shared, patterns) = (use_text(&TEXT), use_text(&SHARED), use_text(&PATTERN_TEXT));
    let (host_text, caller) = (use_text(&HOST_TEXT), use_model(name, |_| props.caller()));
    let event = caller.event();
    let played = Vec::from_iter(
        event
            .sets
            .iter()
            .filter(|set| !set.rounds.outcomes().is_empty()),
    );
    let row = |set: &UsedSet,
               Outcome {
                   round,
                   pattern,
                   card,
                   standing,
                   award,
               }| {
        let (place, call) = standing.map_or(
            ("–".into(), "–".into()),
            |(place, call): (usize, u16)| (place.to_string(), call.to_string()),
        );
        // Each set counts its rounds and its cards from 1.
        let round = match played.len() {
            1 => round.to_string(),
            _ => format!("{} · {round}", set.name()),
        };
        vec![
            round,
            patterns.name(pattern, set.pack.as_ref().unwrap_or(pack).set.kind.deck()),
            place,
            call,
            card.to_string(),
            event.name_of(card, &set.rounds).into(),
            award.map(|award| text.prize_of(award)).unwrap_or_default(),
        ]
    };
    let mut rows = Vec::new();
    for set in &played {
        rows.extend(
            set.rounds
                .outcomes()
                .into_iter()
                .map(|outcome| row(set, outcome)),
        );
    }
    let has_dashes = played
        .iter()
        .any(|UsedSet { rounds, .. }| rounds.awards.iter().any(|award| !rounds.is_earned(award)));
    let columns = vec![
        text.round,
        patterns.pattern,
        text.place,
        text.on_call,
        text.card,
        text.name,
        text.prize,
    ];
    let headings = columns.iter().map(|&heading| heading.into()).collect();
    let sheet = as_spreadsheet(&[vec![headings], rows.clone()].concat(), |column| {
        column >= NAME_COLUMN
    });

    let caption = format!(
        "{} {}",
        event.form.title(),
        fill(
            shared.set_n,
            &[&listed(played.iter().map(|set| set.name()), ", ")]
        )
    );

    let rows = Vec::from_iter(rows.into_iter().map(|mut row| FiguresRow {
        heading: row.remove(0),
        figures: row,
    }));

    html! {
        <Page frame={frame("bingo-results", &Route::HOST, shared).headed(text.results)}>
            <div class="controls"><LinkButton label={text.to_caller} href={Route::Caller(pack.clone()).to_string()} /></div>
            if caller.room().is_some() { <p class="note controls">{host_text.room_waits}</p> }
            if rows.is_empty() {
                <p>{text.no_results}</p>
            } else {
                <div class="controls">
                    <Button label={text.print} primary=true once=true onpress={|()| screen::print()} />
                    <Share label={text.copy} content={sheet} />
                </div>
                <div class="wide-table" tabindex="0" role="region" aria-label={text.results_table}>
                    <Figures name="bingo-results" {caption} {columns} {rows} />
                </div>
                if has_dashes { <p class="note">{text.dashes}</p> }
            }
        </Page>
    }
}
