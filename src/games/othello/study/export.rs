use asobiba_protocol::othello_records::Write;
use asobiba_rules::othello::{Position, transcript};
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::{files, location};
use crate::games::othello::link;
use crate::games::othello::model::{Table, line_of};
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::use_text;
use crate::saves::Handle;
use crate::ui::{Button, Disclosure, JobNotice, Share, use_job};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Handle<Table>,
}

/// Gives out the whole game or, in a side line, that line as far as the board has followed it.
#[component]
pub fn Export(Props { table }: &Props) -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let wanted = use_state(|| None::<Write>);
    let job = use_job((*wanted).clone());
    let (set_wanted, ggf) = (
        wanted.setter(),
        wanted.as_ref().is_some_and(|wanted| wanted.ggf),
    );
    use_effect_with(job.answer, move |written| {
        if let Some(written) = written {
            files::download(if ggf { "othello.ggf" } else { "othello.pgn" }, written);
            set_wanted.set(None);
        }
    });

    let start = *table.session.setup();
    let moves = table
        .side_line
        .as_ref()
        .map_or(table.game_moves(), |line| line.played());
    let address = [
        &location::site_address(),
        "#/othello?",
        &link::query(&start, moves),
    ]
    .concat();
    let mut written = transcript(moves);
    if start != Position::START {
        written = format!("{start} {written}");
    }
    let save = |label: &'static str, ggf: bool| {
        let (set_wanted, moves, tags) = (wanted.setter(), moves.to_vec(), game_text.tags(table));
        let onpress = move |()| {
            set_wanted.set(Some(Write {
                session: line_of(start, &moves).to_string(),
                tags: tags.clone(),
                ggf,
            }))
        };
        html! { <Button {label} {onpress} /> }
    };

    html! {
        <Disclosure label={text.export}>
            <div class="controls">
                <Share label={text.copy_link} content={address} />
                <Share label={text.copy_transcript} content={written} />
            </div>
            <div class="controls">{save(text.save_pgn, false)}{save(text.save_ggf, true)}</div>
            <JobNotice stage={job.stage} retry={job.retry} />
        </Disclosure>
    }
}
