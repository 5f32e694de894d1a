//! A table to paste into a spreadsheet, where text must stay text.

use crate::text::{joined, narrow};

/// A date may hold these whole, or cut to three letters or more.
const MONTHS_AND_DAYS: &str = "january february march april may june july august september october november december \
    monday tuesday wednesday thursday friday saturday sunday \
    januar februar märz mrz mai juni juli oktober dezember \
    janvier février mars avril juin juillet août septembre octobre novembre décembre \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre";
/// The other words of times, dates and amounts. `r`, `h` and `s` are Japanese eras, as in `R8.1.5`.
const FIGURE_WORDS: &str =
    "a p m am pm e t z r h s st nd rd th of de us hk nt jp cn kr usd eur gbp jpy cny rmb chf";
const DATE_SIGNS: &str = "年月日号時时点分秒";
/// The other characters of Japanese and Chinese times, dates and amounts.
const FIGURE_SIGNS: &str = "円元万億亿午前後上下令和平成昭大正明治曜星期周火水木金土";
const HAN_DIGITS: &str = "〇零一二三四五六七八九十百千";

/// Rows with tabs between their cells. In the columns that `is_text` picks, an apostrophe goes before
/// whatever would be read as a formula, a number, a date or a truth value.
pub fn as_spreadsheet(rows: &[Vec<String>], is_text: impl Fn(usize) -> bool) -> String {
    let cell = |(column, text): (usize, &String)| {
        let text = joined(text.split_whitespace(), " ");
        match is_text(column) && would_be_converted(&text) {
            true => format!("'{text}"),
            false => text,
        }
    };
    let line = |row: &Vec<String>| joined(row.iter().enumerate().map(cell), "\t");
    joined(rows.iter().map(line), "\n")
}

fn would_be_converted(text: &str) -> bool {
    let text = narrow(text).to_lowercase();
    let is_error = text.starts_with('#') && text.ends_with(['!', '?']) || text == "#n/a";
    text.starts_with(['=', '+', '-', '@', '"', '\''])
        || matches!(text.as_str(), "true" | "false")
        || is_error
        || is_figure(&text)
}

/// Spreadsheets differ by maker and by country, so this is any text with a digit and no word that a figure couldn't hold.
fn is_figure(text: &str) -> bool {
    let has_any_of = |signs: &str| text.contains(|character| signs.contains(character));
    let has_digit =
        text.contains(char::is_numeric) || has_any_of(HAN_DIGITS) && has_any_of(DATE_SIGNS);
    let ends_word = |character: char| {
        let signs = [DATE_SIGNS, FIGURE_SIGNS, HAN_DIGITS];
        !character.is_alphabetic() || signs.iter().any(|signs| signs.contains(character))
    };
    let suits_figure = |word: &str| {
        let is_name = |name: &str| word.chars().count() >= 3 && name.starts_with(word);
        word.is_empty()
            || FIGURE_WORDS.split(' ').any(|known| known == word)
            || MONTHS_AND_DAYS.split(' ').any(is_name)
    };
    has_digit && text.split(ends_word).all(suits_figure)
}
