use std::collections::HashMap;

use asobiba_engine::hit_and_blow::Coach;
use asobiba_protocol::hit_and_blow::Remark;
use asobiba_rules::hit_and_blow::{Code, Rules, Turn};
use asobiba_rules::{Dice, SeededDice};

fn turns(secret: &str, guesses: &str) -> Vec<Turn> {
    let secret: Code = secret.parse().unwrap();
    let guesses = guesses.split(' ').map(|guess| guess.parse().unwrap());
    guesses.map(|guess| turn(secret, guess)).collect()
}

fn turn(secret: Code, guess: Code) -> Turn {
    let reply = secret.reply_to(guess);
    Turn { guess, reply }
}

fn review(rules: &str, turns: &[Turn]) -> Vec<Remark> {
    Coach::new(rules.parse().unwrap()).review(turns).collect()
}

/// The guesses that following the hints takes from here, summed over every secret left.
/// A hint depends on the turns alone, so these are the very hints that the page shows.
fn total_with_hints(coach: &Coach, rules: Rules, played: &[Turn]) -> usize {
    let secrets = rules.secrets_left(played).len();
    if secrets == 0 {
        return 0;
    }
    let hint = coach.hint(played).unwrap();
    assert!(hint.proven || rules.four_digits);
    let guess = hint.guess;
    let misses = rules
        .replies()
        .into_iter()
        .map(|reply| Turn { guess, reply })
        .filter(|turn| !turn.solves());
    let rest = misses.map(|turn| total_with_hints(coach, rules, &[played, &[turn]].concat()));
    secrets + rest.sum::<usize>()
}

fn total(rules: &str, played: &[Turn]) -> usize {
    let rules = rules.parse().unwrap();
    total_with_hints(&Coach::new(rules), rules, played)
}

/// The definition of the least total, with no bounds or symmetry.
fn least_total(guesses: &[Code], secrets: &[Code], known: &mut HashMap<Vec<Code>, usize>) -> usize {
    if secrets.len() == 1 {
        return 1;
    }
    if let Some(&total) = known.get(secrets) {
        return total;
    }
    let mut least = usize::MAX;
    for &guess in guesses {
        let mut parts = secrets.to_vec();
        parts.retain(|&secret| secret != guess);
        let reply = |secret: &Code| {
            let reply = secret.reply_to(guess);
            (reply.hits, reply.blows)
        };
        parts.sort_by_key(reply);
        let parts = parts.chunk_by(|a, b| reply(a) == reply(b));
        if parts.clone().all(|part| part.len() < secrets.len()) {
            let rest = parts.map(|part| least_total(guesses, part, known));
            least = least.min(secrets.len() + rest.sum::<usize>());
        }
    }
    known.insert(secrets.to_vec(), least);
    least
}

#[test]
fn three_digit_hints_reach_the_least_possible_totals() {
    assert_eq!(total("3of1-9", &[]), 2_337);
    assert_eq!(total("3of0-9", &[]), 3_575);
    assert_eq!(total("3of1-9", &turns("264", "123")), 705);
    assert_eq!(total("3of1-9", &turns("264", "123 456")), 46);
}

#[test]
fn four_digit_hints_reach_the_least_possible_total() {
    assert_eq!(total("4of0-9", &[]), 26_274);
}

#[test]
fn four_digit_hints_do_as_well_after_any_first_guess() {
    for (rules, usual, other) in [
        ("4of0-9", turns("2345", "0123"), turns("0812", "9608")),
        ("4of1-9", turns("3456", "1234"), turns("1823", "9618")),
    ] {
        let coach = Coach::new(rules.parse().unwrap());
        let parts = |turns: &[Turn]| {
            let (guess, secrets) = (
                coach.hint(turns).unwrap().guess,
                rules.parse::<Rules>().unwrap().secrets_left(turns),
            );
            let mut replies = Vec::from_iter(
                secrets
                    .iter()
                    .map(|secret| secret.reply_to(guess))
                    .map(|reply| (reply.hits, reply.blows)),
            );
            replies.sort();
            replies
        };
        assert_eq!(parts(&usual), parts(&other));
    }
}

