use asobiba_play::{Feat, Finish, Tally};

use crate::i18n::fill;

crate::i18n::texts! {
    undo: ["Undo", "待った", "悔棋"],
    redo: ["Redo", "待ったを取り消す", "撤销悔棋"],
    hint: ["Hint", "ヒント", "提示"],
    menu: ["Menu", "メニュー", "菜单"],
    unavailable: ["unavailable", "いまは使えません", "暂不可用"],
    close: ["Close", "閉じる", "关闭"],
    this_game: ["This game", "このゲーム", "本局"],
    language: ["Language", "言語", "语言"],
    dark_theme: ["Dark theme", "ダークテーマ", "深色主题"],
    sound: ["Sound", "サウンド", "声音"],
    records_title: ["Your records", "これまでの記録", "我的战绩"],
    data_title: ["Backup and saves", "バックアップとセーブデータ", "备份与存档"],
    see_games: ["Choose a game", "ゲームを選ぶ", "选个游戏"],
    reset: ["Reset", "リセット", "重来"],
    bring_back: ["Bring it back", "元に戻す", "恢复刚才的"],
    how_to_play: ["How to play", "遊び方", "玩法"],
    modes: ["Ways to play", "モード", "模式"],
    not_found: ["No such page", "ページが見つかりません", "找不到页面"],
    not_found_detail: [
        "This link leads nowhere. It may have been cut short or mistyped.",
        "このリンクは開けません。途中で切れているか、入力に誤りがあるようです。",
        "无法打开此链接，它可能不完整或输入有误。",
    ],
    cancel: ["Cancel", "キャンセル", "取消"],
    copy_link: ["Copy link", "リンクをコピー", "复制链接"],
    copied: ["Copied.", "コピーしました。", "已复制。"],
    copied_to_send: ["Copied. Paste it into your chat.", "コピーしました。チャットに貼り付けましょう。", "已复制，请粘贴到聊天中。"],
    copy_by_hand: ["Select this and copy it:", "選択してコピーしてください：", "请选中并复制："],
    loading: ["Loading…", "読み込み中…", "正在加载…"],
    job_failed: [
        "The engine didn’t load or has stopped. Your game is kept.",
        "コンピューターが動かなくなりました。ゲームはそのまま残っています。",
        "引擎未能加载或已停止，当前游戏已保留。",
    ],
    part_failed: [
        "This didn’t load. Check the connection and retry, or reload the page.",
        "読み込めませんでした。接続を確かめて再試行するか、ページを再読み込みしてください。",
        "未能加载。请检查网络后重试，或刷新页面。",
    ],
    not_text: [
        "Line {0} isn’t readable text. Save the file as UTF-8 text, or paste its content.",
        "{0}行目を文字として読めません。UTF-8のテキストで保存するか、中身を貼り付けてください。",
        "第 {0} 行不是可读的文本。请另存为 UTF-8 文本，或直接粘贴内容。",
    ],
    retry: ["Retry", "再試行", "重试"],
    all_games: ["All games", "ゲーム一覧", "全部游戏"],
    you_won: ["You won!", "勝ちました！", "你赢了！"],
    you_lost: ["You lost", "負けました", "你输了"],
    a_draw: ["A draw", "引き分け", "平局"],
    game_over: ["Game over", "おしまい", "本局结束"],
    play_again: ["Play again", "もう一度", "再来一局"],
    next_level: ["Next level", "次のレベルへ", "下一级"],
    first_win: ["Your first win at this level!", "このレベルで初勝利！", "首次战胜这个等级！"],
    first_win_with_help: ["Your first win at this level, with a little help!", "手助けありで、このレベルに初勝利！", "在帮助下首次战胜这个等级！"],
    first_clean_win: ["Your first win at this level without help!", "このレベルに、初めて自力で勝ちました！", "首次独立战胜这个等级！"],
    won_with_help: ["You had hints or Undo. Next time, try without!", "ヒントか待ったを使いました。次は自力で挑戦！", "本局用了提示或悔棋，下次试试不用吧！"],
    wins_in_a_row: ["{0} wins in a row at this level!", "このレベルで{0}連勝！", "在这个等级 {0} 连胜！"],
    tally: [
        "At this level: {0} won, {1} drawn, {2} lost.",
        "このレベルの成績：{0}勝 {2}敗 {1}分",
        "这个等级的战绩：{0} 胜 {1} 平 {2} 负。",
    ],
    from_to: ["From {0} to {1}; lowest {2}, highest {3}", "{0} → {1}（最低 {2}・最高 {3}）", "{0} → {1}（最低 {2}，最高 {3}）"],
    won: ["Won", "勝ち", "胜"],
    drawn: ["Drawn", "引き分け", "平"],
    lost: ["Lost", "負け", "负"],
    best_and_latest: ["Best {0} · latest {1}", "ベスト {0}・前回 {1}", "最佳 {0} · 最近 {1}"],
    past_puzzles: ["Past puzzles", "過去の問題", "往期题目"],
    previous_month: ["Previous month", "前の月", "上个月"],
    next_month: ["Next month", "次の月", "下个月"],
    unplayed: ["Not played", "未挑戦", "未玩"],
    ready_for_you: ["A new puzzle is waiting", "新しい問題があります", "新题目等你来解"],
    under_way: ["Under way", "挑戦中", "进行中"],
    solved: ["Solved", "正解", "已解出"],
    solved_with_hints: ["Solved with hints", "ヒントありで正解", "借助提示解出"],
    solved_late: ["Solved later", "後日正解", "补做解出"],
    missed: ["Not solved", "不正解", "未解出"],
    days_running: ["{0}-day streak", "{0}日連続", "连续 {0} 天"],
}

impl Text {
    pub fn finish(&self, finish: Finish) -> &'static str {
        [self.you_won, self.you_lost, self.a_draw, self.game_over][finish as usize]
    }

    pub fn feat(&self, feat: Feat) -> String {
        match feat {
            Feat::FirstWin => self.first_win.into(),
            Feat::FirstWinWithHelp => self.first_win_with_help.into(),
            Feat::FirstCleanWin => self.first_clean_win.into(),
            Feat::WinsInARow(wins) => fill(self.wins_in_a_row, &[&wins]),
        }
    }

    pub fn standing(&self, tally: Tally) -> String {
        fill(self.tally, &[&tally.wins, &tally.draws, &tally.losses])
    }
}
