//! A running program, which may die or fall silent at any time.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::command_line;
use crate::dialect::Dialect;

/// A longer line is read in pieces, so that a runaway program can't fill the memory.
const LONGEST_LINE: u64 = 1 << 16;

/// The program's answer, or its refusal.
pub type Reply = Result<String, String>;

pub struct Connection {
    process: Child,
    commands: Sender<String>,
    replies: Receiver<Reply>,
}

impl Connection {
    pub fn open(line: &str, dialect: Dialect) -> Result<Self> {
        let words = command_line::split(line)
            .with_context(|| format!("`{line}` has an unclosed quote, or ends in a backslash"))?;
        let (program, arguments) = words
            .split_first()
            .context("a player's command line is empty")?;
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("can't start `{program}`"))?;
        let mut input = process.stdin.take().context("no input pipe")?;
        let mut output = BufReader::new(process.stdout.take().context("no output pipe")?);

        // Pipes have no time limit of their own, so another thread waits on them.
        let (commands, to_send) = channel::<String>();
        let (received, replies) = channel();
        thread::spawn(move || {
            to_send.iter().try_for_each(|command| {
                input.write_all(command.as_bytes()).ok()?;
                received.send(read_reply(&mut output, dialect)?).ok()
            })
        });
        Ok(Self {
            process,
            commands,
            replies,
        })
    }

    pub fn exchange(&self, command: &str, limit: Duration) -> Result<Reply, RecvTimeoutError> {
        self.commands
            .send(format!("{command}\n"))
            .or(Err(RecvTimeoutError::Disconnected))?;
        self.replies.recv_timeout(limit)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// Passes over whatever else the program prints. `None` when its output ends.
fn read_reply(output: &mut impl BufRead, dialect: Dialect) -> Option<Reply> {
    loop {
        let mut line = Vec::new();
        let length = output.take(LONGEST_LINE).read_until(b'\n', &mut line);
        length.ok().filter(|&length| length > 0)?;
        if let Some(reply) = dialect.reply(String::from_utf8_lossy(&line).trim()) {
            return Some(reply);
        }
    }
}
