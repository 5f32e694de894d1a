use asobiba_protocol::othello::TOP_LEVEL;
use asobiba_rules::Game;
use yew::prelude::*;

use super::game_list::{PAGE_LENGTH, title};
use crate::ui::markup::{button, controls, figures, link_to, note, tag, worded};

use super::text::{TEXT, Text};
use crate::browser::clock;
use crate::games::othello::kept::{KeptGame, LevelResult};
use crate::games::othello::modes::{GAMES, modes};
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_language, use_text};
use crate::saves::{remove_record, use_records};
use crate::ui::{Confirm, Modes, Page};

fn results_by_level(results: &[(String, LevelResult)], level_heading: &str, text: &Text) -> Html {
    let level_row = |level: u8| {
        let mut tally = [0usize; 3];
        for (_, result) in results.iter().filter(|(_, result)| result.level == level) {
            tally[(1 - result.discs.cmp(&32) as i8) as usize] += 1;
        }
        (tally != [0; 3]).then(|| {
            (
                level.to_string(),
                tally.map(|count| count.to_string()).to_vec(),
            )
        })
    };
    let rows: Vec<_> = (1..=TOP_LEVEL).filter_map(level_row).collect();
    let table = figures(
        "results",
        "",
        &[level_heading, text.won, text.drawn, text.lost],
        &rows,
    );
    tag(
        "section",
        "",
        &[
            worded("h2", "", text.results),
            table,
            note(text.results_note),
        ],
    )
}

#[component]
pub fn MyGamesPage() -> Html {
    let (text, game_text, language) = (use_text(&TEXT), use_text(&GAME_TEXT), use_language());
    let (games, results) = (use_records::<KeptGame>(), use_records::<LevelResult>());
    let length = use_state(|| PAGE_LENGTH);
    let mut newest_first: Vec<&(String, KeptGame)> = Vec::new();
    for record in games.iter() {
        newest_first.insert(
            newest_first.partition_point(|(_, other)| other.at > record.1.at),
            record,
        );
    }
    let item = |(id, KeptGame { at, table }): &(String, KeptGame)| {
        let score = table.game_end().outcome();
        let standing = match score {
            Some(score) => format!("{}–{}", score.black, score.white),
            None => fill(text.unfinished, &[&table.game_moves().len()]),
        };
        let players = title(&game_text.tags(table));
        let date = clock::local_date(*at, language.tag());
        let players = if players.is_empty() {
            game_text.two_players
        } else {
            &players
        };
        let about = [
            worded("b", "", &standing),
            format!(" {players} ").into(),
            worded("span", "note", &date),
        ];
        let (open, board) = score.map_or((text.resume, "#/othello?game="), |_| {
            (text.open, "#/othello/analyse?game=")
        });
        let key = id.clone();
        let onconfirm = move |()| remove_record::<KeptGame>(&key);
        let actions = [
            link_to("button", open, &[board, id]),
            link_to(
                "button",
                text.review,
                &["#/othello/analyse?review&game=", id],
            ),
            html! { <Confirm label={text.delete} question={text.delete_question} agree={text.delete} {onconfirm} /> },
        ];
        html! { <li key={id.as_str()}>{tag("p", "", &about)}{controls(&actions)}</li> }
    };
    let nav = html! { <Modes modes={modes(GAMES, game_text)} /> };
    let shown = *length;
    let show_more = Callback::from(move |()| length.set(*length + PAGE_LENGTH));
    let parts = [
        html! { if !results.is_empty() { {results_by_level(&results, game_text.level, text)} } },
        worded("h2", "", game_text.my_games),
        html! { <p class="note" role="status" data-outcome="playing">{fill(text.games_kept, &[&games.len()])}</p> },
        tag(
            "ul",
            "rows-list",
            &[newest_first.into_iter().take(shown).map(item).collect()],
        ),
        html! { if games.len() > shown { {button(text.more, show_more)} } },
    ];

    html! { <Page name="othello" title={game_text.title} {nav}>{tag("div", "my-games stack", &parts)}</Page> }
}
