use asobiba_rules::bingo::list::Purpose::{self, Pairs, Prizes, Words};
use asobiba_rules::bingo::list::{List, Picks, Reading, Separator, Take};
use asobiba_rules::bingo::{ListFault, WordList};
use proptest::prelude::*;

use crate::support::seeded;

const WORDS: [&str; 9] = [
    "ant",
    "ice cream",
    "猫",
    "don’t",
    "<b>",
    "1/2",
    "=1+1",
    "é",
    "zebra",
];
const CAPITALS: [[&str; 2]; 3] = [
    ["France", "Paris"],
    ["Costa Rica", "San José"],
    ["日本", "東京"],
];

fn read(text: &str, purpose: Purpose) -> Reading {
    List::new(text, Picks::default()).read(purpose)
}

fn cells(text: &str, purpose: Purpose) -> Vec<String> {
    read(text, purpose).rows.concat()
}

fn picked(text: &str, purpose: Purpose, pick: fn(&mut Picks)) -> Vec<String> {
    let mut picks = Picks::default();
    pick(&mut picks);
    List::new(text, picks).read(purpose).rows.concat()
}

fn is_doubtful(text: &str, purpose: Purpose) -> bool {
    List::new(text, Picks::default()).is_doubtful(purpose)
}

fn nine(line: impl Fn(usize) -> String) -> String {
    Vec::from_iter((1..=9).map(line)).join("\n")
}

/// In the form, `N` is the line's number, `Q` its question and `A` its answer.
fn capitals(form: &str) -> String {
    let line = |(number, [country, city]): (u8, [&str; 2])| {
        form.replace('N', &number.to_string())
            .replace('Q', country)
            .replace('A', city)
    };
    Vec::from_iter((1..).zip(CAPITALS).map(line)).join("\n")
}

fn numbered(count: usize) -> Vec<String> {
    (0..count).map(|n| format!("word {n}")).collect()
}

#[test]
fn words_and_prizes_read_the_same_however_they_were_typed_or_saved() {
    let lines = [
        "\n",
        "\r\n",
        "\r",
        "\u{2028}",
        "\n\n \n",
        " \u{3000}\n\u{a0}",
        ",,\r\n",
        ";\n;\n",
        "\t\n\t",
    ];
    let rows = ["\t", ",", ", ", ";", "、", "，", ",,", " | "];
    for between in lines.into_iter().chain(rows) {
        for quote in ["", "\""] {
            let written = WORDS.map(|word| format!("{quote}{word}{quote}"));
            let text = format!("\u{feff}{}{between}", written.join(between));
            for purpose in [Words, Prizes] {
                assert_eq!(cells(&text, purpose), WORDS, "{text:?}");
                assert!(!is_doubtful(&text, purpose), "{text:?}");
            }
        }
    }
}

#[test]
fn commas_and_quotes_within_an_entry_are_kept() {
    let typed = [
        "Paris, France",
        "\"To be\" or not",
        "6\" nail",
        "\"open",
        "1,000",
    ];
    assert_eq!(
        cells(&[&typed[..], &WORDS].concat().join("\n"), Words)[..5],
        typed
    );
    let saved = ["\"Paris, France\"", "\"say \"\"hi\"\"\"", "\"two\nlines\""];
    for between in ["\n", ",", "\t"] {
        let entries = cells(&[&saved[..], &WORDS].concat().join(between), Words);
        assert_eq!(entries[..3], ["Paris, France", "say \"hi\"", "two lines"]);
    }
}

