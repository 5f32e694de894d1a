//! Calling, and taking a call back.

use asobiba_play::bingo::Kind;
use asobiba_play::bingo::caller::Action;
use yew::prelude::*;

use super::CallerProps;
use super::call_box::CallBox;
use super::text::TEXT;
use super::verdict::Wording;
use crate::browser::{self, focus, speech};
use crate::games::bingo::patterns::PATTERN_TEXT;
use crate::games::bingo::show::{SHOW_TEXT, as_sentence};
use crate::i18n::{fill, use_language, use_text};
use crate::state::use_mute;
use crate::ui::{Button, Drawing, IconButton, Status};

/// On the button that calls, or on a real cage's box.
pub fn focus_on_calling() {
    focus::on(
        browser::document()
            .query_selector(".next-call :is(input, button)")
            .ok()
            .flatten(),
    );
}

#[component]
pub fn CallStatus(CallerProps { caller }: &CallerProps) -> Html {
    let (text, show_text, patterns) = (
        use_text(&TEXT),
        use_text(&SHOW_TEXT),
        use_text(&PATTERN_TEXT),
    );
    let (language, (is_muted, _)) = (use_language(), use_mute());
    let (message, spoken) = match (caller.verdict(), caller.last_ball()) {
        // A phone's keyboard may have pushed the verdict's own card out of sight.
        (Some(verdict), _) => {
            let Wording { headline, detail } = Wording::of(&verdict, caller, text, patterns);
            (headline, detail)
        }
        (None, Some(ball)) => {
            let progress = if caller.is_cage_empty() {
                text.finished
            } else {
                text.progress
            };
            let words = if caller.has_open_question() {
                caller.words_for(ball)
            } else {
                caller.answers(ball).join(", ")
            };
            let progress = fill(
                progress,
                &[&caller.round().calls().len(), &caller.total_calls()],
            );
            // With nothing to say a hidden word, the host must.
            let is_for_the_host = caller.hides_words()
                && caller.has_open_question()
                && (is_muted || !speech::has_voice(caller.voice().unwrap_or(&language.tag()[..2])));
            match is_for_the_host {
                true => (fill(text.read_out, &[&words]), progress),
                false => (progress, as_sentence(&words)),
            }
        }
        (None, None) => (
            fill(show_text.round_n, &[&caller.rounds().round_number()]),
            String::new(),
        ),
    };

    html! { <Status {message} {spoken} /> }
}

#[component]
pub fn NextCall(CallerProps { caller }: &CallerProps) -> Html {
    let (text, is_finished) = (use_text(&TEXT), caller.is_cage_empty());
    let (next, show) = match caller.kind() {
        _ if caller.pack().has_questions() => (text.next_question, text.show_answer),
        Kind::Numbers | Kind::Ninety => (text.next, ""),
        Kind::Words(_) => (text.next_word, text.show_word),
        Kind::Pictures(_) => (text.next_picture, ""),
    };
    let is_next_step = !is_finished && !super::phones::is_room_next(caller);

    html! {
        <div class="next-call">
            if caller.event().calling.real_cage {
                <CallBox caller={caller.clone()} label={text.drawn} button={text.add} list="entries" onball={caller.on(Action::Enter)} />
            } else {
                <Button label={next} primary={is_next_step} idle={is_finished} once=true onpress={caller.on(|()| Action::Draw)} />
            }
            if caller.is_quiz() {
                <Button label={show} idle={!caller.has_open_question()} onpress={caller.on(|()| Action::ShowAnswer)} />
            }
            if !caller.kind().has_numbers() {
                <IconButton label={text.say_again} drawing={Drawing::SOUND} idle={caller.last_ball().is_none()} onpress={caller.on(|()| Action::SayAgain)} />
            }
        </div>
    }
}

#[component]
pub fn TakeBack(CallerProps { caller }: &CallerProps) -> Html {
    let text = use_text(&TEXT);
    let onpress = caller.on(|()| {
        // So that Enter and Space go on to call, rather than take back more.
        focus_on_calling();
        Action::TakeBack
    });

    html! { <Button label={text.take_back} icon={Drawing::UNDO} idle={caller.last_ball().is_none()} once=true {onpress} /> }
}
