use asobiba_protocol::othello_records::Write;
use asobiba_rules::othello::{Position, transcript};
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::{files, location};
use crate::games::othello::link;
use crate::games::othello::parts::notice;
use crate::games::othello::table::{Table, line_of};
use crate::games::othello::text::Text as GameText;
use crate::i18n::use_text;
use crate::ui::markup::{button, controls};
use crate::ui::{Disclosure, Share, use_job};

/// Gives out the whole game or, in a side line, that line as far as the board has followed it.
#[hook]
pub fn use_export(table: &Table, game_text: &GameText) -> Html {
    let text = use_text(&TEXT);
    let start = *table.session.setup();
    let moves = table
        .side_line
        .as_ref()
        .map_or(table.game_moves(), |line| line.played());

    // Whether the file that was asked for is GGF.
    let wanted = use_state(|| None::<bool>);
    let request = wanted.map(|ggf| Write {
        session: line_of(start, moves).to_string(),
        tags: game_text.tags(table),
        ggf,
    });
    let job = use_job(request);
    let (set_wanted, name) = (
        wanted.setter(),
        if *wanted == Some(true) {
            "othello.ggf"
        } else {
            "othello.pgn"
        },
    );
    use_effect_with(job.answer, move |written| {
        if let Some(written) = written {
            files::download(name, written);
            set_wanted.set(None);
        }
    });

    let address = location::site_address() + "#/othello?" + &link::query(&start, moves);
    let mut written = transcript(moves);
    if start != Position::START {
        written = format!("{start} {written}");
    }
    let share = |label: &'static str, content: String| html! { <Share {label} {content} /> };
    let save = |label, ggf| {
        let set_wanted = wanted.setter();
        button(label, Callback::from(move |()| set_wanted.set(Some(ggf))))
    };
    let children = Html::from_iter([
        controls(&[
            share(text.copy_link, address),
            share(text.copy_transcript, written),
        ]),
        controls(&[save(text.save_pgn, false), save(text.save_ggf, true)]),
        notice(job.stage, job.retry),
    ]);
    html! { <Disclosure label={text.export} {children} /> }
}
