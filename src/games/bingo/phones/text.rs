crate::i18n::texts! {
    by_scan: [
        "Each phone that scans deals itself a card, with an eight-digit number for you to check. Among {0} {0|phone|phones}, the chance that any two share a card is {1}. The count of cards that are one away is an estimate.",
        "読み取ったスマホが、それぞれ自分のカードを作ります。確認には8桁の番号を使います。{0}台のうち、どれか2台が同じカードになる確率は{1}です。リーチの枚数は推定になります。",
        "每部扫码的手机会自行生成一张卡，核对时输入其 8 位卡号。{0} 部手机中，有两部拿到同一张卡的概率为 {1}。听牌张数为估计值。",
    ],
    by_room: [
        "Guests scan one code, and each gets a card of their own. Their phones follow the calls, and Bingo! is one tap.",
        "参加者はQRコードを読み取るだけで、自分だけのカードを受け取れます。スマホに抽選が届き、「ビンゴ！」はワンタップです。",
        "来宾扫同一个码，各得一张专属卡片。手机会同步叫号，点一下即可喊“宾果”。",
    ],
    tiny: ["under 0.01%", "0.01%未満", "不到 0.01%"],
    join_code: ["QR code for joining", "参加用のQRコード", "加入活动的二维码"],

    paper_only: [
        "Pictures reach phones only in a live room, so these cards are for paper.",
        "画像をスマホに配るにはライブのルームが必要なため、このカードは紙に印刷して使います。",
        "图片只能通过实时房间发到手机，所以这些卡片只能打印使用。",
    ],
    copy: ["Copy the guests’ link", "参加用リンクをコピー", "复制来宾链接"],
    address: ["Public address", "公開アドレス", "公开网址"],
    local: [
        "Phones can’t open these QR codes: they point to localhost, this computer alone. Start the server with --lan, or give the address where this site is published.",
        "QRコードの行き先が localhost（このパソコン）のため、スマホでは開けません。サーバーを --lan 付きで起動するか、このサイトを公開しているアドレスを入力してください。",
        "二维码指向 localhost（仅限本机），手机无法打开。请在启动服务器时加上 --lan，或填写本站已发布的网址。",
    ],
    bad_address: [
        "That isn’t a web address like https://example.org/games/, so it isn’t being used.",
        "https://example.org/games/ のようなアドレスではないため、使われません。",
        "这不是 https://example.org/games/ 这样的网址，因此未被采用。",
    ],
}

impl Text {
    /// What it means for so many phones to deal themselves cards.
    pub fn scanning(&self, deck: asobiba_rules::bingo::Deck, phones: u16) -> String {
        let chance = match (deck.chance_of_twins(phones) * 10_000.0).round() as u32 {
            0 => self.tiny.into(),
            hundredths @ ..100 => format!("0.{hundredths:02}%"),
            hundredths => format!("{}%", (hundredths + 50) / 100),
        };
        crate::i18n::fill(self.by_scan, &[&phones, &chance])
    }
}
