//! The end of any game: how it went for the visitor, what it meant, and what to do next.

use asobiba_play::{Feat, Finish};
use yew::prelude::*;

use super::text::{TEXT, Text};
use super::{BackupOffer, Button, Drawing, Icon};
use crate::browser::focus;
use crate::i18n::use_text;

const CONFETTI: usize = 24;

pub fn confetti() -> Html {
    html! { <div class="confetti" aria-hidden="true">for _ in 0..CONFETTI { <i /> }</div> }
}

/// The natural next step in a game with levels, and the other. A first win leads on to the next level.
pub fn level_steps(
    again: Callback<()>,
    level_up: Option<Callback<()>>,
    feat: Option<Feat>,
    text: &Text,
) -> (Html, Html) {
    let moves_up = level_up.is_some()
        && matches!(
            feat,
            Some(Feat::FirstWin | Feat::FirstWinWithHelp | Feat::FirstCleanWin)
        );
    let again = html! { <Button label={text.play_again} icon={Drawing::RESET} primary={!moves_up} onpress={again} /> };
    let up = html! { if let Some(onpress) = level_up { <Button label={text.next_level} icon={Drawing::ONWARD} primary={moves_up} {onpress} /> } };
    if moves_up { (up, again) } else { (again, up) }
}

#[derive(PartialEq, Properties)]
pub struct PlaceProps {
    pub children: Html,
}

/// Is there before its [`Ending`], so that a screen reader announces that when it comes.
#[component]
pub fn EndingPlace(props: &PlaceProps) -> Html {
    html! { <div class="ending-place" aria-live="polite">{props.children.clone()}</div> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub finish: Finish,
    /// Where two share the device, one of them won.
    #[prop_or_default]
    pub has_winner: bool,
    /// In place of the usual words for that finish.
    #[prop_or_default]
    pub headline: Option<AttrValue>,
    /// What was achieved: a record, a streak, a first win.
    #[prop_or_default]
    pub honours: Vec<String>,
    /// The honours are for the moment, and go in no record that a backup would keep.
    #[prop_or_default]
    pub fleeting: bool,
    #[prop_or_default]
    pub notes: Vec<String>,
    /// It was won a moment ago, and not in an earlier visit.
    #[prop_or_default]
    pub celebrate: bool,
    /// It was won, but not unaided.
    #[prop_or_default]
    pub was_helped: bool,
    /// What it has won, ahead of the honours.
    #[prop_or_default]
    pub prize: Html,
    /// The natural next step.
    #[prop_or_default]
    pub next: Html,
    /// Any others.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Ending(props: &Props) -> Html {
    let text = use_text(&TEXT);
    let section = use_node_ref();
    // It may take the place of the control that had the focus.
    use_effect_with(section.clone(), |section| {
        focus::catch_if_fallen(section.cast());
    });
    let drawing = match props.finish {
        Finish::Won if props.was_helped => Drawing::TICK,
        Finish::Won => Drawing::CUP,
        Finish::Over if props.has_winner => Drawing::CUP,
        Finish::Lost | Finish::Over => Drawing::FLAG,
        Finish::Draw => Drawing::LEVEL,
    };

    html! {
        <section ref={section} class={classes!("ending", props.was_helped.then_some("helped"))} tabindex="-1" data-testid="ending" data-result={props.finish.name()}>
            <h2><Icon {drawing} />{props.headline.clone().unwrap_or(text.finish(props.finish).into())}</h2>
            {props.prize.clone()}
            for honour in &props.honours { <p class="honour">{honour}</p> }
            for note in &props.notes { <p>{note}</p> }
            {props.next.clone()}
            <div class="controls">{props.children.clone()}</div>
            if !props.honours.is_empty() && !props.fleeting { <BackupOffer /> }
            if props.celebrate && !props.was_helped { {confetti()} }
        </section>
    }
}
