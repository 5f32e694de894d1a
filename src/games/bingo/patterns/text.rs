use asobiba_play::bingo::{Design, Figure};
use asobiba_rules::bingo::{Deck, Pattern};

use crate::i18n::fill;

crate::i18n::texts! {
    pattern: ["Pattern", "上がりの形", "获胜图案"],
    playing_for: ["Playing for: {0}", "上がりの形：{0}", "获胜图案：{0}"],
    choose: ["What wins", "何がそろえば上がり？", "怎样算获胜"],
    one_line: ["One line", "1ライン", "一条线"],
    two_lines: ["Two lines", "2ライン", "两条线"],
    four_corners: ["Four corners", "四隅", "四角"],
    x: ["X", "X字", "X 形"],
    full_card: ["Full card", "全マス", "满卡"],
    full_house: ["Full house", "フルハウス", "满卡"],
    row: ["Any row", "横1列", "任一横行"],
    column: ["Any column", "縦1列", "任一竖列"],
    diagonal: ["Either diagonal", "斜め1列", "任一对角线"],
    plus: ["Plus sign", "十字", "十字"],
    frame: ["Picture frame", "外枠", "外框"],
    inner_frame: ["Small frame", "内枠", "内框"],
    diamond: ["Diamond", "ひし形", "菱形"],
    stamp: ["Postage stamp", "切手", "邮票"],
    block_of_nine: ["Block of nine", "3×3ブロック", "九宫格"],
    kite: ["Kite", "凧", "风筝"],
    arrow: ["Arrow", "矢印", "箭头"],
    pyramid: ["Pyramid", "ピラミッド", "金字塔"],
    chequers: ["Chequerboard", "市松模様", "棋盘格"],
    heart: ["Heart", "ハート", "心形"],
    letter: ["Letter {0}", "{0}字", "{0} 形"],
    own: ["Own pattern, {0} {0|cell|cells}", "自作・{0}マス", "自定义 {0} 格"],
    any_rotation: ["{0} (any rotation)", "{0}（回転可）", "{0}（可旋转）"],
    example: ["For example, {0}", "例：{0}", "例如：{0}"],
    draw_own: ["Draw your own pattern", "上がりの形を自作する", "自定义图案"],
    own_cells: ["The cells that win", "上がりに必要なマス", "获胜所需的格子"],
    turning: ["In any rotation", "どの向きに回してもよい", "可任意旋转"],
    play_for_it: ["Play for this pattern", "この形で遊ぶ", "使用这个图案"],
    in_play: ["This pattern is in play", "この形で進行中", "正在使用这个图案"],
}

impl Text {
    pub fn name(&self, pattern: Design, deck: Deck) -> String {
        let name = match pattern {
            Design::Basic(Pattern::Line) => self.one_line.into(),
            Design::Basic(Pattern::TwoLines) => self.two_lines.into(),
            Design::Basic(Pattern::Corners) => self.four_corners.into(),
            Design::Basic(Pattern::X) => self.x.into(),
            Design::Basic(Pattern::Full) if deck == Deck::NINETY => self.full_house.into(),
            Design::Basic(Pattern::Full) => self.full_card.into(),
            Design::Figure(figure) => self.figure(figure),
            Design::Own { cells, .. } => fill(self.own, &[&cells.count_ones()]),
        };
        if pattern.turns() {
            fill(self.any_rotation, &[&name])
        } else {
            name
        }
    }

    fn figure(&self, figure: Figure) -> String {
        String::from(match figure {
            Figure::Row => self.row,
            Figure::Column => self.column,
            Figure::Diagonal => self.diagonal,
            Figure::Plus => self.plus,
            Figure::Frame => self.frame,
            Figure::InnerFrame => self.inner_frame,
            Figure::Diamond => self.diamond,
            Figure::Stamp => self.stamp,
            Figure::BlockOfNine => self.block_of_nine,
            Figure::Kite => self.kite,
            Figure::Arrow => self.arrow,
            Figure::Pyramid => self.pyramid,
            Figure::Chequers => self.chequers,
            Figure::Heart => self.heart,
            Figure::T | Figure::L | Figure::H | Figure::U | Figure::Z => {
                return fill(
                    self.letter,
                    &[&Design::Figure(figure).to_string().to_ascii_uppercase()],
                );
            }
        })
    }
}
