//! Cuts the page's wasm into the first load, and the parts that are fetched when needed.
//! Trunk can't, as the cut comes before wasm-bindgen, so this replaces what Trunk made of the whole.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use sha2::{Digest, Sha256};
use wasm_split_cli_support::{Options, transform};
use xshell::{Shell, cmd};

use crate::binaryen::{self, optimise};
use crate::bundles::{self, Bundle};
use crate::tools::WASM;
use crate::{glue, html};

/// Tells `build.rs` that the page will be cut.
pub const SWITCH: &str = "ASOBIBA_SPLIT";

/// Each part's files, as JSON. It is written last, and so also marks a cut as whole.
const LIST: &str = "parts.json";

/// The cut takes minutes, so the last one is kept, and used again for the same page and the same tools.
pub fn cut(sh: &Shell, target: &Path, site: &Path) -> Result<()> {
    let name = page_name(sh, site)?;
    let whole = sh.read_binary_file(target.join(WASM).join("page/asobiba.wasm"))?;
    let cutter = [
        fs::read(std::env::current_exe()?)?,
        vec![binaryen::can_merge(sh).into()],
    ]
    .concat();
    let key = Sha256::new()
        .chain_update(&whole)
        .chain_update(cutter)
        .finalize();
    let kept = target.join(format!("parts/{key:x}"));
    if !kept.join(LIST).exists() {
        sh.remove_path(target.join("parts"))?;
        cut_into(sh, &whole, &name, &sh.create_dir(&kept)?)?;
    }
    for file in sh
        .read_dir(&kept)?
        .iter()
        .filter(|file| !file.ends_with(LIST))
    {
        sh.copy_file(file, site)?;
    }

    let path = site.join("index.html");
    let page = html::set(
        &sh.read_file(&path)?,
        "meta[name=parts]",
        "content",
        &sh.read_file(kept.join(LIST))?,
    )?;
    // After the scripts, which may correct the page's address.
    let preload = format!(r#"<link rel="modulepreload" href="./{name}-parts.js">"#);
    Ok(sh.write_file(&path, html::insert_before(&page, "style", &preload)?)?)
}

fn cut_into(sh: &Shell, whole: &[u8], name: &str, site: &Path) -> Result<()> {
    let folder = sh.create_temp_dir()?;
    let (first, loader) = (folder.path().join("first.wasm"), format!("{name}-parts.js"));
    let (loader_path, script_path) = (format!("./{loader}"), format!("./{name}.js"));

    let mut options = Options::new(whole);
    options.output_dir = folder.path();
    options.main_out_path = &first;
    options.link_name = &loader_path;
    options.main_module = &script_path;
    let parts = transform(options).map_err(|error| anyhow!("{error:#}"))?;
    cmd!(
        sh,
        "wasm-bindgen {first} --target web --no-typescript --keep-lld-exports --out-name {name} --out-dir {site}"
    )
    .run()?;
    let shell = site.join(format!("{name}_bg.wasm"));
    optimise(sh, &shell)?;
    glue::shorten_names(&shell, &site.join(format!("{name}.js")))?;

    let mut files = BTreeMap::<_, Vec<_>>::new();
    let mut bundles = pieces(folder.path(), &parts.prefetch_map)?;
    if binaryen::can_merge(sh) {
        bundles = bundles::group(bundles);
    }
    for (number, bundle) in bundles.into_iter().enumerate() {
        // With the page's hash in its name, a part can't be taken for another release's.
        let file = format!(
            "part-{name}-{number}{}.wasm",
            if bundle.is_live() { "-live" } else { "" }
        );
        let pieces = Vec::from_iter(bundle.pieces.iter().map(|piece| folder.path().join(piece)));
        binaryen::merge(sh, &pieces, &site.join(&file))?;
        optimise(sh, &site.join(&file))?;

        for part in bundle.parts {
            files.entry(part).or_default().push(file.clone());
        }
    }
    sh.write_file(site.join(&loader), glue::loader(&script_path, files.keys()))?;
    Ok(sh.write_file(site.join(LIST), serde_json::to_string(&files)?)?)
}

/// From the files that each part needs, by their stems.
fn pieces(folder: &Path, needs: &HashMap<String, Vec<String>>) -> Result<Vec<Bundle>> {
    let mut users = BTreeMap::<_, BTreeSet<_>>::new();
    for (part, stems) in needs {
        for stem in stems {
            users
                .entry(format!("{stem}.wasm"))
                .or_default()
                .insert(part.clone());
        }
    }
    let piece = |(file, parts): (String, _)| {
        let path = folder.join(&file);
        ensure!(path.exists(), "the cut made no {file}");
        let size = fs::metadata(path)?.len() as usize;
        Ok(Bundle {
            pieces: vec![file],
            parts,
            size,
        })
    };
    users.into_iter().map(piece).collect()
}

/// Like `asobiba-1a2b3c`, with Trunk's hash of the whole.
fn page_name(sh: &Shell, site: &Path) -> Result<String> {
    let name_of = |path: &Path| {
        let name = path.file_name()?.to_str()?.strip_suffix("_bg.wasm")?;
        name.starts_with("asobiba-").then(|| name.to_owned())
    };
    let name = sh.read_dir(site)?.iter().find_map(|path| name_of(path));
    name.context("Trunk built no page")
}
