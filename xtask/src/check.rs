//! Every check that CI runs, the quick ones first.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::tools::{self, WASM};
use crate::{dist, test_tools};

pub fn all(sh: &Shell) -> Result<()> {
    tools::install(sh)?;
    test_tools::install(sh)?;
    if tools::version(sh, "rustfmt").is_none() || tools::version(sh, "cargo-clippy").is_none() {
        cmd!(sh, "rustup component add rustfmt clippy").run()?;
    }
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "npx eslint --max-warnings 0").run()?;
    cmd!(sh, "npx tsc --project static/worker.tsconfig.json").run()?;

    let native = [
        "--workspace",
        "--exclude",
        "asobiba",
        "--exclude",
        "asobiba-worker",
    ];
    cmd!(sh, "cargo clippy {native...} --all-targets -- -D warnings").run()?;
    cmd!(
        sh,
        "cargo clippy --package asobiba --package asobiba-worker --target {WASM} -- -D warnings"
    )
    .run()?;
    cmd!(sh, "cargo test {native...}").run()?;

    dist::build(sh)?;
    cmd!(sh, "node bench/run.js sizes").run()?;
    cmd!(sh, "npx playwright test").run()?;
    Ok(())
}
