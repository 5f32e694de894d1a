//! The host's buttons.

use asobiba_play::bingo::Kind;
use asobiba_play::bingo::caller::{Action, Caller};
use asobiba_play::bingo::host::{self, HostSettings, Pace};
use yew::prelude::*;

use super::text::TEXT;
use super::verdict::Wording;
use crate::browser::{focus, screen};
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::{Button, Confirm, Select, Status, ToggleButton};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub caller: Handle<Caller>,
    pub settings: Handle<HostSettings>,
}

/// The status line, and the buttons that are used throughout a game.
#[component]
pub fn CallControls(Props { caller, settings }: &Props) -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));
    let (kind, calls) = (caller.kind(), caller.round().calls().len());
    let finished = caller.is_cage_empty();
    let message = match calls {
        0 => text.ready.into(),
        _ if finished => fill(text.finished, &[&calls]),
        _ => fill(text.progress, &[&calls, &kind.deck().balls()]),
    };
    let spoken = match (caller.verdict(), caller.last_ball()) {
        (Some(verdict), _) => {
            let Wording { headline, detail } = Wording::of(&verdict, kind, text, shared);
            format!("{headline} {detail}")
        }
        (None, Some(ball)) => format!("{}.", kind.name(ball)),
        (None, None) => String::new(),
    };
    let next = match kind {
        Kind::Numbers => text.next,
        Kind::Words(_) => text.next_word,
    };
    let full_screen = |()| {
        screen::toggle_full_screen();
        // So that Enter and Space call, rather than press this again.
        focus::page_heading();
    };

    html! {
        <div class="now">
            <Status {message} {spoken} />
            <Button label={next} primary={!finished} idle={finished} once=true onpress={caller.on(|()| Action::Draw)} />
            <div class="controls">
                <Button label={text.take_back} idle={calls == 0} onpress={caller.on(|()| Action::TakeBack)} />
                <ToggleButton pressed={caller.is_autoplaying()} ontoggle={caller.on(|()| Action::ToggleAutoplay)}>
                    {text.autoplay}
                </ToggleButton>
                <ToggleButton pressed={settings.muted} ontoggle={settings.on(|()| host::Action::ToggleMute)}>
                    {text.mute}
                </ToggleButton>
                <Button label={text.full_screen} onpress={full_screen} />
            </div>
        </div>
    }
}

/// What is used once in a round, if at all.
#[component]
pub fn RoundControls(Props { caller, settings }: &Props) -> Html {
    let text = use_text(&TEXT);
    let options =
        Vec::from(Pace::ALL.map(|pace| (pace, fill(text.seconds, &[&pace.seconds()]).into())));
    let onchoose = {
        let (caller, settings) = (caller.clone(), settings.clone());
        move |pace| {
            settings.send(host::Action::SetPace(pace));
            caller.send(Action::ChangePace(pace));
        }
    };

    html! {
        <div class="stack">
            <Select<Pace> label={text.pace} {options} chosen={settings.pace} {onchoose} />
            <Confirm
                label={text.start_over}
                question={text.start_over_question}
                agree={text.start_over_agree}
                onconfirm={caller.on(|()| Action::StartOver)}
            />
        </div>
    }
}
