use asobiba_play::saves::Subject;
use asobiba_play::settings::Language;

use crate::games::GAMES;

crate::i18n::texts! {
    home_title: ["What shall we play?", "なにして遊ぶ？", "今天玩什么？"],
    home_lead: [
        "Classic games, ready at once. No account, adverts or tracking.",
        "定番のゲームを、すぐに。登録も広告も追跡もありません。",
        "经典游戏，打开就玩。无需注册，没有广告，也不追踪。",
    ],
    go_on: ["Go on with", "つづきから", "继续游戏"],
    calls_made: ["{0} called", "{0}回抽選", "已叫 {0} 次"],
    no_records: [
        "Your streaks, best games and wins will be here once you have played.",
        "遊んでいくと、連続記録や自己ベスト、対戦成績がここに並びます。",
        "玩过之后，连续天数、最好成绩和战绩都会显示在这里。",
    ],
    moves_made: ["{0} {0|move|moves}", "{0}手", "{0} 手"],
    guesses_made: ["{0} {0|guess|guesses}", "予想{0}回", "已猜 {0} 次"],
    marks_made: ["{0} marked", "{0}マス", "已标 {0} 格"],
    with_friends: ["Games with friends", "友だちとの対戦", "与朋友的对局"],
    paste_link: ["Paste a friend’s link", "届いたリンクを貼り付け", "粘贴朋友发来的链接"],
    open_link: ["Open", "開く", "打开"],
    no_link: ["That isn’t a link to a game here.", "ここのゲームのリンクではありません。", "这不是本站游戏的链接。"],
    with: ["with {0}", "相手：{0}", "对手：{0}"],
    your_move: ["Your turn", "あなたの番", "轮到你"],
    clock_runs: ["The clock is running", "時計が動いています", "正在计时"],
    rematch_offered: ["Rematch?", "再戦の申し込み", "再来一局？"],
    series: ["series {0}–{1}", "通算{0}勝{1}敗", "总比分 {0}:{1}"],
    not_sent: ["Not sent yet", "未送信", "尚未发送"],
    their_move: ["Waiting", "返事待ち", "等对方回复"],
    game: ["Game", "ゲーム", "游戏"],
    finished_games: ["Finished games", "終わった対戦", "已结束的对局"],
    not_saving: [
        "Your games aren’t being saved: this browser’s storage is blocked or full. You can still play.",
        "ブラウザの保存領域が使えないか、いっぱいのため、ゲームは保存されません。このまま遊ぶことはできます。",
        "浏览器存储被禁用或已满，游戏不会被保存，但仍可继续游玩。",
    ],
    no_database: [
        "Finished games and records aren’t being saved for good, or shown: this browser won’t open the site’s database. You can still play.",
        "ブラウザがデータベースを開けないため、終わったゲームや記録を正しく保存・表示できません。このまま遊ぶことはできます。",
        "浏览器无法打开本站的数据库，已结束的游戏和记录无法正常保存或显示，但仍可继续游玩。",
    ],
    nearly_full: [
        "This browser’s room for your saves is nearly used up.",
        "ブラウザの保存領域が残りわずかです。",
        "浏览器的存储空间快用完了。",
    ],
    make_room: ["Make room", "空きを作る", "清理空间"],
    set_aside: [
        "A save couldn’t be read. It has been set aside, not deleted, and play starts afresh.",
        "読み込めないセーブデータがありました。削除せずに別の場所へ保管し、新しく始めます。",
        "有一份存档无法读取。已把它存为备用，并未删除，游戏将重新开始。",
    ],
    newer_release: [
        "A save comes from a newer release and is left untouched, so that game isn’t being saved. Reload to update.",
        "新しいバージョンのセーブデータがあるため、そのまま残し、そのゲームは保存しません。再読み込みして更新してください。",
        "有一份存档来自更新的版本，已保持原样，因此该游戏暂不保存。请刷新页面以更新。",
    ],
    offline_ready: ["Ready to play offline.", "オフラインでも遊べます。", "已可离线游玩。"],
    offline_not_yet: ["Not yet saved for use without a connection.", "オフライン用のダウンロードはまだ終わっていません。", "离线所需的文件尚未下载完成。"],
    offline_never: ["Here, the site needs a connection to open.", "この環境では、開くのにネット接続が必要です。", "在当前环境下，需要联网才能打开。"],
    summaries_failed: [
        "Your games are safe, but couldn’t be listed, as part of the site didn’t download.",
        "サイトの一部をダウンロードできず、途中のゲームを表示できません。データは残っています。",
        "网站的一部分未能下载，因此无法列出你的游戏。存档仍然完好。",
    ],
    of_settings: ["Language, theme and sound", "言語・テーマ・サウンド", "语言、主题和声音"],
    of_hit_and_blow: ["Hit & Blow", "ヒット＆ブロー", "猜数字"],
    of_daily: ["Hit & Blow: daily", "ヒット＆ブロー：デイリー", "猜数字：每日一题"],
    of_past_daily: ["Hit & Blow: a past puzzle", "ヒット＆ブロー：過去の問題", "猜数字：往期题目"],
    of_time_attack: ["Hit & Blow: time attack", "ヒット＆ブロー：タイムアタック", "猜数字：计时挑战"],
    of_challenge: ["Hit & Blow: challenge", "ヒット＆ブロー：友だちの出題", "猜数字：朋友出的题"],
    of_computer_guesses: ["Hit & Blow: the computer guesses", "ヒット＆ブロー：コンピューターが当てる", "猜数字：电脑来猜"],
    of_duel: ["Hit & Blow: duel", "ヒット＆ブロー：当て合い勝負", "猜数字：对决"],
    of_friend: ["A game with a friend", "友だちとの対戦", "与朋友的对局"],
    of_othello_exercise: ["Othello: an exercise", "オセロ：練習問題", "黑白棋：练习题"],
    of_othello_analysis: ["Othello: analysis board", "オセロ：検討盤", "黑白棋：分析棋盘"],
    of_othello_scoresheet: ["Othello: a scoresheet", "オセロ：棋譜用紙", "黑白棋：记录纸"],
    of_bingo_card: ["Bingo: card", "ビンゴ：カード", "宾果：卡片"],
    of_bingo_host: ["Bingo: the host’s set", "ビンゴ：主催者のセット", "宾果：主持人的套卡"],
    of_bingo_calls: ["Bingo: calls", "ビンゴ：抽選", "宾果：叫号"],
    of_finished_game: ["A finished game", "終わったゲーム", "已结束的游戏"],
    of_unknown: ["Another release’s save", "ほかのバージョンのデータ", "其他版本的存档"],
    dismiss: ["Dismiss", "閉じる", "知道了"],
}

