use std::io::{Write, stdout};

use anyhow::Result;
use asobiba_engine::hit_and_blow::Coach;
use asobiba_rules::hit_and_blow::Rules;

pub fn print_openings() -> Result<()> {
    for rules in ["4of0-9", "4of1-9"] {
        for line in Coach::new(rules.parse::<Rules>()?).opening_table() {
            writeln!(stdout(), "{line}")?;
        }
    }
    Ok(())
}
