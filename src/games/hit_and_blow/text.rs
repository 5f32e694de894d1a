use asobiba_play::text::joined;
use asobiba_rules::hit_and_blow::Turn;

use crate::i18n::fill;

crate::i18n::texts! {
    title: ["Hit & Blow", "ヒット＆ブロー", "猜数字"],
    rules: [
        "The secret is {0} different digits from {1} to 9. Guess it in as few tries as you can.",
        "答えは、{1}〜9の異なる数字を並べた{0}桁です。なるべく少ない回数で当てましょう。",
        "答案由 {1} 到 9 中的 {0} 个不同数字组成，请用尽量少的次数猜中。",
    ],
    hits_and_blows: [
        "A Hit (●) is a right digit in the right place. A Blow (○) is a right digit in another place. If the secret is 264, then 246 gets 1 Hit and 2 Blows.",
        "数字も位置も合っていればヒット（●）、数字は合っていて位置が違えばブロー（○）。答えが264なら、246は1ヒット2ブローです。",
        "数字和位置都对记为 Hit（●），即 1A2B 中的 A；数字对而位置不对记为 Blow（○），即 B。答案是 264 时，猜 246 得到 1 Hit 2 Blow（1A2B）。",
    ],
    example: ["An example", "例", "示例"],
    example_secret: ["If the secret is", "答えがこれで", "假如答案是"],
    example_guess: ["and you guess", "予想がこれなら", "而你猜"],
    example_hit: ["1 Hit: 2 is in the right place.", "1ヒット：2は場所も合っている", "1 Hit（A）：2 的位置也对"],
    example_blow: ["1 Blow: 4 is in the secret, but elsewhere.", "1ブロー：4はあるが、場所がちがう", "1 Blow（B）：有 4，但位置不对"],
    practice: ["Practice", "練習", "练习"],
    versus: ["Versus", "対戦", "对战"],
    todays: ["Today’s puzzle", "今日の問題", "今天的题目"],
    empty: ["Type your {0} digits first.", "まず数字を{0}つ入れてください。", "请先输入 {0} 个数字。"],
    tried: ["You have tried that. Enter it again to spend a turn on it.", "その予想はもう試しました。もう一度決定すると1回に数えます。", "这个已经猜过了。再确认一次就会算作一次。"],
    classic: ["Classic", "ふつうに遊ぶ", "经典"],
    daily: ["Daily", "デイリー", "每日一题"],
    challenge: ["Challenge a friend", "友だちに出題", "给朋友出题"],
    computer: ["The computer guesses", "コンピューターが当てる", "让电脑来猜"],
    duel: ["Duel", "当て合い勝負", "对决"],
    time_attack: ["Time attack", "タイムアタック", "计时挑战"],
    guess: ["Guess", "予想", "猜测"],
    secret: ["Secret", "答え", "答案"],
    input: ["Input", "決定", "确定"],
    keypad: ["Keypad", "数字キー", "数字键盘"],
    delete: ["Delete", "1字消す", "退格"],
    log: ["History", "履歴", "记录"],
    log_empty: ["Your guesses appear here.", "ここに予想が並びます。", "你的猜测会显示在这里。"],
    prompt: ["Find {0} different digits from {1} to 9.", "{1}〜9の違う数字{0}つを当てよう。", "猜 {0} 个不同的数字（{1}–9）。"],
    replied: ["{0}: {1} Hit, {2} Blow", "{0} は {1}ヒット {2}ブロー", "{0}：{1}A{2}B"],
    spoken: ["Guess {0}: {1}, {2} {3|Hit|Hits}, {4} {5|Blow|Blows}", "{0}回目：{1}、{2}{3|ヒット|ヒット}、{4}{5|ブロー|ブロー}", "第 {0} 次：{1}，{2} {3|A|A}，{4} {5|B|B}"],
    counts: ["no one two three four five", "0 1 2 3 4 5", "0 1 2 3 4 5"],
    reply: ["{0}Hit {1}Blow", "{0}Hit {1}Blow", "{0}A{1}B"],
    solved: ["{0} it is, in {1} {1|guess|guesses}!", "正解は {0}！ {1}回で当てました。", "猜中了，就是 {0}！共 {1} 次。"],
    revealed: ["The secret was {0}.", "答えは {0} でした。", "答案是 {0}。"],
    next_ready: [" A new secret is ready.", "次の問題をどうぞ。", "新题已备好。"],
    too_late: ["This game is over.", "このゲームは終わりました。", "本局已结束。"],
    bad_link: [
        "That link is cut short or mistyped. Your own game is kept.",
        "リンクが途中で切れているか、誤っています。ゲームはそのままです。",
        "链接不完整或有误，你的游戏已保留。",
    ],
    notes: ["Digit notes", "数字メモ", "数字标记"],
    notes_help: [
        "Press a digit: ruled out, certain, clear.",
        "数字を押すたびに、除外→確定→解除。",
        "点按数字：排除→确定→清除。",
    ],
    ruled_out: ["{0}, ruled out", "{0}、除外", "{0}，已排除"],
    certain: ["{0}, certain", "{0}、確定", "{0}，已确定"],
    found_in: ["Solved in {0}!", "{0}回で正解！", "{0} 次猜中！"],
    cleared: ["All solved!", "クリア！", "全部解出！"],
    not_found: ["Not this time", "ざんねん", "下次再来"],
    hints_used: ["Played with hints.", "ヒントを使いました。", "用了提示。"],
    hints_set_no_record: ["With hints, it sets no record.", "ヒントありのため、記録には残りません。", "用了提示，不计入纪录。"],
    first_solve: ["That’s your record to beat.", "これが最初の記録です。", "这是你的第一个纪录。"],
    fewest_yet: ["Your fewest guesses yet! The record was {0}.", "自己ベスト！ これまでは{0}回でした。", "新纪录！此前最少是 {0} 次。"],
    average: ["You average {0} guesses over {1} {1|game|games}.", "これまで{1}問で、平均{0}回です。", "共 {1} 局，平均 {0} 次猜中。"],
    guesses_needed: ["Guesses needed ({0} digits, {1}–9)", "正解までの回数（{0}桁・{1}〜9）", "猜中所用次数（{0} 位，{1}–9）"],
    give_up: ["Give up", "ギブアップ", "放弃"],
    give_up_question: ["End this game and see the secret?", "ゲームを終えて答えを見ますか？", "结束本局并查看答案？"],
    show_secret: ["Show the secret", "答えを見る", "查看答案"],
    more_modes: ["More ways to play", "ほかの遊び方", "更多玩法"],
    code_length: ["Length", "桁数", "位数"],
    digit_count: ["{0} digits", "{0}桁", "{0} 位"],
    digits: ["Digits", "使う数字", "数字范围"],
    not_digits: ["Type digits only.", "数字を入力してください。", "请输入数字。"],
    length: ["Type exactly {0} digits.", "{0}桁で入力してください。", "请输入 {0} 位数字。"],
    zero: ["0 isn’t used: choose from 1 to 9.", "0は使えません。1〜9から選んでください。", "不能使用 0，请从 1 到 9 中选择。"],
    repeat: ["Use each digit only once.", "同じ数字は2回使えません。", "数字不能重复。"],
}

impl Text {
    /// For a screen reader, which would read the digits as one number. `index` is counted from 0.
    pub fn spoken(&self, index: usize, Turn { guess, reply }: Turn) -> String {
        let word = |count: u8| self.counts.split(' ').nth(count.into()).unwrap_or_default();
        let digits = joined(guess.digits(), " ");
        fill(
            self.spoken,
            &[
                &(index + 1),
                &digits,
                &word(reply.hits),
                &reply.hits,
                &word(reply.blows),
                &reply.blows,
            ],
        )
    }
    pub fn average_of(&self, guesses: &[usize]) -> String {
        let games = guesses.len().max(1);
        let tenths = (10 * guesses.iter().sum::<usize>() + games / 2) / games;
        fill(
            self.average,
            &[&format!("{}.{}", tenths / 10, tenths % 10), &games],
        )
    }
}