#[test]
fn a_comma_within_a_number_is_no_separator() {
    let products = nine(|n| format!("1{n} × 101 = 1,{n}1{n}"));
    let as_one_column = nine(|n| format!("\"1{n} × 101 = 1,{n}1{n}\",,"));
    for text in [&products, &as_one_column] {
        assert_eq!(read(text, Pairs).rows[0], ["11 × 101", "1,111"]);
        assert_eq!(cells(text, Words)[8], "19 × 101 = 1,919");
    }
    assert_eq!(
        read(&nine(|n| format!("{n}/10;0,{n}")), Pairs).rows[0],
        ["1/10", "0,1"]
    );
    assert_eq!(
        read(&nine(|n| format!("{n},5 × 2 = {n},0")), Pairs).rows[0],
        ["1,5 × 2", "1,0"]
    );
    assert_eq!(cells(&nine(|n| format!("{n},000")), Words)[1], "2,000");
    assert_eq!(cells("0,1, 0,2, 0,3", Words), ["0,1", "0,2", "0,3"]);
    assert_eq!(
        cells("Japan,1,000\nPeru,200", Pairs),
        ["Japan", "1,000", "Peru", "200"]
    );
}

#[test]
fn a_comma_between_two_numbers_is_one() {
    for row in [
        "1,2,3,4,5,6,7,100,200",
        "100，200，300，400，500，600，700，800，900",
    ] {
        assert_eq!(cells(row, Words).len(), 9, "{row}");
    }
    assert_eq!(
        cells(&nine(|n| format!("{n}00")).replace('\n', ","), Words).len(),
        9
    );
    assert_eq!(
        read(&nine(|n| format!("12 × {n},{}", 12 * n)), Pairs).rows[8],
        ["12 × 9", "108"]
    );
    assert_eq!(
        read(&nine(|n| format!("10 - {n},{}", 10 - n)), Pairs).rows[0],
        ["10 - 1", "9"]
    );
    assert_eq!(
        read(&nine(|n| format!("{n} + 1 = ?,{}", n + 1)), Pairs).rows[0],
        ["1 + 1 = ?", "2"]
    );
}

#[test]
fn a_row_of_prizes_has_one_separator() {
    for (text, prizes) in [
        (
            "£1,000 voucher\tWine\tMug",
            &["£1,000 voucher", "Wine", "Mug"][..],
        ),
        (
            "£1,000 voucher,Wine,Mug",
            &["£1,000 voucher", "Wine", "Mug"],
        ),
        (
            "商品券5,000円、お米、ビール",
            &["商品券5,000円", "お米", "ビール"],
        ),
        ("¥10,000, ¥5,000, ¥1,000", &["¥10,000", "¥5,000", "¥1,000"]),
        ("Hamper\tWine", &["Hamper", "Wine"]),
        ("Tea, loose\tWine", &["Tea, loose", "Wine"]),
        ("Prizes:\nHamper, Wine, Wine", &["Hamper", "Wine", "Wine"]),
        ("£1,000 voucher", &["£1,000 voucher"]),
        ("€2,50 coupon", &["€2,50 coupon"]),
        ("商品券５，０００円", &["商品券５，０００円"]),
        (
            "１，０００円券，お米，ビール",
            &["１，０００円券", "お米", "ビール"],
        ),
        (
            "£1,000 voucher\n£2,000 trip",
            &["£1,000 voucher", "£2,000 trip"],
        ),
    ] {
        assert_eq!(cells(text, Prizes), prizes);
        assert!(!is_doubtful(text, Prizes), "{text}");
    }
}

#[test]
fn the_host_is_asked_about_a_prize_that_may_be_several() {
    let hamper = "Hamper with wine, cheese, and jam";
    for text in [hamper, "Tea, loose", "wine, cheese and jam", "100,200,300"] {
        assert_eq!(cells(text, Prizes), [text]);
        assert!(is_doubtful(text, Prizes), "{text}");
    }
    assert_eq!(
        picked(hamper, Prizes, |picks| picks.separator =
            Some(Separator::Comma))
        .len(),
        3
    );
    assert!(is_doubtful("€2,50 coupon,Wine,Mug", Prizes));
    assert!(is_doubtful("旅行券、ペア", Prizes) && is_doubtful("Tea, loose; Wine; Mug", Prizes));
}

