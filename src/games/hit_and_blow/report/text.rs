use asobiba_play::hit_and_blow::{Report, Verdict, duration_text};

use crate::i18n::fill;

crate::i18n::texts! {
    send_back: ["Send your result", "結果を送る", "发送成绩"],
    friends_result: ["Your friend’s result", "友だちの結果", "朋友的成绩"],
    result_of: ["{0}’s result", "{0} さんの結果", "{0} 的成绩"],
    your_result: ["Your own result", "自分の結果", "你自己的成绩"],
    for_friend: ["This link is for your friend to open.", "このリンクは、友だちに開いてもらうためのものです。", "这个链接是给朋友打开的。"],
    own_result: ["Yours, on the same secrets", "同じ問題でのあなたの結果", "你在同一组题上的成绩"],
    found: ["Found in {0} {0|guess|guesses}.", "{0}回で正解。", "{0} 次猜中。"],
    raced: ["{0} secrets in {1}, with {2} {2|miss|misses}.", "{0}問を {1} でクリア、ミス{2}回。", "{0} 题用时 {1}，猜错 {2} 次。"],
    raced_untimed: ["{0} secrets, with {1} {1|miss|misses}.", "{0}問をクリア、ミス{1}回。", "解出 {0} 题，猜错 {1} 次。"],
    gave_up: ["Gave up after {0} {0|miss|misses}.", "{0}回はずれて、ギブアップ。", "猜错 {0} 次后放弃。"],
    gave_up_at_once: ["Gave up without guessing.", "予想せずにギブアップ。", "没有猜就放弃了。"],
    faster: ["You were faster.", "あなたの方が速くクリアしました。", "你更快。"],
    slower: ["Your friend was faster.", "相手の方が速くクリアしました。", "朋友更快。"],
    level: ["A dead heat.", "同タイムです。", "不分胜负。"],
    only_you: ["You win: only you finished without hints.", "ヒントなしで解ききったのは、あなただけ。あなたの勝ちです。", "你赢了：只有你不靠提示完成。"],
    only_friend: ["Your friend wins: only they finished without hints.", "ヒントなしで解ききったのは、相手だけ。相手の勝ちです。", "朋友赢了：只有对方不靠提示完成。"],
    neither: ["Nobody wins: neither finished without hints.", "どちらもヒントなしでは解ききれず、勝者なしです。", "双方都没有不靠提示完成，没有胜者。"],
    show_guesses: ["Show the secret and the guesses", "答えと予想を見る", "查看答案和猜测过程"],
    message: ["{0}: {1}", "{0}：{1}", "{0}：{1}"],
    with_hints: [" With hints.", "ヒントあり。", "用了提示。"],
    no_guess: ["No guess was made.", "予想はありませんでした。", "没有任何猜测。"],
    set_another: ["Set another challenge", "もう1問出す", "再出一题"],
    run_it: ["Race on the same secrets", "同じ問題で勝負する", "用同一组题比一比"],
    mangled_title: ["This result can’t be opened", "この結果は開けません", "无法打开这份成绩"],
}

impl Text {
    pub fn verdict(&self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Faster => self.faster,
            Verdict::Slower => self.slower,
            Verdict::Level => self.level,
            Verdict::OnlyCleanRun => self.only_you,
            Verdict::FriendsOnlyCleanRun => self.only_friend,
            Verdict::NoCleanRun => self.neither,
        }
    }

    pub fn summary(&self, report: &Report) -> String {
        let (games, misses) = (report.secrets.codes().len(), u32::from(report.misses));
        let result = match report.milliseconds.map(|time| duration_text(time.into())) {
            _ if report.gave_up && misses == 0 => self.gave_up_at_once.into(),
            _ if report.gave_up => fill(self.gave_up, &[&misses]),
            _ if !report.is_race() => fill(self.found, &[&(misses + 1)]),
            Some(time) => fill(self.raced, &[&games, &time, &misses]),
            None => fill(self.raced_untimed, &[&games, &misses]),
        };
        result + if report.hinted { self.with_hints } else { "" }
    }
}
