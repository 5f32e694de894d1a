use asobiba_rules::hit_and_blow::Streaks;
use yew::prelude::*;

use super::calendar::{Calendar, Day};
use super::text::Text;
use crate::browser::{clock, location};
use crate::games::hit_and_blow::model::Table;
use crate::games::hit_and_blow::modes::DAILY;
use crate::i18n::fill;
use crate::ui::markup::tallies;

/// The last bar also takes every longer game.
const BARS: usize = 8;

/// The replies without their guesses, which say nothing about the secret.
pub fn share_text(game: &Table, title: &str, text: &Text) -> String {
    let turns = game.session.state().log();
    let result = if game.gave_up {
        text.gave_up.into()
    } else {
        fill(text.solved_in, &[&turns.len()])
    };
    let hints = if game.hinted { text.with_hints } else { "" };
    let mut shared = format!("{title} {}\n{result}{hints}\n", clock::date_text(game.day));
    for turn in turns {
        let (hits, blows) = (usize::from(turn.reply.hits), usize::from(turn.reply.blows));
        let others = turn.guess.digits().len() - hits - blows;
        shared += &[
            "●".repeat(hits),
            "○".repeat(blows),
            "－".repeat(others),
            "\n".into(),
        ]
        .concat();
    }
    shared + &location::site_address() + DAILY
}

pub fn statistics(calendar: &Calendar, today: u16, text: &Text) -> Html {
    let (mut results, mut hinted, mut bars) = (Vec::new(), 0usize, [0usize; BARS]);
    for (_, Day(game)) in calendar.iter().filter(|(_, Day(game))| game.is_over()) {
        results.push((game.day, game.is_solved()));
        hinted += usize::from(game.hinted);
        bars[game.session.moves().len().clamp(1, BARS) - 1] += usize::from(game.is_solved());
    }
    let streaks = Streaks::count(&results, today);
    let tallest = bars.iter().fold(1, |tallest, &days| days.max(tallest));

    html! {
        <div data-testid="statistics">
            {tallies(&[
                (text.played, results.len().into()),
                (text.streak, streaks.current.into()),
                (text.longest, streaks.longest.into()),
                (text.hinted, hinted.into()),
            ])}
            if streaks.longest > 0 {
                <table class="figures histogram">
                    <caption>{text.histogram}</caption>
                    for (guesses, days) in (1..).zip(bars) {
                        <tr>
                            <th scope="row">{format!("{guesses}{}", if guesses == BARS { "+" } else { "" })}</th>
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
