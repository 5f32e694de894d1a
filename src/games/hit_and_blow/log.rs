use asobiba_play::settings::Language;
use asobiba_rules::hit_and_blow::{Rules, Turn};
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{use_language, use_text};

#[derive(PartialEq, Properties)]
pub struct LogProps {
    pub rules: Rules,
    /// Tells it from another log on the page.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// Shown while there is no line.
    pub placeholder: &'static str,
    /// Newest first.
    pub children: ChildrenWithProps<LogLine>,
}

#[component]
pub fn Log(props: &LogProps) -> Html {
    let text = use_text(&TEXT);

    html! {
        <section class="log" aria-label={props.name.clone().unwrap_or(text.log.into())} tabindex="0">
            if props.children.is_empty() {
                <p>
                    <span class="tiles" aria-hidden="true">for _ in 0..props.rules.length() { <b>{"?"}</b> }</span>
                    {props.placeholder}
                </p>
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

/// The turn's own text, drawn as tiles and pegs. Hits and Blows differ in shape, not only in colour.
#[component]
pub fn LogLine(props: &LogLineProps) -> Html {
    let turn @ Turn { guess, reply } = props.turn;
    let (text, is_chinese) = (use_text(&TEXT), use_language() == Language::Chinese);

    html! {
        <li data-testid="log-line" data-count={(props.index + 1).to_string()} class={turn.solves().then_some("solved")}>
            <span aria-hidden="true">
                <span class="tiles">for digit in guess.digits() { <b>{digit}</b> }</span>
                {" "}
                <span class="reply">
                    {format!("[{reply}]")}
                    if is_chinese { <b>{format!(" {}A{}B", reply.hits, reply.blows)}</b> }
                    <span class="pegs">
                        for _ in 0..reply.hits { <i class="hit" /> }
                        for _ in 0..reply.blows { <i class="blow" /> }
                        for _ in usize::from(reply.hits + reply.blows)..guess.digits().len() { <i /> }
                    </span>
                </span>
            </span>
            <span class="unseen">{" "}{text.spoken(props.index, turn)}</span>
            {props.children.clone()}
        </li>
    }
}
