crate::i18n::texts! {
    rules: [
        "Choose a secret, and send its link to a friend. The link doesn’t show the secret, and the game runs in your friend’s own browser.",
        "答えを決めて、リンクを友だちに送りましょう。リンクを見ても答えは分かりません。ゲームは友だちのブラウザーの中だけで動きます。",
        "选好答案，把链接发给朋友。链接里看不出答案，游戏只在朋友自己的浏览器中进行。",
    ],
    prompt: ["Choose a secret for a friend to find.", "友だちに当ててもらう答えを決めよう。", "选一个答案，让朋友来猜。"],
    secret: ["Secret", "答え", "答案"],
    make_link: ["Make link", "リンクを作る", "生成链接"],
    ready: ["The link for {0} is ready.", "答えが {0} のリンクができました。", "答案为 {0} 的链接已生成。"],
    copy_link: ["Copy link", "リンクをコピー", "复制链接"],
    received: ["A friend chose this secret.", "友だちからの出題です。", "这是朋友出的题。"],
    send_back: ["Send one back", "出題し返す", "回敬一题"],
}
