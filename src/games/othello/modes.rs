//! Othello's screens. Those that hold a game each have a save of the same name.

use super::text::Text;
use crate::ui::Mode;

pub const PLAY: &str = "";
/// Where a link's game goes while the visitor's own is in progress.
pub const SHARED: &str = "shared";
pub const ANALYSE: &str = "analyse";
pub const EDIT: &str = "edit";
pub const GAMES: &str = "games";

pub fn modes(current: &str, text: &Text) -> Vec<Mode> {
    let mode = |label, name: &str, href| Mode {
        label,
        href,
        current: name == current,
    };
    vec![
        mode(text.play, PLAY, "#/othello"),
        mode(text.analyse, ANALYSE, "#/othello/analyse"),
        mode(text.my_games, GAMES, "#/othello/games"),
    ]
}
