use std::convert::Infallible;
use std::str::FromStr;

use asobiba_play::othello::school::puzzle_of_day;
use asobiba_play::summary::Daily;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::PUZZLES;
use crate::ui::{Thumbnail, use_content};

/// Home is drawn, and a game that is opened at once has had the connection to itself.
const FETCH_AFTER_MS: u32 = 300;

pub fn draw(_: &Daily, day: u16) -> Html {
    html! { <Preview {day} /> }
}

/// Only the discs are read, so that home needs none of Othello's rules.
struct Lines(String);

impl FromStr for Lines {
    type Err = Infallible;

    fn from_str(file: &str) -> Result<Self, Infallible> {
        Ok(Self(file.into()))
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    day: u16,
}

#[component]
fn Preview(&Props { day }: &Props) -> Html {
    let is_due = use_state(|| false);
    let setter = is_due.setter();
    use_memo((), |()| {
        Timeout::new(FETCH_AFTER_MS, move || setter.set(true))
    });

    html! { if *is_due { <Fetched {day} /> } else { <Thumbnail discs={[0; 2]} /> } }
}

#[component]
fn Fetched(&Props { day }: &Props) -> Html {
    let file = use_content::<Lines>(PUZZLES).ok();
    let line = file
        .as_ref()
        .and_then(|file| file.0.lines().nth(puzzle_of_day(day) - 1))
        .unwrap_or_default();
    let discs = [b'X', b'O'].map(|disc| {
        line.bytes()
            .take(64)
            .rev()
            .fold(0, |discs, cell| discs << 1 | u64::from(cell == disc))
    });

    html! { <Thumbnail {discs} /> }
}
