use asobiba_play::summary::Daily;
use yew::prelude::*;

const ROWS: usize = 3;

/// The latest replies of the day, or the secret's three blanks.
pub fn draw(Daily { replies, .. }: &Daily, _day: u16) -> Html {
    let peg = |[hits, blows]: [u8; 2], place| match place {
        _ if place < hits => Some("hit"),
        _ if place < hits + blows => Some("blow"),
        _ => None,
    };

    html! {
        <span class="replies-in-small">
            for _ in 0..if replies.is_empty() { 3 } else { 0 } { <b>{"?"}</b> }
            for &reply in &replies[replies.len().saturating_sub(ROWS)..] {
                for place in 0..3 { <i class={peg(reply, place)} /> }
            }
        </span>
    }
}
