crate::i18n::texts! {
    title: ["Bingo", "ビンゴ", "宾果"],
    card: ["Bingo card", "ビンゴカード", "宾果卡"],
    playing: ["Tap the numbers that are called.", "呼ばれた数字をタップしよう。", "点一下叫到的号码。"],
    playing_words: ["Tap the words that are called.", "呼ばれた言葉をタップしよう。", "点一下叫到的词。"],
    latest_call: ["Call {0}: {1}. {2}", "{0}回目：{1}　{2}", "第 {0} 次：{1}　{2}"],
    no_voice: [
        "Calls aren’t spoken, as this device has no offline {0} voice. You can add one in its speech settings.",
        "この端末にはオフラインで使える{0}の音声がないため、読み上げません。端末の設定で追加できます。",
        "本设备没有可离线使用的{0}语音，因此不会朗读。可在系统的语音设置中添加。",
    ],
    on_your_card: [" On your card: row {0}, column {1}.", "カードにあります。{0}行目の{1}列目。", "在你的卡上：第 {0} 行第 {1} 列。"],
    not_on_your_card: [" Not on your card.", "カードにはありません。", "不在你的卡上。"],
    was_called: ["already called", "もう出ています", "已叫过"],
    reach: ["One away!", "リーチ！ あと1つ。", "听牌！只差一个。"],
    bingo: ["Bingo! {0} {0|line|lines}.", "ビンゴ！ {0}ラインそろいました。", "宾果！连成 {0} 条线。"],
    free: ["Free", "フリー", "自由格"],
    blank: ["Blank", "空白", "空格"],
    marked: ["marked", "開けた", "已标记"],
    open: ["not marked", "まだ", "未标记"],
    needed: ["not marked, the last one needed", "まだ、開けるとそろう", "未标记，只差这一格"],
    won: ["Bingo!", "ビンゴ！", "宾果！"],
    play: ["Card", "カード", "卡片"],
    join: ["Join", "参加", "加入"],
    host: ["Host", "主催", "主持"],
    events: ["Events", "イベント", "活动"],
    set_code: ["Set code", "セットコード", "套卡代码"],
    card_number: ["Card number", "カード番号", "卡号"],
    card_n: ["Card {0}", "カード {0}", "{0} 号卡"],
    set_n: ["Set {0}", "セット {0}", "套卡 {0}"],
    set_of: ["Set {0} · {1} {1|card|cards}", "セット {0}・{1}枚", "套卡 {0} · {1} 张"],
    bad_code: [
        "A set code is 1 to 12 letters and digits.",
        "セットコードは英数字1〜12文字です。",
        "套卡代码由 1 至 12 个字母或数字组成。",
    ],
    bad_card: ["A card’s number is from 1 to {0}.", "カード番号は1〜{0}です。", "卡号应为 1 至 {0}。"],
    bad_count: ["A set has from 1 to {0} cards.", "カードの枚数は1〜{0}枚です。", "卡片数量应为 1 至 {0} 张。"],
    bad_words: ["Its word list is damaged.", "単語リストが壊れています。", "其中的词表已损坏。"],
    bad_balls: ["A game of numbers has 75 or 90 balls.", "数字のビンゴは75球か90球です。", "数字宾果只有 75 球或 90 球。"],
    bad_room: ["Its room code is wrong.", "ルームコードが正しくありません。", "其中的房间代码有误。"],
    no_relay: [
        "This copy of the site has no live rooms. Scan the host’s QR code, or use their link.",
        "このサイトではライブのルームを使えません。主催者のQRコードかリンクから開いてください。",
        "本站点不支持实时房间。请扫描主持人的二维码，或使用主持人给的链接。",
    ],
    bad_pattern: ["Its pattern is unknown.", "上がりの形を読み取れません。", "无法识别其中的图案。"],
    bad_link: [
        "This link may have been cut short or mistyped. {0}",
        "リンクが途中で切れているか、入力に誤りがあるようです。{0}",
        "此链接可能不完整或输入有误。{0}",
    ],
}

impl Text {
    pub fn card_name(&self, card: asobiba_play::bingo::CardNumber) -> String {
        crate::i18n::fill(
            self.card_n,
            &[&asobiba_play::bingo::typed::write_card(card)],
        )
    }
}