#[test]
fn a_table_of_prizes_has_one_in_each_row() {
    let placed = "1st\tTea, loose\r\n\r\n2nd\t¥1,000, cash";
    assert_eq!(
        cells(placed, Prizes),
        ["1st Tea, loose", "2nd ¥1,000, cash"]
    );
    assert_eq!(
        picked(placed, Prizes, |picks| picks.take = Some(Take::Column(1))),
        ["Tea, loose", "¥1,000, cash"]
    );
    for text in [
        "Donor,Prize\nTable 1,Hamper\n,Wine",
        "Prize,Cost\nHamper,30\nWine,12.5\nTotal,42.5",
        "1\tHamper\n2\tWine",
        "1. Hamper\n2. Wine",
        "景品\nHamper\nWine",
    ] {
        assert_eq!(cells(text, Prizes), ["Hamper", "Wine"], "{text}");
    }
}

#[test]
fn pairs_read_the_same_however_they_were_typed_or_saved() {
    let forms = [
        "Q\tA",
        "Q,A",
        "Q, A",
        "Q;A",
        "Q，A",
        "Q、A",
        "Q - A",
        "Q – A",
        "Q = A",
        "Q＝A",
        "Q: A",
        "Q：A",
        "Q -> A",
        "Q => A",
        "| Q | A |",
        "\"Q\",\"A\",,\r\n",
        ",Q,,A",
        "•\tQ - A",
        "N. Q\tA",
        "Q,A,easy",
        "N\tQ\tA",
        "Q = A\t\t",
    ];
    for form in forms {
        let list = List::new(&capitals(form), Picks::default());
        assert_eq!(list.read(Pairs).rows, CAPITALS, "{form}");
        assert!(list.has_pairs() && list.is_doubtful(Words), "{form}");
    }
    assert_eq!(
        cells("2 >= 1 = yes\n2 <= 1 = no", Pairs),
        ["2 >= 1", "yes", "2 <= 1", "no"]
    );
    assert!(!List::new("a\nb, c\nd\ne", Picks::default()).has_pairs());
}

#[test]
fn the_host_picks_among_columns() {
    let text = capitals("Q,A,level N");
    let names = Vec::from_iter(
        read(&text, Pairs)
            .options
            .columns
            .into_iter()
            .map(|column| column.name),
    );
    assert_eq!(names, ["France", "Paris", "level 1"]);
    assert_eq!(
        picked(&text, Pairs, |picks| picks.pair = Some([2, 0]))[..2],
        ["level 1", "France"]
    );
    assert_eq!(
        picked(&text, Pairs, |picks| picks.pair = Some([0, 3]))[..2],
        ["France", "Paris"]
    );
    assert_eq!(
        picked(&text, Words, |picks| picks.take = Some(Take::Column(1))),
        ["Paris", "San José", "東京"]
    );
    assert_eq!(
        picked(&text, Words, |picks| picks.separator =
            Some(Separator::None))[0],
        "France,Paris,level 1"
    );
    assert_eq!(cells(&text, Words).len(), 9);
    assert_eq!(
        picked("cat 猫\ndog 犬", Pairs, |picks| picks.separator =
            Some(Separator::Space)),
        ["cat", "猫", "dog", "犬"]
    );
}

#[test]
fn a_cell_stays_in_its_column_and_a_line_with_too_many_is_named() {
    assert_eq!(
        read(&(capitals("Q,A,") + "\nPeru,,check"), Pairs).rows[3],
        ["Peru", ""]
    );
    let reading = read(&(capitals("Q,A") + "\nUSA,Washington, D.C."), Pairs);
    assert_eq!(reading.rows, CAPITALS);
    assert_eq!(reading.overfull, ["USA | Washington | D.C."]);
}

