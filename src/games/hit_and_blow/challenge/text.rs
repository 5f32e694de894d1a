crate::i18n::texts! {
    rules: [
        "Choose a secret, and send its link to a friend. The link doesn’t show the secret, and the game runs in your friend’s own browser.",
        "答えを決めて、リンクを友だちに送りましょう。リンクを見ても答えは分かりません。ゲームは友だちのブラウザの中だけで動きます。",
        "选好答案，把链接发给朋友。链接里看不出答案，游戏只在朋友自己的浏览器中进行。",
    ],
    prompt: ["Choose a secret for a friend to find.", "友だちに当ててもらう答えを決めよう。", "选一个答案，让朋友来猜。"],
    make_link: ["Make link", "リンクを作る", "生成链接"],
    ready: ["The link for {0} is ready.", "答えが {0} のリンクができました。", "答案为 {0} 的链接已生成。"],
    received: ["A friend chose this secret.", "友だちからの出題です。", "这是朋友出的题。"],
    mangled_title: ["This challenge can’t be opened", "この出題は開けません", "无法打开这道题"],
    mangled: [
        "The link is cut short or mistyped, so your friend’s secret isn’t in it. Ask them to send it again.",
        "リンクが途中で切れているか誤っていて、友だちの答えが入っていません。もう一度送ってもらってください。",
        "链接不完整或有误，里面没有朋友出的题。请让对方再发一次。",
    ],
    own_game: ["Play your own Hit & Blow", "自分のヒット＆ブローで遊ぶ", "玩自己的猜数字"],
    send_back: ["Send one back", "出題し返す", "回敬一题"],
}
