use asobiba_play::othello::{Board, BoardName, LinkFault, Route, Stroke};
use asobiba_play::saves::Stored;
use asobiba_rules::othello::{Colour, Position};
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::location;
use crate::games::othello::discs::Discs;
use crate::games::othello::frame::{Section, analysis_link, frame};
use crate::games::othello::players::Players;
use crate::games::othello::problems::problem;
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::use_text;
use crate::state::use_stored;
use crate::ui::{Button, Choice, Drawing, GamePage, LinkButton, Status};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub fault: Option<LinkFault>,
}

/// Sets up a position. The address holds it, so a reload or a copied link keeps the work.
#[component]
pub fn EditorPage(props: &Props) -> Html {
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let draft = use_state(|| props.position);
    let opponent = use_stored(Board::KIND, |store| {
        Board::on(BoardName::Play, store).opponent
    });
    let brush = use_state(|| Some(Colour::Black));
    // What Clear or Standard start wiped, until the next stroke.
    let wiped = use_state(|| None::<Position>);
    let show = Callback::from({
        let draft = draft.clone();
        move |position| {
            location::replace(&Route::Edit(position));
            draft.set(position);
        }
    });
    let edit = show.reform({
        let (draft, wiped) = (draft.clone(), wiped.clone());
        move |edit: Stroke| {
            wiped.set(edit.wipes(*draft, *wiped));
            edit.applied_to(*draft)
        }
    });
    let onbringback = wiped.map(|position| {
        let wiped = wiped.clone();
        show.reform(move |()| {
            wiped.set(None);
            position
        })
    });

    let position = *draft;
    let problem = problem(
        None,
        props.fault.as_ref(),
        u32::from(position != props.position),
        game_text,
    );
    let paint = edit.reform({
        let brush = brush.clone();
        move |square| Stroke::Paint(square, *brush)
    });
    let play_area = html! {
        <Discs {position} waiting=true is_for_study=true onplay={paint} />
    };
    let discs = game_text
        .colours()
        .map(|(colour, name)| (Some(colour), name));
    let brushes: Vec<_> = discs
        .into_iter()
        .chain([(None, text.nothing.into())])
        .collect();
    let toolbar = html! {
        <>
            <Button label={text.clear} icon={Drawing::CROSS} onpress={edit.reform(|()| Stroke::Clear)} />
            <Button label={text.standard_start} icon={Drawing::RESET} onpress={edit.reform(|()| Stroke::StandardStart)} />
            <LinkButton label={text.play_position} icon={Drawing::PEOPLE} href={Route::play_from(position, *opponent).to_string()} />
            <LinkButton label={game_text.analyse_it} icon={Drawing::LENS} primary=true href={analysis_link(position, &[])} />
        </>
    };
    html! {
        <GamePage
            frame={frame(Section::Analyse, game_text).headed(text.editor)}
            rules={vec![text.editor_help.into()]}
            players={html! { <Players {position} /> }}
            {play_area}
            {toolbar}
        >
            <Status message={text.editing} {problem} {onbringback} />
            <Choice<Option<Colour>> label={text.place} options={brushes} chosen={*brush} onchoose={move |disc| brush.set(disc)} />
            <Choice<Colour>
                label={text.to_move}
                options={game_text.colours().to_vec()}
                chosen={position.turn()}
                onchoose={edit.reform(Stroke::Turn)}
            />
        </GamePage>
    }
}
