use std::rc::Rc;

use asobiba_play::othello::import::Destination;
use asobiba_play::othello::study::{Action, Study};
use asobiba_play::othello::{Board, BoardName, LinkFault, Route};
use asobiba_rules::Game;
use asobiba_rules::othello::Played;
use yew::prelude::*;

use super::analysis::AnalysisSummary;
use super::comment::Comment;
use super::export::Export;
use super::menu::StudyMenu;
use super::move_list::MoveList;
use super::side_lines::SideLines;
use super::text::TEXT;
use crate::games::othello::coach::Marks;
use crate::games::othello::discs::Discs;
use crate::games::othello::frame::{Section, frame};
use crate::games::othello::import::{self, ImportPanel};
use crate::games::othello::large_network::LargeNetwork;
use crate::games::othello::players::Players;
use crate::games::othello::problems::problem;
use crate::games::othello::text::{TEXT as GAME_TEXT, hooks};
use crate::i18n::use_text;
use crate::state::{read_store, use_model};
use crate::ui::{Button, Drawing, GamePage, LinkButton, SheetButton, Status, WorkNotice};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: BoardName,
    pub fault: Option<LinkFault>,
}

#[component]
pub fn AnalysePage(&Props { name, ref fault }: &Props) -> Html {
    let (text, game_text, import_text) = (
        use_text(&TEXT),
        use_text(&GAME_TEXT),
        use_text(&import::TEXT),
    );
    let (study, is_importing) = (
        use_model(name.word(), |world| Study::new(&mut world.dice)),
        use_state_eq(|| false),
    );
    let (game, position, played) = (study.game(), study.position(), study.game().tree.played());
    let (last_move, tags) = (Played::last_of(&played.states), &game.remarks.tags);
    let conclusion = game.conclusion().filter(|_| game.is_at_end());

    let players = html! { <Players {position} is_over={conclusion.is_some()} names={[tags.black.clone(), tags.white.clone()]} /> };
    let play_area = html! {
        <Discs
            {position}
            {last_move}
            marks={Marks::default().with_stable(study.board.aids, &position)}
            analysis={study.analysis()}
            waiting=false
            onplay={study.on(Action::Play)}
        />
    };
    let show_import = is_importing.setter();
    let toolbar = html! {
        <>
            <Button label={game_text.previous_move} icon={Drawing::PREVIOUS} onpress={study.on(|()| Action::Step { forwards: false })} />
            <Button label={game_text.next_move} icon={Drawing::NEXT} onpress={study.on(|()| Action::Step { forwards: true })} />
            <Button label={text.undo_edit} icon={Drawing::UNDO} idle={!study.can_undo()} onpress={study.on(|()| Action::UndoEdit)} />
            <Button label={import_text.import} icon={Drawing::IMPORT} onpress={move |()| show_import.set(true)} />
            <SheetButton label={text.export} icon={Drawing::EXPORT}><Export study={study.clone()} /></SheetButton>
        </>
    };
    let (outcome, turn) = hooks(
        game.outcome()
            .filter(|_| game.is_at_end())
            .or(position.outcome()),
        &position,
    );
    let fits_study = || {
        read_store(|store| Board::on(BoardName::Analyse, store))
            .game
            .tree
            .setup()
            == game.tree.setup()
    };

    html! {
        <GamePage
            frame={frame(Section::Analyse, game_text)}
            menu={html! { <StudyMenu study={study.clone()} {name} /> }}
            rules={vec![game_text.how_to_analyse.into()]}
            keys={vec![game_text.rule_of_keys.into(), game_text.rule_of_steps.into()]}
            {players}
            {play_area}
            {toolbar}
        >
            <ImportPanel destination={Destination::Board(name)} open={is_importing} />
            <div class="standing">
                <Status
                    {outcome}
                    {turn}
                    message={conclusion.map_or_else(|| game_text.standing(&played), |it| game_text.conclusion(it))}
                    spoken={game_text.spoken(&position, last_move)}
                    problem={problem(study.refused.as_ref(), fault.as_ref(), study.actions(), game_text)}
                    onbringback={study.bring_back()}
                />
                if study.shows_scores { <AnalysisSummary {position} analysis={study.analysis()} status={study.work()} /> }
            </div>
            <WorkNotice status={study.work()} onretry={study.retry()} />
            if study.shows_scores { <LargeNetwork /> }
            if name == BoardName::Spare {
                <div class="link-notice controls">
                    <p>{text.apart}</p>
                    if fits_study() { <Button label={text.add_to_study} onpress={study.on(|()| Action::AddToStudy)} /> }
                    <LinkButton label={text.back_to_study} href={Route::Board(BoardName::Analyse).to_string()} />
                </div>
            }
            <MoveList line={game.tree.shown()} cursor={game.tree.cursor()} game={Rc::new(game.clone())} is_transcript=true onseek={study.on(Action::Seek)} />
            if game.tree.has_side_lines() { <SideLines study={study.clone()} /> }
            <Comment study={study.clone()} />
        </GamePage>
    }
}
