use asobiba_rules::othello::{Judgement, deciding_move};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text::Text;
use crate::games::othello::model::Action;
use crate::games::othello::table::Table;
use crate::games::othello::text::signed;
use crate::i18n::fill;
use crate::saves::Handle;
use crate::ui::ReformSome;

/// A close game isn't stretched to look like a wild one.
const SMALLEST_SCALE: u8 = 16;

/// `None` until every move is judged.
pub fn decider(judged: &[Option<Judgement>]) -> Option<usize> {
    deciding_move(&judged.iter().copied().collect::<Option<Vec<_>>>()?)
}

/// Black's lead after each move, under an unseen slider that takes clicks, drags and keys.
pub fn graph(table: &Handle<Table>, judged: &[Option<Judgement>], text: &Text) -> Html {
    let leads: Vec<i8> = judged
        .iter()
        .map_while(|judged| Some(judged.as_ref()?.black_lead()))
        .collect();
    let scale = leads
        .iter()
        .map(|lead| lead.unsigned_abs())
        .fold(SMALLEST_SCALE, u8::max);
    let moves = judged.len();
    let cursor = table
        .line()
        .played()
        .len()
        .min(table.fork().unwrap_or(moves));
    // The picture is flipped by its style, so that Black's lead points up.
    let edge = i32::from(scale) + 2;
    let mut curve = String::from("M0 0");
    for (number, &lead) in (1usize..).zip(&leads) {
        curve += &format!("L{number} {}", i32::from(lead));
    }
    let upright = |at: usize| format!("M{at} -{edge}V{edge}");
    let path = |class: &'static str, d: String| html! { <path {class} {d} /> };
    let lead = leads
        .get(cursor.wrapping_sub(1))
        .map_or("–".into(), |&lead| signed(lead));
    let oninput = table.dispatcher().reform_some(|event: InputEvent| {
        let value = event.target_unchecked_into::<HtmlInputElement>().value();
        value.parse().ok().map(Action::SeekInGame)
    });

    html! {
        <div class="graph">
            <svg viewBox={format!("0 -{edge} {moves} {}", 2 * edge)} preserveAspectRatio="none" aria-hidden="true">
                {path("white", format!("{curve}V{edge}H0z"))}
                {path("black", format!("{curve}V-{edge}H0z"))}
                {path("level", format!("M0 0H{moves}"))}
                {path("decider", decider(judged).map_or(String::new(), |index| upright(index + 1)))}
                {path("cursor", upright(cursor))}
            </svg>
            <span aria-hidden="true">{"±"}{scale}</span>
            <input
                type="range"
                max={moves.to_string()}
                value={cursor.to_string()}
                aria-label={text.graph}
                aria-valuetext={fill(text.graph_point, &[&cursor, &lead])}
                {oninput}
            />
        </div>
    }
}
