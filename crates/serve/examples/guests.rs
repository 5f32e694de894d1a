//! Many guests of one Bingo room, each with the site's own model and client, through a whole game of 75 balls.
//!
//! `guests ws://127.0.0.1:8080/ ROOM-CODE 500` prints a line of JSON when all are seated, and another at the end.

mod device;

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use asobiba_play::bingo::Marking;
use asobiba_play::bingo::RoomCode;
use asobiba_play::bingo::live::{Claim, GuestAction, LiveGuest};
use asobiba_play::{Model, Work};
use asobiba_rules::SeededDice;
use serde_json::{Value, json};

use self::device::{Device, TICK, now};

const BALLS: usize = 75;
/// One guest in so many claims too soon, at that call.
const HASTY: (u64, usize) = (20, 3);
const LONGEST_GAME: Duration = Duration::from_secs(600);

/// Gives their card, when each call reached them and when they had checked it, and whether their claim was upheld.
async fn attend(number: u64, relay: Rc<str>, code: RoomCode, on_seated: Rc<dyn Fn()>) -> Value {
    let dice = SeededDice::new(u64::from(std::process::id()) << 32 | number);
    let mut phone = Device::new(dice, |_, world| {
        (code.to_string(), LiveGuest::new(code, &mut world.dice))
    });
    phone.send(GuestAction::Join(format!("Guest {number}")));
    let (mut next_tick, mut asked_at, mut card, mut arrivals) =
        (Instant::now(), Instant::now(), None, Vec::new());
    while phone.began.elapsed() < LONGEST_GAME
        && (arrivals.len() < BALLS || phone.driver.model().claim() != Some(Claim::Upheld))
    {
        phone.listen(next_tick).await;
        if Instant::now() >= next_tick {
            next_tick = Instant::now() + TICK;
            phone.tick();
            match phone.driver.model().jobs().pop().map(|job| job.work) {
                Some(Work::Wait { milliseconds, .. })
                    if asked_at.elapsed().as_millis() < milliseconds.into() => {}
                Some(Work::Wait { .. }) => {
                    phone.send(GuestAction::AskAgain);
                    asked_at = Instant::now();
                }
                _ => asked_at = Instant::now(),
            }
        }
        phone.obey_client(&relay).await;
        let guest = Rc::clone(phone.driver.model());
        let (Some(marking), Some(broadcast)) = (guest.marking(), guest.broadcast()) else {
            continue;
        };
        if card.replace(marking.face).is_none() {
            on_seated();
        }
        if arrivals.len() < broadcast.state.calls.len() {
            arrivals.resize(broadcast.state.calls.len(), (phone.reached_at, now()));
            let has_won = Marking {
                marks: marking.face.marks(&broadcast.turns()),
                ..marking
            }
            .is_won();
            if has_won || (number % HASTY.0, arrivals.len()) == (0, HASTY.1) {
                phone.send(GuestAction::Claim);
                phone.obey_client(&relay).await;
            }
        }
    }
    let guest = phone.driver.model();
    json!({
        "card": guest.seat().map(|seat| seat.card),
        "cells": card.map(|face| face.cells().to_vec()),
        "arrivals": arrivals,
        "isUpheld": guest.claim() == Some(Claim::Upheld),
        "reconnections": phone.reconnections,
    })
}

#[tokio::main(worker_threads = 1)]
async fn main() -> anyhow::Result<()> {
    let [_, relay, code, count] = &Vec::from_iter(std::env::args())[..] else {
        anyhow::bail!("give a relay's address, a room's code and a number of guests");
    };
    rlimit::increase_nofile_limit(u64::MAX)?;
    let (relay, code, count) = (
        Rc::<str>::from(relay.as_str()),
        code.parse::<RoomCode>()?,
        count.parse::<u64>()?,
    );
    let (began, seated, tasks) = (Instant::now(), Cell::new(0), tokio::task::LocalSet::new());
    let on_seated: Rc<dyn Fn()> = Rc::new(move || {
        seated.update(|seated| seated + 1);
        if seated.get() == count {
            println!("{}", json!({ "seconds": began.elapsed().as_secs_f64() }));
        }
    });
    let started =
        Vec::from_iter((0..count).map(|number| {
            tasks.spawn_local(attend(number, relay.clone(), code, on_seated.clone()))
        }));
    let mut guests = Vec::new();
    for guest in started {
        guests.push(tasks.run_until(guest).await?);
    }
    println!("{}", Value::from(guests));
    Ok(())
}
