crate::i18n::texts! {
    list: ["Prize list", "景品リスト", "奖品清单"],
    list_hint: ["One prize a line, in the order that you will give them", "1行に1つずつ、先に渡すものから", "每行一个，先颁的写在前面"],
    too_long: ["A prize list may have {0} characters. Yours is unchanged.", "景品リストは{0}文字までです。リストは変更していません。", "奖品清单最多 {0} 个字符，原清单未改动。"],
    count: ["{0} {0|prize|prizes}.", "景品は{0}個です。", "共 {0} 个奖品。"],
    given: ["Prizes are given", "景品の渡し方", "颁奖方式"],
    in_order: ["In order", "順番に", "按顺序"],
    by_draw: ["By a draw", "抽選で", "抽奖"],
    no_rank: ["No rank", "等級なし", "不分等级"],
    rank_of: ["Rank of {0}", "{0} の等級", "{0} 的等级"],
    add_photo: ["Add a photo", "写真を追加", "添加照片"],
    remove_photo: ["Remove the photo of {0}", "{0} の写真を外す", "移除 {0} 的照片"],
}
