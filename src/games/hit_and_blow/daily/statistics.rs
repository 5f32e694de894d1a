use asobiba_play::hit_and_blow::Statistics;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::use_text;
use crate::ui::{Tallies, Tally};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub statistics: Statistics,
}

#[component]
pub fn DailyStatistics(Props { statistics }: &Props) -> Html {
    let text = use_text(&TEXT);
    let bars = statistics.by_guesses;
    let tallest = bars.into_iter().fold(1, usize::max);

    html! {
        <div data-testid="statistics">
            <Tallies>
                <Tally name={text.played}>{statistics.played}</Tally>
                <Tally name={text.streak}>{statistics.streaks.current}</Tally>
                <Tally name={text.longest}>{statistics.streaks.longest}</Tally>
                <Tally name={text.hinted}>{statistics.hinted}</Tally>
            </Tallies>
            if statistics.streaks.longest > 0 {
                <table class="figures histogram">
                    <caption>{text.histogram}</caption>
                    for (guesses, days) in (1..).zip(bars) {
                        <tr>
                            <th scope="row">{guesses}{(guesses == bars.len()).then_some("+")}</th>
                            <td>
                                <svg aria-hidden="true"><rect width={format!("{}%", 100 * days / tallest)} /></svg>
                                {days}
                            </td>
                        </tr>
                    }
                </table>
            }
        </div>
    }
}
