use asobiba_play::bingo::Kind;
use asobiba_play::bingo::broadcast::{Act, Broadcast};
use yew::prelude::*;

use super::facts::Facts;
use super::fitted::Fitted;
use super::reveal::Reveal;
use super::text::TEXT;
use super::{
    Board, CallsInOrder, CeremonyStage, LatestCall, Lobby, PrizeGallery, is_lobby, latest_words,
    use_view,
};
use crate::browser::screen;

use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::{fill, use_text};
use crate::ui::{Frame, Page, Status};

/// In characters. A longer list would be too small to read, so the room sees only its calls.
const MOST_ON_THE_BOARD: usize = 500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub broadcast: Broadcast,
    /// Something for whoever runs the screen to know.
    #[prop_or_default]
    pub notice: Option<&'static str>,
    /// The host's controls. With none, a double click gives full screen.
    #[prop_or_default]
    pub children: Option<Html>,
}

#[component]
pub fn Show(
    Props {
        broadcast,
        notice,
        children,
    }: &Props,
) -> Html {
    let (text, shared, view) = (
        use_text(&TEXT),
        use_text(&SHARED),
        use_view(broadcast.clone()),
    );
    use_effect_with((), |()| {
        let awake = screen::keep_awake();
        move || drop(awake)
    });
    let (programme, state, kind) = (
        &broadcast.programme,
        &broadcast.state,
        &broadcast.pack().set.kind,
    );
    let layout = match kind {
        Kind::Numbers | Kind::Ninety => "of-numbers",
        Kind::Pictures(_) => "of-pictures",
        Kind::Words(words) => {
            let length: usize = words
                .entries()
                .iter()
                .map(|word| word.chars().count() + 2)
                .sum();
            if programme.is_quiz || length > MOST_ON_THE_BOARD {
                "of-calls"
            } else {
                "of-words"
            }
        }
    };
    // The pictures take other room than their names did.
    let board_key = format!(
        "{} {}",
        broadcast.pack().set.id(),
        view.lettering.pictures().count()
    );
    let title = AttrValue::from(if programme.title.is_empty() {
        shared.title.into()
    } else {
        programme.title.clone()
    });
    let ondblclick = children
        .is_none()
        .then_some(|_| screen::toggle_full_screen());
    let is_rolling = broadcast.is_rolling();

    html! {
        <Page frame={Frame::new("bingo-show", title.clone())} has_no_header=true>
            <div class="page-head">
                <h1 tabindex="-1"><Fitted text={title} /></h1>
                <p>
                    if let Some(notice) = *notice {
                        <span role="alert" data-error="offline">{notice}</span>{" "}
                    }
                    if state.round > 1 {
                        {fill(text.round_n, &[&state.round])}
                    }
                </p>
            </div>
            <div key={layout} class={classes!("show", layout, is_rolling.then_some("rolling"))} data-testid="show" data-rolling={is_rolling.to_string()} {ondblclick}>
                <div class="unseen"><Status message={latest_words(broadcast, text)} /></div>
                <div class="stage"><LatestCall ..view.clone() /></div>
                if kind.has_numbers() {
                    <div class="called"><Board ..view.clone() /></div>
                } else if layout != "of-calls" {
                    <Fitted class="called" text={board_key}><Board ..view.clone() /></Fitted>
                }
                <CallsInOrder ..view.clone() />
                <Facts ..view.clone() />
                if is_lobby(broadcast) {
                    <div class="spotlight over-the-calls"><Lobby ..view.clone() /></div>
                }
                <div class="spotlight">
                    <CeremonyStage ..view.clone() />
                    if state.act == Act::Gallery {
                        <PrizeGallery ..view.clone() />
                    } else {
                        <Reveal ..view />
                    }
                </div>
            </div>
            {children.clone()}
        </Page>
    }
}

/// Stands in for the show until there is one.
#[component]
pub fn Waiting() -> Html {
    let (text, shared) = (use_text(&TEXT), use_text(&SHARED));

    html! {
        <Page frame={Frame::new("bingo-show", shared.title)} has_no_header=true>
            <div class="page-head"><h1 tabindex="-1">{shared.title}</h1></div>
            <Status message={text.waiting} />
        </Page>
    }
}
