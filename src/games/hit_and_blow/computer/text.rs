crate::i18n::texts! {
    rules: [
        "Think of {0} different digits from {1} to 9, and answer each of the computer’s guesses. To correct an answer, press Change beside it.",
        "{1}〜9の異なる数字で{0}桁の数を思い浮かべ、コンピューターの予想に答えてください。答えを間違えたら「訂正」で直せます。",
        "心里想好 {1} 到 9 中的 {0} 个不同数字，然后回答电脑的每次猜测。答错了可以点旁边的“更正”。",
    ],
    hits_and_blows: [
        "A Hit (●) is a right digit in the right place. A Blow (○) is a right digit in another place.",
        "数字も位置も合っていればヒット（●）、数字は合っていて位置が違えばブロー（○）です。",
        "数字和位置都对记为 Hit（●），即 1A2B 中的 A；数字对而位置不对记为 Blow（○），即 B。",
    ],
    first_question: ["Think of a number. Is it {0}?", "数を思い浮かべて。{0} ですか？", "想好一个数。是 {0} 吗？"],
    question: ["Is it {0}?", "{0} ですか？", "是 {0} 吗？"],
    thinking: ["Thinking…", "考え中…", "思考中…"],
    no_guess: ["The computer couldn’t make its guess.", "コンピューターが予想できませんでした。", "电脑未能给出猜测。"],
    found: ["Your number is {0}, found in {1} {1|guess|guesses}!", "あなたの数は {0}！ {1}回で当てました。", "你想的是 {0}！用了 {1} 次。"],
    stuck: ["No number fits.", "当てはまる数がありません。", "没有符合条件的数。"],
    contradiction: [
        "Your answers contradict each other. Change the wrong one.",
        "答えが矛盾しています。間違えた答えを訂正してください。",
        "你的回答互相矛盾，请更正答错的那一条。",
    ],
    correcting: ["What is the right answer to {0}?", "{0} への正しい答えは？", "{0} 的正确回答是什么？"],
    replies: ["Your answer", "あなたの答え", "你的回答"],
    change: ["Change", "訂正", "更正"],
    change_answer: ["Change the answer to {0}", "{0} への答えを訂正", "更正对 {0} 的回答"],
    log_empty: ["Your answers appear here.", "ここに答えが並びます。", "你的回答会显示在这里。"],
}
