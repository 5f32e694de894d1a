crate::i18n::texts! {
    title: ["Othello", "オセロ", "黑白棋"],
    summary: ["Trap discs, flip them, take the corners.", "はさんで返して、隅をねらえ。", "夹住翻转，抢占角落。"],
    rules: [
        "Black starts. Place a disc so that it traps a run of the other colour, and every trapped run flips. Dots show where you can play.\nA player with no move passes. When neither can move, the one with more discs wins, and the empty squares count for the winner.\nOn a keyboard, the arrow keys move the cursor, and Enter or Space places a disc.",
        "黒が先手です。相手の石をはさむように打つと、はさんだ石がすべて返ります。点のあるマスに打てます。\n打てる場所がなければパス。両者とも打てなくなったら終局で、石の多い方が勝ちです。空きマスは勝者に加算します。\nキーボードでは矢印キーでカーソルを動かし、Enter かスペースで打ちます。",
        "黑方先行。落子须夹住对方的棋子，被夹住的棋子全部翻转。有圆点的格子可以落子。\n无处可下时跳过一手。双方都无法落子时终局，棋子多的一方获胜，空格计入胜方。\n使用键盘时，方向键移动光标，回车或空格键落子。",
    ],
    black: ["Black", "黒", "黑方"],
    white: ["White", "白", "白方"],
    turn: ["{0} to move", "{0}の番です", "轮到{0}"],
    passed: ["{0} must pass. {1} again.", "{0}はパス。続けて{1}の番です。", "{0}无处可下，{1}继续。"],
    wins: ["{0} wins {1}–{2}!", "{1}対{2}で{0}の勝ち！", "{0}以 {1}∶{2} 获胜！"],
    draw: ["A draw, 32–32.", "32対32で引き分けです。", "32∶32，和棋。"],
    played: ["{0} played {1}. Black {2}, White {3}.", "{0}が {1} に打ちました。黒{2}、白{3}。", "{0}下在 {1}。黑 {2}，白 {3}。"],
    taken: ["{0} is taken.", "{0} にはもう石があります。", "{0} 已有棋子。"],
    flips_nothing: ["{0} flips nothing.", "{0} では石を返せません。", "下在 {0} 无法翻转棋子。"],
    game_over: ["The game is over.", "終局しています。", "本局已结束。"],
    empty: ["empty", "空き", "空"],
    legal: ["empty, legal move", "空き、打てます", "空，可落子"],
    black_disc: ["black", "黒石", "黑子"],
    white_disc: ["white", "白石", "白子"],
    last_move: [", last move", "、直前の手", "，上一手"],
}

impl Text {
    pub fn side(&self, colour: asobiba_rules::othello::Colour) -> &'static str {
        [self.black, self.white][colour as usize]
    }
}
