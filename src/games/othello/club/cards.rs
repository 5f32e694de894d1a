//! The main openings, each with its diagram and its idea.

use asobiba_play::othello::club::{MAIN_OPENINGS, family, opening_called};
use asobiba_play::othello::session_of;
use asobiba_play::settings::Language;
use asobiba_play::text::joined;
use asobiba_rules::othello::{Colour, Opening, Position, Square};
use yew::prelude::*;

use super::text::TEXT as CLUB_TEXT;
use crate::games::othello::text::{opening_name, spaced};
use crate::i18n::{use_language, use_text};
use crate::ui::{Button, Thumbnail};

crate::i18n::texts! {
    tiger: ["Black crosses the long diagonal with c3, and tucks in with c4 to keep its discs together.", "黒は c3 で斜めに抜け、c4 で石をひとかたまりにまとめます。", "黑方用 c3 斜穿出去，再用 c4 把棋子聚在一起。"],
    rabbit: ["Black flips one disc at a time with c5 and e3, and waits for White to spread out.", "黒は c5、e3 と1石ずつ返し、白が外へ広がるのを待ちます。", "黑方下 c5、e3，每次只翻一子，等白方向外扩散。"],
    rose: ["It grows out of the Rabbit. Black takes the top and White the bottom, each with small moves.", "兎定石の続きです。互いに小さく返し、黒が上、白が下に分かれます。", "由兔定式发展而来。双方都小步行棋，黑在上，白在下。"],
    horse: ["In place of the Rabbit’s e3, Black plays d3 and flips two discs in the centre.", "兎定石の e3 のかわりに d3 と打ち、中央の2石を返します。", "不下兔定式的 e3，而下 d3，翻转中央两子。"],
    cat: ["c5 joins up Black’s row, and cuts White in two.", "c5 で黒の列をつなぎ、白を上下に分断します。", "c5 把黑棋连成一排，将白棋切成两半。"],
    cow: ["Against White’s diagonal reply, e3 runs down the middle and flips only one disc.", "白の斜め取りに、黒は e3 で1石だけ返して中央を縦に貫きます。", "针对白方的对角应法，e3 只翻一子，纵贯中央。"],
    buffalo: ["In place of the Cow’s e3, c3 breaks out along the long diagonal.", "牛定石の e3 のかわりに、c3 で斜めに抜け出します。", "不下牛定式的 e3，而用 c3 沿大斜线突围。"],
    heath: ["g5 breaks through White’s wall on the right, and splits it.", "g5 で右側の白の壁を突き破り、2つに分けます。", "g5 冲破白方右侧的墙，把它断开。"],
    snake: ["g6 slips round the end of White’s wall, and leaves the rest standing.", "g6 で白の壁の端を回り込み、残りの壁はそのままにします。", "g6 绕过白墙的一端，其余的墙保持不动。"],
    parallel: ["White answers alongside. It is the weakest of White’s three replies, so know how to meet it.", "白が横に並べる形。3つの応手の中では損とされるので、とがめ方を覚えましょう。", "白方并排应对。这是三种应法中最弱的，值得学会怎么对付。"],
    explore: ["Explore", "盤で見る", "在棋盘上看"],
}

/// The last of the openings that a game passed through, after the main one that it belongs to.
pub fn full_opening_name(passed: &[String], language: Language) -> Option<String> {
    let mut names = vec![passed.last()?.as_str()];
    names.splice(
        ..0,
        family(passed).filter(|main| MAIN_OPENINGS.contains(main)),
    );
    names.dedup();
    Some(joined(
        names
            .into_iter()
            .filter_map(opening_called)
            .map(|opening| opening_name(opening, language)),
        " › ",
    ))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Each gets the opening's moves.
    pub ondrill: Callback<Vec<Square>>,
    pub onexplore: Callback<Vec<Square>>,
}

#[component]
pub fn OpeningCards(Props { ondrill, onexplore }: &Props) -> Html {
    let (text, club_text, language) = (use_text(&TEXT), use_text(&CLUB_TEXT), use_language());
    let ideas: [_; MAIN_OPENINGS.len()] = [
        text.tiger,
        text.rabbit,
        text.rose,
        text.horse,
        text.cat,
        text.cow,
        text.buffalo,
        text.heath,
        text.snake,
        text.parallel,
    ];
    let card = |(english, idea): (&str, &'static str)| {
        let (opening, moves) = Opening::all().find(|(opening, _)| opening.english == english)?;
        let (name, position) = (
            opening_name(opening, language),
            *session_of(Position::START, &moves).state(),
        );
        let with_moves = |callback: &Callback<Vec<Square>>| {
            let moves = moves.clone();
            callback.reform(move |()| moves.clone())
        };
        Some(html! {
            <li data-testid="opening-card">
                <Thumbnail discs={[Colour::Black, Colour::White].map(|side| position.discs(side))} />
                <h3>{name}</h3>
                <p>{idea}{" "}<span class="muted">{spaced(&moves)}</span></p>
                <div class="controls" role="group" aria-label={name}>
                    <Button label={text.explore} once=true onpress={with_moves(onexplore)} />
                    <Button label={club_text.drill_this} once=true onpress={with_moves(ondrill)} />
                </div>
            </li>
        })
    };

    html! { <ul class="opening-cards">{for MAIN_OPENINGS.into_iter().zip(ideas).filter_map(card)}</ul> }
}
