//! Skipping guesses that differ only by digits which the secrets left can't tell apart.

use super::codes::{Codes, Index};

fn number(digits: impl Iterator<Item = u8>) -> u16 {
    digits.fold(0, |number, digit| number * 10 + u16::from(digit))
}

/// For each digit, a bit for the nearest lower digit that it can be exchanged with, leaving the set as it was.
fn twins(codes: &Codes, secrets: &[Index]) -> [u16; 10] {
    let mut places = [[0u16; 4]; 10];
    let mut numbers = Vec::with_capacity(secrets.len());
    for code in secrets.iter().map(|&secret| codes.code(secret)) {
        numbers.push(number(code.digits().iter().copied()));
        for (place, &digit) in code.digits().iter().enumerate() {
            places[usize::from(digit)][place] += 1;
        }
    }
    let exchangeable = |a: u8, b: u8| {
        let exchange = |&digit: &u8| match digit {
            _ if digit == a => b,
            _ if digit == b => a,
            _ => digit,
        };
        let stays = |&secret: &Index| {
            let image = number(codes.code(secret).digits().iter().map(exchange));
            numbers.binary_search(&image).is_ok()
        };
        places[usize::from(a)] == places[usize::from(b)] && secrets.iter().all(stays)
    };
    let lowest = codes.code(0).digits()[0];
    std::array::from_fn(|digit| {
        let twin = (lowest..digit as u8).rfind(|&lower| exchangeable(lower, digit as u8));
        twin.map_or(0, |twin| 1 << twin)
    })
}

/// One guess of each kind: the one that uses exchangeable digits from the lowest up.
pub fn distinct_guesses(codes: &Codes, secrets: &[Index]) -> Vec<Index> {
    let twins = twins(codes, secrets);
    let in_order = |&guess: &Index| {
        let mut used = 0;
        codes.code(guess).digits().iter().all(|&digit| {
            used |= 1 << digit;
            twins[usize::from(digit)] & !used == 0
        })
    };
    codes.all().filter(in_order).collect()
}
