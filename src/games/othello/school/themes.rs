//! The words for each lesson's theme: its name, the mistake of missing it, and the hint that it gives.

use asobiba_play::othello::{Squares, Theme};

use crate::i18n::fill;

crate::i18n::texts! {
    passing: ["Passing", "パス", "无处可下"],
    corners: ["Corners", "隅", "角"],
    edges: ["Edges", "辺", "边"],
    stable: ["Stable discs", "確定石", "稳定子"],
    parity: ["Parity", "偶数理論", "奇偶性"],
    quiet: ["Quiet moves", "中割り", "安静步"],
    walls: ["Walls", "壁", "墙"],
    mobility: ["Mobility", "打てる場所", "行动力"],
    danger: ["X- and C-squares", "X打ちとC打ち", "X 位与 C 位"],
    fewer: ["Fewer is better", "少なく返す", "少翻为妙"],
    flipping: ["Flipping", "はさんで返す", "夹住翻转"],
    counting: ["Counting", "最後を数える", "算清最后几手"],

    passing_fault: ["Overlooking a pass", "パスの見落とし", "没算到无子可下"],
    corners_fault: ["Losing corners", "隅を失う", "丢角"],
    edges_fault: ["Giving away edges", "辺を譲る", "把边让给对方"],
    stable_fault: ["Giving away stable discs", "確定石で損をする", "稳定子上吃亏"],
    parity_fault: ["Losing the last move", "最後の1手を譲る", "丢掉最后一手"],
    quiet_fault: ["Exposing your discs", "外側の石を返しすぎる", "外露的棋子太多"],
    walls_fault: ["Breaking the opponent’s wall", "相手の壁を破る", "打开对方的墙"],
    mobility_fault: ["Running short of moves", "打てる場所で負ける", "行动力落后"],
    danger_fault: ["Playing beside an empty corner", "空いた隅の隣に打つ", "下在空角旁边"],
    counting_fault: ["Miscounting the end", "終盤の数え違い", "残局算错"],

    passing_idea: ["Can you leave your opponent with no move?", "相手をパスさせられないかな？", "能不能让对方无处可下？"],
    corners_idea: ["Think of the corners: take one, win one, or keep one safe.", "隅に注目。取る、ねらう、渡さない、のどれかです。", "想想角：占一个、抢一个，或者别让出去。"],
    edges_idea: ["Look along the edges.", "辺をよく見てみましょう。", "沿着边看一看。"],
    stable_idea: ["Look for discs that can never be flipped back.", "二度と返されない石を増やしましょう。", "找一找再也不会被翻回去的棋子。"],
    parity_idea: ["Count each region: who gets its last move?", "空きのまとまりを数えましょう。最後に打つのはどちら？", "数数每块空区：最后一手归谁？"],
    quiet_idea: ["Keep your discs away from the empty squares.", "空きマスに接する自分の石を、増やさないように。", "别让自己的棋子挨着空格。"],
    walls_idea: ["Leave your opponent’s wall standing.", "相手の壁は、破らずに残しましょう。", "别去碰对方的墙。"],
    mobility_idea: ["Count the moves that each side will have.", "打ったあと、お互いの打てる場所を数えましょう。", "数数下完后双方各有几处可下。"],
    danger_idea: ["Mind the squares beside the corners.", "隅の隣のマスに気をつけましょう。", "留意角旁边的格子。"],
    fewer_idea: ["Don’t be greedy: flip few discs.", "欲ばらず、少なく返しましょう。", "别贪心，少翻几颗。"],
    flipping_idea: ["Look in every direction.", "たて・よこ・ななめ、すべての方向を見ましょう。", "每个方向都看一看。"],
    counting_idea: ["Count it out to the end.", "最後まで数えてみましょう。", "一直算到终局。"],
    no_idea: ["Picture the best reply to each of your moves.", "それぞれの手に、相手がどう応じるか考えましょう。", "想想每一手之后，对方会怎么应。"],

    region: ["{0} It is in the {1} quarter.", "{0}正解は盤の{1}です。", "{0}答案在棋盘的{1}。"],
    top_left: ["top left", "左上", "左上方"],
    top_right: ["top right", "右上", "右上方"],
    bottom_left: ["bottom left", "左下", "左下方"],
    bottom_right: ["bottom right", "右下", "右下方"],
}

impl Text {
    fn words(&self, theme: Theme) -> [&'static str; 3] {
        match theme {
            Theme::Passing => [self.passing, self.passing_fault, self.passing_idea],
            Theme::Corners => [self.corners, self.corners_fault, self.corners_idea],
            Theme::Edges => [self.edges, self.edges_fault, self.edges_idea],
            Theme::Stable => [self.stable, self.stable_fault, self.stable_idea],
            Theme::Parity => [self.parity, self.parity_fault, self.parity_idea],
            Theme::Quiet => [self.quiet, self.quiet_fault, self.quiet_idea],
            Theme::Walls => [self.walls, self.walls_fault, self.walls_idea],
            Theme::Mobility => [self.mobility, self.mobility_fault, self.mobility_idea],
            Theme::Danger => [self.danger, self.danger_fault, self.danger_idea],
            // The coach blames no move on these two.
            Theme::Fewer => [self.fewer, self.fewer, self.fewer_idea],
            Theme::Flipping => [self.flipping, self.flipping, self.flipping_idea],
            Theme::Counting => [self.counting, self.counting_fault, self.counting_idea],
        }
    }

    pub fn name(&self, theme: Theme) -> &'static str {
        self.words(theme)[0]
    }

    pub fn fault(&self, theme: Theme) -> &'static str {
        self.words(theme)[1]
    }

    pub fn idea(&self, theme: Option<Theme>) -> &'static str {
        theme.map_or(self.no_idea, |theme| self.words(theme)[2])
    }

    pub fn region(&self, theme: Option<Theme>, quarter: Squares) -> String {
        let place = quarter
            .first()
            .map_or(0, |first| first.row() / 4 * 2 + first.column() / 4);
        let names = [
            self.top_left,
            self.top_right,
            self.bottom_left,
            self.bottom_right,
        ];
        fill(
            self.region,
            &[&self.idea(theme), &names[usize::from(place)]],
        )
    }
}
