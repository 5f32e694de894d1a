use yew::prelude::*;

use super::text::TEXT;
use super::{Drawing, Icon, ReformSome};
use crate::browser::screen;
use crate::i18n::use_text;

/// Why an action was refused.
#[derive(Clone, PartialEq)]
pub struct Problem {
    /// The value of `data-error`.
    pub code: &'static str,
    pub message: String,
    /// Changes with each attempt, so that the same refusal is announced again.
    pub attempt: u32,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or("playing")]
    pub outcome: &'static str,
    #[prop_or_default]
    pub turn: Option<&'static str>,
    /// The outcome is the visitor's loss, and nothing to cheer.
    #[prop_or_default]
    pub is_loss: bool,
    pub message: AttrValue,
    /// What a screen reader hears first: the change that others see on the board.
    #[prop_or_default]
    pub spoken: AttrValue,
    #[prop_or_default]
    pub problem: Option<Problem>,
    #[prop_or_default]
    pub onbringback: Option<Callback<()>>,
}

/// The page's one live status line. The room under it is always there, so the board never moves.
#[component]
pub fn Status(props: &Props) -> Html {
    html! {
        <div class="messages">
            <p role="status" class={props.is_loss.then_some("loss")} data-outcome={props.outcome} data-turn={props.turn}>
                // Replaced whole, or Orca would speak the two changes in the wrong order.
                <span key={format!("{}{}", props.spoken, props.message)}><span class="unseen">{&props.spoken}{" "}</span>{&props.message}</span>
            </p>
            <div class="messages-aside">
                if let Some(problem) = &props.problem {
                    <Alert key={problem.attempt} code={problem.code} message={problem.message.clone()} />
                }
                if let Some(onpress) = &props.onbringback { <BringBack {onpress} /> }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct AlertProps {
    /// The value of `data-error`.
    pub code: &'static str,
    pub message: AttrValue,
}

#[component]
pub fn Alert(props: &AlertProps) -> Html {
    html! { <p role="alert" data-error={props.code}>{&props.message}</p> }
}

#[derive(PartialEq, Properties)]
pub struct BringBackProps {
    pub onpress: Callback<()>,
}

#[component]
pub fn BringBack(props: &BringBackProps) -> Html {
    let text = use_text(&TEXT);
    // It may appear under the pointer, between the two halves of a double click.
    let onclick = props
        .onpress
        .reform_some(|click: MouseEvent| (click.detail() <= 1).then_some(()));

    // What discarded the game may be far down the page.
    let (button, afloat) = (use_node_ref(), use_state(|| false));
    let set_afloat = afloat.setter();
    use_effect_with(button.clone(), move |button| {
        set_afloat.set(
            button
                .cast()
                .is_some_and(|button| screen::is_scrolled_past(&button)),
        );
    });

    html! { <button ref={button} class={classes!("bring-back", afloat.then_some("afloat"))} {onclick}><span><Icon drawing={Drawing::UNDO} />{text.bring_back}</span></button> }
}
