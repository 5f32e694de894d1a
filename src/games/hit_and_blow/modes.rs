use yew::prelude::*;

use super::text::Text;
use crate::ui::{GamePage, Mode};

pub const CLASSIC: &str = "#/hit-and-blow";
pub const DAILY: &str = "#/hit-and-blow/daily";
pub const TIME_ATTACK: &str = "#/hit-and-blow/time-attack";
pub const CHALLENGE: &str = "#/hit-and-blow/challenge";
pub const COMPUTER: &str = "#/hit-and-blow/computer";

/// The frame of every mode. Three are beside the title, which is all that a phone has room for; two follow `side`.
pub fn mode_page(current: &str, rules: String, stage: Html, side: Html, text: &Text) -> Html {
    let mode = |(label, href)| Mode {
        label,
        href,
        current: href == current,
    };
    let modes = [
        (text.classic, CLASSIC),
        (text.daily, DAILY),
        (text.time_attack, TIME_ATTACK),
    ];
    let others = [(text.challenge, CHALLENGE), (text.computer, COMPUTER)];

    html! {
        <GamePage name="hit-and-blow" title={text.title} modes={modes.map(mode).to_vec()} {rules} {stage}>
            <div class="panels">{side}</div>
            <p class="modes other-modes">
                for Mode { label, href, current } in others.map(mode) {
                    <a {href} aria-current={current.then_some("page")}>{label}</a>
                }
            </p>
        </GamePage>
    }
}