#[test]
fn headings_and_rules_are_left_out() {
    for (top, form, left_out) in [
        ("問題,解答", "Q,A", &["問題 | 解答"][..]),
        (
            "| Land | Stadt |\n|:---|---:|",
            "| Q | A |",
            &["Land | Stadt"],
        ),
        (
            "sep=;\nWeek 3;\n;\nＱｕｅｓｔｉｏｎ;ANSWER",
            "Q;A",
            &["Week 3", "Ｑｕｅｓｔｉｏｎ | ANSWER"],
        ),
        (
            "Exported,today\n\nTopic,Question,Answer",
            "x,Q,A",
            &["Exported | today", "Topic | Question | Answer"],
        ),
        (
            "Where,What\nQuestion,Answer",
            "Q,A",
            &["Where | What", "Question | Answer"],
        ),
        ("Answer,Question", "A,Q", &["Answer | Question"]),
        ("```csv\n# Week 3", "Q,A", &["# Week 3"]),
    ] {
        let reading = read(&format!("{top}\n{}\n```", capitals(form)), Pairs);
        assert_eq!(reading.rows, CAPITALS, "{top}");
        assert_eq!(reading.left_out, left_out);
    }
    for text in [
        format!("Week 3;;\n\n{}", WORDS.join(";")),
        format!("Week 3\n\nWords\n{}", WORDS.join("\n")),
        format!("Word,Seen on\n{},Monday", WORDS.join(",\n")),
    ] {
        assert_eq!(cells(&text, Words), WORDS);
    }
    assert_eq!(cells("A\ta\nB\tb", Pairs), ["A", "a", "B", "b"]);
    assert_eq!(
        cells("up,down\nquestion,answer\ntotal,partial", Pairs).len(),
        6
    );
    assert_eq!(cells("cat,猫\nquestion,問題\ndog,犬", Pairs).len(), 6);
}

#[test]
fn the_host_has_the_last_word_on_a_heading() {
    let apart = format!("Week 3\r\n\"\"\r\n{}", WORDS.join("\n"));
    assert!(is_doubtful(&apart, Words) && cells(&apart, Words).len() == 10);
    assert_eq!(
        picked(&apart, Words, |picks| picks.has_heading = Some(true)),
        WORDS
    );
    assert_eq!(
        picked("word\nline", Words, |picks| picks.has_heading = Some(false)),
        ["word", "line"]
    );
}

#[test]
fn bullets_and_numbers_are_no_part_of_an_entry() {
    for form in [
        "•\tQ",
        "\u{f0b7}\tQ",
        "- Q",
        "* Q",
        "・Q",
        "N.\tQ",
        "N) Q",
        "(N) Q",
        "N、Q",
        "| Q |",
    ] {
        assert_eq!(
            cells(&capitals(form), Words),
            CAPITALS.map(|[country, _]| country),
            "{form}"
        );
    }
    assert_eq!(read("Fruit\n•\tapple\no\tpear", Words).left_out, ["Fruit"]);
    for kept in [
        "1.5\n2.5\n3.5",
        "-1\n-2\n-3",
        "1. Mai\n3. Oktober",
        "- 5\nten\nsix",
    ] {
        assert_eq!(cells(kept, Words).join("\n"), kept);
    }
    assert_eq!(
        picked("1. Mai\n2. Juni", Words, |picks| picks.has_markers =
            Some(false)),
        ["1. Mai", "2. Juni"]
    );
}

#[test]
fn numbers_that_rise_are_left_out_whatever_their_gaps() {
    for text in [
        "1. cat\n2. dog\n3. pig\n5. hen",
        "11. cat\n12. dog\n13. pig\n14. hen",
        "2) cat\n5) dog\n9) pig\n20) hen",
        "1. cat\t3. dog\n2. pig\t4. hen",
        "1.\tcat\t2.\tdog\n3.\tpig\t4.\then",
        "1. cat    6. dog\n2. pig　7. hen",
        "•\tcat\t•\tdog\n•\tpig\t•\then",
        "1. cat\t2. dog\t3. pig\t4. hen",
    ] {
        assert_eq!(cells(text, Words), ["cat", "dog", "pig", "hen"], "{text}");
    }
    let pairs = capitals("N. Q - A").replace("3.", "4.");
    assert_eq!(read(&pairs, Pairs).rows, CAPITALS);
    assert_eq!(
        cells("1. Einheit\t3. Oktober\n2. Advent\t2. Dezember", Pairs),
        ["Einheit", "3. Oktober", "Advent", "2. Dezember"]
    );
}

