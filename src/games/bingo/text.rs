crate::i18n::texts! {
    title: ["Bingo", "ビンゴ", "宾果"],
    summary: ["Mark your card and shout first.", "数字を開けて、1列そろえよう。", "标记号码，抢先连成一线。"],
    rules: [
        "Tap each number as it is called; tap again to unmark it. The centre is free.\nFive in a row, a column or a diagonal is Bingo. One short of that is reach.",
        "呼ばれた数字をタップして開けます。もう一度タップすると戻せます。中央はフリーです。\n縦・横・斜めのどれか1列がそろえばビンゴ。あと1つならリーチです。",
        "叫到哪个号码就点哪个，再点一次可取消。中心是免费格。\n横、竖或斜连成五格即为宾果，只差一格时叫听牌。",
    ],
    new_card: ["New card", "新しいカード", "换一张卡"],
    card: ["Bingo card", "ビンゴカード", "宾果卡"],
    playing: ["Tap the numbers that are called.", "呼ばれた数字をタップしよう。", "点一下叫到的号码。"],
    reach: ["Reach! One more for a line.", "リーチ！ あと1つ。", "听牌！只差一个。"],
    bingo: ["Bingo! {0} {0|line|lines}.", "ビンゴ！ {0}列そろいました。", "宾果！连成 {0} 条线。"],
    free: ["Free", "フリー", "免费"],
    marked: ["marked", "開けた", "已标记"],
    open: ["not marked", "まだ", "未标记"],
    needed: ["not marked, completes a line", "まだ、開けるとビンゴ", "未标记，标记后连成一线"],
}