#[test]
fn after_random_guesses_a_proven_hint_agrees_with_a_plain_search() {
    let mut dice = SeededDice::new(1);
    for (name, positions, most_secrets) in
        [("3of1-9", 10, 16), ("3of0-9", 10, 14), ("4of1-9", 3, 7)]
    {
        let rules: Rules = name.parse().unwrap();
        let (coach, codes, mut known) = (Coach::new(rules), rules.codes(), HashMap::new());
        for _ in 0..positions {
            let (secret, mut played) = (rules.deal(&mut dice), Vec::new());
            while rules.secrets_left(&played).len() > most_secrets {
                played.push(turn(secret, codes[dice.below(codes.len())]));
            }
            if !played.iter().any(|turn| turn.solves()) {
                let least = least_total(&codes, &rules.secrets_left(&played), &mut known);
                assert!(coach.hint(&played).unwrap().proven);
                assert_eq!(
                    total_with_hints(&coach, rules, &played),
                    least,
                    "{played:?}"
                );
            }
        }
    }
}

#[test]
fn exactly_the_known_best_guesses_cost_nothing() {
    let coach = Coach::new(Rules::BASE);
    let is_free = |guess: &Code| {
        let played = turns("264", &format!("456 123 {guess}"));
        coach.review(&played).nth(2).unwrap().cost == 0
    };
    let best = Rules::BASE.codes().into_iter().filter(is_free);
    let best: Vec<_> = best.map(|code| code.to_string()).collect();
    assert_eq!(
        best.join(" "),
        "245 265 364 365 514 541 542 562 614 634 635 641"
    );
}

#[test]
fn the_worked_example_reviewed() {
    let remarks = review("3of1-9", &turns("264", "123 456 265 254 246 264"));
    let left: Vec<_> = remarks
        .iter()
        .map(|remark| (remark.before, remark.after))
        .collect();
    assert_eq!(
        left,
        [(504, 180), (180, 18), (18, 3), (3, 1), (1, 1), (1, 1)]
    );
    assert!(remarks.iter().all(|remark| remark.proven));
    // 180 of the 504 secrets give the first reply, and no reply leaves more.
    assert_eq!((remarks[0].cost, remarks[0].luck), (0, 18));
    // With one secret left, any other guess wastes a whole turn, and luck has no part.
    let wasted = remarks[4];
    assert_eq!((wasted.cost, wasted.luck), (100, 50));
    assert_eq!(wasted.best.to_string(), "264");
    assert_eq!(wasted.ruled_out_by, "456".parse().ok());
    assert_eq!((remarks[5].cost, remarks[5].ruled_out_by), (0, None));
}

#[test]
fn a_review_starts_afresh_after_each_win() {
    let series = [turns("264", "264"), turns("789", "123")].concat();
    let remarks = review("3of1-9", &series);
    assert_eq!((remarks[0].after, remarks[0].luck), (1, 100));
    assert_eq!((remarks[1].before, remarks[1].after), (504, 120));
}

#[test]
fn four_digit_advice_is_proven_only_late_and_the_review_agrees_with_it() {
    let (coach, secret) = (
        Coach::new("4of0-9".parse().unwrap()),
        "9870".parse().unwrap(),
    );
    let (mut played, mut proofs) = (Vec::<Turn>::new(), Vec::new());
    while !played.last().is_some_and(|turn| turn.solves()) {
        let hint = coach.hint(&played).unwrap();
        played.push(turn(secret, hint.guess));
        proofs.push(hint.proven);
    }
    assert_eq!((proofs[1], proofs.last()), (false, Some(&true)));
    let remarks: Vec<_> = coach
        .review(&played)
        .map(|remark| (remark.cost, remark.proven))
        .collect();
    assert_eq!(
        remarks,
        proofs.iter().map(|&proven| (0, proven)).collect::<Vec<_>>()
    );

    let repeated = review("4of0-9", &turns("9870", "0123 0123"))[1];
    assert!(repeated.cost >= 100 && !repeated.proven);
}

#[test]
fn contradictory_turns_get_no_hint_and_end_the_review() {
    for (rules, guess) in [("3of1-9", "123"), ("4of0-9", "1234")] {
        let played =
            ["0Hit 0Blow", "1Hit 0Blow"].map(|reply| format!("{guess} [{reply}]").parse().unwrap());
        assert_eq!(Coach::new(rules.parse().unwrap()).hint(&played), None);
        assert_eq!(review(rules, &played).len(), 1);
    }
}
