use asobiba_play::othello::review::{Action, Review};
use asobiba_play::othello::{LinkedGame, Mine, Route, school};
use asobiba_rules::Game;
use asobiba_rules::othello::Played;
use yew::prelude::*;

use super::findings::Findings;
use super::graph::{Graph, GraphTable};
use super::sentence::sentence;
use super::text::TEXT;
use crate::browser::location;
use crate::games::othello::coach::{self, Marks};
use crate::games::othello::discs::{Discs, focus_board};
use crate::games::othello::frame::{Section, frame};
use crate::games::othello::large_network::LargeNetwork;
use crate::games::othello::players::Players;
use crate::games::othello::problems::problem;
use crate::games::othello::school::THEME_TEXT;
use crate::games::othello::study::MoveList;
use crate::games::othello::text::{TEXT as GAME_TEXT, hooks};
use crate::i18n::use_text;
use crate::state::{read_store, use_model};
use crate::ui::{
    Button, Choice, Drawing, GamePage, LinkButton, MenuGroup, SHARED_TEXT, SheetButton, Status,
    WorkNotice,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: LinkedGame,
    pub mine: Option<Mine>,
    pub question: Option<usize>,
}

fn marks(review: &Review) -> Marks {
    match (review.hint(), review.remark()) {
        (Some(hint), _) => Marks::of_hint(&hint),
        (_, Some(remark)) => remark.advice.map_or_else(Marks::default, |advice| Marks {
            verdict: remark
                .is_second_try
                .then_some((advice.square, advice.is_praise)),
            ..Marks::of(&advice)
        }),
        _ => Marks::default(),
    }
}

#[component]
pub fn ReviewPage(props: &Props) -> Html {
    let (text, game_text, coach_text, shared) = (
        use_text(&TEXT),
        use_text(&GAME_TEXT),
        use_text(&coach::TEXT),
        use_text(&SHARED_TEXT),
    );
    let themes = use_text(&THEME_TEXT);
    let review = use_model("", |_| {
        read_store(|store| Review::open(props.game.clone(), props.mine, props.question, store))
    });
    use_effect_with(review.route(), location::replace);
    let (shown, cursor, reviewer) = (review.shown(), review.cursor(), &review.reviewer);
    let (position, last_move, tags) = (
        *shown.end(),
        Played::last_of(&shown.states),
        &review.game.remarks.tags,
    );

    let players = html! { <Players {position} seats={review.game.seats} names={[tags.black.clone(), tags.white.clone()]} /> };
    let play_area = html! {
        <>
            <Discs {position} {last_move} marks={marks(&review)} moves={shown.moves.clone()} waiting={review.question().is_none()} is_for_study=true onplay={review.on(Action::Play)} />
            <Graph review={review.clone()} />
        </>
    };
    let (can_retry, has_next) = (review.to_retry().is_some(), review.next_mistake().is_some());
    let is_mended = review
        .remark()
        .is_some_and(|remark| remark.is_second_try && remark.judged.is_as_good());
    let try_again = review.on(|()| {
        focus_board();
        Action::TryAgain
    });
    let toolbar = html! {
        <>
            <Button label={game_text.previous_move} icon={Drawing::PREVIOUS} onpress={review.on(|()| Action::Step { forwards: false })} />
            if review.question().is_some() {
                <Button label={shared.hint} icon={Drawing::HINT} once=true onpress={review.on(|()| Action::Hint)} />
            } else {
                <Button label={text.try_again} icon={Drawing::RESET} primary={can_retry && !is_mended} idle={!can_retry} once=true onpress={try_again} />
            }
            <Button
                label={text.next_mistake}
                icon={Drawing::ONWARD}
                primary={has_next && review.question().is_none() && (is_mended || !can_retry)}
                idle={!has_next}
                onpress={review.on(|()| Action::NextMistake)}
            />
            <Button label={game_text.next_move} icon={Drawing::NEXT} onpress={review.on(|()| Action::Step { forwards: true })} />
        </>
    };
    let menu = html! {
        <MenuGroup heading={shared.this_game}>
            <LinkButton label={game_text.analyse_it} href={Route::analyse(review.link.clone(), Some(cursor)).to_string()} />
            <SheetButton label={text.as_table}><GraphTable review={review.clone()} /></SheetButton>
            if review.side().is_some() { <LinkButton label={text.practise} href={school::Route::Mistakes(None).to_string()} /> }
            if let Some(chosen) = review.mine.filter(|_| review.game.visitors_side().is_none()) {
                <Choice<Mine>
                    label={text.which_side}
                    options={Mine::ALL.map(|mine| (mine, mine.colour().map_or(text.neither, |side| game_text.side(side)).into())).to_vec()}
                    {chosen}
                    onchoose={review.on(Action::ChooseSide)}
                />
            }
        </MenuGroup>
    };
    let score = review
        .game
        .outcome()
        .filter(|_| shown.moves == reviewer.line.moves)
        .or(position.outcome());
    let (outcome, turn) = hooks(score, &position);

    html! {
        <GamePage frame={frame(Section::MyGames, game_text).headed(game_text.review)} {menu} {players} {play_area} {toolbar}>
            <div class="remark">
                <Status
                    {outcome}
                    {turn}
                    is_loss=true
                    spoken={last_move.map(|played| game_text.played(played)).unwrap_or_default()}
                    message={sentence(&review, text, game_text, coach_text, themes)}
                    problem={problem(review.refused.as_ref(), None, review.actions(), game_text)}
                />
            </div>
            <WorkNotice status={review.work()} onretry={review.retry()} />
            <LargeNetwork />
            <Findings review={review.clone()} />
            <div class="wide-only">
                <MoveList
                    line={(*reviewer.line).clone()}
                    {cursor}
                    game={review.game.clone()}
                    judged={Vec::from_iter((0..reviewer.line.moves.len()).map(|index| reviewer.judgement(index)))}
                    onseek={review.on(Action::Seek)}
                />
            </div>
        </GamePage>
    }
}
