//! A file that is checked before the work that fills it, and is never left half written.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::{Builder, NamedTempFile};

/// Equal for two paths to the same place.
#[derive(PartialEq)]
pub struct Destination {
    folder: PathBuf,
    name: OsString,
}

impl Destination {
    /// Fails if the file couldn't be written now. Leaves nothing behind.
    pub fn check(path: &Path) -> Result<Self> {
        Self::probe(path).with_context(|| cannot_write(path))
    }

    fn probe(path: &Path) -> Result<Self> {
        // `file_name` overlooks a final slash.
        let text = path.as_os_str().as_encoded_bytes();
        let name = path
            .file_name()
            .filter(|name| text.ends_with(name.as_encoded_bytes()) && !path.is_dir())
            .context("it names a folder, not a file")?;
        ensure!(
            path.is_file() || !path.exists(),
            "it is not an ordinary file"
        );
        let destination = Self {
            folder: fs::canonicalize(path.with_file_name("."))?,
            name: name.into(),
        };
        destination.draft()?;
        Ok(destination)
    }

    /// By renaming a whole copy, so that a full disk or a power cut leaves the old file.
    pub fn replace(&self, bytes: &[u8]) -> Result<()> {
        let path = self.folder.join(&self.name);
        let write = || -> io::Result<File> {
            let mut draft = self.draft()?;
            draft.write_all(bytes)?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(&path)?)
        };
        write().map(drop).with_context(|| cannot_write(&path))
    }

    /// A file beside the real one, with the usual permissions. It is deleted when dropped.
    fn draft(&self) -> io::Result<NamedTempFile> {
        Builder::new()
            .prefix(&self.name)
            .suffix(".partial")
            .make_in(&self.folder, |path| File::create_new(path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("can't write {}", path.display())
}
