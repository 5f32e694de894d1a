//! The lessons, as `lessons.json` holds them. Saves name a lesson by its id and an exercise by its place.

use std::collections::BTreeSet;
use std::ops::Index;
use std::str::FromStr;

use asobiba_rules::Malformed;
use asobiba_rules::othello::{Position, Square};
use serde::Deserialize;

use super::{Attempt, Exercise, Goal, Measure};
use crate::othello::{Theme, moves_text};
use crate::saves::Store;
use crate::settings::Language;

const SAVE_PREFIX: &str = "lesson-";

/// In English, Japanese and Chinese.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Words([String; 3]);

impl Index<Language> for Words {
    type Output = String;

    fn index(&self, language: Language) -> &String {
        &self.0[language as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Lesson {
    pub id: String,
    pub title: Words,
    pub text: Words,
    /// Shown with the text, with some of its squares marked.
    pub figure: Position,
    #[serde(with = "moves_text")]
    pub marked: Vec<Square>,
    /// The first lessons are for those who can hardly read. Each begins with a tap on this square of the figure.
    pub glowing: Option<Square>,
    /// With none, the coach says what is wrong with an answer, if its reason is about the corners.
    pub measure: Option<Measure>,
    pub exercises: Vec<Task>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    pub position: Position,
    pub answer: Square,
    /// It is played out to a win, of which `answer` is the first move.
    #[serde(default)]
    pub to_the_end: bool,
    pub ask: Words,
    /// Shown once it is solved, with the marked squares.
    pub why: Words,
    #[serde(default, with = "moves_text")]
    pub marked: Vec<Square>,
}

impl Lesson {
    pub fn theme(&self) -> Option<Theme> {
        Theme::with_id(&self.id)
    }

    pub fn exercise(&self, step: usize) -> Exercise {
        let task = &self.exercises[step - 1];
        let goal = if task.to_the_end {
            Goal::Win
        } else {
            Goal::Move(task.answer)
        };
        Exercise::new(task.position, goal, 0)
            .afresh()
            .teaching(self.theme())
            .hinting_at_once(self.glowing.is_some())
    }

    /// Steps are counted from 1.
    pub fn save_name(&self, step: usize) -> String {
        format!("{SAVE_PREFIX}{}-{step}", self.id)
    }
}

#[derive(Debug, PartialEq)]
pub struct Lessons(pub Vec<Lesson>);

impl FromStr for Lessons {
    type Err = Malformed;

    fn from_str(file: &str) -> Result<Self, Malformed> {
        serde_json::from_str(file).map(Self).or(Err(Malformed))
    }
}

#[derive(Debug, PartialEq)]
pub struct LessonProgress(BTreeSet<String>);

impl LessonProgress {
    pub fn read(store: &Store) -> Self {
        let records = store.records_from::<Attempt>(SAVE_PREFIX).into_iter();
        let solved = records.filter(|(_, record)| record.data.solved.is_some());
        Self(
            solved
                .map(|(name, _)| format!("{SAVE_PREFIX}{name}"))
                .collect(),
        )
    }

    pub fn is_solved(&self, lesson: &Lesson, step: usize) -> bool {
        self.0.contains(&lesson.save_name(step))
    }

    pub fn steps_left(&self, lesson: &Lesson) -> Vec<usize> {
        (1..=lesson.exercises.len())
            .filter(|&step| !self.is_solved(lesson, step))
            .collect()
    }
}
