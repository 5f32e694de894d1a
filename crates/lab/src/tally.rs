//! The results of a match, from the first program's side.

use std::fmt;

pub enum Ending {
    PlayedOut { lead: i32 },
    FirstResigned,
    SecondResigned,
}

#[derive(Default)]
pub struct Tally {
    /// The final lead in each game that was played out.
    leads: Vec<i32>,
    first_resigned: usize,
    second_resigned: usize,
}

impl Tally {
    pub fn add(&mut self, ending: Ending) {
        match ending {
            Ending::PlayedOut { lead } => self.leads.push(lead),
            Ending::FirstResigned => self.first_resigned += 1,
            Ending::SecondResigned => self.second_resigned += 1,
        }
    }

    pub fn games(&self) -> usize {
        self.leads.len() + self.first_resigned + self.second_resigned
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (games, leads) = (self.games(), &self.leads);
        let (given, conceded) = (self.second_resigned, self.first_resigned);
        let count = |sign| leads.iter().filter(|lead| lead.signum() == sign).count();
        let (wins, draws, losses) = (count(1) + given, count(0), count(-1) + conceded);
        writeln!(f, "{games} games: {wins} won, {draws} drawn, {losses} lost")?;

        let score = (wins as f64 + draws as f64 / 2.0) / games as f64;
        let [low, high] = wilson_interval(score, games as f64).map(|bound| 100.0 * bound);
        writeln!(
            f,
            "score {:.1}% (95% confidence interval {low:.1}% to {high:.1}%)",
            100.0 * score
        )?;
        if !leads.is_empty() {
            let mean = f64::from(leads.iter().sum::<i32>()) / leads.len() as f64;
            writeln!(f, "mean lead {mean:+.1} discs")?;
        }
        if leads.len() < games {
            writeln!(
                f,
                "by resignation {given} won, {conceded} lost, which count for no lead"
            )?;
        }
        Ok(())
    }
}

/// Wilson's 95% interval, which stays honest near 0 and 1.
fn wilson_interval(score: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let centre = score + Z * Z / (2.0 * games);
    let reach = Z * (score * (1.0 - score) / games + Z * Z / (4.0 * games * games)).sqrt();
    [centre - reach, centre + reach].map(|bound| (bound / (1.0 + Z * Z / games)).clamp(0.0, 1.0))
}
