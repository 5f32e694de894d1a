use crate::i18n::fill;

crate::i18n::texts! {
    waiting: ["Waiting for the caller…", "抽選が始まるのを待っています…", "正在等待叫号…"],
    round_n: ["Round {0}", "第{0}ラウンド", "第 {0} 轮"],
    get_ready: ["Have your card ready", "カードを手元に用意してください", "请准备好你的卡片"],
    scan: ["Scan for your card", "読み取ってカードをもらおう", "扫码领取卡片"],
    ask_for_link: ["Ask the host for the link", "主催者からリンクをもらってください", "请向主持人索取链接"],
    or_type: ["Or open {0}, then Bingo and Join:", "または {0} の「ビンゴ」→「参加」で入力：", "或打开 {0}，在“宾果”→“加入”中输入："],
    here: ["{0|guest|guests} joined", "{0|人|人}が参加", "{0|人|人}已加入"],
    listen: ["Listen!", "よく聞いて！", "仔细听！"],
    board: ["Board: {0} of {1} called", "一覧：{1}個のうち{0}個が出ました", "号码板：{1} 个中已叫 {0} 个"],
    calls: ["Calls in order", "出た順", "叫号顺序"],
    at_reach: ["One away", "リーチ", "听牌"],
    about_at_reach: ["One away (estimate)", "リーチ（推定）", "听牌（估计）"],
    winners: ["Winners", "当選者", "获胜者"],
    prizes_left: ["Prizes left", "残りの景品", "剩余奖品"],
    all_given: ["Every prize has been won", "景品はすべて出ました", "奖品已全部颁出"],
    more: ["and {0} more", "ほか{0}", "另有 {0} 个"],
    first: ["1st prize", "1等", "一等奖"],
    second: ["2nd prize", "2等", "二等奖"],
    third: ["3rd prize", "3等", "三等奖"],
    nth: ["{0}th prize", "{0}等", "{0} 等奖"],
    checking: ["Let’s see…", "確認しています…", "我们来看看…"],
    well_done: ["We have a winner!", "おめでとうございます！", "恭喜中奖！"],
    not_yet: ["Not yet", "まだです", "还没中"],
    so_close: ["So close: just one more!", "おしい！ あと1つです。", "就差一个了！"],
    keep_going: ["Keep going, you’re still in the game.", "まだまだチャンスはあります。", "继续加油，还有机会。"],
    drawing_lots: ["It’s a tie! Drawing lots…", "同着です！ くじ引き中…", "并列！正在抽签…"],
    drawing_prize: ["And the prize is…", "景品は…", "奖品是…"],
    congratulations: ["Congratulations!", "おめでとうございます！", "恭喜！"],
    they_share: ["They share the prize!", "みなさんで山分けです！", "大家平分奖品！"],
}

impl Text {
    pub fn rank(&self, rank: u8) -> String {
        let named = [self.first, self.second, self.third]
            .get(usize::from(rank).wrapping_sub(1))
            .copied();
        named.map_or_else(|| fill(self.nth, &[&rank]), String::from)
    }
}
