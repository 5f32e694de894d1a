//! Builds the release site.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cargo_config2::Config;
use walkdir::WalkDir;
use xshell::{Shell, cmd};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::build_paths::BuildPaths;
use crate::relay::Relay;
use crate::{glue, parts, release, tools};

/// Returns the folder that holds the site.
pub fn build(sh: &Shell, relays: &[Relay]) -> Result<PathBuf> {
    tools::install(sh)?;
    let offline = tools::has_wasm_opt(sh).then_some("--offline");
    let config = Config::load_with_cwd(sh.current_dir())?;
    let paths = BuildPaths::of_this_machine(sh, &config)?;
    // Set for this command alone: other flags would make the checks' builds start again.
    cmd!(
        sh,
        "trunk build --release --skip-version-check {offline...}"
    )
    .env("CARGO_ENCODED_RUSTFLAGS", paths.rustflags(&config)?)
    .env(parts::SWITCH, "1")
    .run()?;
    let site = sh.current_dir().join("dist");
    let target = config.build.target_dir.clone();
    parts::cut(sh, &target.unwrap_or("target".into()), &site)?;
    glue::shorten_names(
        &site.join("task-worker_bg.wasm"),
        &site.join("task-worker.js"),
    )?;
    paths.ensure_absent(&files(&site)?)?;
    release::seal(&site, relays)?;
    Ok(site)
}

/// Each file's address within the site, and its bytes, in a fixed order.
pub fn files(site: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(site).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            let address = path
                .strip_prefix(site)?
                .to_string_lossy()
                .replace('\\', "/");
            files.push((address, fs::read(&path)?));
        }
    }
    Ok(files)
}

pub fn zip(sh: &Shell, site: &Path) -> Result<()> {
    let path = sh.create_dir("target")?.join("asobiba.zip");
    let mut archive = ZipWriter::new(File::create(&path)?);
    for (address, bytes) in files(site)? {
        archive.start_file(address, SimpleFileOptions::default())?;
        archive.write_all(&bytes)?;
    }
    archive.finish()?;
    println!("Wrote {} and {}", site.display(), path.display());
    Ok(())
}
