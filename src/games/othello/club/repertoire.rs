//! Choosing what to drill.

use std::cmp::Reverse;

use asobiba_play::othello::club::drill::{Action, Drill};
use asobiba_play::othello::club::{DrillLine, Repertoire, named_along};
use asobiba_play::othello::{KeptGame, session_of};
use asobiba_play::saves::Store;
use asobiba_play::settings::Language;
use asobiba_play::text::joined;
use asobiba_rules::othello::record::Tags;
use asobiba_rules::othello::{Colour, Opening, Square, transcript};
use yew::prelude::*;

use super::full_opening_name;
use super::text::TEXT;
use crate::games::othello::study::{self, PAGE_LENGTH};
use crate::games::othello::text::{TEXT as GAME_TEXT, opening_name, spaced, title};
use crate::i18n::{fill, use_language, use_text};
use crate::state::{Handle, read_store, use_digests, use_today};
use crate::ui::{Button, Check, Choice, Disclosure, Drawing, IconButton, Select};

/// Of a study with no title, to tell it from others.
const FIRST_MOVES: usize = 6;

fn title_of(tags: Option<&Tags>, first_moves: &[Square]) -> String {
    tags.map(title)
        .filter(|title| !title.is_empty())
        .unwrap_or_else(|| spaced(first_moves))
}

fn study_name(name: &str, store: &Store) -> Option<String> {
    let KeptGame { game, .. } = store.load(name)?;
    Some(title_of(
        Some(&game.remarks.tags),
        &game.line().cut(FIRST_MOVES).moves,
    ))
}

pub fn line_name(line: &DrillLine, store: &Store, language: Language) -> String {
    match &line.study {
        Some(name) => study_name(name, store),
        None => {
            let game = session_of(line.start, &line.moves);
            full_opening_name(
                &Vec::from_iter(named_along(game.states()).map(|opening| opening.english.into())),
                language,
            )
        }
    }
    .unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub drill: Handle<Drill>,
}

#[component]
pub fn RepertoireChoice(Props { drill }: &Props) -> Html {
    let (text, game_text, language, today) = (
        use_text(&TEXT),
        use_text(&GAME_TEXT),
        use_language(),
        use_today(),
    );
    let (games, repertoire) = (use_digests::<KeptGame>(), &drill.training.repertoire);

    // Games that were worked on come before those that were only played.
    let mut studies: Vec<_> = games
        .iter()
        .filter(|(name, _)| !repertoire.studies.contains(name))
        .collect();
    studies.sort_by_key(|(_, kept)| (kept.was_played_here, Reverse(kept.at)));
    let studies = studies
        .into_iter()
        .take(4 * PAGE_LENGTH)
        .map(|(name, kept)| {
            (
                name.clone(),
                title_of(kept.tags.as_deref(), &kept.first_moves(FIRST_MOVES)).into(),
            )
        });
    let studies: Vec<_> = [(String::new(), text.add_study.into())]
        .into_iter()
        .chain(studies)
        .collect();

    let chosen = |what: &str, name: &str, action: fn(String) -> Action| {
        let name = name.to_owned();
        html! {
            <li>
                <p>{what}</p>
                <IconButton label={fill(text.remove_named, &[&what])} drawing={Drawing::CROSS} onpress={drill.on(move |()| action(name.clone()))} />
            </li>
        }
    };
    let chosen_opening = |written: &String| {
        let moves = Repertoire::moves_of(written);
        let name = Opening::of(&moves).map(|opening| opening_name(opening, language));
        chosen(
            &joined(name.into_iter().chain([spaced(&moves).as_str()]), " · "),
            written,
            Action::ToggleOpening,
        )
    };
    let chosen_study = |name: &String| {
        let title = read_store(|store| study_name(name, store));
        chosen(
            title.as_deref().unwrap_or(text.study_gone),
            name,
            Action::ToggleStudy,
        )
    };
    let wanted = read_store(|store| repertoire.wanted(store));
    let due = read_store(|store| {
        wanted
            .iter()
            .filter(|line| line.recall(store).is_due(today))
            .count()
    });

    html! {
        <>
            <Choice<Colour> label={game_text.your_colour} options={game_text.colours().to_vec()} chosen={repertoire.side} onchoose={drill.on(Action::Side)} />
            if games.is_empty() {
                <p class="note">{text.no_studies}</p>
            } else {
                <Adder options={studies} label={text.add_study} onadd={drill.on(Action::ToggleStudy)} />
            }
            <ul class="rows-list chosen">
                {for repertoire.openings.iter().map(chosen_opening)}
                {for repertoire.studies.iter().map(chosen_study)}
            </ul>
            if !repertoire.openings.is_empty() || !repertoire.studies.is_empty() {
                <Disclosure label={fill(text.lines, &[&wanted.len(), &due])}><Lines drill={drill.clone()} /></Disclosure>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct AdderProps {
    label: &'static str,
    /// The first is a prompt, with no value.
    options: Vec<(String, AttrValue)>,
    onadd: Callback<String>,
}

/// Its button adds the choice, as the arrow keys choose every option that they pass.
#[component]
fn Adder(
    AdderProps {
        label,
        options,
        onadd,
    }: &AdderProps,
) -> Html {
    let text = use_text(&TEXT);
    let picked = use_state(String::new);
    let chosen = Some((*picked).clone())
        .filter(|picked| options.iter().any(|(value, _)| value == picked))
        .unwrap_or_default();
    let (idle, value) = (chosen.is_empty(), chosen.clone());

    html! {
        <div class="adder">
            <Select<String> label={*label} hide_label=true options={options.clone()} {chosen} onchoose={move |value| picked.set(value)} />
            <Button label={text.add} primary={!idle} {idle} once=true onpress={onadd.reform(move |()| value.clone())} />
        </div>
    }
}

#[component]
fn Lines(Props { drill }: &Props) -> Html {
    let (text, study_text, language, today) = (
        use_text(&TEXT),
        use_text(&study::TEXT),
        use_language(),
        use_today(),
    );
    let (length, repertoire) = (use_state(|| PAGE_LENGTH), &drill.training.repertoire);
    let lines = read_store(|store| repertoire.lines(store));
    let row = |line: &DrillLine| {
        let (recall, title) =
            read_store(|store| (line.recall(store), line_name(line, store, language)));
        let state = match recall.due.saturating_sub(today) {
            _ if recall.at == 0 => text.unseen.into(),
            _ if recall.run == 0 => text.missed.into(),
            0 => text.due.into(),
            days => fill(text.due_in, &[&days]),
        };
        let name = line.name();
        html! {
            <li data-testid="drill-line" data-moves={transcript(&line.moves)}>
                <Check checked={!repertoire.left_out.contains(&name)} ontoggle={drill.on(move |()| Action::ToggleLine(name.clone()))}>
                    <b>{title}</b>{format!(" {} ", spaced(&line.moves))}<span class="note">{state}</span>
                </Check>
            </li>
        }
    };

    html! {
        <>
            <ul class="rows-list">{for lines.iter().take(*length).map(row)}</ul>
            if lines.len() > *length { <Button label={study_text.more} onpress={move |()| length.set(*length + PAGE_LENGTH)} /> }
        </>
    }
}
