//! A daily puzzle's par: the middle one of the coach's three games, which open with 123, 456 and 789.

use asobiba_rules::hit_and_blow::{Rules, Secrets};

/// How many guesses the coach needs for each secret, in order, when it opens with 123. A test works them out again.
const GUESSES: &str = "\
    13344452335445442444544354454444345454544544445545555555\
    33345562444545452444544344454454345445544544545545555555\
    35544454554545545455553555565346545544556555555445665555\
    43454564354445445345653324455553345545443455544446655555\
    54455564445645545665654545455453345544453455555456655565\
    54553454444345444555554545556355545455445555445555655655\
    45655554455445545656665554554455455444545445444435656554\
    54654564454555455455654554555555455555555655545655545554\
    65665665565556565655555555556655544665565466655556656656";

pub fn par(day: u16) -> usize {
    let (secret, codes) = (Secrets::daily(day).codes()[0], Rules::BASE.codes());
    // With the digits renamed, each game is the one that opens with 123.
    let mut games = [0, 3, 6].map(|shift| {
        let renamed = Vec::from_iter(
            secret
                .digits()
                .iter()
                .map(|digit| (digit + 8 - shift) % 9 + 1),
        );
        let place = codes
            .iter()
            .position(|code| code.digits() == renamed)
            .unwrap_or_default();
        usize::from(GUESSES.as_bytes()[place] - b'0')
    });
    games.sort_unstable();
    games[1]
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use asobiba_engine::hit_and_blow::Coach;
    use asobiba_rules::hit_and_blow::Turn;

    use super::*;

    #[test]
    fn the_table_is_the_coachs_own_play() {
        let (coach, mut hints) = (Coach::new(Rules::BASE), HashMap::new());
        let mut guesses = String::new();
        for secret in Rules::BASE.codes() {
            let mut turns = Vec::<Turn>::new();
            while !turns.last().is_some_and(|turn| turn.solves()) {
                let guess = *hints
                    .entry(format!("{turns:?}"))
                    .or_insert_with(|| coach.hint(&turns).unwrap().guess);
                turns.push(Turn {
                    guess,
                    reply: secret.reply_to(guess),
                });
            }
            guesses += &turns.len().to_string();
        }
        assert_eq!(guesses, GUESSES);
    }

    #[test]
    fn the_pars_of_a_whole_cycle_of_days() {
        let days_with = |wanted| (0..504).filter(|&day| par(day) == wanted).count();
        assert_eq!([2, 3, 4, 5, 6].map(days_with), [3, 15, 165, 300, 21]);
    }
}
