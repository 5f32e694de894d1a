//! Serves the built site.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::dist;

pub fn serve(site: &Path, address: &str) -> Result<()> {
    let files: HashMap<String, Vec<u8>> = dist::files(site)?.into_iter().collect();
    let server = Server::http(address).map_err(|error| {
        anyhow!("can't listen on {address} ({error}): choose another with --address")
    })?;
    println!(
        "Asobiba is at http://{}/ (Ctrl-C stops it)",
        server.server_addr()
    );
    for request in server.incoming_requests() {
        let name = match request
            .url()
            .split('?')
            .next()
            .and_then(|path| path.strip_prefix('/'))
        {
            None | Some("") => "index.html",
            Some(name) => name,
        };
        let response = match files.get(name) {
            Some(bytes) => {
                let kind = mime_guess::from_path(name).first_or_octet_stream();
                let header = Header::from_bytes("Content-Type", kind.as_ref());
                Response::from_data(bytes.as_slice())
                    .with_header(header.or(Err(anyhow!("bad type")))?)
            }
            None => Response::from_string("Not found").with_status_code(404),
        };
        if let Err(error) = request.respond(response) {
            eprintln!("a reply was not delivered: {error}");
        }
    }
    Ok(())
}
