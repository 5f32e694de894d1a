use asobiba_rules::bingo::{ListFault, ListShape, Reading, WordList, read_list};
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

fn read(text: &str) -> Reading {
    read_list(text, &str::to_lowercase).unwrap()
}

fn numbered(count: usize) -> Vec<String> {
    (0..count).map(|n| format!("word {n}")).collect()
}

#[test]
fn a_list_reads_the_same_however_it_was_typed_or_saved() {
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
    let rows = ["\t", ",", ", ", ";", "、", "，", ",,"];
    for between in lines.into_iter().chain(rows) {
        for quote in ["", "\""] {
            let cells = WORDS.map(|word| format!("{quote}{word}{quote}"));
            let reading = read(&format!("\u{feff}{}{between}", cells.join(between)));
            assert_eq!(reading.entries, WORDS, "{between:?} {quote}");
            assert_eq!(reading.shape, ListShape::Plain, "{between:?} {quote}");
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
        read(&[&typed[..], &WORDS].concat().join("\n")).entries[..5],
        typed
    );
    let saved = ["\"Paris, France\"", "\"say \"\"hi\"\"\"", "\"two\nlines\""];
    for between in ["\n", ",", "\t"] {
        let entries = read(&[&saved[..], &WORDS].concat().join(between)).entries;
        assert_eq!(entries[..3], ["Paris, France", "say \"hi\"", "two lines"]);
    }
}

#[test]
fn a_repeat_is_kept_once_and_reported() {
    let reading = read("cat\ndog\n cat \nCAT\nice  cream\nice cream");
    assert_eq!(reading.entries, ["cat", "dog", "ice cream"]);
    assert_eq!(reading.repeats, ["cat", "ice cream"]);
}

#[test]
fn a_doubtful_shape_is_reported() {
    let titled = read(&format!("sep=;\nWeek 3;;\n\n{}\n", WORDS.join(";")));
    assert_eq!(
        (titled.entries.len(), titled.shape),
        (9, ListShape::TitleLeftOut)
    );
    let column = WORDS.join("\r\n");
    let exported = read(&format!("```csv\n# Exported today\n{column}\n```\n"));
    assert_eq!(
        (exported.entries.len(), exported.shape),
        (9, ListShape::TitleLeftOut)
    );
    let apart = read(&format!("Week 3\r\n\"\"\r\n{column}"));
    assert_eq!(
        (apart.entries.len(), apart.shape),
        (10, ListShape::TopApart)
    );
    let table = read("a\tb\tc\nd\te\tf");
    assert_eq!((table.entries.len(), table.shape), (6, ListShape::Table));
    let pairs = read(&WORDS.map(|word| format!("{word},meaning")).join("\n"));
    assert_eq!(
        (&*pairs.entries[0], pairs.shape),
        ("ant,meaning", ListShape::WholeLines)
    );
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
    assert_eq!(read(&numbered(500).join("\n")).entries.len(), 500);
    assert_eq!(
        read_list(&numbered(501).join("\n"), &str::to_owned),
        Err(ListFault::TooMany)
    );
    assert_eq!(
        read_list("a\n\u{fffd}", &str::to_owned),
        Err(ListFault::NotText { line: 2 })
    );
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
    fn whatever_is_read_makes_a_list_that_survives_a_link(text in "[a-z猫\"\t\r\n ,;、\u{1}\u{feff}\u{3000}]{0,200}") {
        match WordList::new(3, read(&text).entries) {
            Ok(words) => prop_assert_eq!(words.to_string().parse(), Ok(words)),
            Err(fault) => prop_assert_eq!(fault, ListFault::TooFew { needed: 9 }),
        }
    }
}
