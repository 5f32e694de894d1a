//! A call that is typed.

use asobiba_rules::bingo::Ball;

use super::Caller;
use crate::bingo::Unicode;
use crate::bingo::typed::read_balls;

/// Why it can't be entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CallFault {
    Unknown,
    /// It is as close to one of these entries as to another.
    Unclear {
        names: Vec<String>,
    },
    Repeat {
        name: String,
        call: u16,
    },
}

pub(super) fn read(typed: &str, caller: &Caller, unicode: Unicode) -> Result<Ball, CallFault> {
    let (pack, calls) = (caller.pack(), caller.round().calls());
    match read_balls(typed, pack, unicode)[..] {
        [] => Err(CallFault::Unknown),
        [ball] => match caller.answer_key().made_on(ball, calls) {
            Some(call) => Err(CallFault::Repeat {
                name: pack.name(ball),
                call,
            }),
            None => Ok(ball),
        },
        ref balls => Err(CallFault::Unclear {
            names: balls.iter().map(|&ball| pack.name(ball)).collect(),
        }),
    }
}
