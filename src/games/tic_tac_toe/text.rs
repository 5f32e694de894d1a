use asobiba_rules::tic_tac_toe::Opponent;

crate::i18n::texts! {
    title: ["Tic-tac-toe", "○×ゲーム", "井字棋"],
    summary: ["Three in a row wins.", "先に3つ並べたら勝ち。", "三子连线就获胜。"],
    rules: [
        "Take turns to put your mark in a free cell. The first to get three in a row, a column or a diagonal wins. A full board with no line is a draw.",
        "空いているマスに、交互に自分の印を置きます。縦・横・斜めのどれかに先に3つ並べた方の勝ち。並ばないまま全部埋まったら引き分けです。",
        "双方轮流在空格里画上自己的符号，先在横、竖或斜线上连成三个的一方获胜。格子填满仍未连成则为平局。",
    ],
    who_starts: ["Who starts", "先手", "先手"],
    turn: ["Player {0}’s turn ({1})", "プレイヤー{0}（{1}）の番です", "轮到玩家 {0}（{1}）"],
    wins: ["Player {0} ({1}) wins!", "プレイヤー{0}（{1}）の勝ち！", "玩家 {0}（{1}）获胜！"],
    your_turn: ["Your turn ({1})", "あなた（{1}）の番です", "轮到你了（{1}）"],
    you_win: ["You ({1}) win!", "あなた（{1}）の勝ち！", "你（{1}）赢了！"],
    computer_wins: ["The computer ({1}) wins.", "コンピューター（{1}）の勝ち。", "电脑（{1}）获胜。"],
    draw: ["It’s a draw.", "引き分けです。", "平局。"],
    mark_wins: ["{0} wins!", "{0}の勝ち！", "{0} 获胜！"],
    held_perfect: [
        "Nobody can do better against this opponent.",
        "最強を相手に、これが最高の結果です。",
        "面对完美的对手，平局就是最好的结果。",
    ],
    two_player_games: ["Two players: ○ {0}, × {1}, drawn {2}.", "ふたりで対戦：○ {0}勝、× {1}勝、引き分け{2}回。", "双人对战：○ 胜 {0}，× 胜 {1}，平 {2}。"],
    taken: ["That cell is taken.", "そのマスは埋まっています。", "这个格子已被占用。"],
    game_over: ["The game is over.", "ゲームは終わりました。", "本局已结束。"],
    played: ["{0} took {1}.", "{0}が {1} に置きました。", "{0} 下在 {1}。"],
    empty: ["empty", "空き", "空"],
    nought: ["O", "まる", "圈"],
    cross: ["X", "ばつ", "叉"],
    bad_link: [
        "That link is cut short or mistyped. Your own game is kept.",
        "リンクが途中で切れているか、誤っています。ゲームはそのままです。",
        "链接不完整或有误，你的游戏已保留。",
    ],
    opponent: ["Opponent", "対戦相手", "对手"],
    two_players: ["Two players", "ふたりで対戦", "双人对战"],
    easy: ["Computer: easy", "コンピューター：やさしい", "电脑：简单"],
    medium: ["Computer: medium", "コンピューター：ふつう", "电脑：中等"],
    perfect: ["Computer: perfect", "コンピューター：最強", "电脑：完美"],
    you: ["You", "あなた", "你"],
    computer: ["Computer", "コンピューター", "电脑"],
    draws: ["Draws", "引き分け", "平局"],
    hint: ["Hint", "ヒント", "提示"],
    try_cell: ["Try {0}.", "おすすめは {0}。", "建议下在 {0}。"],
    suggested: ["suggested", "おすすめ", "推荐"],
    more: ["More", "その他", "更多"],
    teaching: ["Teaching view", "学習モード", "教学模式"],
    off: ["Off", "オフ", "关"],
    on: ["On", "オン", "开"],
    teaching_help: [
        "Each free cell shows how the game ends for the player who takes it, if both then play perfectly.",
        "そのマスに置いたあと、おたがい最善を尽くした場合の結果を、空きマスに表示します。",
        "在每个空格上显示：下在这里之后，双方都不失误时的结果。",
    ],
    leads_to_win: ["Win", "勝ち", "胜"],
    leads_to_draw: ["Draw", "引き分け", "平"],
    leads_to_loss: ["Loss", "負け", "负"],
    clear_tally: ["Clear the tally", "成績を消す", "清除战绩"],
    clear_question: ["Clear the tally for this opponent?", "この対戦相手との成績を消しますか？", "清除与这个对手的战绩？"],
    clear: ["Clear", "消す", "清除"],
}

impl Text {
    pub fn opponent_name(&self, opponent: Option<Opponent>) -> &'static str {
        match opponent {
            None => self.two_players,
            Some(Opponent::Easy) => self.easy,
            Some(Opponent::Medium) => self.medium,
            Some(Opponent::Perfect) => self.perfect,
        }
    }
}