#[test]
fn the_host_is_asked_about_numbers_that_do_not_rise() {
    let text = "3. cat\n9. dog\n2. pig";
    assert_eq!(cells(text, Words).join("\n"), text);
    assert_eq!(read(text, Words).options.has_markers, Some(false));
    assert!(is_doubtful(text, Words));
    assert_eq!(
        picked(text, Words, |picks| picks.has_markers = Some(true)),
        ["cat", "dog", "pig"]
    );
}

#[test]
fn every_sections_heading_is_left_out_and_named() {
    for (first, second, bullet) in [
        ("Pets:", "Fruit:", ""),
        ("動物：", "果物：", "・"),
        ("## Pets", "## Fruit", ""),
        ("## Pets", "#### Fruit", "- "),
        ("Pets", "Fruit", "1. "),
    ] {
        let text = format!("{first}\n{bullet}cat\n{bullet}dog\n\n{second}\n{bullet}fig");
        let reading = read(&text, Words);
        assert_eq!(reading.rows.concat(), ["cat", "dog", "fig"], "{text}");
        assert_eq!(reading.left_out, [first, second]);
        let kept = picked(&text, Words, |picks| picks.has_heading = Some(false));
        assert_eq!(kept, [first, "cat", "dog", second, "fig"]);
    }
    for text in [
        "Grand prize:\nTV\nRunners-up:\nWine",
        "**Grand prize:**\n- TV\n**Runners-up:**\n- Wine",
        "Grand prize:,\nTV,\nRunners-up:,\nWine,",
    ] {
        let reading = read(text, Prizes);
        assert_eq!(reading.rows.concat(), ["TV", "Wine"], "{text}");
        assert_eq!(reading.left_out, ["Grand prize:", "Runners-up:"]);
    }
    let pairs = "Europe:\nFrance - Paris\nAsia:\nJapan - Tokyo";
    assert_eq!(cells(pairs, Pairs), ["France", "Paris", "Japan", "Tokyo"]);
    assert_eq!(cells("1 + 1:\t2\n2 + 2:\t4\n# of legs\t8", Pairs).len(), 6);
    assert_eq!(cells("Age\nName:\nTown:\nJob:", Words).len(), 4);
}

#[test]
fn a_chatbots_markup_and_closing_words_are_no_part_of_an_entry() {
    for (top, form) in [
        ("| **Land** | **Stadt** |\n|---|---|", "| **Q** | A |"),
        ("Sure! Here they are.\n", "N. **Q** – *A*"),
        ("Here they are:\n", "- **Q:** A"),
        ("", "**N. Q** - ***A***"),
        ("", "- [ ] Q - A"),
        ("", "* [x] Q - A"),
    ] {
        for end in [
            "Let me know if you want more.",
            "Have fun! 🎉",
            "以上です。",
        ] {
            let reading = read(&format!("{top}\n{}\n\n{end}", capitals(form)), Pairs);
            assert_eq!(reading.rows, CAPITALS, "{form}");
            assert_eq!(reading.left_out.last().unwrap(), end);
        }
    }
    assert_eq!(
        cells("1. **cat**\n2. **dog**\n\nfox", Words),
        ["cat", "dog", "fox"]
    );
    for kept in ["2**3**2\n2 ** 3 ** 2\nc**t d**r", "*a*\n*oo*\n2*3*4"] {
        assert_eq!(cells(kept, Words).join("\n"), kept);
    }
    assert_eq!(cells("Sit down.\nStand up.\n\nGo home.", Words).len(), 3);
}

