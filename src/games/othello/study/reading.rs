//! A text on its way through the worker to a list of games.

use std::cell::RefCell;
use std::rc::Rc;

use asobiba_protocol::othello_records::{Entry, MOST_GAMES, Read};
use asobiba_rules::othello::record::Fault;
use yew::UseForceUpdateHandle;

use super::text::Text;
use crate::browser::files::FileFault;
use crate::browser::worker::{Reply, Worker};
use crate::i18n::fill;
use crate::ui::Stage;

/// In bytes.
pub const LIMIT: u32 = 5_000_000;

pub type Source = Result<String, FileFault>;

pub struct Reading {
    pub stage: Stage,
    pub games: Rc<Vec<Entry>>,
    /// Kept for a retry.
    pub source: String,
    pub seen: usize,
    file_fault: Option<FileFault>,
    fault: Option<(usize, Fault)>,
}

impl Reading {
    pub fn idle() -> Self {
        Self {
            stage: Stage::Idle,
            games: Rc::default(),
            source: String::new(),
            seen: 0,
            file_fault: None,
            fault: None,
        }
    }

    /// Replaces whatever was being read. It redraws at once, and again when the worker has finished.
    pub fn start(
        this: &Rc<RefCell<Self>>,
        worker: &Worker,
        source: Source,
        redraw: UseForceUpdateHandle,
    ) {
        worker.cancel();
        let source = source.and_then(|text| {
            if text.len() > LIMIT as usize {
                Err(FileFault::TooBig)
            } else {
                Ok(text)
            }
        });
        this.replace(Self {
            file_fault: source.as_ref().err().copied(),
            ..Self::idle()
        });
        if let Ok(source) = source {
            let request = Read(source.clone());
            this.replace(Self {
                stage: Stage::Working,
                source,
                ..Self::idle()
            });
            let (this, redraw) = (Rc::clone(this), redraw.clone());
            worker.ask(&request, move |reply| {
                let mut reading = this.borrow_mut();
                let (stage, batch) = match reply {
                    Reply::Loading(_) => (Stage::Working, None),
                    Reply::Working(batch) => (Stage::Working, batch),
                    Reply::Done(batch) => (Stage::Done, Some(batch)),
                    Reply::Failed => (Stage::Failed, None),
                };
                reading.stage = stage;
                if let Some(batch) = batch {
                    Rc::make_mut(&mut reading.games).extend(batch.games);
                    (reading.seen, reading.fault) = (batch.seen, batch.fault);
                }
                drop(reading);
                if stage != Stage::Working {
                    redraw.force_update();
                }
            });
        }
        redraw.force_update();
    }

    /// The game to open at once, if the text held nothing else.
    pub fn take_only_game(&mut self) -> Option<Entry> {
        let only = self.stage == Stage::Done && self.seen == 1;
        only.then(|| Rc::make_mut(&mut self.games).pop())?
    }

    /// The value of `data-error`, and the message.
    pub fn problem(&self, text: &Text) -> Option<(&'static str, String)> {
        let (game, fault) = match (self.file_fault, &self.fault) {
            (Some(FileFault::TooBig), _) => return Some(("too-big", text.too_big.into())),
            (Some(FileFault::Unreadable), _) => {
                return Some(("unreadable", text.unreadable.into()));
            }
            _ if self.seen > MOST_GAMES => {
                return Some(("too-many", fill(text.too_many, &[&MOST_GAMES])));
            }
            (None, fault) => fault.as_ref()?,
        };
        let (code, mut message) = match fault {
            Fault::Move(number, written) => {
                ("illegal-move", fill(text.illegal_move, &[number, written]))
            }
            Fault::BoardSize(size) => ("board-size", fill(text.board_size, &[size])),
            Fault::CellCount(count) => ("cell-count", fill(text.cell_count, &[count])),
            Fault::NoTurn => ("no-turn", text.no_turn.into()),
            Fault::NotText => ("unreadable", text.unreadable.into()),
            _ => ("no-game", text.no_game.into()),
        };
        if self.seen > 1 {
            message = fill(
                text.left_out,
                &[&(self.seen - self.games.len()), game, &message],
            );
        }
        Some((code, message))
    }
}
