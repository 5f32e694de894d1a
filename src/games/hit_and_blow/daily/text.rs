crate::i18n::texts! {
    finish_yesterdays: ["Finish yesterday’s", "昨日の続きを解く", "继续昨天的题"],
    streak_starts_again: ["Your streak starts afresh with the next puzzle.", "連続記録は、次の問題からまた始まります。", "连续天数将从下一题重新开始。"],
    solved_in: ["{0} {0|guess|guesses}, par {1}", "{0}回で正解（パー{1}）", "{0} 次猜中（标准 {1} 次）"],
    par: ["Par {0}", "パー {0}", "标准 {0} 次"],
    about_par: ["Par is how many guesses the coach needs for this secret.", "パーは、この答えをコーチが当てるのにかかる回数です。", "标准次数是教练猜中这道题所需的次数。"],
    under_par: ["{0} under par!", "パーより{0}回少ない！", "比标准少 {0} 次！"],
    on_par: ["Level with the coach.", "コーチと同じ回数です。", "和教练打平。"],
    over_par: ["{0} over par.", "パーより{0}回多めでした。", "比标准多 {0} 次。"],
    gave_up: ["gave up", "ギブアップ", "已放弃"],
    with_hints: [" (with hints)", "（ヒントあり）", "（用了提示）"],
    none_played: ["Solve a day’s puzzle to start a streak.", "その日の問題を解くと、連続記録が始まります。", "解出当天的题目，即可开始累积连续天数。"],
    played: ["Played", "プレイ", "已玩"],
    hinted: ["With hints", "ヒントあり", "用提示"],
    histogram: ["Days by number of guesses", "正解までの回数", "猜中次数分布"],
}

impl Text {
    pub fn against_par(&self, guesses: usize, par: usize) -> String {
        let template = match guesses.cmp(&par) {
            std::cmp::Ordering::Less => self.under_par,
            std::cmp::Ordering::Equal => self.on_par,
            std::cmp::Ordering::Greater => self.over_par,
        };
        crate::i18n::fill(template, &[&guesses.abs_diff(par)])
    }
}