/// As the host has it read, by a separator that is on offer.
fn split_at(separator: Separator, text: &str, purpose: Purpose) -> Vec<String> {
    let offered = read(text, purpose).options.separators;
    assert!(offered.contains(&separator), "{offered:?}: {text}");
    let picks = Picks {
        separator: Some(separator),
        ..Picks::default()
    };
    List::new(text, picks).read(purpose).rows.concat()
}

#[test]
fn pairs_are_read_at_a_rarer_sign_where_no_usual_one_splits_them() {
    for form in [
        "Q　A", "Q     A", "  Q  A  ", "Q—A", "Q…A", "Q……A", "Q...A", "Q / A",
    ] {
        let text = capitals(form);
        assert_eq!(read(&text, Pairs).rows, CAPITALS, "{form}");
        assert!(is_doubtful(&text, Words) && cells(&text, Words).len() == 3);
    }
    assert_eq!(
        cells("Capital of France? Paris\n日本の首都は？東京", Pairs),
        ["Capital of France?", "Paris", "日本の首都は？", "東京"]
    );
    assert_eq!(read(&capitals("Q  -  A"), Pairs).rows, CAPITALS);
    assert_eq!(cells(&capitals("Q? Yes, A"), Pairs)[1], "Paris");
}

#[test]
fn a_sign_that_may_be_part_of_a_word_is_offered_and_never_guessed() {
    for (form, separator) in [
        ("Q-A", Separator::EveryDash),
        ("Q–A", Separator::EveryDash),
        ("Q:A", Separator::EveryColon),
        ("Q/A", Separator::EverySlash),
        ("Q・A", Separator::MiddleDot),
    ] {
        let text = capitals(form);
        assert_eq!(cells(&text, Words).join("\n"), text);
        assert!(!List::new(&text, Picks::default()).has_pairs());
        assert_eq!(split_at(separator, &text, Pairs), CAPITALS.concat());
    }
    let lined_up = "France\t\tParis\nCosta Rica\tSan José\n日本\t\t\t東京";
    assert_eq!(
        split_at(Separator::TabRun, lined_up, Pairs),
        CAPITALS.concat()
    );
    let row = WORDS.join("・");
    assert!(is_doubtful(&row, Words));
    assert_eq!(split_at(Separator::MiddleDot, &row, Words), WORDS);
    assert_eq!(
        read("x-ray\ncat\ndog", Words).options.separators,
        [Separator::None]
    );
}

#[test]
fn a_semicolon_between_meanings_is_text() {
    for sign in [" - ", ": ", " = ", " → "] {
        let text = format!("big{sign}large; huge\nrun{sign}to move fast; to operate");
        assert_eq!(
            cells(&text, Pairs),
            ["big", "large; huge", "run", "to move fast; to operate"]
        );
    }
    assert_eq!(
        cells("x - 1 = 3; 4\nx - 2 = 3; 5", Pairs)[..2],
        ["x - 1 = 3", "4"]
    );
}

#[test]
fn nothing_is_split_within_brackets_or_the_bars_of_an_absolute_value() {
    for (question, sign, answer) in [
        ("A1", " = ", "(1,-1)"),
        ("A1", ",", "[0,(1,-1))"),
        ("A1", " = ", "(1;-1)"),
        ("cat (noun: pet)", " - ", "猫（ねこ、ネコ）"),
        ("|-1|", " = ", "1"),
        ("|-1| + |2|", ",", "3"),
    ] {
        let text = nine(|_| [question, sign, answer].concat());
        assert_eq!(read(&text, Pairs).rows[0], [question, answer]);
    }
    for kept in ["|-1|\n|-2|\n|-3|", "(1,-1)\n(2,-2)\n(3,-3)"] {
        assert_eq!(cells(kept, Words).join("\n"), kept);
        assert!(!is_doubtful(kept, Words));
    }
    assert_eq!(
        split_at(Separator::EveryComma, ":(,:)", Words),
        [":(", ":)"]
    );
    assert_eq!(read(&capitals("|Q|A|"), Pairs).rows, CAPITALS);
    assert_eq!(cells("|Pets|\n|---|\n|cat|\n|dog|", Words), ["cat", "dog"]);
}

