use asobiba_play::othello::{BoardName, Desk, Route};
use asobiba_rules::othello::{Position, transcript};
use yew::prelude::*;

use super::text::TEXT;
use crate::browser::{files, location};
use crate::games::othello::diagram::DiagramPanel;
use crate::games::othello::text::{TEXT as GAME_TEXT, file_name};
use crate::i18n::use_text;
use crate::state::Handle;
use crate::ui::{Button, Disclosure, SHARED_TEXT, Share, in_part};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: Handle<Desk>,
}

#[component]
pub fn Export(Props { desk }: &Props) -> Html {
    let text = use_text(&TEXT);
    html! { <Disclosure label={text.export}>{export_buttons(desk.clone())}</Disclosure> }
}

in_part!(othello: fn export_buttons(desk: Handle<Desk>) -> Html { html! { <ExportButtons {desk} /> } });

#[component]
fn ExportButtons(Props { desk }: &Props) -> Html {
    let copy_link = use_text(&SHARED_TEXT).copy_link;
    let (text, game_text) = (use_text(&TEXT), use_text(&GAME_TEXT));
    let game = &desk.board.game;
    let (start, line) = (*game.tree.setup(), game.line_to_export());
    let link = location::full_link(&Route::moves(BoardName::Play, start, &line.moves));
    let written = match transcript(&line.moves) {
        moves if start == Position::START => moves,
        moves => format!("{start} {moves}"),
    };
    let save_ggf = {
        let (game, tags) = (game.clone(), game_text.tags(game, &line));
        move |()| {
            files::download(&file_name(&game.tags, "ggf"), &game.to_ggf(tags.clone()))
                .unwrap_or_default()
        }
    };
    let save_pgn = {
        let (game, tags) = (game.clone(), game_text.tags(game, &game.line()));
        move |()| {
            files::download(&file_name(&game.tags, "pgn"), &game.to_pgn(tags.clone()))
                .unwrap_or_default()
        }
    };

    html! {
        <>
            <div class="controls">
                <Share label={copy_link} content={link} />
                <Share label={text.copy_transcript} content={written} />
            </div>
            <div class="controls">
                <Button label={text.save_pgn} once=true onpress={save_pgn} />
                <Button label={text.save_ggf} once=true onpress={save_ggf} />
            </div>
            if game.tree.has_side_lines() || game.all_comments().next().is_some() { <p class="note">{text.only_pgn}</p> }
            <DiagramPanel desk={desk.clone()} />
        </>
    }
}
