use asobiba_play::othello::club::drill::{DrillThis, Training};
use asobiba_play::othello::club::explorer::{Action, Explorer};
use asobiba_play::othello::club::has_lines_through;
use asobiba_play::othello::study::Analysis;
use asobiba_play::othello::{LinkFault, Route};
use asobiba_rules::Game;
use asobiba_rules::othello::{Opening, Played, Position, transcript};
use yew::prelude::*;

use super::cards::OpeningCards;
use super::continuations::Continuations;
use super::master_files::MasterFiles;
use super::masters::Masters;
use super::text::TEXT;
use crate::games::othello::discs::{Discs, focus_board};
use crate::games::othello::frame::{Section, analysis_link, frame};
use crate::games::othello::players::Players;
use crate::games::othello::problems::problem;
use crate::games::othello::text::{TEXT as GAME_TEXT, opening_name, spaced};
use crate::i18n::{fill, use_language, use_text};
use crate::state::{read_store, use_model, use_today};
use crate::ui::{Button, Drawing, GamePage, LinkButton, Status, WorkNotice};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fault: Option<LinkFault>,
}

#[component]
pub fn ExplorerPage(props: &Props) -> Html {
    let (text, game_text, language) = (use_text(&TEXT), use_text(&GAME_TEXT), use_language());
    let explorer = use_model("", |_| Explorer::default());
    let (drill, today) = (use_model("", |_| DrillThis), use_today());
    let lines_due = *use_memo(today, |&today| {
        read_store(|store| Training::lines_due(store, today))
    });
    let (start, played, position) = (
        *explorer.path.setup(),
        explorer.path.played(),
        *explorer.path.state(),
    );

    // The four first moves are alike, so there the cards come before them.
    let is_at_start = position == Position::START && explorer.games_kept == 0;
    let message = match position.outcome() {
        Some(_) => game_text.game_over.into(),
        None if is_at_start => text.choose_or_play.into(),
        None => fill(game_text.turn, &[&game_text.side(position.turn())]),
    };
    let problem = problem(
        explorer.refused.as_ref(),
        props.fault.as_ref(),
        explorer.actions(),
        game_text,
    );
    let analysis = Analysis {
        moves: explorer.scores().to_vec(),
        line: Vec::new(),
        is_best_proven: false,
    };
    let last_move = Played::last_of(&explorer.path.states()[..=played.len()]);
    let play_area = html! { <Discs {position} {last_move} {analysis} waiting=false onplay={explorer.on(Action::Play)} /> };
    let opening = Opening::of(played).filter(|_| start == Position::START);

    let can_drill = start == Position::START && !played.is_empty() && has_lines_through(&position);
    let drill_this = {
        let played = played.to_vec();
        drill.on(move |()| played.clone())
    };
    let open = explorer.on(|moves| {
        focus_board();
        Action::Open(moves)
    });
    let toolbar = html! {
        <>
            <Button label={text.from_the_start} icon={Drawing::RESET} onpress={explorer.on(|()| Action::Seek(0))} />
            <Button label={game_text.previous_move} icon={Drawing::PREVIOUS} onpress={explorer.on(|()| Action::Step { forwards: false })} />
            <Button label={game_text.next_move} icon={Drawing::NEXT} onpress={explorer.on(|()| Action::Step { forwards: true })} />
            <LinkButton label={game_text.analyse_it} icon={Drawing::LENS} href={analysis_link(start, played)} />
        </>
    };
    let rules = vec![text.explorer_help.into(), text.masters_help.into()];

    html! {
        <GamePage frame={frame(Section::Learn, game_text).headed(game_text.openings)} {rules} players={html! { <Players {position} /> }} {play_area} {toolbar}>
            <Status turn={position.turn().name()} {message} spoken={game_text.spoken(&position, last_move)} {problem} />
            <div class={classes!("path", is_at_start.then_some("at-start"))}>
                <h2>{opening.map_or(text.next_moves, |opening| opening_name(opening, language))}</h2>
                <p class="note" data-testid="transcript" data-moves={transcript(played)}><bdi>{spaced(played)}</bdi></p>
                <Button label={text.drill_from_here} idle={!can_drill} once=true onpress={drill_this} />
            </div>
            <Continuations all={explorer.continuations()} onplay={explorer.on(Action::Play)} />
            <WorkNotice status={explorer.work()} onretry={explorer.retry()} />
            if explorer.games_kept > 0 {
                <h2>{text.masters}</h2>
                <Masters explorer={explorer.clone()} />
            }
            <section class="main-openings stack">
                if lines_due > 0 { <LinkButton label={fill(text.drill_due, &[&lines_due])} primary=true href={Route::Drill.to_string()} /> }
                <h2>{text.main_openings}</h2>
                <OpeningCards ondrill={drill.dispatcher()} onexplore={open} />
            </section>
            <LinkButton label={text.your_repertoire} href={Route::Drill.to_string()} />
            <h2>{text.bring_masters}</h2>
            <MasterFiles explorer={explorer.clone()} />
        </GamePage>
    }
}
