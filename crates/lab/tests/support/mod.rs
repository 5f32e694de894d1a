use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const LAB: &str = env!("CARGO_BIN_EXE_asobiba-lab");

/// What the program printed, or its complaint. It runs in a folder that holds nothing of the project.
pub fn lab(folder: &TempDir, arguments: &[&str], input: &str) -> Result<String, String> {
    let mut command = Command::new(LAB);
    command.args(arguments).current_dir(folder);
    let mut process = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    process
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = process.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}
