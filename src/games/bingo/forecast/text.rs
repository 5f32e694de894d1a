crate::i18n::texts! {

    prizes: ["Prizes", "景品の数", "奖品数量"],
    bad_prizes: ["Give a number of prizes from 1 to {0}.", "景品の数は1〜{0}です。", "奖品数量应为 1 至 {0}。"],
    caption: ["Calls needed", "必要な抽選回数", "所需叫号次数"],
    winner: ["Winner", "当選者", "获胜者"],
    mean: ["Mean", "平均", "平均"],
    median: ["Median", "中央値", "中位数"],
    range: ["8 games in 10", "8割の範囲", "八成情况"],
    nth_winner: ["No. {0}", "{0}人目", "第 {0} 位"],
    working: ["Working it out…", "計算中…", "正在计算…"],
    exact: ["Exact, for one card.", "カード1枚の場合の正確な値です。", "单张卡片的精确值。"],
    simulated: [
        "From simulated games with these very cards, all of them in play.",
        "このセットの全カードでシミュレーションした値です。",
        "用这套卡片全部参与的模拟对局得出。",
    ],
}
