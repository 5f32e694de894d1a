//! The codes in play by number, and the replies between them.

use std::cell::OnceCell;

use asobiba_rules::hit_and_blow::{Code, Rules, Turn};

/// A code's place in rising order. Sets of secrets are sorted slices of these.
pub type Index = u16;

/// Replies are numbered by shared digits and then Hits, which takes 15 numbers at most.
const REPLIES: usize = 16;

/// How many secrets give each reply to a guess, the winning reply apart.
pub struct Tally {
    pub sizes: [u16; REPLIES],
    pub can_win: bool,
}

pub struct Codes {
    codes: Vec<Code>,
    /// For each code, a bit for each digit, and a bit for each digit in its place.
    masks: Vec<(u16, u64)>,
    /// For each secret, its reply to every guess. A search needs only a few of these.
    rows: Vec<OnceCell<Vec<u8>>>,
    win: usize,
    /// How many replies there are besides the winning one.
    pub branches: usize,
}

fn reply_number(shared: u32, hits: u32) -> u8 {
    (shared * (shared + 1) / 2 + hits) as u8
}

impl Codes {
    pub fn new(rules: Rules) -> Self {
        let (codes, length) = (rules.codes(), rules.length() as u32);
        let masks = |code: &Code| {
            let digits = code.digits().iter().enumerate();
            digits.fold((0, 0), |(held, placed), (place, &digit)| {
                let bit = 1u16 << digit;
                (held | bit, placed | u64::from(bit) << (10 * place))
            })
        };
        Self {
            masks: codes.iter().map(masks).collect(),
            rows: vec![OnceCell::new(); codes.len()],
            codes,
            win: reply_number(length, length).into(),
            branches: rules.replies().len() - 1,
        }
    }

    pub fn count(&self) -> usize {
        self.codes.len()
    }

    pub fn all(&self) -> impl Iterator<Item = Index> + use<> {
        0..self.count() as Index
    }

    pub fn code(&self, index: Index) -> Code {
        self.codes[usize::from(index)]
    }

    pub fn index(&self, code: Code) -> Option<Index> {
        Some(self.codes.binary_search(&code).ok()? as Index)
    }

    pub fn fitting(&self, turns: &[Turn]) -> Vec<Index> {
        let fits = |&index: &Index| turns.iter().all(|turn| turn.fits(self.code(index)));
        self.all().filter(fits).collect()
    }

    fn row(&self, code: Index) -> &[u8] {
        self.rows[usize::from(code)].get_or_init(|| {
            let (held, placed) = self.masks[usize::from(code)];
            let reply = |other: &(u16, u64)| {
                reply_number(
                    (held & other.0).count_ones(),
                    (placed & other.1).count_ones(),
                )
            };
            self.masks.iter().map(reply).collect()
        })
    }

    /// Tallies guesses against these secrets.
    pub fn tallier(&self, secrets: &[Index]) -> impl Fn(Index) -> Tally {
        let rows: Vec<_> = secrets.iter().map(|&secret| self.row(secret)).collect();
        move |guess| {
            let mut sizes = [0; REPLIES];
            for row in &rows {
                sizes[usize::from(row[usize::from(guess)]) % REPLIES] += 1;
            }
            let can_win = std::mem::take(&mut sizes[self.win]) > 0;
            Tally { sizes, can_win }
        }
    }

    /// The sets that may be left after a guess that misses, the largest first.
    pub fn split(&self, secrets: &[Index], guess: Index) -> Vec<Vec<Index>> {
        let mut parts = vec![Vec::new(); REPLIES];
        // A reply is the same with guess and secret exchanged, so one row serves.
        let row = self.row(guess);
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts[usize::from(row[usize::from(secret)])].push(secret);
        }
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        parts
    }
}
