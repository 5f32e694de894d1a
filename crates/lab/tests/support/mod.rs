use std::io::{Seek, Write};
use std::process::Command;

use tempfile::TempDir;

pub const LAB: &str = env!("CARGO_BIN_EXE_asobiba-lab");

/// What the program printed, or its complaint. It runs in a folder that holds nothing of the project.
pub fn lab(folder: &TempDir, arguments: &[&str], input: &str) -> Result<String, String> {
    // A pipe would break if the program ended before it was written to.
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    stdin.rewind().unwrap();
    let mut command = Command::new(LAB);
    command.args(arguments).current_dir(folder).stdin(stdin);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}
