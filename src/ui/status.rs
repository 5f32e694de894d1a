use yew::prelude::*;

use super::markup::afresh;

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
    pub message: AttrValue,
    /// What a screen reader hears first: the change that others see on the board.
    #[prop_or_default]
    pub spoken: AttrValue,
    #[prop_or_default]
    pub problem: Option<Problem>,
}

/// The page's one live status line, with room under it for a refusal.
#[component]
pub fn Status(props: &Props) -> Html {
    html! {
        <div class="messages">
            <p role="status" data-outcome={props.outcome} data-turn={props.turn}>
                <span class="unseen">{&props.spoken}{" "}</span>
                {&props.message}
            </p>
            if let Some(problem) = &props.problem {
                {afresh(problem.attempt, alert(problem.code, &problem.message))}
            }
        </div>
    }
}

pub fn alert(code: &'static str, message: &str) -> Html {
    html! { <p role="alert" data-error={code}>{message}</p> }
}
