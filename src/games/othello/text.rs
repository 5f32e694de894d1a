use asobiba_play::othello::{Forfeit, GameRecord, Line};
use asobiba_play::settings::Language;
use asobiba_play::text::{isolated, joined, listed};
use asobiba_play::versus::Seat;
use asobiba_rules::Game;
use asobiba_rules::othello::record::{Conclusion, Score, Tags};
use asobiba_rules::othello::{Colour, Opening, Outcome, Played, Position, Square};
use yew::AttrValue;

use crate::i18n::fill;

crate::i18n::texts! {
    title: ["Othello", "オセロ", "黑白棋"],
    fetching_network: ["Downloading the stronger engine…", "強いエンジンを取得中…", "正在下载强力引擎…"],
    rule_of_moves: [
        "Black starts. Place a disc so that it traps a run of the other colour, and every trapped run flips. Small crosses show where you can play.",
        "黒が先手です。相手の石をはさむように打つと、はさんだ石がすべて返ります。＋のあるマスに打てます。",
        "黑方先行。落子须夹住对方的棋子，被夹住的棋子全部翻转。有十字的格子可以落子。",
    ],
    rule_of_passes: [
        "A player with no move passes. When neither can move, the one with more discs wins, and the empty squares count for the winner.",
        "打てる場所がなければパス。両者とも打てなくなったら終局で、石の多い方が勝ちです。空きマスは勝者に加算します。",
        "无处可下时跳过一手。双方都无法落子时终局，棋子多的一方获胜，空格计入胜方。",
    ],
    rule_of_keys: [
        "Arrow keys move the cursor, or type a square such as f5. N and P go to the next and the previous legal move, and Enter or Space plays. M reads the legal moves, R the row, V the column, S the score and L the last move.",
        "矢印キーか、f5 のようなマスの名前でカーソルを動かします。N で次の、P で前の打てるマスへ。Enter かスペースで打ちます。M は打てるマス、R は行、V は列、S は石の数、L は直前の手を読み上げます。",
        "用方向键移动光标，或直接输入 f5 这样的格名。N 和 P 跳到下一个、上一个可落子处，回车或空格键落子。M 朗读可落子处，R 朗读这一行，V 朗读这一列，S 朗读子数，L 朗读上一手。",
    ],
    rule_of_steps: ["In the move list, ← and → step through the game.", "棋譜の中では ← と → で一手ずつ動けます。", "在着法列表中，用 ← 和 → 逐手查看。"],
    how_to_analyse: [
        "A score is the final lead, in discs, of the side to move; underlined, it is proven. Go back and play another move to make a side line. Open your own games from My games.",
        "評価値は、手番側から見た最終的な石差です（下線は読み切り）。戻って別の手を打つと変化になります。自分の対局は棋譜帳から開けます。",
        "评分是行棋方最终领先的子数，带下划线表示已算清。退回后改下别的着法即成变化。自己的对局可从“我的对局”打开。",
    ],
    black: ["Black", "黒", "黑方"],
    white: ["White", "白", "白方"],
    turn: ["{0} to move", "{0}の番です", "轮到{0}"],
    passed: ["{0} must pass. {1} again.", "{0}はパス。続けて{1}の番です。", "{0}无处可下，{1}继续。"],
    wins: ["{0} wins {1}–{2}!", "{1}\u{2060}対\u{2060}{2}で{0}の勝ち！", "{0}以 {1}∶{2} 获胜！"],
    empties_count: [" Empty squares count.", "空きマスは勝者に加算。", "空格计入胜方。"],
    empties_shared: [" Empty squares are shared.", "空きマスは半分ずつ。", "空格双方平分。"],
    no_moves: ["Neither side has a move.", "どちらも打てません。", "双方都无处可下。"],
    you_win: ["You win {0}–{1}!", "{0}\u{2060}対\u{2060}{1}であなたの勝ち！", "你以 {0}∶{1} 获胜！"],
    animal_wins: ["{2} wins {0}–{1}.", "{0}\u{2060}対\u{2060}{1}で{2}の勝ち。", "{2}以 {0}∶{1} 获胜。"],
    side_wins: ["{0} wins!", "{0}の勝ち！", "{0}获胜！"],
    side_won: ["{0} won", "{0}の勝ち", "{0}胜"],
    most_discs: ["{0} discs: your most at this level!", "{0}石は、このレベルでの自己ベスト！", "{0} 子，是你在这个等级的最好成绩！"],
    review: ["Review", "ふり返り", "复盘"],
    resigned: ["{0} resigned.", "{0}が投了しました。", "{0}认输。"],
    out_of_time: ["{0} ran out of time.", "{0}の時間切れです。", "{0}超时。"],
    out_of_turn: ["Wait for the reply.", "相手の手を待ってください。", "请等对方应手。"],
    copy_transcript: ["Copy transcript", "棋譜をコピー", "复制棋谱"],
    analyse_it: ["Analyse it", "この局面を検討", "分析此局面"],
    previous_move: ["Previous move", "1手戻る", "上一手"],
    next_move: ["Next move", "1手進む", "下一手"],
    a_friend: ["Friend", "友だち", "朋友"],
    levels_beaten: ["{0} of {1} levels beaten", "勝ったレベル：{0} / {1}", "{1} 个等级中已战胜 {0} 个"],
    levels_with_help: ["☆ {0} of them only with hints or Undo", "☆ うち{0}つは、ヒントか待ったを使った勝利", "☆ 其中 {0} 个用了提示或悔棋"],
    results_note: [
        "A game’s first finish counts, if it kept one level and colour from the start.",
        "最初から同じレベルと色で打った対局の、最初の終局を数えます。",
        "只统计中途没换过等级和颜色的对局，以第一次终局为准。",
    ],
    not_first_finish: [
        "Only a game’s first finish counts for its level. Both are in My games.",
        "成績に入るのは最初の終局だけです。どちらも棋譜帳に残ります。",
        "只有第一次终局计入战绩。两局都保存在“我的对局”中。",
    ],
    irregular: [
        "This game doesn’t count for a level, as it didn’t keep one level and colour from the start.",
        "最初から同じレベルと色で打っていないため、この対局は成績に入りません。",
        "本局中途换过等级或颜色，不计入战绩。",
    ],
    draw: ["A draw, 32–32.", "32対32で引き分けです。", "32∶32，和棋。"],
    played: ["{0} played {1}, flipping {2}.", "{0}が {1} に打ち、{2} を返しました。", "{0}下在 {1}，翻转 {2}。"],
    counts: [" Black {0}, White {1}.", "黒{0}、白{1}。", "黑 {0}，白 {1}。"],
    taken: ["{0} is taken.", "{0} にはもう石があります。", "{0} 已有棋子。"],
    flips_nothing: ["{0} flips nothing.", "{0} では石を返せません。", "下在 {0} 无法翻转棋子。"],
    game_over: ["The game is over.", "終局しています。", "本局已结束。"],
    empty: ["empty", "空き", "空"],
    legal: ["empty, legal move", "空き、打てます", "空，可落子"],
    black_disc: ["black", "黒石", "黑子"],
    white_disc: ["white", "白石", "白子"],
    last_move: [", last move", "、直前の手", "，上一手"],
    suggested: [", suggested", "、おすすめ", "，推荐"],
    rough_score: [", about {0}", "、評価値 {0}", "，估值 {0}"],
    exact_score: [", exactly {0}", "、確定値 {0}", "，精确值 {0}"],
    play: ["Play", "対局", "对弈"],
    analyse: ["Analyse", "検討", "研究"],
    learn: ["Learn", "学ぶ", "学习"],
    openings: ["Openings", "定石", "开局"],
    drill: ["Drill", "定石練習", "开局练习"],
    scoresheet: ["Scoresheet", "棋譜用紙", "记录纸"],
    my_games: ["My games", "棋譜帳", "我的对局"],
    progress: ["Progress", "上達の記録", "进步记录"],
    two_players: ["Two players", "ふたりで対戦", "双人对战"],
    your_colour: ["Your colour", "自分の色", "执子"],
    animal_at: ["{0}, level {1}", "{0}（レベル{1}）", "{0}（{1} 级）"],
    you: ["You", "あなた", "你"],
    computer_at: ["Computer, level {0}", "コンピューター レベル{0}", "电脑 {0} 级"],
    your_turn: ["Your move ({0})", "あなた（{0}）の番です", "轮到你（{0}）"],
    thinking: ["{0} is thinking…", "{0}が考えています…", "{0}思考中…"],
    suggestion: ["{0} to move. Try {1}.", "{0}の番。おすすめは {1} です。", "轮到{0}，试试 {1}。"],
    bad_link: ["This link is damaged or cut short.", "リンクが壊れているか、途中で切れています。", "链接有误或不完整。"],
    bad_link_move: [
        "Move {0} ({1}) in this link is illegal.",
        "リンクの{0}手目（{1}）は打てません。",
        "链接中的第 {0} 手（{1}）不合规则。",
    ],
    game_gone: ["That game isn’t kept on this device.", "その棋譜はこの端末にありません。", "此设备上没有这局棋。"],
    from_link: ["This game came from a link. Your own is where you left it.", "リンクから開いた対局です。自分の対局はそのまま残っています。", "这局棋来自链接。你自己的对局仍在原处。"],
    own_game: ["Back to your own game", "自分の対局に戻る", "回到自己的对局"],
}

