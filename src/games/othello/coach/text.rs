use asobiba_play::othello::{Advice, Reason};
use asobiba_rules::othello::{Colour, Square};

use crate::games::othello::text::Text as GameText;
use crate::i18n::fill;

// In a reason: 0 is the move, 1 its side, 2 the other side, 3 a square or a count, 4 the best move's count, 5 the reply.
crate::i18n::texts! {
    gives_corner: ["{0} lets {2} take the corner {3}.", "{0} だと、{2}に隅の {3} を取られます。", "{0} 让{2}可以占角 {3}。"],
    misses_corner: ["{0} passes up the corner {3}.", "{0} は、取れる隅 {3} を見逃しています。", "{0} 错过了角 {3}。"],
    loses_corner: ["{0} loses the corner {3} a few moves on.", "{0} に打つと、数手後に隅の {3} を取られます。", "下 {0}，几手之后会丢角 {3}。"],
    x_square: ["{0} is an X-square, a risk while {3} is empty.", "{0} はX打ち。隅の {3} が空いている間は危険です。", "{0} 是 X 位，角 {3} 还空着，很危险。"],
    c_square: ["{0} is a C-square, a risk while {3} is empty.", "{0} はC打ち。隅の {3} が空いている間は危険です。", "{0} 是 C 位，角 {3} 还空着，有风险。"],
    misses_pass: ["{0} misses a chance to make {2} pass.", "{0} だと、{2}をパスさせるチャンスを逃します。", "{0} 错过了让{2}无处可下的机会。"],
    loses_last_move: ["{0} gives {2} the last move in the ringed region.", "{0} だと、印の空きの最後の1手を{2}に打たれます。", "{0} 把圈出区域的最后一手让给了{2}。"],
    allows_wedge: ["{0} lets {2} wedge in at {3}.", "{0} だと、{2}に {3} へ割り込まれます。", "{0} 让{2}可以楔入 {3}。"],
    leaves_few_moves: [
        "After {0} and {5}, {1} has {3} {3|move|moves}. The best move leaves {4}.",
        "{0}、{5} と進むと、{1}の打てる場所は{3}か所。最善なら{4}か所です。",
        "{0}、{5} 之后{1}有 {3} 处可下，最佳着法则有 {4} 处。",
    ],
    gives_stable_discs: [
        "After {0} and {5}, {2} has {3} more discs that can’t be flipped.",
        "{0}、{5} と進むと、{2}の確定石が{3}個増えます。",
        "{0}、{5} 之后，{2}多了 {3} 个稳定子。",
    ],
    opens_wall: ["{0} opens {2}’s wall, and gives {2} {3} new moves.", "{0} は{2}の壁を破るので、相手が新たに{3}か所に打てます。", "{0} 打开了{2}的墙，给对方 {3} 个新落点。"],
    frees_opponent: [
        "{0} gives {2} a choice of {3} moves. The best move gives {4}.",
        "{0} だと{2}の打てる場所は{3}か所。最善なら{4}か所です。",
        "{0} 让{2}有 {3} 处可下，最佳着法只给 {4} 处。",
    ],
    exposes: [
        "{0} leaves {3} of {1}’s discs next to empty squares. The best move leaves {4}.",
        "{0} だと、空きマスに接する{1}の石が{3}個。最善なら{4}個です。",
        "下 {0} 后{1}有 {3} 子挨着空格，最佳着法只有 {4} 子。",
    ],
    lets_corner_slip: ["{0} lets slip the corner {3}, which the best move soon wins.", "{0} は、最善なら数手で取れる隅 {3} を逃します。", "{0} 错过了角 {3}，最佳着法几手之内就能占到。"],
    leads_to_pass: ["After {0} and {5}, {1} has to pass.", "{0}、{5} と進むと、{1}はパスになります。", "{0}、{5} 之后，{1}无处可下。"],
    misses_stable_discs: [
        "{0} gains {3} {3|disc|discs} that can’t be flipped. The best move gains {4}.",
        "{0} で増える確定石は{3}個。最善なら{4}個です。",
        "{0} 得到 {3} 个稳定子，最佳着法能得到 {4} 个。",
    ],
    leaves_few_safe_moves: [
        "After {0} and {5}, {1} has {3} {3|move|moves} away from the empty corners. The best move leaves {4}.",
        "{0}、{5} と進むと、空いた隅の隣以外に{1}が打てるのは{3}か所。最善なら{4}か所です。",
        "{0}、{5} 之后，不挨空角的落点{1}只有 {3} 处，最佳着法则有 {4} 处。",
    ],
    cedes_edges: [
        "After {0} and {5}, {2} has {3} discs on the edges. The best move allows {4}.",
        "{0}、{5} と進むと、辺の{2}の石は{3}個。最善なら{4}個です。",
        "{0}、{5} 之后，{2}在边上有 {3} 子，最佳着法只让 {4} 子。",
    ],
    counts_short: [
        "Count it out: after {0} and {5}, {1} has {3} {3|disc|discs}. The best move leaves {4}.",
        "数えてみましょう。{0}、{5} と進むと{1}は{3}個、最善なら{4}個です。",
        "数一数：{0}、{5} 之后{1}有 {3} 子，最佳着法则有 {4} 子。",
    ],
    loses_last_move_of_game: ["{0} gives {2} the last move of the game.", "{0} だと、最後の1手を{2}に打たれます。", "{0} 把全局的最后一手让给了{2}。"],
    only_move: ["{0} is the only legal move.", "打てる場所は {0} だけです。", "只有 {0} 可下。"],
    takes_corner: ["{0} takes a corner, which can never be flipped.", "{0} は隅。二度と返されません。", "{0} 占角，永远不会被翻转。"],
    forces_pass: ["{0} makes {2} pass.", "{0} に打つと、{2}はパスになります。", "{0} 让{2}无处可下。"],
    wins_corner: ["After {0}, {1} can take the corner {3}, whatever the reply.", "{0} のあと、相手がどう打っても{1}は隅の {3} を取れます。", "下 {0} 后，无论对方怎么应，{1}都能占角 {3}。"],
    denies_corner: ["{0} keeps {2} from taking the corner {3} next.", "{0} なら、次に{2}に隅の {3} を取られません。", "{0} 使{2}下一手占不到角 {3}。"],
    only_safe_move: ["{0} is the only move that offers {2} no corner.", "{2}に隅を渡さない手は {0} だけです。", "只有 {0} 不给{2}占角的机会。"],
    wedges: ["{0} wedges in between two of {2}’s discs.", "{0} は、{2}の石の間への割り込みです。", "{0} 楔入{2}两子之间。"],
    gets_last_move: ["{0} gets {1} the last move in the ringed region.", "{0} なら、印の空きの最後の1手を{1}が打てます。", "{0} 让{1}下到圈出区域的最后一手。"],
    gains_stable_discs: ["{0} gains {3} discs that can never be flipped.", "{0} で、確定石が{3}個増えます。", "{0} 得到 {3} 个稳定子。"],
    leaves_fewest_replies: ["{0} leaves {2} {3} {3|move|moves}, and no move leaves fewer.", "{0} なら{2}の打てる場所は{3}か所で、最も少なくなります。", "{0} 让{2}只有 {3} 处可下，是最少的。"],
    quiet: ["{0} is quiet: it flips only discs that touch no empty square.", "{0} は中割り。空きマスに接していない石だけを返します。", "{0} 是安静步：只翻转不挨空格的棋子。"],
    exposes_fewest: [
        "{0} leaves {3} of {1}’s discs next to empty squares, and no move leaves fewer.",
        "{0} なら空きマスに接する{1}の石は{3}個で、最も少なくなります。",
        "下 {0} 后{1}只有 {3} 子挨着空格，是最少的。",
    ],
    keeps_most_moves: [
        "{0} gives {1} {3} {3|square|squares} to play on before the reply, and no move gives more.",
        "{0} に打った時点で{1}の打てる場所は{3}か所あり、最も多くなります。",
        "下 {0} 后、对方应手前，{1}有 {3} 处可下，是最多的。",
    ],
    expect: ["After {0}, expect {1}.", "{0} のあとの予想は {1} です。", "{0} 之后，预计是 {1}。"],
    ringed: [", ringed", "、印あり", "，已圈出"],
    stable: [", stable", "、確定石", "，稳定子"],
    right: [", right", "、正解", "，正确"],
    wrong: [", wrong", "、不正解", "，错误"],
    line_step: [", expected move {0}, by {1}", "、予想の{0}手目（{1}）", "，预计第 {0} 手（{1}）"],
    wait: ["Wait! Look at {0} again.", "ちょっと待って！{0} で大丈夫？", "等等！再看看 {0}。"],
    loses: ["It loses {0} {0|disc|discs}. ", "{0}石損です。", "亏了 {0} 子。"],
    loses_about: ["It loses about {0} discs. ", "約{0}石損です。", "大约亏了 {0} 子。"],
    changes_result: ["It changes the result. ", "勝敗が変わる手です。", "这一手改变了胜负。"],
    play_on: ["Play on", "このまま", "继续"],
    coach: ["Coach", "コーチ", "教练"],
    warn: ["Warn of blunders", "大悪手を知らせる", "提醒严重失误"],
    show_stable: ["Show stable discs", "確定石を表示", "显示稳定子"],
    warn_help: [
        "The coach speaks up after a blunder, so that you can undo it.",
        "大悪手を打つとコーチが知らせ、打ち直しをすすめます。",
        "下出严重失误时，教练会提醒你，并可以收回。",
    ],
    stable_help: ["A stable disc, marked with a square, can never be flipped.", "四角い印のついた確定石は、もう返されることがありません。", "带方框的稳定子永远不会被翻转。"],
}

