//! Merges and optimises wasm. Where Binaryen couldn't be installed, the site is built without either.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{EntityType, ExportKind, ExportSection, ImportSection, Module};
use wasmparser::{Parser, Payload};
use xshell::{Cmd, Shell, cmd};

use crate::tools;

const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

pub fn optimise(sh: &Shell, wasm: &Path) -> Result<()> {
    if !tools::has_wasm_opt(sh) {
        eprintln!("Without wasm-opt, {} stays larger.", wasm.display());
        return Ok(());
    }
    let program = tools::locate(sh, "wasm-opt");
    let passes = [
        "-Oz",
        "--reorder-functions-by-name",
        "--strip-debug",
        "--strip-producers",
        "--strip-target-features",
    ];
    run(cmd!(
        sh,
        "{program} {passes...} {FEATURES...} {wasm} --output {wasm}"
    ))
}

/// Shows what it said only if it fails, as it warns of a kind of name in every piece that it reads.
fn run(command: Cmd) -> Result<()> {
    let command = command.ignore_status();
    let output = command.output()?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`{command}` failed: {said}");
    Ok(())
}

pub fn can_merge(sh: &Shell) -> bool {
    tools::has_wasm_opt(sh) && tools::version(sh, "wasm-merge").is_some()
}

/// The whole imports from `shell` what its pieces did from `__wasm_split`.
pub fn merge(sh: &Shell, pieces: &[PathBuf], whole: &Path) -> Result<()> {
    if let [only] = pieces {
        return Ok(sh.copy_file(only, whole)?);
    }
    // The names of their data segments would collide.
    let strip = tools::locate(sh, "wasm-opt");
    for piece in pieces {
        run(cmd!(
            sh,
            "{strip} --reorder-functions-by-name --strip-debug {FEATURES...} {piece} --output {piece}"
        ))?;
    }
    let imports = pieces[0].with_extension("imports");
    sh.write_file(&imports, passing_on_imports(pieces)?)?;
    let named = (0..)
        .zip(pieces)
        .flat_map(|(number, path): (u32, _)| [path.into(), OsString::from(number.to_string())]);
    let program = tools::locate(sh, "wasm-merge");
    let command = cmd!(
        sh,
        "{program} {FEATURES...} --enable-multimemory {imports} __wasm_split {named...} --output {whole}"
    );
    run(command)
}

/// A module that imports each thing once, and exports it. Without it each piece would keep a memory of its own.
fn passing_on_imports(pieces: &[PathBuf]) -> Result<Vec<u8>> {
    let mut needed = BTreeMap::new();
    for piece in pieces {
        for payload in Parser::new(0).parse_all(&fs::read(piece)?) {
            if let Payload::ImportSection(section) = payload? {
                for import in section.into_imports() {
                    let import = import?;
                    needed.insert(
                        import.name.to_owned(),
                        RoundtripReencoder.entity_type(import.ty)?,
                    );
                }
            }
        }
    }
    let (mut imports, mut exports, mut kinds) =
        (ImportSection::new(), ExportSection::new(), Vec::new());
    for (name, entity) in needed {
        let kind = match entity {
            EntityType::Memory(_) => ExportKind::Memory,
            EntityType::Table(_) => ExportKind::Table,
            EntityType::Global(_) => ExportKind::Global,
            _ => bail!("a piece imports {name}, which is no memory, table or global"),
        };
        imports.import("shell", &name, entity);
        exports.export(
            &name,
            kind,
            kinds.iter().filter(|&&earlier| earlier == kind).count() as u32,
        );
        kinds.push(kind);
    }
    let mut module = Module::new();
    module.section(&imports).section(&exports);
    Ok(module.finish())
}
