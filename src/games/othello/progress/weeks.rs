use asobiba_play::othello::my_games::Form;
use yew::prelude::*;

use super::text::{TEXT, decimal};
use crate::browser::clock::{DatePart, date_name};
use crate::i18n::{use_language, use_text};
use crate::ui::{Disclosure, Figures, FiguresRow};

// In the drawing's own units.
const WIDTH: usize = 360;
const TALLEST: usize = 110;
const LABEL: usize = 14;
/// So that a few weeks aren't drawn as slabs.
const FEWEST_COLUMNS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub weeks: Vec<(u16, Form)>,
}

/// A column for each week, with a part for each phase, and the same as a table.
#[component]
pub fn Weeks(Props { weeks }: &Props) -> Html {
    let (text, language) = (use_text(&TEXT), use_language().tag());
    let (most, room) = (
        weeks
            .iter()
            .fold(1, |most, (_, form)| most.max(form.tenths().1)),
        WIDTH / weeks.len().max(FEWEST_COLUMNS),
    );
    let column = |(place, &(monday, form)): (usize, &(u16, Form))| {
        let (middle, (phases, all)) = (
            (WIDTH - weeks.len() * room + room) / 2 + place * room,
            form.tenths(),
        );
        let tops = [1, 2, 3].map(|count| {
            LABEL + TALLEST - (phases[..count].iter().sum::<usize>() * TALLEST / most).min(TALLEST)
        });
        html! {
            <g>
                for (phase, (top, bottom)) in tops.into_iter().zip([LABEL + TALLEST, tops[0], tops[1]]).enumerate() {
                    <rect class={format!("phase-{phase}")} x={(middle - room * 2 / 5).to_string()} width={(room * 4 / 5).to_string()} y={top.to_string()} height={(bottom - top).to_string()} />
                }
                <text x={middle.to_string()} y={(tops[2] - 3).to_string()}>{(all + 5) / 10}</text>
                <text x={middle.to_string()} y={(2 * LABEL + TALLEST - 2).to_string()}>{date_name(monday, DatePart::ShortDay, language)}</text>
            </g>
        }
    };
    let row = |&(monday, form): &(u16, Form)| {
        let (phases, all) = form.tenths();
        let figures = [form.games.to_string()]
            .into_iter()
            .chain(phases.into_iter().chain([all]).map(decimal));
        FiguresRow {
            heading: date_name(monday, DatePart::ShortDay, language),
            figures: figures.collect(),
        }
    };

    html! {
        <>
            <svg class="weeks" viewBox={format!("0 0 {WIDTH} {}", 2 * LABEL + TALLEST)} aria-hidden="true">{for weeks.iter().enumerate().map(column)}</svg>
            <Disclosure label={text.as_table}>
                <Figures name="weeks" columns={[&[text.week, text.games][..], &text.phases(), &[text.all]].concat()} rows={Vec::from_iter(weeks.iter().map(row))} />
            </Disclosure>
        </>
    }
}
