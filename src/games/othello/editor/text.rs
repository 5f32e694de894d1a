crate::i18n::texts! {
    editor: ["Edit position", "盤面編集", "编辑局面"],
    editing: ["Set up a position", "盤面を編集しています", "摆放局面"],
    editor_help: [
        "Choose what to place, then pick squares. Picking a square again empties it.",
        "置く石を選んでからマスを選びます。もう一度選ぶと空きマスに戻ります。",
        "先选择棋子，再点选格子。再次点选即可清空该格。",
    ],
    place: ["Place", "置く石", "摆放"],
    nothing: ["Empty", "空き", "空"],
    to_move: ["To move", "手番", "轮到"],
    clear: ["Clear", "すべて消す", "清空棋盘"],
    standard_start: ["Standard start", "初期配置", "初始局面"],
    play_position: ["Play from here", "ここから対局", "从这里开始下"],
}
