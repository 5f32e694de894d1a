use asobiba_play::othello::club::drill::{Action, Drill, Round, Stray};
use asobiba_play::othello::{Route, session_of};
use asobiba_rules::othello::{Played, Position, Square};
use yew::prelude::*;

use super::cards::OpeningCards;
use super::repertoire::{RepertoireChoice, line_name};
use super::text::{TEXT, Text};
use crate::browser::location;
use crate::games::othello::coach::{CoachBar, Marks};
use crate::games::othello::discs::{Discs, focus_board};
use crate::games::othello::frame::{Section, analysis_link, frame};
use crate::games::othello::players::Players;
use crate::games::othello::problems::problem;
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_language, use_text};
use crate::state::{read_store, use_model};
use crate::ui::{Button, Drawing, GamePage, LinkButton, Status, WorkNotice};

fn standing(round: &Round, text: &Text) -> &'static str {
    match round {
        Round {
            over: true,
            missed: false,
            ..
        } => text.line_known,
        Round { over: true, .. } => text.line_done,
        _ if !round.is_visitors_turn() => "{0}",
        _ if round.is_in_book() => text.by_the_book,
        _ => text.your_line,
    }
}

fn correction(stray: &Stray, is_in_book: bool, cost: Option<i16>, text: &Text) -> String {
    let (template, cost) = match (stray.is_other_line, is_in_book) {
        (true, _) => (text.other_line, None),
        (_, true) => (text.leaves_book, cost),
        _ => (text.leaves_line, cost),
    };
    let cost = match cost {
        Some(discs @ 1..) => fill(text.costs, &[&discs]),
        Some(_) => text.costs_nothing.into(),
        None => String::new(),
    };
    fill(template, &[&stray.played, &stray.expected]) + &cost
}

#[component]
pub fn DrillPage() -> Html {
    let (text, game_text, language) = (use_text(&TEXT), use_text(&GAME_TEXT), use_language());
    let drill = use_model("", |_| Drill::default());
    let round = drill.training.round.as_ref();
    let has_lines = !read_store(|store| drill.training.repertoire.wanted(store)).is_empty();
    let position = round.map_or(Position::START, Round::position);
    let played = round.map_or(&[][..], |round| &round.played);

    let message = match round {
        Some(round) => fill(
            standing(round, text),
            &[&read_store(|store| line_name(&round.line, store, language))],
        ),
        None if has_lines => text.press_start.into(),
        None => text.choose_first.into(),
    };
    let is_under_way = round.is_some_and(|round| !round.over);
    let outcome = match round {
        Some(Round {
            over: true,
            missed: false,
            ..
        }) => "solved",
        Some(Round { over: true, .. }) => "missed",
        _ => "playing",
    };
    let stray = drill.stray.as_ref().zip(round);
    let marks = stray.map(|(stray, _)| Marks {
        hint: Some(stray.expected),
        verdict: (!stray.is_other_line).then_some((stray.played, false)),
        ..Marks::default()
    });
    let words =
        stray.map(|(stray, round)| correction(stray, round.is_in_book(), drill.cost(), text));
    let finished = round.filter(|round| round.over);
    let words = words.or_else(|| read_store(|store| finished?.line.last_comment(store)));
    let last_move = Played::last_of(session_of(Position::START, played).states());
    let play_area = html! {
        <Discs
            {position}
            {last_move}
            marks={marks.unwrap_or_default()}
            moves={played.to_vec()}
            waiting={!round.is_some_and(Round::is_visitors_turn)}
            onplay={drill.on(Action::Play)}
        />
    };
    let onward = match round {
        None => text.start,
        Some(_) if is_under_way => text.skip,
        Some(_) => text.next_line,
    };
    let next = drill.on(|()| {
        focus_board();
        Action::Next
    });
    let begin = drill.on(|moves| {
        focus_board();
        Action::Begin(moves)
    });
    let analysis = analysis_link(round.map_or(position, |round| round.line.start), played);
    let toolbar = html! {
        <>
            <LinkButton label={game_text.analyse_it} icon={Drawing::LENS} href={analysis} />
            <Button label={onward} icon={Drawing::ONWARD} primary={has_lines && !is_under_way} idle={!has_lines} once=true onpress={next} />
        </>
    };
    let rules = vec![text.drill_help.into(), text.recall_help.into()];

    html! {
        <GamePage frame={frame(Section::Learn, game_text).headed(game_text.drill)} {rules} players={html! { <Players {position} /> }} {play_area} {toolbar}>
            <Status
                {outcome}
                turn={is_under_way.then_some(position.turn().name())}
                is_loss={outcome == "missed"}
                {message}
                spoken={game_text.spoken(&position, last_move)}
                problem={problem(drill.refused.as_ref(), None, drill.actions(), game_text)}
            />
            <CoachBar words={words.unwrap_or_default()} />
            <WorkNotice status={drill.work()} onretry={drill.retry()} />
            <RepertoireChoice drill={drill.clone()} />
            <h2>{text.main_openings}</h2>
            <OpeningCards ondrill={begin} onexplore={|moves: Vec<Square>| location::go_to(&Route::Explore(Some(session_of(Position::START, &moves))))} />
        </GamePage>
    }
}