#[test]
fn sight_words_are_no_heading() {
    for top in ["a\tno\tgo", "A\tNo\tGo", "no\tback\tgo"] {
        let text = format!("{top}\nthe\tto\tin\nis\tyou\tthat");
        assert_eq!(cells(&text, Words).len(), 9, "{top}");
    }
    let numbered = format!("no,q,a\n{}", capitals("N,Q,A"));
    assert_eq!(read(&numbered, Pairs).rows, CAPITALS);
}

#[test]
fn a_heading_of_questions_and_answers_is_meant_as_pairs() {
    for (top, names_pairs) in [
        ("番号\t問題\t解答\t備考", true),
        ("No.\tWord\tMeaning\tNotes", false),
    ] {
        let text = format!("{top}\n{}", capitals("N\tQ\tA\t"));
        let list = List::new(&text, Picks::default());
        assert_eq!(list.read(Pairs).rows, CAPITALS);
        assert_eq!(list.is_meant_as_pairs(), names_pairs);
    }
}

#[test]
fn picks_last_through_an_edit_but_not_into_another_list() {
    let picks = Picks {
        has_heading: Some(true),
        ..Picks::default()
    };
    for (after, kept) in [
        ("Fruit\nfig\npear\n", true),
        ("Fruit\nfigs\npear", true),
        ("cat\ndog", false),
        ("", false),
    ] {
        assert_eq!(
            picks.after_edit("Fruit\nfig\npear", after) == picks,
            kept,
            "{after}"
        );
    }
}

#[test]
fn limits_are_named() {
    for (side, needed) in [(3, 9), (4, 16), (5, 24)] {
        assert_eq!(
            WordList::new(side, numbered(needed - 1)),
            Err(ListFault::TooFew { needed })
        );
        assert!(WordList::new(side, numbered(needed)).is_ok());
    }
    assert!(WordList::new(3, numbered(500)).is_ok());
    assert_eq!(WordList::new(3, numbered(501)), Err(ListFault::TooMany));
    let with = |entry: &str| WordList::new(3, [numbered(8), vec![entry.into()]].concat());
    assert!(with(&"猫".repeat(200)).is_ok());
    assert!(matches!(
        with(&"猫".repeat(201)),
        Err(ListFault::TooLong { .. })
    ));
    for bad in ["", "word 0", "a\nb"] {
        assert_eq!(with(bad), Err(ListFault::Malformed));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_gives_tidy_cells_by_any_separator(text in "([a-c猫1２•\"\t\r\n\n ,;、|=:.)(*?/…・\u{1e}\u{1}\u{1f}\u{feff}\u{3000}-]|sep=|---|word|# ){0,60}", has_heading: Option<bool>) {
        let offered = read(&text, Words).options.separators;
        for separator in offered.into_iter().map(Some).chain([None]) {
            let list = List::new(&text, Picks { separator, has_heading, ..Picks::default() });
            for purpose in [Words, Pairs, Prizes] {
                for cell in list.read(purpose).rows.concat() {
                    prop_assert!(!cell.contains(char::is_control) && cell.trim() == cell);
                    prop_assert!(!cell.is_empty() || purpose == Pairs);
                }
            }
        }
    }

    #[test]
    fn a_table_that_a_spreadsheet_saved_is_read_back(rows in prop::collection::vec(["[x猫][b-p1,;\"=]{0,6}", "[x猫][b-p1,;\"=]{0,6}"], 2..12), separator in "[,;\t]") {
        let save = |cell: &String| match cell.contains([',', ';', '"']) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.clone(),
        };
        let lines = Vec::from_iter(rows.iter().map(|row| row.each_ref().map(save).join(&separator)));
        prop_assert_eq!(read(&format!("Question{separator}Answer\r\n{}", lines.join("\r\n")), Pairs).rows, rows);
    }
}