impl Text {
    pub fn side(&self, colour: Colour) -> &'static str {
        [self.black, self.white][colour as usize]
    }

    pub fn colours(&self) -> [(Colour, AttrValue); 2] {
        [Colour::Black, Colour::White].map(|colour| (colour, self.side(colour).into()))
    }

    pub fn forfeit(&self, forfeit: Forfeit) -> String {
        let template = match forfeit {
            Forfeit::Resigned(_) => self.resigned,
            Forfeit::Time(_) => self.out_of_time,
        };
        fill(template, &[&self.side(forfeit.loser())])
    }

    /// For a game that wasn't decided on the board.
    pub fn conclusion(&self, conclusion: Conclusion) -> String {
        let Some(winner) = conclusion.winner().map(|side| self.side(side)) else {
            return self.draw.into();
        };
        let (Outcome { black, white }, wins) =
            (conclusion.score.outcome(), fill(self.side_wins, &[&winner]));
        match (conclusion.forfeit, conclusion.score) {
            (Some(forfeit), _) => format!("{} {wins}", self.forfeit(forfeit)),
            (None, Score::Win(_)) => wins,
            (None, Score::Discs(_)) => {
                fill(self.wins, &[&winner, &black.max(white), &black.min(white)])
            }
        }
    }

    /// Whose move it is after that line, or else who won.
    pub fn standing(&self, line: &Line) -> String {
        let (position, mover) = (line.end(), line.end().turn());
        match (position.outcome(), &line.states[..]) {
            (Some(_), _) if position.empties() == 64 => self.no_moves.into(),
            (Some(score), _) => {
                let (more, fewer) = (score.black.max(score.white), score.black.min(score.white));
                let result = score.winner().map_or(self.draw.into(), |winner| {
                    fill(self.wins, &[&self.side(winner), &more, &fewer])
                });
                result + self.about_empties(position, score)
            }
            (None, [.., before, _]) if before.turn() == mover => {
                fill(self.passed, &[&self.side(mover.other()), &self.side(mover)])
            }
            (None, _) => fill(self.turn, &[&self.side(mover)]),
        }
    }

    /// Follows a result, where the score isn't just the discs on the board.
    pub fn about_empties(&self, position: &Position, score: Outcome) -> &'static str {
        match score.winner() {
            _ if position.empties() == 0 => "",
            None => self.empties_shared,
            Some(_) => self.empties_count,
        }
    }

    pub fn content(&self, disc: Option<Colour>, is_legal: bool) -> &'static str {
        match disc {
            Some(Colour::Black) => self.black_disc,
            Some(Colour::White) => self.white_disc,
            None if is_legal => self.legal,
            None => self.empty,
        }
    }

    pub fn played(
        &self,
        Played {
            mover,
            square,
            flipped,
        }: Played,
    ) -> String {
        fill(
            self.played,
            &[&self.side(mover), &square, &joined(flipped.iter(), ", ")],
        )
    }

    /// The last move and the counts, for those who don't see the board change.
    pub fn spoken(&self, position: &Position, last_move: Option<Played>) -> String {
        let [black, white] = [Colour::Black, Colour::White].map(|colour| position.count(colour));
        last_move.map_or_else(String::new, |played| {
            self.played(played) + &fill(self.counts, &[&black, &white])
        })
    }

    /// The game's tags, with names for those who played that line of it against the computer.
    pub fn tags(&self, game: &GameRecord, line: &Line) -> Tags {
        self.with_players(game.remarks.tags.clone(), game.players(line))
    }

    pub fn with_players(&self, mut tags: Tags, players: Option<[Vec<Seat>; 2]>) -> Tags {
        let name = |seat| match seat {
            Seat::Here => self.you.into(),
            Seat::Friend => self.a_friend.into(),
            Seat::Computer(level) => fill(self.computer_at, &[&level]),
        };
        let names = |seats: Vec<Seat>| seats.into_iter().map(name).collect::<Vec<_>>().join(" / ");
        if let Some(players) = players.filter(|_| tags.black.is_empty() && tags.white.is_empty()) {
            [tags.black, tags.white] = players.map(names);
        }
        tags
    }
}

