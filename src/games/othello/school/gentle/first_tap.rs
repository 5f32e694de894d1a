use asobiba_play::othello::school::{FirstTap, Lesson, Route};
use asobiba_rules::othello::{Played, Square};
use yew::prelude::*;

use super::listen::Listen;
use super::text::TEXT;
use crate::games::othello::coach::{CoachBar, Marks};
use crate::games::othello::discs::Discs;
use crate::games::othello::frame::{Section, frame};
use crate::games::othello::school::text::TEXT as SCHOOL_TEXT;
use crate::games::othello::text::TEXT as GAME_TEXT;
use crate::i18n::{fill, use_language, use_text};
use crate::state::use_model;
use crate::ui::{Button, Drawing, GamePage, LinkButton, Status};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lesson: Lesson,
    pub glowing: Square,
    /// Under the board.
    pub children: Html,
}

/// The lesson's text comes after the tap, and tells what it did.
#[component]
pub fn FirstTapPage(
    &Props {
        ref lesson,
        glowing,
        ref children,
    }: &Props,
) -> Html {
    let (text, school_text, game_text) = (
        use_text(&TEXT),
        use_text(&SCHOOL_TEXT),
        use_text(&GAME_TEXT),
    );
    let (language, tap) = (
        use_language(),
        use_model("", |_| FirstTap::new(lesson.figure, glowing)),
    );
    let last_move = tap
        .after
        .and_then(|after| Played::last_of(&[tap.before, after]));
    let ((message, words), marks) = match tap.after {
        Some(_) => (
            lesson.text[language].split_once('\n').unwrap_or_default(),
            Marks {
                ringed: lesson.marked.iter().copied().collect(),
                ..Marks::default()
            },
        ),
        None => (
            (text.tap, if tap.has_missed { text.not_there } else { "" }),
            Marks {
                hint: Some(glowing),
                ..Marks::default()
            },
        ),
    };
    let play_area = html! {
        <div class="gentle"><Discs position={tap.after.unwrap_or(tap.before)} {last_move} {marks} waiting=true onplay={tap.on(Some)} /></div>
    };
    let toolbar = html! {
        <>
            <Listen words={format!("{message} {words}")} />
            <Button label={text.again} icon={Drawing::RESET} idle={tap.after.is_none()} onpress={tap.on(|()| None)} />
            <LinkButton label={school_text.try_it} icon={Drawing::ONWARD} primary={tap.after.is_some()} href={Route::Lesson(lesson.id.clone(), 1).to_string()} />
        </>
    };
    html! {
        <GamePage frame={frame(Section::Learn, game_text).headed(lesson.title[language].clone())} {play_area} {toolbar}>
            <Status message={message.to_owned()} spoken={last_move.map_or_else(|| fill(text.glowing_is, &[&glowing]), |played| game_text.played(played))} />
            <CoachBar words={words.to_owned()} />
            {children.clone()}
        </GamePage>
    }
}
