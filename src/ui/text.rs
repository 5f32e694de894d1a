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
    cancel: ["Cancel", "キャンセル", "取消"],
    copied: ["Copied.", "コピーしました。", "已复制。"],
    copy_by_hand: ["Select this and copy it:", "選択してコピーしてください：", "请选中并复制："],
    loading: ["Loading…", "読み込み中…", "正在加载…"],
    job_failed: [
        "The engine didn’t load or has stopped. Your game is kept.",
        "エンジンを読み込めなかったか、停止しました。ゲームはそのまま残っています。",
        "引擎未能加载或已停止，当前游戏已保留。",
    ],
    retry: ["Retry", "再試行", "重试"],
    all_games: ["All games", "ゲーム一覧", "全部游戏"],
}
