crate::i18n::texts! {
    heading: ["Print cards", "カードの印刷", "打印卡片"],
    title: ["Title", "タイトル", "标题"],
    long_title: ["Only the first {0} characters of the title are printed.", "タイトルは最初の{0}文字だけ印刷されます。", "标题只打印前 {0} 个字符。"],
    taken_by_phones: ["Paper cards end at {0}, as the live room deals the numbers after it.", "紙のカードは{0}番までです。その先の番号はスマホに配っています。", "纸质卡片到 {0} 号为止，之后的号码已用于手机。"],
    to_caller: ["Start calling", "抽選を始める", "开始叫号"],
    per_page: ["Cards a page", "1ページの枚数", "每页张数"],
    strips: [
        "Each full page is a strip of six cards, which holds every number once.",
        "6枚そろったページには、1〜90の数字が1回ずつ入っています。",
        "每个满页是一联六张，1 至 90 的每个号码各出现一次。",
    ],
    paper: ["Paper", "用紙", "纸张"],
    letter: ["Letter", "レター", "Letter"],
    print: ["Print {0} {0|page|pages}", "全{0}ページを印刷", "打印 {0} 页"],
    code: ["QR code of this card", "このカードのQRコード", "这张卡片的二维码"],
    too_long: [
        "This list is too long for a QR code of this size, so the cards have none. Fewer cards a page leave room for a longer list.",
        "リストが長すぎて、この大きさのQRコードに入らないため、QRコードなしで印刷します。1ページの枚数が少ないほど長いリストが入ります。",
        "词表太长，放不进这个尺寸的二维码，因此卡片上没有二维码。每页张数越少，可容纳的词表越长。",
    ],
}
