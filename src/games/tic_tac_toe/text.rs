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
    draw: ["It’s a draw.", "引き分けです。", "平局。"],
    taken: ["That cell is taken.", "そのマスは埋まっています。", "这个格子已被占用。"],
    game_over: ["The game is over. Reset to play again.", "ゲームは終わりました。リセットでもう一度。", "本局已结束，点“重来”再玩一局。"],
    played: ["{0} took {1}.", "{0}が {1} に置きました。", "{0} 下在 {1}。"],
    empty: ["empty", "空き", "空"],
    nought: ["O", "まる", "圈"],
    cross: ["X", "ばつ", "叉"],
}
