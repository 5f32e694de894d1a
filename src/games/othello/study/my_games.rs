use asobiba_protocol::othello::TOP_LEVEL;
use asobiba_rules::Game;
use js_sys::Date;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::game_list::{PAGE_LENGTH, title};
use super::review::row;
use super::text::{TEXT, Text};
use crate::games::othello::kept::{KeptGame, LevelResult};
use crate::games::othello::modes::{GAMES, modes};
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_language, use_text};
use crate::saves::{remove_record, use_records};
use crate::ui::{Button, Confirm, Page};

fn results_by_level(results: &[(String, LevelResult)], level_heading: &str, text: &Text) -> Html {
    let level_row = |level: u8| {
        let mut tally = [0usize; 3];
        for (_, result) in results.iter().filter(|(_, result)| result.level == level) {
            tally[(1 - result.discs.cmp(&32) as i8) as usize] += 1;
        }
        let cells =
            [level.into(), tally[0], tally[1], tally[2]].map(|count: usize| count.to_string());
        (tally != [0; 3]).then(|| row(&cells, false))
    };
    html! {
        <section>
            <table class="figures">
                <caption>{text.results}</caption>
                <thead>{row(&[level_heading, text.won, text.drawn, text.lost].map(String::from), true)}</thead>
                <tbody>{for (1..=TOP_LEVEL).filter_map(level_row)}</tbody>
            </table>
            <p class="note">{text.results_note}</p>
        </section>
    }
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
        let date = Date::new(&(*at as f64).into())
            .to_locale_date_string(language.tag(), &JsValue::UNDEFINED);
        let link = |label: &'static str, path: &str| html! { <a class="button" href={[path, id].concat()}>{label}</a> };
        let key = id.clone();
        html! {
            <li key={id.as_str()}>
                <p>
                    <b>{standing}</b>{" "}{if players.is_empty() { game_text.two_players } else { &players }}{" "}
                    <span class="note">{String::from(date)}</span>
                </p>
                <div class="controls">
                    {score.map_or_else(|| link(text.resume, "#/othello?game="), |_| link(text.open, "#/othello/analyse?game="))}
                    {link(text.review, "#/othello/analyse?review&game=")}
                    <Confirm
                        label={text.delete}
                        question={text.delete_question}
                        agree={text.delete}
                        onconfirm={move |()| remove_record::<KeptGame>(&key)}
                    />
                </div>
            </li>
        }
    };
    let nav = html! {
        <nav class="modes" aria-label={game_text.title}>
            for mode in modes(GAMES, game_text) {
                <a href={mode.href} aria-current={mode.current.then_some("page")}>{mode.label}</a>
            }
        </nav>
    };

    html! {
        <Page name="othello" title={game_text.title} {nav}>
            <div class="my-games stack">
                if !results.is_empty() { {results_by_level(&results, game_text.level, text)} }
                <h2>{game_text.my_games}</h2>
                <p class="note" role="status" data-outcome="playing">{fill(text.games_kept, &[&games.len()])}</p>
                <ul class="rows-list">{for newest_first.iter().copied().take(*length).map(item)}</ul>
                if games.len() > *length { <Button label={text.more} onpress={move |()| length.set(*length + PAGE_LENGTH)} /> }
            </div>
        </Page>
    }
}
