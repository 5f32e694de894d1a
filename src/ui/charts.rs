//! Small charts, whose figures are also there as text.

use asobiba_play::Tally;
use asobiba_play::text::joined;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{fill, use_text};

fn share(part: usize, whole: usize) -> String {
    format!("{}%", 1000 * part / whole.max(1) / 10)
}

#[derive(PartialEq, Properties)]
pub struct BarsProps {
    pub caption: AttrValue,
    /// How often 1 came up, 2, and so on. The last also takes every higher number.
    pub counts: Vec<usize>,
}

#[component]
pub fn Histogram(BarsProps { caption, counts }: &BarsProps) -> Html {
    let tallest = counts.iter().copied().fold(1, usize::max);

    html! {
        <table class="figures histogram">
            <caption>{caption}</caption>
            for (number, &count) in (1..).zip(counts) {
                <tr>
                    <th scope="row">{number}{(number == counts.len()).then_some("+")}</th>
                    <td><svg aria-hidden="true"><rect width={share(count, tallest)} /></svg>{count}</td>
                </tr>
            }
        </table>
    }
}

#[derive(PartialEq, Properties)]
pub struct TrendProps {
    pub caption: AttrValue,
    /// Each figure with its text, oldest first. Lower is better.
    pub points: Vec<(u64, String)>,
}

/// A column for each of the latest games, with the best ones picked out.
#[component]
pub fn Trend(TrendProps { caption, points }: &TrendProps) -> Html {
    const LATEST: usize = 20;
    let text = use_text(&TEXT);
    let shown = &points[points.len().saturating_sub(LATEST)..];
    let (Some((best, best_text)), Some((_, latest))) = (points.iter().min(), points.last()) else {
        return Html::default();
    };
    let tallest = shown.iter().fold(1, |most, &(figure, _)| most.max(figure));
    let figures: Vec<_> = shown.iter().map(|(_, text)| text.as_str()).collect();

    html! {
        <figure class="trend">
            <figcaption><b>{caption}</b><span class="note">{fill(text.best_and_latest, &[best_text, latest])}</span></figcaption>
            <svg viewBox={format!("0 0 {LATEST} 100")} preserveAspectRatio="none" role="img" aria-label={figures.join(", ")}>
                for (place, (figure, _)) in shown.iter().enumerate() {
                    <path class={(figure == best).then_some("best")} d={format!("M{place}.5 100v-{}", 100 * figure / tallest)} />
                }
            </svg>
        </figure>
    }
}

#[derive(PartialEq, Properties)]
pub struct CurveProps {
    pub caption: AttrValue,
    /// Oldest first.
    pub figures: Vec<u16>,
}

/// A line through the latest figures, between their lowest and their highest.
#[component]
pub fn Curve(CurveProps { caption, figures }: &CurveProps) -> Html {
    const LATEST: usize = 100;
    let (text, shown) = (
        use_text(&TEXT),
        &figures[figures.len().saturating_sub(LATEST)..],
    );
    let ([first, .., last], Some(&lowest), Some(&highest)) =
        (shown, shown.iter().min(), shown.iter().max())
    else {
        return Html::default();
    };
    let points = shown
        .iter()
        .enumerate()
        .map(|(place, figure)| format!("{place},{}", highest - figure));

    html! {
        <figure class="trend curve" data-testid="curve" data-figures={joined(shown, " ")}>
            <figcaption><b>{caption}</b><span class="note">{fill(text.from_to, &[first, last, &lowest, &highest])}</span></figcaption>
            <svg viewBox={format!("0 0 {} {}", shown.len() - 1, (highest - lowest).max(1))} preserveAspectRatio="none" aria-hidden="true">
                <polyline points={joined(points, " ")} />
            </svg>
        </figure>
    }
}

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    /// Heads the first column.
    pub against: &'static str,
    pub rows: Vec<(Html, Tally)>,
}

/// Wins, draws and losses against each opponent that has been played.
#[component]
pub fn Results(ResultsProps { against, rows }: &ResultsProps) -> Html {
    let text = use_text(&TEXT);
    let row = |(opponent, tally): &(Html, Tally)| {
        let games = tally.wins + tally.draws + tally.losses;
        html! {
            <tr>
                <th scope="row">
                    {opponent.clone()}
                    <svg aria-hidden="true">
                        <rect class="drawn" width={share(tally.wins + tally.draws, games)} />
                        <rect width={share(tally.wins, games)} />
                    </svg>
                </th>
                for count in [tally.wins, tally.draws, tally.losses] { <td>{count}</td> }
            </tr>
        }
    };

    let played = Vec::from_iter(
        rows.iter()
            .filter(|(_, tally)| *tally != Tally::default())
            .map(row),
    );
    if played.is_empty() {
        return Html::default();
    }
    html! {
        <table class="figures results" data-testid="results">
            <thead>
                <tr>for name in [*against, text.won, text.drawn, text.lost] { <th scope="col">{name}</th> }</tr>
            </thead>
            <tbody>{for played}</tbody>
        </table>
    }
}
