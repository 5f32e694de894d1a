use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use asobiba_rules::bingo::Ball;

use crate::text::narrow;

/// What the caller says for each entry of a list: its questions, or its picture's name. Guests never get them.
/// Its text has a line for each entry, with tabs between one entry's questions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompts(Rc<[String]>);

impl Prompts {
    /// Each entry's, in the order of the list.
    pub fn new(entries: impl IntoIterator<Item = Vec<String>>) -> Self {
        Self(
            entries
                .into_iter()
                .map(|prompts| prompts.join("\t"))
                .collect(),
        )
    }

    /// `None` unless the text is for that many entries.
    pub(crate) fn read(text: &str, entries: Ball) -> Option<Self> {
        let lines: Rc<[String]> = text.split('\n').map(String::from).collect();
        (lines.len() == usize::from(entries)).then_some(Self(lines))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Where an entry has several, `variant` chooses among them.
    pub(crate) fn of(&self, ball: Ball, variant: usize) -> Option<&str> {
        let prompts = self.0.get(usize::from(ball).checked_sub(1)?)?.split('\t');
        prompts
            .clone()
            .nth(variant % prompts.count())
            .filter(|prompt| !prompt.is_empty())
    }

    /// Each different question, by its [`narrow`] text, with the entries that answer it.
    pub(crate) fn answers_by_question(&self) -> BTreeMap<String, Vec<Ball>> {
        let mut answers = BTreeMap::<String, Vec<Ball>>::new();
        for (ball, questions) in (1..).zip(self.0.iter()) {
            for question in questions.split('\t') {
                answers.entry(narrow(question)).or_default().push(ball);
            }
        }
        answers.values_mut().for_each(Vec::dedup);
        answers
    }
}

impl fmt::Display for Prompts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("\n"))
    }
}
