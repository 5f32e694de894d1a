use asobiba_play::bingo::Route;
use asobiba_play::bingo::broadcast::Act;
use asobiba_play::bingo::caller::{Action, Caller};
use yew::prelude::*;

use super::PackProps;
use super::checking::{Checking, Standing};
use super::controls::{CallStatus, NextCall, TakeBack};
use super::keys::use_call_keys;
use super::menu::CallerMenu;
use super::phones::{InviteButton, PhonesButton, is_unreachable};
use super::prizes::NextPrize;
use super::screens::{ScreensButton, full_screen};
use super::text::TEXT;
use super::verdict::VerdictCard;
use super::winners::ClaimedWinners;
use crate::browser::{screen, speech};
use crate::games::bingo::frame::frame;
use crate::games::bingo::no_voice::NoVoice;
use crate::games::bingo::pictures::MissingPictures;
use crate::games::bingo::show::{
    Board, CallsInOrder, CeremonyStage, LatestCall, Lobby, PrizeGallery, Show, is_lobby, use_view,
};
use crate::games::bingo::text::TEXT as SHARED;
use crate::i18n::use_text;
use crate::state::{Handle, use_model, use_mute, use_unlocking};
use crate::ui::{Alert, BringBack, Button, Drawing, Icon, IconButton, Page, ToggleButton};

/// The menu has them all.
const WINNERS_IN_VIEW: usize = 20;

/// On a site with no relay.
#[component]
pub fn CallerPage(props: &PackProps) -> Html {
    let caller = use_model(&props.name, |_| props.caller());

    html! { <CallerScreen name={props.name.clone()} {caller} /> }
}

/// What a relay adds to the caller.
#[derive(Clone, PartialEq)]
pub struct LiveRoom {
    pub onopen: Callback<()>,
    pub is_cut_off: bool,
    /// Draws the guests, and what the host can do about them.
    pub guests: Callback<Handle<Caller>, Html>,
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    /// The event's.
    pub name: String,
    pub caller: Handle<Caller>,
    #[prop_or_default]
    pub live: Option<LiveRoom>,
}

#[component]
pub fn CallerScreen(props: &Props) -> Html {
    use_call_keys(props.caller.on(|()| Action::Draw));
    use_unlocking(speech::unlock);
    // Muting silences the call in hand, and so does leaving.
    let (is_muted, _) = use_mute();
    use_effect_with(is_muted, |_| speech::hush);
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let listeners = (
            screen::keep_awake(),
            screen::watch_full_screen(move || redraw.force_update()),
        );
        move || drop(listeners)
    });

    html! { if screen::is_full_screen() { <OverABar ..props.clone() /> } else { <HostsScreen ..props.clone() /> } }
}

/// With one screen, the room sees the show and the host's controls are under it.
#[component]
fn OverABar(Props { caller, live, .. }: &Props) -> Html {
    let text = use_text(&TEXT);
    let notice = live
        .as_ref()
        .filter(|live| live.is_cut_off)
        .map(|_| text.cut_off);

    html! {
        <Show broadcast={caller.for_the_room()} {notice}>
            <div class="show-bar">
                <NextCall caller={caller.clone()} />
                <TakeBack caller={caller.clone()} />
                <Checking caller={caller.clone()} />
                <NextPrize caller={caller.clone()} is_on_show=true />
                <Button label={text.dismiss} idle={!caller.can_dismiss()} onpress={caller.on(|()| Action::Dismiss)} />
                <Button label={text.leave_full_screen} once=true onpress={full_screen} />
            </div>
        </Show>
    }
}

#[component]
fn HostsScreen(props @ Props { caller, live, .. }: &Props) -> Html {
    let (text, shared, view) = (
        use_text(&TEXT),
        use_text(&SHARED),
        use_view(caller.for_the_host()),
    );
    let (broadcast, has_verdict) = (&view.broadcast, caller.verdict().is_some());
    let title = Some(caller.event().form.title()).filter(|title| !title.is_empty());
    let has_lobby = is_lobby(broadcast) && broadcast.state.invitation.is_some() && !has_verdict;
    let is_covered = has_verdict || has_lobby || caller.can_dismiss();
    let autoplay_look = classes!("button", caller.event().calling.real_cage.then_some("idle"));

    html! {
        <Page frame={frame("bingo-caller", &Route::HOST, shared).headed(title.unwrap_or(text.heading.into()))} menu={html! { <CallerMenu ..props.clone() /> }}>
            <div class={classes!("hall", caller.is_rolling().then_some("rolling"))}>
                <div class={classes!("stage", is_covered.then_some("covered"))}>
                    <LatestCall ..view.clone() />
                    <CeremonyStage ..view.clone() />
                    if has_verdict {
                        <VerdictCard caller={caller.clone()} lettering={&view.lettering} />
                    } else if has_lobby {
                        <Lobby ..view.clone() />
                    } else if broadcast.state.act == Act::Gallery {
                        <PrizeGallery ..view.clone() />
                    }
                    <div class="on-stage">
                        if caller.can_dismiss() {
                            <IconButton label={text.dismiss} drawing={Drawing::CROSS} onpress={caller.on(|()| Action::Dismiss)} />
                        }
                    </div>
                    <div class="stage-notes">
                        if live.as_ref().is_some_and(|live| live.is_cut_off) {
                            <Alert code="offline" message={text.cut_off} />
                        }
                        <MissingPictures gallery={view.lettering.gallery.clone()} />
                        <div hidden={is_covered || caller.last_ball().is_some()}><NoVoice voice={caller.voice().map(String::from)} /></div>
                        if caller.can_bring_back() {
                            <BringBack onpress={caller.on(|()| Action::BringBack)} />
                        }
                    </div>
                </div>
                <div class="strip">
                    if !caller.is_quiz() {
                        <CallsInOrder ..view.clone() />
                    }
                    if has_lobby {
                        <PhonesButton label={if is_unreachable(caller) { text.phones_unreachable } else { text.phones }} page={props.clone()} />
                    } else {
                        <NextPrize caller={caller.clone()} />
                    }
                </div>
                <Standing caller={caller.clone()} at_reach={broadcast.state.at_reach}><CallStatus caller={caller.clone()} /></Standing>
                <NextCall caller={caller.clone()} />
                <Checking caller={caller.clone()} />
                <div class="called" tabindex="0" role="region" aria-label={text.board_and_winners}>
                    if caller.is_quiz() {
                        <CallsInOrder ..view.clone() />
                    } else {
                        <Board ..view.clone() />
                    }
                    <ClaimedWinners caller={caller.clone()} most={WINNERS_IN_VIEW} />
                </div>
                <div class="toolbar">
                    <TakeBack caller={caller.clone()} />
                    <ToggleButton class={autoplay_look} pressed={caller.is_autoplaying()} ontoggle={caller.on(|()| Action::ToggleAutoplay)}>
                        <Icon drawing={if caller.is_autoplaying() { Drawing::PAUSE } else { Drawing::ONWARD }} /><span>{text.autoplay}</span>
                    </ToggleButton>
                    <ScreensButton caller={caller.clone()} />
                    <InviteButton ..props.clone() />
                </div>
            </div>
        </Page>
    }
}
