crate::i18n::texts! {
    undo: ["Undo", "待った", "悔棋"],
    redo: ["Redo", "進む", "重做"],
    reset: ["Reset", "リセット", "重来"],
    how_to_play: ["How to play", "遊び方", "玩法"],
    modes: ["Ways to play", "モード", "模式"],
    not_found: ["No such page", "ページが見つかりません", "找不到页面"],
    not_found_detail: [
        "This link leads nowhere. It may have been cut short or mistyped.",
        "このリンクは開けません。途中で切れているか、入力に誤りがあるようです。",
        "无法打开此链接，它可能不完整或输入有误。",
    ],
    all_games: ["All games", "ゲーム一覧", "全部游戏"],
}
