use asobiba_rules::bingo::list::{Column, Separator};

use super::shorten;
use crate::i18n::fill;

crate::i18n::texts! {
    what_was_read: ["What was read", "読み取った内容", "读取结果"],
    number: ["No.", "番号", "序号"],
    which_way: ["This list can be read in more than one way.", "このリストには読み取り方が複数あります。", "这份清单有不止一种读法。"],
    change: ["Read it another way", "読み取り方を変える", "换一种读法"],
    split_at: ["Split at", "区切り", "分隔符"],
    whole_lines: ["Nothing: whole lines", "なし（1行で1つ）", "无（每行一项）"],
    tab: ["Tabs", "タブ", "制表符"],
    comma: ["Commas", "カンマ", "逗号"],
    every_comma: ["Every comma", "すべてのカンマ", "所有逗号"],
    semicolon: ["Semicolons", "セミコロン", "分号"],
    space: ["Spaces", "スペース", "空格"],
    tab_run: ["Runs of tabs", "連続するタブ", "连续制表符"],
    space_run: ["Wide spaces", "全角・連続スペース", "全角或连续空格"],
    every_sign: ["Every “{0}”", "すべての「{0}」", "所有“{0}”"],
    sign: ["The sign “{0}”", "記号「{0}」", "符号“{0}”"],
    take: ["Use", "使う部分", "使用"],
    every_cell: ["Every cell", "すべてのセル", "每个单元格"],
    each_row: ["Each row as one", "1行をまとめて1つ", "每行合为一项"],
    column: ["Column {0}: {1}", "{0}列目：{1}", "第 {0} 列：{1}"],
    questions_in: ["Called", "出題", "题目"],
    answers_in: ["On the cards", "カードの言葉", "卡片上"],
    heading: ["“{0}” is a heading", "「{0}」は見出し", "“{0}”是标题"],
    markers: ["Leave out the bullets or numbers", "行頭の記号・番号を除く", "去掉行首的符号或编号"],
    left_out: ["Left out: {0}", "除きました：{0}", "已略去：{0}"],
    overfull: [
        "Split into more parts than the other lines, and left out: {0}",
        "ほかの行より区切りが多いため除きました：{0}",
        "分隔符比其他行多，已略去：{0}",
    ],
    as_saved: [
        "This list is still read as it was when you saved it, in case it is in use. Reading it afresh would give something else.",
        "内容が変わらないよう、保存したときの読み取り方を使っています。いま読み直すと結果が変わります。",
        "为保持内容不变，这份清单仍按保存时的方式读取。现在重新读取，结果会不同。",
    ],
    read_afresh: ["Read it afresh", "読み直す", "重新读取"],
}

impl Text {
    pub fn separator(&self, separator: Separator) -> String {
        match separator {
            Separator::None => self.whole_lines.into(),
            Separator::Tab => self.tab.into(),
            Separator::Comma => self.comma.into(),
            Separator::EveryComma => self.every_comma.into(),
            Separator::Semicolon => self.semicolon.into(),
            Separator::Space => self.space.into(),
            Separator::TabRun => self.tab_run.into(),
            Separator::SpaceRun => self.space_run.into(),
            Separator::EveryDash | Separator::EveryColon | Separator::EverySlash => {
                fill(self.every_sign, &[&separator.spellings()[0]])
            }
            _ => fill(self.sign, &[&separator.spellings()[0].trim()]),
        }
    }

    pub fn column_name(&self, column: &Column) -> String {
        fill(
            self.column,
            &[&(column.index + 1), &shorten(&column.name, 20)],
        )
    }
}
