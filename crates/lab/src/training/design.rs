use std::path::Path;

use anyhow::{Context, Result, ensure};
use asobiba_engine::othello::training::{Design, Shape};
use asobiba_rules::othello::Square;

use crate::input;

#[derive(clap::Args)]
pub struct ShapeOption {
    /// `large`, `small`, or a file with one pattern of a large network on each line, such as `a1 b1 a2 b2`
    #[arg(long, default_value = "large")]
    shape: String,
}

fn pattern(line: &str) -> Result<Vec<Square>> {
    let names = line.split(|it: char| !it.is_alphanumeric());
    let square = |name: &str| {
        name.parse()
            .ok()
            .with_context(|| format!("{name} is not a square"))
    };
    let squares = names.filter(|name| !name.is_empty()).map(square);
    let squares: Vec<_> = squares.collect::<Result<_>>()?;
    Shape::new(std::slice::from_ref(&squares))?;
    Ok(squares)
}

impl ShapeOption {
    pub fn read(&self) -> Result<Design> {
        Ok(match self.shape.to_lowercase().as_str() {
            "small" => Design::Small,
            "large" => Design::Large(Shape::default()),
            _ => {
                let file = Path::new(&self.shape);
                ensure!(
                    file.exists(),
                    "--shape is large, small or a file, and there is no file {}",
                    self.shape
                );
                let patterns = input::read_lines(file, pattern);
                Design::Large(Shape::new(&patterns.context("--shape")?).context("--shape")?)
            }
        })
    }
}
