crate::i18n::texts! {
    how_to_mark: [
        "Tap each number as it is called; tap again to unmark it. The centre is free.",
        "呼ばれた数字をタップして開けます。もう一度タップすると戻せます。中央はフリーです。",
        "叫到哪个号码就点哪个，再点一次可取消。中心是自由格。",
    ],
    how_to_win: [
        "Five in a row, a column or a diagonal is Bingo.",
        "縦・横・斜めのどれか1ラインがそろえばビンゴ。あと1つならリーチです。",
        "横、竖或斜连成五格即为宾果，只差一格时叫听牌。",
    ],
    how_to_call: [
        "On your own, press Call a number, and see how few calls you need. A dot shows a number that you overlooked.",
        "ひとりで遊ぶときは「番号を引く」を押して、少ない回数でビンゴを目指しましょう。見落とした数字には点がつきます。",
        "一个人玩时，点“叫一个号”，看看多少次能中宾果。漏掉的号码会带一个圆点。",
    ],
    call: ["Call a number", "番号を引く", "叫一个号"],
    new_card: ["New card", "新しいカード", "换一张卡"],
    latest_calls: ["Latest calls", "最近出た番号", "最近叫到的号码"],
    not_called: ["{0} hasn’t been called here.", "{0} はまだ出ていません。", "{0} 还没有叫到。"],
    in_calls: ["It took {0} calls.", "{0}回でそろいました。", "共叫了 {0} 次。"],
    record: ["Your quickest yet! The record was {0}.", "自己ベスト！ これまでは{0}回でした。", "新纪录！此前最少是 {0} 次。"],
    best: ["Your quickest took {0}.", "自己ベストは{0}回です。", "你的纪录是 {0} 次。"],
    not_by_calls: [
        "The line has a number that wasn’t called here, so it sets no record.",
        "まだ出ていない数字がラインにあるため、記録には残りません。",
        "这条线上有还没叫到的号码，因此不计入纪录。",
    ],
    calls_to_bingo: ["Calls to Bingo", "ビンゴまでの回数", "中宾果所用次数"],
}
