use asobiba_play::bingo::event::Award;

use crate::i18n::fill;

crate::i18n::texts! {
    one_winner: ["Card {0} won on call {1}", "カード {0} が{1}回目でビンゴ", "{0} 号卡在第 {1} 次中奖"],
    tie: ["A tie on call {1}: cards {0}", "カード {0} が{1}回目で同着", "{0} 号卡在第 {1} 次并列"],
    give: ["Give the prize", "景品を渡す", "颁奖"],
    draw: ["Draw lots", "くじ引き", "抽签决定"],
    share: ["Share it", "山分け", "平分奖品"],
    next_prize: ["Next prize: {0}.", "次の景品：{0}。", "下一个奖品：{0}。"],
    drawn_from: ["The prize is drawn from the {0} left.", "景品は残り{0}個から抽選します。", "奖品从剩余的 {0} 个中抽取。"],
    none_left: ["No prize is left on the list.", "リストの景品は残っていません。", "清单上已没有奖品。"],
    unclaimed: [
        "{0} other {0|card has|cards have} won by that call, and {0|hasn’t|haven’t} been checked.",
        "ほかに{0}枚が、その回までにビンゴになっています（未確認）。",
        "另有 {0} 张卡到那一次也已中奖，但尚未核对。",
    ],
    unclaimed_in_short: ["{0} more not checked", "未確認が{0}枚", "另有 {0} 张未核对"],
    or_play_on: ["You can also play on without giving one.", "渡さずに続けることもできます。", "也可以不颁奖，继续游戏。"],
    name_for: ["Name for card {0}", "当選者名（カード {0}）", "{0} 号卡持有人"],

    unlisted: [
        "Given, but no longer on the list: {0}. If you reworded it, choose the new wording under its winner, or it will be given again.",
        "渡した景品がリストにありません：{0}。書き直した場合は、下の当選者の欄で選び直してください。そのままでは、もう一度渡されます。",
        "已颁出的奖品不在清单上：{0}。如果改过名称，请在下方获奖者处重新选择，否则会再颁一次。",
    ],
    award: ["Prize {0}: round {1}, {2}", "景品{0}：第{1}ラウンド・{2}", "奖品 {0}：第 {1} 轮，{2}"],
    unearned: ["A correction took away the win that this prize was for.", "訂正の結果、このカードは当選者ではなくなっています。", "更正之后，这张卡已不在获胜者之列。"],
    stranded: ["A prize is with a card that no longer wins.", "当選でなくなったカードに、景品が渡ったままです。", "有奖品仍在已不算获胜的卡上。"],
    prize: ["Prize", "景品", "奖品"],
    no_prize: ["None from the list", "リストの景品なし", "不颁清单上的奖品"],
    take_back: ["Cancel prize {0}", "景品{0}を取り消す", "收回奖品 {0}"],
    results_table: ["Table of results", "結果の一覧", "结果一览"],
    results: ["Results", "結果", "结果"],
    to_caller: ["Back to the caller", "抽選に戻る", "回到叫号"],
    no_results: ["No card has been checked and found to win yet.", "まだ当選者はいません。", "还没有核对出获胜的卡片。"],
    round: ["Round", "ラウンド", "轮次"],
    place: ["Place", "順位", "名次"],
    on_call: ["On call", "何回目", "第几次"],
    card: ["Card", "カード", "卡号"],
    name: ["Name", "名前", "姓名"],
    dashes: [
        "A dash marks a prize whose win a correction took away.",
        "「–」は、訂正で当選でなくなったあとも渡されたままの景品です。",
        "“–”表示更正后已不算获胜，但奖品仍已颁出。",
    ],
    some_prize: ["A prize", "景品", "奖品"],
    shared: ["{0} (shared)", "{0}（山分け）", "{0}（平分）"],
    print: ["Print", "印刷", "打印"],
    copy: ["Copy for a spreadsheet", "表計算用にコピー", "复制到电子表格"],
}

impl Text {
    pub fn prize_of(&self, award: &Award) -> String {
        let prize = award.prize.as_deref().unwrap_or(self.some_prize);
        if award.cards.len() > 1 {
            fill(self.shared, &[&prize])
        } else {
            prize.into()
        }
    }
}
