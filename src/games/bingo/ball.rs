use asobiba_play::bingo::Kind;
use asobiba_rules::bingo::Ball;
use yew::prelude::*;

/// The class of its column's colour.
pub fn hue(kind: &Kind, ball: Ball) -> Option<&'static str> {
    const HUES: [&str; 5] = ["hue-1", "hue-2", "hue-3", "hue-4", "hue-5"];
    let column = match kind {
        Kind::Numbers => ball.saturating_sub(1) / 15,
        Kind::Ninety => ball.min(89) / 10,
        Kind::Words(_) | Kind::Pictures(_) => return None,
    };
    Some(HUES[usize::from(column) % HUES.len()])
}

/// The letter is on the coloured band, away from the number, of which it would seem a digit.
pub fn numbered_ball(kind: &Kind, ball: Option<Ball>) -> Html {
    let letter = ball.and_then(|ball| kind.letter(ball));
    html! {
        <span class={classes!("ball", ball.and_then(|ball| hue(kind, ball)), letter.map(|_| "lettered"))}>
            <small>{letter}</small>{" "}
            <b><span class="latest">{ball.map_or("?".into(), |ball| ball.to_string())}</span></b>
        </span>
    }
}
