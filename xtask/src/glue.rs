//! The scripts between the page's wasm and the browser.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// The module through which the wasm asks for a part. `static/parts.js` does the work.
pub fn loader<'a>(main_script: &str, parts: impl Iterator<Item = &'a String>) -> String {
    let export = |part| {
        format!(
            "export const __wasm_split_load_{part} = (...reply) => loadPart({part:?}, initSync(), ...reply);\n"
        )
    };
    format!(
        "import {{ initSync }} from {main_script:?};\n{}",
        String::from_iter(parts.map(export))
    )
}

/// Each of wasm-bindgen's hundreds of imports has a hash in its name, in both files, and no compression shortens those.
pub fn shorten_names(wasm: &Path, script: &Path) -> Result<()> {
    let (bytes, mut text, mut module) =
        (fs::read(wasm)?, fs::read_to_string(script)?, Module::new());
    for payload in Parser::new(0).parse_all(&bytes) {
        let payload = payload?;
        if let Payload::ImportSection(section) = payload {
            let mut imports = ImportSection::new();
            for (number, import) in section.into_imports().enumerate() {
                let import = import?;
                let mut name = import.name.to_owned();
                if name.starts_with("__wbg_") {
                    let key = format!("{name}:");
                    ensure!(text.contains(&key), "{} has no {name}", script.display());
                    name = format!("_{number}");
                    text = text.replace(&key, &format!("{name}:"));
                }
                imports.import(
                    import.module,
                    &name,
                    RoundtripReencoder.entity_type(import.ty)?,
                );
            }
            module.section(&imports);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection {
                id,
                data: &bytes[range.start as usize..range.end as usize],
            });
        }
    }
    fs::write(wasm, module.finish())?;
    Ok(fs::write(script, text)?)
}
