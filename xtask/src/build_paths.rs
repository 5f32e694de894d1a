//! Keeps the builder's folders out of the site. The compiler writes source paths into the wasm, for panic messages.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use cargo_config2::Config;
use memchr::memmem;
use xshell::{Shell, cmd};

use crate::tools::WASM;

/// Each folder with the name that stands for it, outer folders first, as the compiler takes the last that fits.
pub struct BuildPaths(Vec<(PathBuf, &'static str)>);

impl BuildPaths {
    pub fn of_this_machine(sh: &Shell, config: &Config) -> Result<Self> {
        let toolchain = cmd!(sh, "rustc --print sysroot").read()?;
        let folders = [
            (env::home_dir(), "~"),
            (config.cargo_home().map(PathBuf::from), "cargo"),
            (Some(toolchain.into()), "rust"),
            (Some(sh.current_dir()), "."),
        ];
        Ok(Self::new(
            folders
                .into_iter()
                .filter_map(|(folder, name)| Some((folder?, name))),
        ))
    }

    fn new(folders: impl IntoIterator<Item = (PathBuf, &'static str)>) -> Self {
        let mut folders = Vec::from_iter(folders);
        // A container's user may have `/` for a home.
        folders.retain(|(folder, _)| folder.parent().is_some());
        folders.sort();
        Self(folders)
    }

    /// The value for `CARGO_ENCODED_RUSTFLAGS`. It displaces the flags from every other source, so it repeats them.
    pub fn rustflags(&self, config: &Config) -> Result<String> {
        let mut flags = config.rustflags(WASM)?.unwrap_or_default();
        for (folder, name) in &self.0 {
            flags.push(format!("--remap-path-prefix={}={name}", folder.display()));
        }
        Ok(flags.encode()?)
    }

    pub fn ensure_absent(&self, files: &[(String, Vec<u8>)]) -> Result<()> {
        for path in self.0.iter().flat_map(|(folder, _)| telltales(folder)) {
            for (address, bytes) in files {
                ensure!(
                    memmem::find(bytes, path.as_os_str().as_encoded_bytes()).is_none(),
                    "{address} holds {}, a path on this machine, and must not be published",
                    path.display()
                );
            }
        }
        Ok(())
    }
}

/// The paths that give a folder away. A name as short as `/src` is part of many others, so it counts only with
/// one of its own folders after it.
fn telltales(folder: &Path) -> Vec<PathBuf> {
    if folder.ancestors().count() > 2 {
        return vec![folder.into()];
    }
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.path().join("")).collect()
}

#[cfg(test)]
mod tests {
    use cargo_config2::ResolveOptions;

    use super::*;

    fn paths() -> BuildPaths {
        BuildPaths::new([
            ("/home/a b/.cargo".into(), "cargo"),
            ("/home/a b".into(), "~"),
            ("/srv/site".into(), "."),
            ("/src".into(), "rust"),
            ("/".into(), "~"),
        ])
    }

    fn site(content: &str) -> [(String, Vec<u8>); 1] {
        [("page.wasm".into(), content.into())]
    }

    #[test]
    fn the_builders_own_flags_are_kept() -> Result<()> {
        let sh = Shell::new()?;
        let folder = sh.create_temp_dir()?;
        sh.write_file(
            folder.path().join(".cargo/config.toml"),
            format!("target.{WASM}.rustflags = ['--cfg', 'from_file']"),
        )?;
        let flags = |variables: &[(&str, &str)]| {
            let options = ResolveOptions::default()
                .cargo_home(None)
                .env(variables.iter().copied());
            paths().rustflags(&Config::load_with_options(folder.path(), options)?)
        };
        assert_eq!(
            Vec::from_iter(flags(&[])?.split('\x1f')),
            [
                "--cfg",
                "from_file",
                "--remap-path-prefix=/home/a b=~",
                "--remap-path-prefix=/home/a b/.cargo=cargo",
                "--remap-path-prefix=/src=rust",
                "--remap-path-prefix=/srv/site=.",
            ]
        );
        assert!(flags(&[("RUSTFLAGS", "-Dwarnings")])?.starts_with("-Dwarnings\x1f--remap"));
        Ok(())
    }

    #[test]
    fn a_site_that_names_one_of_the_folders_is_refused() {
        for content in ["\0text/home/a b/.cargo/yew/src/lib.rs", "/srv/site"] {
            let error = paths().ensure_absent(&site(content)).unwrap_err();
            assert!(error.to_string().starts_with("page.wasm holds /"));
        }
        let remapped = site("cargo/yew/src/lib.rs\0crates/rules/src/lib.rs");
        paths().ensure_absent(&remapped).unwrap();
    }

    #[test]
    fn this_machines_folders_are_known() -> Result<()> {
        let config = Config::load()?;
        let paths = BuildPaths::of_this_machine(&Shell::new()?, &config)?;
        let cargo = config.cargo_home().unwrap();
        for folder in [cargo, Path::new(env!("CARGO_MANIFEST_DIR"))] {
            let source = folder.join("registry").join("lib.rs").display().to_string();
            assert!(paths.ensure_absent(&site(&source)).is_err(), "{source}");
        }
        Ok(())
    }

    #[cfg(unix)]
    #[test]
    fn a_short_folder_counts_only_with_what_it_holds() {
        let paths = BuildPaths::new([("/usr".into(), "rust")]);
        assert!(paths.ensure_absent(&site("/usr/bin/a.rs")).is_err());
        assert!(paths.ensure_absent(&site("src/usr/mod.rs")).is_ok());
    }
}
