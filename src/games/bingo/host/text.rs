use asobiba_play::bingo::Step;
use asobiba_play::bingo::host::{Contents, Pairing, ReadyList};
use yew::AttrValue;

use crate::games::bingo::reading::shorten;
use crate::i18n::fill;

crate::i18n::texts! {
    steps: ["Steps", "準備の手順", "设置步骤"],
    step_contents: ["Cards", "カード", "卡片"],
    step_title: ["Title", "タイトル", "标题"],
    step_handout: ["Guests", "配り方", "发卡"],
    step_prizes: ["Prizes", "景品", "奖品"],
    step_preview: ["Ready", "確認", "确认"],
    ask_contents: ["What is on the cards?", "カードに何を載せますか？", "卡片上放什么？"],
    ask_title: ["What is the occasion, and for how many?", "どんな会で、何人くらいですか？", "是什么活动？有多少人？"],
    ask_handout: ["How do guests get their cards?", "カードはどう配りますか？", "来宾怎样拿到卡片？"],
    ask_prizes: ["Any prizes? You can leave this empty.", "景品はありますか？ 空欄でもかまいません。", "有奖品吗？也可以不填。"],
    ask_preview: ["All set", "準備ができました", "准备好了"],
    back: ["Back", "戻る", "上一步"],
    next: ["Next", "次へ", "下一步"],
    finish_step: ["First finish “{0}”", "先に「{0}」を仕上げる", "请先完成“{0}”"],
    about_numbers: ["The usual game: 75 balls, on cards of 5×5.", "おなじみの、75球・5×5のビンゴです。", "最常见的玩法：75 个球，5×5 的卡片。"],
    about_ninety: ["The British game: 90 balls, on tickets of three rows.", "イギリス式の、90球・3段のビンゴです。", "英式玩法：90 个球，三行的卡片。"],
    about_words: ["Your own words, or questions and their answers. Give 9 or more.", "好きな単語や、問題と答えで遊べます。9個以上入れてください。", "自己的词语，或问题和答案，至少 9 个。"],
    about_pictures: ["Your own pictures. Give 9 or more.", "好きな画像で遊べます。9枚以上選んでください。", "自己的图片，至少 9 张。"],
    list_options: ["Card size and voice", "カードの大きさと読み上げ", "卡片大小与朗读"],
    auto: ["Auto", "自動", "自动"],
    size_is: ["These cards are {0}×{0}.", "カードは{0}×{0}になります。", "卡片为 {0}×{0}。"],
    voice: ["Spoken in", "読み上げる言語", "朗读语言"],
    pages_voice: ["The page’s language", "画面と同じ言語", "与页面相同"],
    hide_word: ["Hide the word", "単語を隠す", "隐藏词语"],
    hide_word_note: ["For listening practice: it is only spoken until you show it.", "聞き取りの練習用。答えを見せるまで、音声だけで出題します。", "用于听力练习：显示答案之前只朗读。"],
    title: ["Title", "タイトル", "标题"],
    about_cards: ["One for each guest. You can raise it later.", "1人1枚です。あとから増やせます。", "每位来宾一张，之后还可以增加。"],
    handout: ["Cards are on", "カードの配り方", "发卡方式"],
    paper: ["Paper", "紙", "纸质"],
    phones: ["Phones", "スマホ", "手机"],
    both: ["Both", "両方", "两者都用"],
    on_paper: ["How many on paper, if not all {0}", "紙の枚数（空欄なら{0}枚すべて）", "纸质卡片数量（不填则为全部 {0} 张）"],
    bad_on_paper: ["Give a number from 1 to {0}, or leave it empty.", "1〜{0}の数を入れるか、空欄にしてください。", "请输入 1 至 {0} 的数字，或留空。"],
    about_paper: ["You print the cards at the last step, and check a winner by the card’s number.", "最後の手順でカードを印刷します。ビンゴの確認にはカード番号を使います。", "最后一步打印卡片，凭卡号核对获胜者。"],
    phones_scan: ["Phones scan one code", "スマホはQRコードで参加", "手机扫码加入"],
    paper_cards: ["{0} {0|card|cards} on paper", "紙のカード{0}枚", "{0} 张纸质卡片"],
    no_prizes: ["No prize list", "景品リストなし", "没有奖品清单"],
    some_prizes: ["{0} {0|prize|prizes}", "景品{0}個", "{0} 个奖品"],
    forecast: ["How long will it take?", "何回で当たりが出る？", "要叫多少次？"],
    the_code: ["Use cards that you already have", "手持ちのカードを使う", "使用已有的卡片"],
    about_code: [
        "The cards follow from this code. To use cards that were printed before, type the part of their set’s name before the first dash.",
        "カードの中身はこのコードで決まります。前に印刷したカードを使うには、そのセット名の最初の「-」より前を入力してください。",
        "卡片内容由这个代码决定。要使用以前打印的卡片，请输入其套卡名称中第一个“-”之前的部分。",
    ],
    new_code: ["New code", "作り直す", "换一个"],
    cards: ["How many cards", "カードの枚数", "卡片数量"],
    contents: ["Cells hold", "マスの中身", "格子内容"],
    numbers: ["Numbers", "数字", "数字"],
    ninety: ["90-ball", "90球", "90 球"],
    pictures: ["Pictures", "画像", "图片"],
    words: ["Words", "単語", "词语"],
    size: ["Card size", "カードの大きさ", "卡片大小"],
    list: ["Word list", "単語リスト", "词表"],
    list_hint: [
        "One entry a line, or a row or column from a spreadsheet",
        "1行に1つずつ。表計算ソフトの1行・1列も貼り付けられます",
        "每行一个，也可粘贴电子表格的一行或一列",
    ],
    two_columns: ["The lines have several parts. What are they?", "各行が複数に分かれています。どう使いますか？", "每行有几个部分，要怎么用？"],
    no_pairs: ["Just entries for the cards", "カードに載せる単語だけ", "只是卡片上的词"],
    ask_and_hold: ["Questions and answers: call “{0}”, cards hold “{1}”", "問題と答え：「{0}」を出題し、カードには「{1}」", "问题和答案：出题“{0}”，卡片上是“{1}”"],
    other_way: ["The other way: call “{0}”, cards hold “{1}”", "逆にする：「{0}」を出題し、カードには「{1}」", "反过来：出题“{0}”，卡片上是“{1}”"],
    questions: [
        "{0} {0|question|questions}, with {1} different {1|answer|answers}. Each answer is called once, by one of its questions.",
        "問題は{0}問、答えは{1}種類です。同じ答えの問題は、そのうち1問だけ出題します。",
        "共 {0} 道题，{1} 个不同的答案。答案相同的题只出其中一道。",
    ],
    shared_questions: [
        "{0} {0|question|questions}, with {1} different {1|answer|answers}. No question is called twice, and every cell that answers one counts.",
        "問題は{0}問、答えは{1}種類です。同じ問題は一度だけ出題し、答えに当たるマスはどれも有効です。",
        "共 {0} 道题，{1} 个不同的答案。同一道题只出一次，凡是答得上的格子都算数。",
    ],
    no_answer: ["No answer, and left out: {0}", "答えがないため除きました：{0}", "没有答案，已略去：{0}"],
    no_question: ["No question, and left out: {0}", "問題がないため除きました：{0}", "没有题目，已略去：{0}"],
    ready_made: ["Ready-made list", "おすすめのリスト", "现成词表"],
    choose: ["Choose…", "選ぶ…", "请选择…"],
    times_tables: ["Times tables", "九九", "乘法口诀"],
    sums: ["Sums", "たし算", "加法"],
    hiragana: ["Hiragana", "ひらがな", "平假名"],
    katakana: ["Katakana", "カタカナ", "片假名"],
    alphabet: ["The alphabet", "アルファベット", "英文字母"],
    animals: ["Animals", "どうぶつ", "动物"],
    choose_pictures: ["Choose pictures", "画像を選ぶ", "选择图片"],
    pictures_help: [
        "Up to {0} pictures of {1} MB each. They are scaled down, and stay on this device and in its backup.",
        "{0}枚まで、1枚 {1} MB までです。縮小して、この端末とバックアップだけに保存します。",
        "最多 {0} 张，每张不超过 {1} MB。图片会被缩小，只保存在本设备及其备份中。",
    ],
    adding: ["Adding {0} of {1}…", "追加中（{0}/{1}）…", "正在添加（{0}/{1}）…"],
    too_few_pictures: ["This card needs at least {0} pictures; you have {1}.", "この大きさには画像が{0}枚以上必要です（いまは{1}枚）。", "这种卡片至少需要 {0} 张图片，现有 {1} 张。"],
    too_many_pictures: [
        "A set may have {0} pictures, and that would make {1}. None was added.",
        "1セットの画像は{0}枚までですが、{1}枚になります。追加していません。",
        "每套最多 {0} 张图片，添加后将有 {1} 张，因此未添加。",
    ],
    not_pictures: ["These couldn’t be read as pictures: {0}", "画像として読めませんでした：{0}", "以下文件无法作为图片读取：{0}"],
    big_pictures: ["These are over {1} MB: {0}", "{1} MB を超えています：{0}", "以下文件超过 {1} MB：{0}"],
    same_pictures: ["These are in the set already: {0}", "すでにセットに入っています：{0}", "以下图片已在这套卡中：{0}"],
    album_full: [
        "This browser keeps up to {1} pictures. Delete an event to make room for: {0}",
        "このブラウザに保存できる画像は{1}枚までです。イベントを削除してください。未追加：{0}",
        "此浏览器最多保存 {1} 张图片。请删除活动以腾出空间。未添加：{0}",
    ],
    no_room: ["This browser’s storage is blocked or full, so these weren’t kept: {0}", "ブラウザの保存領域が使えないか、いっぱいのため、保存できませんでした：{0}", "浏览器存储被禁用或已满，以下图片未能保存：{0}"],
    chosen_pictures: ["{0} {0|picture|pictures}, and what each is called", "画像{0}枚と、その呼び名", "{0} 张图片及其名称"],
    picture_name: ["Name of picture {0}", "画像 {0} の呼び名", "图片 {0} 的名称"],
    remove_picture: ["Remove picture {0}", "画像 {0} を外す", "移除图片 {0}"],
    remove_pictures: ["Remove all pictures", "画像をすべて外す", "移除全部图片"],
    events_lead: ["Each event keeps its own cards, prizes, guests and rounds.", "イベントごとに、カード・景品・参加者・抽選結果を保存します。", "每个活动都有自己的卡片、奖品、来宾和叫号记录。"],
    summary: ["{0} · {1} {1|card|cards} · {2} {2|call|calls}", "{0}・{1}枚・抽選{2}回", "{0} · {1} 张 · 已叫 {2} 次"],
    this_event: ["This event", "このイベント", "当前活动"],
    is_set_up: ["{0} is set up. Changes here are to it.", "「{0}」は準備済みです。ここでの変更はこのイベントに反映されます。", "“{0}”已设置好，这里的修改会用于该活动。"],
    under_way: ["{0} has had {1} {1|call|calls}. Changes here are to it.", "「{0}」は{1}回抽選しました。ここでの変更はこのイベントに反映されます。", "“{0}”已叫了 {1} 次，这里的修改会用于该活动。"],
    go_on_calling: ["Go to the caller", "抽選画面へ", "去叫号"],
    new_event: ["New event", "新しいイベント", "新建活动"],
    all_events: ["All events", "イベント一覧", "全部活动"],
    open_event: ["Open", "開く", "打开"],
    delete_event: ["Delete", "削除", "删除"],
    delete_question: [
        "Delete “{0}” for good, with its calls, prizes and guests?",
        "「{0}」を、抽選結果・景品・参加者ごと削除しますか？ 元には戻せません。",
        "要永久删除“{0}”及其叫号记录、奖品和来宾吗？",
    ],
    delete_agree: ["Delete it", "削除する", "确认删除"],
    open_file: ["Open a text or CSV file", "テキスト・CSVファイルを開く", "打开文本或 CSV 文件"],
    entries: ["{0} {0|entry|entries}, from “{1}” to “{2}”.", "「{1}」から「{2}」まで{0}個です。", "共 {0} 个词，从“{1}”到“{2}”。"],
    repeats: ["Repeated, and kept once: {0}", "重複していたので1つにまとめました：{0}", "以下重复项只保留了一次：{0}"],
    alike: ["Different only in case, and all kept: {0}", "大文字・小文字だけが違う単語も、別々に使います：{0}", "以下各词只有大小写不同，均已保留：{0}"],
    too_few: [
        "This card needs at least {0} different entries; the list has {1}.",
        "この大きさには異なる単語が{0}個以上必要です（いまは{1}個）。",
        "这种卡片至少需要 {0} 个不同的词，现有 {1} 个。",
    ],
    too_many: ["A list may have at most {0} entries.", "単語は{0}個までです。", "词表最多 {0} 个词。"],
    too_long: ["An entry may have at most {0} characters: “{1}”", "1つの単語は{0}文字までです：「{1}」", "每个词最多 {0} 个字符：“{1}”"],
    too_big: [
        "That is over {0} KB; a list may have at most {1} entries. Your list is unchanged.",
        "{0} KBを超えています。単語は{1}個までです。リストは変更していません。",
        "内容超过 {0} KB，词表最多 {1} 个词。原词表未改动。",
    ],
    unreadable: ["That file couldn’t be read.", "ファイルを読み込めませんでした。", "无法读取该文件。"],
    print: ["Print cards", "カードを印刷", "打印卡片"],
    call: ["Start calling", "抽選を始める", "开始叫号"],
    other_cards: [
        "These are now different cards: set {1}. Any that you printed or shared as set {0} must be checked in that set’s own caller. The new set starts with no calls.",
        "カードの中身が変わり、セット {1} になりました。セット {0} として印刷・配布したカードは、そのセットの抽選画面で確認してください。新しいセットの抽選は最初からです。",
        "卡片内容已变，现为套卡 {1}。已按套卡 {0} 打印或分发的卡片，须在该套卡的叫号页核对。新套卡从头开始叫号。",
    ],
    respelt: [
        "Only a few words differ, so every card keeps its places and the round goes on. Cards on paper still show the old words.",
        "変わったのは一部の単語だけなので、カードの並びも抽選もそのまま続きます。印刷済みのカードには前の単語が残ります。",
        "只改了少数词语，卡片的排列不变，本轮继续。已打印的卡片上仍是原来的词。",
    ],
    room_waits: [
        "Guests’ phones wait until the caller is open again.",
        "抽選画面に戻るまで、参加者のスマホは待機します。",
        "回到叫号页之前，来宾的手机会一直等待。",
    ],
    call_set: ["Call set {0}", "セット {0} で抽選する", "为套卡 {0} 叫号"],
    earlier_sets: ["Earlier sets", "以前のセット", "以前的套卡"],
    print_again: ["Print", "印刷", "打印"],
    call_again: ["Call", "抽選", "叫号"],

}

