//! The project's commands. Each installs what it needs.

mod binaryen;
mod build_paths;
mod bundles;
mod check;
mod dist;
mod glue;
mod html;
mod parts;
mod policy;
mod relay;
mod release;
mod test_tools;
mod tools;

use std::path::Path;

use anyhow::{Context, Result};
use clap::Parser;
use xshell::{Shell, cmd};

use relay::Relay;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Build the site, and serve it with a relay for live play
    Serve {
        /// Where to listen
        #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8080")]
        address: String,
        /// Let phones on the local network in
        #[arg(long)]
        lan: bool,
    },
    /// Run the format, lint, type, unit and browser checks
    Test,
    /// Write the release site to dist/, and a zip of it to target/asobiba.zip
    Dist {
        /// A Nostr relay for live play, such as wss://relay.example.org; may be repeated
        #[arg(long, value_name = "URL")]
        relay: Vec<Relay>,
    },
    /// Print sizes and speeds beside their budgets
    Bench,
    /// Remake the pictures in the docs
    Pictures,
}

fn main() -> Result<()> {
    let command = Command::parse();
    let sh = Shell::new()?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
    sh.change_dir(root.context("xtask is outside a workspace")?);
    match command {
        Command::Serve { address, lan } => serve(&sh, &address, lan),
        Command::Test => check::all(&sh),
        Command::Dist { relay } => dist::build(&sh, &relay).and_then(|site| dist::zip(&sh, &site)),
        Command::Bench => {
            test_tools::install(&sh)?;
            dist::build(&sh, &[])?;
            Ok(cmd!(sh, "node bench/run.js").run()?)
        }
        Command::Pictures => {
            test_tools::install(&sh)?;
            dist::build(&sh, &[])?;
            cmd!(sh, "cargo build --package asobiba-serve").run()?;
            Ok(cmd!(sh, "node docs/pictures/make.js").run()?)
        }
    }
}

fn serve(sh: &Shell, address: &str, lan: bool) -> Result<()> {
    let (site, lan) = (dist::build(sh, &[])?, lan.then_some("--lan"));
    let server = cmd!(
        sh,
        "cargo run --release --package asobiba-serve -- {site} --address {address} {lan...}"
    );
    // It takes this program's place, so that stopping this stops it.
    #[cfg(unix)]
    return Err(
        std::os::unix::process::CommandExt::exec(&mut std::process::Command::from(server)).into(),
    );
    #[cfg(not(unix))]
    Ok(server.run()?)
}
