//! Serves a built site, and a relay for live play on the same port.

mod address;
mod files;
mod page;
mod relay;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Request, WebSocketUpgrade};
use axum::routing::get;
use axum::serve::ListenerExt;
use clap::Parser;
use tokio::net::TcpListener;

use files::Files;
use relay::Relay;

/// Serves a built Asobiba site, with a relay for live play on the same port.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The site: dist/, or asobiba.zip unzipped
    folder: PathBuf,
    /// Where to listen
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8080")]
    address: String,
    /// Let phones on the local network in, and give links an address that they can open
    #[arg(long)]
    lan: bool,
}

#[tokio::main]
async fn main() -> Result<()> {
    let options = Options::parse();
    let mut files = files::read(&options.folder)?;
    let wanted = address::to_listen_on(&options.address, options.lan)?;
    let listener = (TcpListener::bind(wanted).await)
        .with_context(|| format!("can't listen on {wanted}: choose another with --address"))?;
    let bound = listener.local_addr()?;
    let for_phones = address::for_phones(bound);
    page::announce_relay(&mut files, for_phones.as_deref())?;

    // Each phone is an open file, and the usual limit is 1,024 or less.
    let most_files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(0);
    if most_files < relay::MOST_CONNECTIONS as u64 {
        eprintln!(
            "The system allows only {most_files} open files, and so fewer devices than that."
        );
    }
    println!(
        "Asobiba is at {} (Ctrl-C stops it)",
        address::for_this_machine(bound)
    );
    match for_phones {
        Some(address) => println!("Phones on the same network open {address}"),
        None if !bound.ip().is_loopback() => {
            eprintln!("This machine is on no network that a phone could join.")
        }
        None => {}
    }

    let (files, relay) = (Arc::new(Files::new(files)), Relay::start());
    let answer = async move |socket: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
                             request: Request| match socket {
        Ok(socket) => relay.admit(socket),
        Err(_) => files.answer(request.into_parts().0).await,
    };
    // A move is one small packet, which must not wait for another.
    let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
    Ok(axum::serve(listener, Router::new().fallback_service(get(answer))).await?)
}