impl Text {
    pub fn step_name(&self, step: Step) -> &'static str {
        [
            self.step_contents,
            self.step_title,
            self.step_handout,
            self.step_prizes,
            self.step_preview,
        ][step as usize]
    }

    pub fn question(&self, step: Step) -> &'static str {
        [
            self.ask_contents,
            self.ask_title,
            self.ask_handout,
            self.ask_prizes,
            self.ask_preview,
        ][step as usize]
    }

    pub fn contents_name(&self, contents: Contents) -> &'static str {
        [self.numbers, self.ninety, self.words, self.pictures][contents as usize]
    }

    /// With the list's first row as the example.
    pub fn pairings(&self, pair: &[String; 2]) -> [(Pairing, AttrValue); 3] {
        let [first, second] = pair.each_ref().map(|cell| shorten(cell, 20));
        [
            (Pairing::Plain, self.no_pairs.into()),
            (
                Pairing::QuestionFirst,
                fill(self.ask_and_hold, &[&first, &second]).into(),
            ),
            (
                Pairing::AnswerFirst,
                fill(self.other_way, &[&second, &first]).into(),
            ),
        ]
    }

    pub fn ready_list(&self, ready: ReadyList) -> &'static str {
        [
            self.times_tables,
            self.sums,
            self.hiragana,
            self.katakana,
            self.alphabet,
            self.animals,
        ][ready as usize]
    }
}
