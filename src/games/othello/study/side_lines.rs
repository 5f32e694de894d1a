use asobiba_play::othello::{Action, Desk, Line};
use asobiba_rules::othello::transcript;
use yew::prelude::*;

use super::text::TEXT;
use crate::i18n::{fill, use_text};
use crate::state::Handle;
use crate::ui::Button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: Handle<Desk>,
}

/// Every other way that the game has been played, and the way back from one.
#[component]
pub fn SideLines(Props { desk }: &Props) -> Html {
    let text = use_text(&TEXT);
    let tree = &desk.board.game.tree;
    let (lines, shown) = (tree.lines(), tree.shown());
    if lines.len() < 2 {
        return Html::default();
    }
    // Each is shown from where it leaves the one before, so that no two rows start alike.
    let row = |(before, line): (&Line, &Line)| {
        let (fork, moves) = (line.shared_with(&before.moves), line.moves.clone());
        let own_moves: Vec<_> = line.moves[fork..].iter().map(ToString::to_string).collect();
        html! {
            <li class="side-line" data-testid="variation" data-moves={transcript(&line.moves)}>
                <button
                    aria-current={(*line == shown).then_some("true")}
                    onclick={desk.on(move |_| Action::Show(moves.clone(), usize::MAX))}
                >
                    <span>{fill(text.side_line, &[&(fork + 1)])}</span>{" "}<i>{own_moves.join(" ")}</i>
                </button>
            </li>
        }
    };

    html! {
        <>
            <ul class="side-lines" aria-label={text.side_lines}>{for lines.iter().zip(&lines[1..]).map(row)}</ul>
            if !tree.shows_main() { <Button label={text.back_to_game} onpress={desk.on(|()| Action::BackToGame)} /> }
        </>
    }
}
