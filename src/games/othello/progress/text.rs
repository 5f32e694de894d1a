crate::i18n::texts! {
    too_few: [
        "Too few games to tell yet: {0} reviewed, of the {1} that it takes. Bring or play some more.",
        "判断するには対局が足りません（ふり返り済み{0}局、必要なのは{1}局）。棋譜を読み込むか、対局してみましょう。",
        "对局太少，还看不出什么：已复盘 {0} 局，至少需要 {1} 局。再导入或下几局吧。",
    ],
    commonest: ["Your commonest mistake", "いちばん多い悪手", "最常见的失误"],
    share_of_mistakes: [
        "{0} of your {1} {1|mistake|mistakes}, in your last {2} games.",
        "直近{2}局の悪手{1}回のうち、{0}回がこれでした。",
        "最近 {2} 局的 {1} 个失误中，有 {0} 个是这一类。",
    ],
    to_lesson: ["Take the lesson", "レッスンへ", "去上这一课"],
    to_positions: ["Practise your {0}", "自分の{0}局面を解く", "练自己的 {0} 个局面"],
    lost_a_game: ["Discs lost a game", "1局あたりの石損", "每局亏子数"],
    lost_lately: [
        "{0} in your last {1} games, against the best moves. Lower is better.",
        "直近{1}局では、最善と比べて平均{0}石の損です。少ないほど上手です。",
        "最近 {1} 局，与最佳着法相比平均亏 {0} 子。越少越好。",
    ],
    opening: ["Opening", "序盤", "开局"],
    midgame: ["Midgame", "中盤", "中局"],
    endgame: ["Endgame", "終盤", "残局"],
    as_table: ["Week by week, in figures", "週ごとの数字", "每周数据"],
    week: ["Week of", "週", "周"],
    games: ["Games", "局数", "局数"],
    all: ["All", "合計", "合计"],
    results: ["Your results", "成績", "战绩"],
    colour: ["Colour", "手番", "执子"],
    named_opening: ["Opening", "定石", "开局"],
}

impl Text {
    pub fn phases(&self) -> [&'static str; 3] {
        [self.opening, self.midgame, self.endgame]
    }
}

pub fn decimal(tenths: usize) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}
