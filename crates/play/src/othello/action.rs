//! What can happen at a desk, and what it asks the page to do.

use asobiba_protocol::othello::Search;
use asobiba_protocol::othello_records::{Entry, Read};
use asobiba_rules::othello::Square;

use super::{Match, Opponent};
use crate::{Answer, Question};

pub enum Action {
    Play(Square),
    Undo,
    Redo,
    Reset,
    /// Puts the cursor after that many moves of the line that is shown.
    Seek(usize),
    /// Moves the cursor by one, forwards or back.
    Step {
        forwards: bool,
    },
    /// Shows the line that starts with these moves, and then seeks in it.
    Show(Vec<Square>, usize),
    BackToGame,
    Choose(Opponent),
    Hint,
    ToggleAnalysis,
    ToggleReview,
    Retry,
    /// `None` drops whatever was being read.
    Read(Option<String>),
    Import(Entry),
    /// A game from a link, with an opponent if the link names one.
    Open {
        game: Box<Match>,
        opponent: Option<Opponent>,
        review: bool,
    },
    Thought(Answer<Search>),
    PauseOver(Search),
    Judged(Answer<Search>),
    GamesRead(Answer<Read>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Think(Question<Search>),
    /// So many milliseconds, before the computer plays its answer to that search.
    Pause(Search, u32),
    Judge(Question<Search>),
    /// Lasts as long as a review has work, after which its workers can go.
    HoldWorkers,
    Read(Question<Read>),
}

impl Action {
    /// The visitor has moved on from whatever the last notice was about.
    pub(super) fn ends_notice(&self) -> bool {
        use Action::{GamesRead, Judged, PauseOver, Retry, Thought};
        !matches!(
            self,
            Retry | Thought(_) | PauseOver(_) | Judged(_) | GamesRead(_)
        )
    }
}
