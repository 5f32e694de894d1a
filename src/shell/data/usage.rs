//! How much room each kind of save takes, and clearing one.

use asobiba_play::saves::{Group, pictures};
use yew::platform::spawn_local;
use yew::prelude::*;
use yew::suspense::use_future_with;

use super::page::Report;
use crate::browser::{album, keeping};
use crate::i18n::{fill, use_text};
use crate::state::{ANY_KIND, read_store, saves, use_stored};
use crate::ui::Confirm;

crate::i18n::texts! {
    heading: ["Room used", "使用中の容量", "已用空间"],
    in_progress: ["Games in progress and settings", "途中のゲームと設定", "进行中的游戏和设置"],
    friends: ["Games with friends", "友だちとの対戦", "与朋友的对局"],
    events: ["Bingo events and cards", "ビンゴのイベントとカード", "宾果活动和卡片"],
    results: ["Results and Hit & Blow’s streak", "成績とヒット＆ブローの連続記録", "成绩和猜数字的连续记录"],
    exercises: ["Othello puzzles, lessons and drills", "オセロの問題・レッスン・定石練習", "黑白棋的题目、课程和开局练习"],
    mistakes: ["Othello mistakes to practise", "オセロの悪手の復習", "黑白棋待复习的失误"],
    othello_games: ["Othello games and reviews", "オセロの棋譜とふり返り", "黑白棋的棋谱和复盘"],
    set_aside: ["Saves that were set aside", "保管中のデータ", "备用存档"],
    clear: ["Clear", "消去", "清除"],
    clear_question: ["{0}: clear all of them for good?", "「{0}」をすべて消去しますか？元に戻せません。", "永久清除全部“{0}”？"],
    cleared: ["Cleared: {0}.", "消去しました：{0}。", "已清除：{0}。"],
    in_all: [
        "With pictures, master games and its own files, the site uses {0} of the {1} that this browser allows. A browser may compress what it keeps.",
        "画像・棋譜集・サイト本体を含めて、ブラウザの上限 {1} のうち {0} を使っています（ブラウザが圧縮することがあります）。",
        "连同图片、棋谱库和网站文件，共使用 {0}，浏览器的上限是 {1}。浏览器可能会压缩所存的数据。",
    ],
}

impl Text {
    /// `None` is all that doesn't grow.
    pub fn group(&self, group: Option<Group>) -> &'static str {
        match group {
            None => self.in_progress,
            Some(Group::Friends) => self.friends,
            Some(Group::Events) => self.events,
            Some(Group::Results) => self.results,
            Some(Group::Exercises) => self.exercises,
            Some(Group::Mistakes) => self.mistakes,
            Some(Group::OthelloGames) => self.othello_games,
            Some(Group::SetAside) => self.set_aside,
        }
    }
}

fn size_text(bytes: f64) -> String {
    match (bytes / 1000.0).ceil() as u64 {
        kilobytes @ ..1000 => format!("{kilobytes} KB"),
        kilobytes @ ..10_000_000 => format!("{}.{} MB", kilobytes / 1000, kilobytes / 100 % 10),
        kilobytes => format!("{} GB", kilobytes / 1_000_000),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onreport: Callback<Report>,
}

#[component]
pub fn Usage(Props { onreport }: &Props) -> Html {
    let text = use_text(&TEXT);
    let sizes = use_stored(ANY_KIND, |store| {
        let groups = [None].into_iter().chain(Group::ALL.map(Some));
        Vec::from_iter(
            groups
                .map(|group| (group, store.storage.size_of(group)))
                .filter(|&(_, size)| size > 0),
        )
    });
    let whole = use_future_with(sizes.clone(), |_| keeping::use_and_quota())
        .ok()
        .and_then(|whole| *whole);
    let clear = |group: Group| {
        let onreport = onreport.clone();
        move |()| {
            let onreport = onreport.clone();
            spawn_local(async move {
                saves::clear(group).await;
                if let Some(in_use) = read_store(pictures::all_in_use) {
                    album::keep(&[], in_use).await.ok();
                }
                onreport.emit(Ok(fill(text.cleared, &[&text.group(Some(group))])));
            });
        }
    };

    html! {
        if !sizes.is_empty() {
            <h2>{text.heading}</h2>
            <ul class="usage">
                for &(group, size) in sizes.iter() {
                    <li key={text.group(group)} data-testid="usage">
                        <span>{text.group(group)}{" "}<small>{size_text(size as f64)}</small></span>
                        if let Some(group) = group {
                            <Confirm label={text.clear} question={fill(text.clear_question, &[&text.group(Some(group))])} agree={text.clear} onconfirm={clear(group)} />
                        }
                    </li>
                }
            </ul>
            if let Some((used, quota)) = whole {
                <p class="note">{fill(text.in_all, &[&size_text(used), &size_text(quota)])}</p>
            }
        }
    }
}
