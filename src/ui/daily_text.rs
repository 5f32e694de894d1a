//! The words of every daily puzzle.

use asobiba_play::calendar::{DayMark, Streaks};

use crate::i18n::fill;

crate::i18n::texts! {
    puzzle_of: ["Puzzle of {0}", "{0} の問題", "{0} 的题目"],
    todays: ["Today’s puzzle", "今日の問題へ", "今天的题目"],
    come_back: ["A new puzzle comes at midnight.", "次の問題は午前0時に届きます。", "新题将在午夜更新。"],
    streak_begun: ["Day 1 of your streak.", "連続正解、1日目です。", "连续解题第 1 天。"],
    streak_of: ["{0} days in a row!", "{0}日連続で正解！", "已连续 {0} 天解出！"],
    longest_streak: ["{0} days in a row: your longest streak yet!", "{0}日連続で正解！ 最長記録です。", "已连续 {0} 天解出，这是你的最长纪录！"],
    past_puzzle_of: ["Past puzzle of {0}", "過去の問題（{0}）", "往期题目：{0}"],
    outside_streak: ["Past puzzles are outside the streak.", "過去の問題は、連続記録には入りません。", "往期题目不计入连续天数。"],
    solved_on_the_day: ["You solved it on the day.", "当日に正解した問題です。", "你在当天就解出了这道题。"],
    another: ["Another", "次の問題", "再来一题"],
    calendar: ["Calendar", "カレンダー", "日历"],
    choose_day: ["Choose a day’s puzzle.", "解きたい日を選ぼう。", "选一天的题目吧。"],
    no_such_day: ["That date has no puzzle to play.", "その日付の問題はありません。", "那一天没有可玩的题目。"],
    calendar_help: [
        "Everyone gets the same puzzle on the same date. Solve it on the day to build a streak. A past puzzle can be played at any time, outside the streak.",
        "同じ日には、みんな同じ問題が出ます。その日のうちに解くと連続記録がのびます。過去の問題はいつでも解けますが、連続記録には入りません。",
        "同一天，所有人的题目都一样。当天解出可累积连续天数。往期题目随时能玩，但不计入连续天数。",
    ],
    share: ["Share", "シェア", "分享结果"],
    streak: ["Streak", "連続正解", "连续天数"],
    longest: ["Longest", "最長", "最长"],
}

impl Text {
    pub fn honour(&self, streaks: Streaks) -> Option<String> {
        match streaks.current {
            0 => None,
            1 => Some(self.streak_begun.into()),
            run if run == streaks.longest => Some(fill(self.longest_streak, &[&run])),
            run => Some(fill(self.streak_of, &[&run])),
        }
    }

    /// Whether a past puzzle counted for the streak.
    pub fn counting(&self, mark: DayMark) -> Option<String> {
        match mark {
            DayMark::Solved | DayMark::SolvedWithHints => Some(self.solved_on_the_day.into()),
            DayMark::SolvedLate => Some(self.outside_streak.into()),
            _ => None,
        }
    }
}
