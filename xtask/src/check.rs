//! Every check that CI runs, the quick ones first.

use std::thread;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::tools::{self, WASM};
use crate::{dist, parts, test_tools};

/// Building Yew for this machine as well would double the time.
const BROWSER_ONLY: [&str; 2] = ["asobiba", "asobiba-worker"];

pub fn all(sh: &Shell) -> Result<()> {
    tools::install(sh)?;
    test_tools::install(sh)?;
    lint(sh)?;
    // Each leaves a core idle for much of its time.
    thread::scope(|scope| {
        let own_shell = sh.clone();
        let site = scope.spawn(move || build_and_weigh(&own_shell));
        test_rust(sh)?;
        site.join().expect("the build doesn't panic")
    })?;
    let npx = tools::locate(sh, "npx");
    Ok(cmd!(sh, "{npx} playwright test").run()?)
}

fn native_packages() -> [String; 2] {
    BROWSER_ONLY.map(|name| format!("--exclude={name}"))
}

fn lint(sh: &Shell) -> Result<()> {
    if tools::version(sh, "rustfmt").is_none() || tools::version(sh, "cargo-clippy").is_none() {
        cmd!(sh, "rustup component add rustfmt clippy").run()?;
    }
    cmd!(sh, "cargo fmt --all --check").run()?;
    let npx = tools::locate(sh, "npx");
    cmd!(sh, "{npx} eslint --max-warnings 0").run()?;
    cmd!(sh, "{npx} stylelint styles src/**/*.css").run()?;
    cmd!(sh, "{npx} tsc --project static/types/page.json").run()?;
    cmd!(sh, "{npx} tsc --project static/types/workers.json").run()?;

    let native = native_packages();
    let wasm = BROWSER_ONLY.map(|name| format!("--package={name}"));
    cmd!(
        sh,
        "cargo clippy --workspace {native...} --all-targets -- -D warnings"
    )
    .run()?;
    cmd!(
        sh,
        "cargo clippy {wasm...} --package=asobiba-engine --target {WASM} -- -D warnings"
    )
    .env(parts::SWITCH, "1")
    .run()?;
    Ok(())
}

fn test_rust(sh: &Shell) -> Result<()> {
    let native = native_packages();
    cmd!(sh, "cargo test --workspace {native...}").run()?;
    // The SIMD128 kernel against the portable one.
    cmd!(
        sh,
        "cargo test --package asobiba-engine --lib --target {WASM}"
    )
    .run()?;
    Ok(())
}

fn build_and_weigh(sh: &Shell) -> Result<()> {
    dist::zip(sh, &dist::build(sh, &[])?)?;
    Ok(cmd!(sh, "node bench/run.js sizes").run()?)
}
