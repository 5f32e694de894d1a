//! Full-width text reads as its ASCII twin. Only a copy is folded, so names keep their own characters.

pub fn narrow(letter: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    match letter {
        '！'..='～' => char::from_u32(letter as u32 - OFFSET).unwrap_or(letter),
        _ => letter,
    }
}

/// Narrow and in lower case, character for character.
pub fn folded(text: &str) -> String {
    let fold = |letter| narrow(letter).to_ascii_lowercase();
    text.chars().map(fold).collect()
}

/// What follows any spaces and then `mark`, in either width.
pub fn after(mark: char, text: &str) -> Option<&str> {
    text.trim_start()
        .strip_prefix(|letter| narrow(letter) == mark)
}

/// Splits the text after the characters that it starts with and that `belongs` takes in their narrow form.
pub fn split_run(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    let end = text.find(|letter| !belongs(narrow(letter)));
    text.split_at(end.unwrap_or(text.len()))
}
