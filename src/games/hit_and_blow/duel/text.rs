use asobiba_play::hit_and_blow::duel::{Guesses, MOST_GUESSES, Match};
use asobiba_play::versus::{Seats, Side};
use asobiba_rules::hit_and_blow::Rules;

use crate::i18n::fill;
use crate::versus::VersusText;

crate::i18n::texts! {
    aim: [
        "Each of you chooses a secret, and you guess at each other’s in turn. The first to find it wins, but the second player always has the last word. If both find it in the same round, or neither does in {0} guesses, it’s a draw.",
        "おたがいに秘密の数を決め、交互に予想します。先に当てた方の勝ちですが、後攻には必ず最後の1回があります。同じ回で両方が当てたときと、{0}回ずつ予想しても当たらないときは引き分けです。",
        "双方各设一个秘密数字，轮流猜对方的。先猜中的获胜，但后手总有最后一次机会。同一轮都猜中，或各猜 {0} 次都没猜中，则为平局。",
    ],
    secret_stays: [
        "Your secret stays in this browser and its backup, which answers for you, so open your friend’s links here. The two secrets are shown at the end, and whoever answered falsely loses.",
        "秘密の数はこのブラウザ（とバックアップ）だけに残り、自動で返答します。相手のリンクは必ずここで開いてください。最後におたがいの数を明かし、うその返答をしていた方は負けになります。",
        "你的秘密数字只保存在此浏览器及其备份中，由浏览器替你作答，所以请在这里打开朋友的链接。结束时双方亮出数字，谎报的一方判负。",
    ],
    coach: ["Coach", "コーチ", "教练"],
    first: ["First", "先攻", "先手"],
    second: ["Second", "後攻", "后手"],
    who_starts: ["Who guesses first", "先攻", "先手"],
    player: ["Player {0}", "プレイヤー{0}", "玩家 {0}"],
    choose_secret: ["Choose your secret: {0} different digits from {1} to 9.", "秘密の数を決めよう（{1}〜9の異なる{0}桁）。", "设定你的秘密数字：{0} 个不同数字（{1}–9）。"],
    choose_unseen: ["{0}: choose your secret, while the other looks away.", "{0}：相手に見えないように、秘密の数を入力。", "{0}：请对方回避，输入你的秘密数字。"],
    guess_number: ["Your turn: guess {0} of {1}.", "あなたの番です（{0}/{1}回目）。", "轮到你了（第 {0}/{1} 次）。"],
    last_word: ["They found your secret. Find theirs now to draw!", "当てられました。ここで当てれば引き分け！", "你的数字被猜中了。现在猜中即可打平！"],
    turn_of: ["{0}’s turn: guess {1} of {2}.", "{0}の番です（{1}/{2}回目）。", "轮到{0}（第 {1}/{2} 次）。"],
    last_word_of: ["{0}: {1}", "{0}：{1}", "{0}：{1}"],
    only_here: [
        "Your secret stays in this browser, so play the whole duel here.",
        "秘密の数はこのブラウザだけに残ります。続きもここで遊んでください。",
        "数字只保存在此浏览器中，请在这里下完整局。",
    ],
    thinking: ["The computer is thinking…", "コンピューターが考え中…", "电脑思考中…"],
    latest_turn: ["{0}: {1}, {2} Hit, {3} Blow.", "{0}：{1} は {2}ヒット {3}ブロー。", "{0}：{1}，{2}A{3}B。"],
    own_secret: ["Your secret: {0}.", "あなたの秘密の数：{0}。", "你的秘密数字：{0}。"],
    own_guess: ["Your guess, {0}, awaits its answer.", "予想 {0} は返答待ちです。", "你猜的 {0} 正等待回答。"],
    no_reply_yet: ["No reply yet.", "結果はまだありません。", "还没有结果。"],
    secrets_were: ["The secrets were {1} ({0}) and {3} ({2}).", "秘密の数は {1}（{0}）と {3}（{2}）でした。", "秘密数字是 {1}（{0}）和 {3}（{2}）。"],
    wins: ["{0} wins!", "{0}の勝ち！", "{0} 获胜！"],
    both_found: ["Both secrets were found in the same round.", "同じ回で両方が当てました。", "双方在同一轮猜中。"],
    none_found: ["Neither secret was found in {0} guesses.", "{0}回ずつ予想して、どちらも当たりませんでした。", "各猜了 {0} 次，都没有猜中。"],
    unchecked: [
        "Your friend’s answers are checked once their secret arrives.",
        "相手の秘密の数が届いたら、返答が正しかったかを確かめます。",
        "收到朋友的数字后，会核对其回答。",
    ],
    honest: ["Your friend’s secret was {0}, and every answer was true.", "相手の秘密の数は {0}。返答はすべて合っていました。", "朋友的秘密数字是 {0}，所有回答都属实。"],
    other_secret: [
        "Your friend showed {0}, which isn’t a secret that they sealed under these rules. So the win is yours.",
        "相手が明かした {0} は、このルールで最初に決めた数ではありません。あなたの勝ちです。",
        "朋友亮出的 {0} 不是开局时按规则封存的数字，因此判你获胜。",
    ],
    false_answer: [
        "A false answer! Your friend’s secret was {0}, so {1} should have got {3}, not {2}. The win is yours.",
        "うその返答がありました。相手の秘密の数は {0} なので、{1} は {2} ではなく {3} のはずです。あなたの勝ちです。",
        "发现谎报！朋友的秘密数字是 {0}，猜 {1} 应得 {3}，而不是 {2}。判你获胜。",
    ],
}

impl Text {
    pub fn rules(&self) -> String {
        fill(self.aim, &[&MOST_GUESSES])
    }

    /// For a duel with no friend in it.
    pub fn player(&self, game: &Match, side: Side, versus_text: &VersusText) -> String {
        match game.seats {
            Seats::BOTH_HERE => fill(self.player, &[&(side as usize + 1)]),
            seats => versus_text.seat(seats[side]).into(),
        }
    }

    pub fn choose(&self, rules: Rules) -> String {
        fill(
            self.choose_secret,
            &[&rules.length(), &rules.lowest_digit()],
        )
    }

    /// For whoever is to guess.
    pub fn prompt(&self, guesses: &Guesses) -> String {
        match guesses.has_solved(Side::First) {
            true => self.last_word.into(),
            false => fill(self.guess_number, &[&guesses.round(), &MOST_GUESSES]),
        }
    }

    /// For a screen reader, as others see the logs change.
    pub fn latest_turns(&self, guesses: &Guesses, players: [(Side, String); 2]) -> String {
        let latest = |(side, name): (Side, String)| {
            let turn = guesses.turns_of(side).last()?;
            Some(fill(
                self.latest_turn,
                &[&name, &turn.guess, &turn.reply.hits, &turn.reply.blows],
            ))
        };
        Vec::from_iter(players.into_iter().filter_map(latest)).join(" ")
    }

    pub fn why_drawn(&self, guesses: &Guesses) -> Option<String> {
        let reason = match guesses.has_solved(Side::First) {
            true => self.both_found.into(),
            false => fill(self.none_found, &[&MOST_GUESSES]),
        };
        (guesses.to_guess().is_none() && guesses.winner().is_none()).then_some(reason)
    }
}
