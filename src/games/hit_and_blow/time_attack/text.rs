crate::i18n::texts! {
    rules: [
        "Solve 3 or 5 secrets in a row, as fast and with as few misses (wrong guesses) as you can. The clock starts with your first guess, and runs even while you are away.\nA Hit (●) is a right digit in the right place. A Blow (○) is a right digit in another place.",
        "3問または5問を続けて解き、合計タイムとミス（外れた予想）の少なさを競います。計測は最初の予想で始まり、ページを離れても止まりません。\n数字も位置も合っていればヒット（●）、数字は合っていて位置が違えばブロー（○）です。",
        "连续解开 3 题或 5 题，比总用时，也比失误（猜错）次数。第一次猜测时开始计时，离开页面也不会暂停。\n数字和位置都对记为 Hit（●），即 A；数字对而位置不对记为 Blow（○），即 B。",
    ],
    games: ["Games", "問題数", "题数"],
    digits: ["Digits", "使う数字", "数字范围"],
    game: ["Game", "問題", "题目"],
    time: ["Time", "タイム", "用时"],
    misses: ["Misses", "ミス", "失误"],
    next_game: ["{0} it is! On to game {1}.", "正解は {0}！ 次は{1}問目。", "猜中 {0}！继续第 {1} 题。"],
    finished: ["Finished in {0} with {1} {1|miss|misses}!", "クリア！ タイム {0}、ミス{1}回。", "完成！用时 {0}，失误 {1} 次。"],
    records: ["Best records", "ベスト記録", "最佳纪录"],
    setting: ["Setting", "設定", "设置"],
    setting_name: ["{0} games, {1}–9", "{0}問・{1}〜9", "{0} 题，{1}–9"],
    fastest: ["Fastest", "最速", "最快"],
    fewest_misses: ["Fewest misses", "最少ミス", "最少失误"],
}
