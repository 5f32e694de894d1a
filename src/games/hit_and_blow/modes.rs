use super::text::Text;
use crate::ui::Mode;

pub const CLASSIC: &str = "#/hit-and-blow";
pub const TIME_ATTACK: &str = "#/hit-and-blow/time-attack";

pub fn modes(current: &str, text: &Text) -> Vec<Mode> {
    [(text.classic, CLASSIC), (text.time_attack, TIME_ATTACK)]
        .map(|(label, href)| Mode {
            label,
            href,
            current: href == current,
        })
        .to_vec()
}
