use asobiba_rules::hit_and_blow::Turn;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::use_text;

#[derive(PartialEq, Properties)]
pub struct LogProps {
    /// Shown while there is no line.
    pub placeholder: &'static str,
    /// Newest first.
    pub children: ChildrenWithProps<LogLine>,
}

#[component]
pub fn Log(props: &LogProps) -> Html {
    let text = use_text(&TEXT);

    html! {
        <section class="log" aria-label={text.log} tabindex="0">
            if props.children.is_empty() {
                <p class="muted">{props.placeholder}</p>
            } else {
                <ol>{for props.children.iter()}</ol>
            }
        </section>
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct LogLineProps {
    /// Counted from 0.
    pub index: usize,
    pub turn: Turn,
    /// Follows the pegs.
    #[prop_or_default]
    pub children: Html,
}

/// Hits and Blows differ in shape, not only in colour.
#[component]
pub fn LogLine(
    LogLineProps {
        index,
        turn,
        children,
    }: &LogLineProps,
) -> Html {
    html! {
        <li data-testid="log-line" data-count={(index + 1).to_string()} class={turn.solves().then_some("solved")}>
            {turn.to_string()}
            <span class="pegs">
                for _ in 0..turn.reply.hits { <i class="hit" /> }
                for _ in 0..turn.reply.blows { <i class="blow" /> }
            </span>
            {children.clone()}
        </li>
    }
}
