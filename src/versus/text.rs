use asobiba_play::Mood;
use asobiba_play::versus::Seat;

crate::i18n::texts! {
    opponent: ["Opponent", "対戦相手", "对手"],
    computer: ["Computer", "コンピューター", "电脑"],
    two_players: ["Two players", "ふたりで対戦", "双人对战"],
    friend: ["Friend", "友だち", "朋友"],
    you: ["You", "あなた", "你"],
    level: ["Level", "レベル", "等级"],
    easy: ["Easy", "やさしい", "简单"],
    medium: ["Medium", "ふつう", "中等"],
    beaten: [", beaten", "、勝利済み", "，已战胜"],
    beaten_with_help: [", beaten with help", "、手助けありで勝利済み", "，在帮助下战胜过"],
    play: ["Play", "はじめる", "开始"],
    your_side: ["You play", "あなたの手番", "你执"],
    computers_turn: ["It’s the computer’s move.", "コンピューターの番です。", "现在轮到电脑。"],
    game_over: ["The game is over.", "ゲームは終わりました。", "本局已结束。"],
    resign: ["Resign", "投了", "认输"],
    side_resigns: ["{0} resigns", "{0}が投了", "{0}认输"],
    resign_question: ["Resign this game?", "投了しますか？", "确定认输吗？"],
    give_up: ["Yes, resign", "投了する", "确定认输"],
    pause: ["Pause the clock", "時計を止める", "暂停棋钟"],
    restart: ["Restart the clock", "時計を動かす", "继续计时"],
    unnamed: ["your friend", "相手", "朋友"],
    thinking: [", thinking", "、考え中", "，正在思考"],
    worried: [", worried", "、困っています", "，很担心"],
    pleased: [", pleased", "、うれしそう", "，很得意"],
    cheering: [", cheering", "、大よろこび", "，在欢呼"],
    sulking: [", sulking", "、しょんぼり", "，很沮丧"],
    time_of: ["Time left for {0}", "{0}の残り時間", "{0}剩余时间"],
}

impl Text {
    /// Follows an animal's name.
    pub fn mood(&self, mood: Mood) -> &'static str {
        [
            "",
            self.thinking,
            self.worried,
            self.pleased,
            self.cheering,
            self.sulking,
        ][mood as usize]
    }
    /// For a seat with no name of its own, in a game that isn't between two who are here.
    pub fn seat(&self, seat: Seat) -> &'static str {
        match seat {
            Seat::Here => self.you,
            Seat::Computer(_) => self.computer,
            Seat::Friend => self.friend,
        }
    }
}
