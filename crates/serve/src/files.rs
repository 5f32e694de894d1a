//! The site's files, held in memory. Each is compressed once, as a whole room may ask for it together.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};
use axum::body::Bytes;
use axum::http::StatusCode;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use tokio::sync::OnceCell;
use walkdir::WalkDir;

pub const PAGE: &str = "index.html";
pub const SERVICE_WORKER: &str = "service-worker.js";

type Compress = fn(&[u8]) -> Box<dyn Read + '_>;

/// The best first. A browser takes brotli only over HTTPS, or from its own machine.
const ENCODINGS: [(&str, Compress); 2] = [
    ("br", |bytes| {
        Box::new(brotli::CompressorReader::new(bytes, 4096, 9, 22))
    }),
    ("gzip", |bytes| {
        Box::new(flate2::read::GzEncoder::new(
            bytes,
            flate2::Compression::best(),
        ))
    }),
];

/// By their addresses within the site.
pub type Contents = BTreeMap<String, Vec<u8>>;

/// A site has no folders within it, so a wrong folder gives little away.
pub fn read(folder: &Path) -> Result<Contents> {
    ensure!(folder.exists(), "there is no folder {}", folder.display());
    ensure!(
        folder.join(PAGE).is_file() && folder.join(SERVICE_WORKER).is_file(),
        "{} holds no site: give the dist folder that `cargo xtask dist` writes, or asobiba.zip unzipped",
        folder.display()
    );
    let mut contents = Contents::new();
    for entry in WalkDir::new(folder).max_depth(1) {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy();
        if entry.file_type().is_file() && !name.starts_with('.') {
            contents.insert(name.into(), fs::read(entry.path())?);
        }
    }
    Ok(contents)
}

struct File {
    bytes: Bytes,
    tag: String,
    compressed: [OnceCell<Bytes>; ENCODINGS.len()],
}

pub struct Files(BTreeMap<String, File>);

impl Files {
    pub fn new(contents: Contents) -> Self {
        let file = |bytes: Vec<u8>| {
            let mut hasher = DefaultHasher::new();
            bytes.hash(&mut hasher);
            File {
                bytes: bytes.into(),
                tag: format!("W/\"{:x}\"", hasher.finish()),
                compressed: Default::default(),
            }
        };
        Self(
            contents
                .into_iter()
                .map(|(name, bytes)| (name, file(bytes)))
                .collect(),
        )
    }

    pub async fn answer(&self, request: Parts) -> Response {
        let name = match request.uri.path().trim_start_matches('/') {
            "" => PAGE,
            name => name,
        };
        let Some(file) = self.0.get(name) else {
            return (StatusCode::NOT_FOUND, "Not found").into_response();
        };
        let header = |name| {
            request
                .headers
                .get(name)
                .and_then(|value| value.to_str().ok())
                .unwrap_or_default()
        };
        let kind = mime_guess::from_path(name).first_or_octet_stream();
        let headers = [
            (CONTENT_TYPE, kind.as_ref()),
            (ETAG, &file.tag),
            (CACHE_CONTROL, "no-cache"),
            (VARY, "Accept-Encoding"),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        if header(IF_NONE_MATCH) == file.tag {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        let is_accepted = |name| {
            header(ACCEPT_ENCODING)
                .split(',')
                .any(|offer| offer.trim() == name)
        };
        // Weights are compressed already.
        let place = ENCODINGS.iter().position(|(name, _)| is_accepted(*name));
        let Some(place) = place.filter(|_| !name.ends_with(".weights")) else {
            return (headers, file.bytes.clone()).into_response();
        };
        let (encoding, compress) = ENCODINGS[place];
        let compressed = file.compressed[place].get_or_try_init(|| {
            let (plain, mut bytes) = (file.bytes.clone(), Vec::new());
            let work = tokio::task::spawn_blocking(move || {
                compress(&plain)
                    .read_to_end(&mut bytes)
                    .map(|_| bytes.into())
            });
            async { work.await? }
        });
        match compressed.await {
            Ok(bytes) => (headers, [(CONTENT_ENCODING, encoding)], bytes.clone()).into_response(),
            Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()).into_response(),
        }
    }
}
