use std::fmt;

use asobiba_rules::tic_tac_toe::Opponent;

use super::{Action, Board, Players};
use crate::route::{Address, BadLink};
use crate::saves::Store;
use crate::{Driver, World};

pub const PAGE: &str = "tic-tac-toe";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Resume,
    /// A new game against the computer.
    Start {
        level: Opponent,
        computer_starts: bool,
    },
}

impl Route {
    pub(crate) fn read(address: &Address) -> Result<Self, BadLink> {
        if !address.mode.is_empty() {
            return Err(BadLink::NoSuchPage);
        }
        if !address.has_query() {
            return Ok(Self::Resume);
        }
        let computer_starts = match address.word("first").as_deref() {
            None | Some("you") => false,
            Some("computer") => true,
            Some(_) => return Err(BadLink::TicTacToe),
        };
        let level = address.word("opponent").and_then(|word| word.parse().ok());
        let level = level.ok_or(BadLink::TicTacToe)?;
        Ok(Self::Start {
            level,
            computer_starts,
        })
    }

    pub(crate) fn follow(self, store: &mut Store, world: &mut World) -> Self {
        if let Self::Start {
            level,
            computer_starts: starts,
        } = self
        {
            let start = Action::Start(Players::Computer { level, starts });
            Driver::send_once("", Board::default(), start, store, world);
        }
        Self::Resume
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let page = Address::new(PAGE, "");
        match *self {
            Self::Resume => page.fmt(f),
            Self::Start {
                level,
                computer_starts,
            } => {
                let first = if computer_starts { "computer" } else { "you" };
                page.with("opponent", level).with("first", first).fmt(f)
            }
        }
    }
}