impl Text {
    /// `key` need only begin as the save's does.
    pub fn subject(&self, subject: Option<Subject>, key: &str, language: Language) -> &'static str {
        let game = GAMES.iter().find(|game| key.starts_with(game.page));
        match subject {
            Some(Subject::Settings) => self.of_settings,
            Some(Subject::HitAndBlow) => self.of_hit_and_blow,
            Some(Subject::Daily) => self.of_daily,
            Some(Subject::PastDaily) => self.of_past_daily,
            Some(Subject::TimeAttack) => self.of_time_attack,
            Some(Subject::Challenge) => self.of_challenge,
            Some(Subject::ComputerGuesses) => self.of_computer_guesses,
            Some(Subject::Duel) => self.of_duel,
            Some(Subject::Friend) => self.of_friend,
            Some(Subject::Game) => {
                game.map_or(self.of_unknown, |game| game.title[language as usize])
            }
            Some(Subject::OthelloAnalysis) => self.of_othello_analysis,
            Some(Subject::OthelloExercise) => self.of_othello_exercise,
            Some(Subject::OthelloScoresheet) => self.of_othello_scoresheet,
            Some(Subject::BingoCard) => self.of_bingo_card,
            Some(Subject::BingoHost) => self.of_bingo_host,
            Some(Subject::BingoCalls) => self.of_bingo_calls,
            Some(Subject::FinishedGame) => self.of_finished_game,
            None => self.of_unknown,
        }
    }
}