/// The status line's `data-outcome` and `data-turn`.
pub fn hooks(score: Option<Outcome>, position: &Position) -> (&'static str, Option<&'static str>) {
    match score {
        Some(score) => (score.winner().map_or("draw", Colour::name), None),
        None => ("playing", Some(position.turn().name())),
    }
}

/// The players and the event, as far as they are known.
pub fn title(tags: &Tags) -> String {
    let [black, white] =
        [&tags.black, &tags.white].map(|name| if name.is_empty() { "?" } else { name });
    let named = !tags.black.is_empty() || !tags.white.is_empty();
    let parts = [
        named.then(|| listed([black, white], " – ")),
        Some(isolated(&tags.event)),
    ];
    let known: Vec<_> = parts
        .into_iter()
        .flatten()
        .filter(|part| !part.is_empty())
        .collect();
    known.join(" · ")
}

/// The browser replaces what a file's name can't hold.
pub fn file_name(tags: &Tags, ending: &str) -> String {
    const LONGEST: usize = 60;
    let parts = ["othello", &tags.black, &tags.white, &tags.event].into_iter();
    let name = Vec::from_iter(parts.flat_map(str::split_whitespace)).join("-");
    format!("{}.{ending}", String::from_iter(name.chars().take(LONGEST)))
}

pub fn opening_name(opening: Opening, language: Language) -> &'static str {
    [opening.english, opening.japanese, opening.chinese][language as usize]
}

pub fn spaced(moves: &[Square]) -> String {
    Vec::from_iter(moves.iter().map(Square::to_string)).join(" ")
}

pub fn signed(figure: impl Into<i32>) -> String {
    let figure = figure.into();
    let sign = ["−", "", "+"][(figure.signum() + 1) as usize];
    format!("{sign}{}", figure.unsigned_abs())
}