pub fn spelt(line: &[(Square, Colour)]) -> String {
    let squares: Vec<_> = line.iter().map(|(square, _)| square.to_string()).collect();
    squares.join(" ")
}

impl Text {
    /// The reason, or else the line.
    pub fn say(&self, advice: &Advice, game_text: &GameText) -> String {
        use Reason::*;
        let Some(reason) = advice.reason else {
            return match &advice.line[..] {
                [] => String::new(),
                line => fill(self.expect, &[&advice.square, &spelt(line)]),
            };
        };
        let plain = |template| (template, String::new(), 0);
        let at = |template, square: Square| (template, square.to_string(), 0);
        let counting = |template, count: u32, at_best| (template, count.to_string(), at_best);
        let (template, figure, at_best) = match reason {
            GivesCorner(corner) => at(self.gives_corner, corner),
            MissesCorner(corner) => at(self.misses_corner, corner),
            LeadsToLossOfCorner(corner) => at(self.loses_corner, corner),
            XSquare(corner) => at(self.x_square, corner),
            CSquare(corner) => at(self.c_square, corner),
            MissesPass => plain(self.misses_pass),
            LosesLastMove => plain(self.loses_last_move),
            AllowsWedge(gap) => at(self.allows_wedge, gap),
            LetsCornerSlip(corner) => at(self.lets_corner_slip, corner),
            LeadsToPass => plain(self.leads_to_pass),
            MissesStableDiscs(discs, at_best) => counting(self.misses_stable_discs, discs, at_best),
            LeavesFewSafeMoves(moves, at_best) => {
                counting(self.leaves_few_safe_moves, moves, at_best)
            }
            CedesEdges(discs, at_best) => counting(self.cedes_edges, discs, at_best),
            CountsShort(discs, at_best) => counting(self.counts_short, discs, at_best),
            LosesLastMoveOfGame => plain(self.loses_last_move_of_game),
            LeavesFewMoves(moves, at_best) | RunsShortOfMoves(moves, at_best) => {
                counting(self.leaves_few_moves, moves, at_best)
            }
            GivesStableDiscs(discs) => counting(self.gives_stable_discs, discs, 0),
            OpensWall(moves) => counting(self.opens_wall, moves, 0),
            FreesOpponent(moves, at_best) => counting(self.frees_opponent, moves, at_best),
            Exposes(discs, at_best) => counting(self.exposes, discs, at_best),
            OnlyMove => plain(self.only_move),
            TakesCorner => plain(self.takes_corner),
            ForcesPass => plain(self.forces_pass),
            WinsCorner(corner) => at(self.wins_corner, corner),
            DeniesCorner(corner) => at(self.denies_corner, corner),
            OnlySafeMove => plain(self.only_safe_move),
            Wedges => plain(self.wedges),
            GetsLastMove => plain(self.gets_last_move),
            GainsStableDiscs(discs) => counting(self.gains_stable_discs, discs, 0),
            LeavesFewestReplies(moves) => counting(self.leaves_fewest_replies, moves, 0),
            Quiet => plain(self.quiet),
            ExposesFewest(discs) => counting(self.exposes_fewest, discs, 0),
            KeepsMostMoves(moves) => counting(self.keeps_most_moves, moves, 0),
        };
        let [mover, opponent] =
            [advice.mover, advice.mover.other()].map(|side| game_text.side(side));
        fill(
            template,
            &[
                &advice.square,
                &mover,
                &opponent,
                &figure,
                &at_best,
                &spelt(&advice.line),
            ],
        )
    }
}
