//! Serves a built site, and a relay for live play on the same port.

mod address;
mod files;
mod page;
mod relay;
mod site;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Request, WebSocketUpgrade};
use axum::routing::get;
use axum::serve::ListenerExt;
use clap::Parser;
use tokio::net::TcpListener;

use relay::Relay;
use site::Site;

/// How often it looks whether the machine has joined another network.
const NETWORK_WATCH: Duration = Duration::from_secs(1);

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
    let contents = files::read(&options.folder)?;
    let mut listeners = vec![listen(address::to_listen_on(&options.address, options.lan)?).await?];
    let bound = listeners[0].local_addr()?;
    let loopback = address::loopback_beside(bound).filter(|_| options.lan);
    if let Some(loopback) = loopback {
        listeners.push(listen(loopback).await?);
    }
    let mut site = Site::new(contents, address::for_phones(bound))?;

    // Each phone is an open file, and the usual limit is 1,024 or less.
    let most_files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(0);
    if most_files < relay::MOST_CONNECTIONS as u64 {
        eprintln!(
            "The system allows only {most_files} open files, and so fewer devices than that."
        );
    }
    println!(
        "Asobiba is at {} (Ctrl-C stops it)",
        address::for_this_machine(loopback.unwrap_or(bound))
    );
    match site.for_phones() {
        Some(address) => println!("Phones on the same network open {address}"),
        None if !bound.ip().is_loopback() => {
            eprintln!("This machine is on no network that a phone could join.")
        }
        None => {}
    }

    let (latest, relay) = (site.files(), Relay::start());
    let answer = async move |socket: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
                             request: Request| match socket {
        Ok(socket) => relay.admit(socket),
        Err(_) => {
            let files = latest.borrow().clone();
            files.answer(request.into_parts().0).await
        }
    };
    let router = Router::new().fallback_service(get(answer));
    for listener in listeners {
        // A move is one small packet, which must not wait for another.
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, router.clone()).into_future());
    }
    loop {
        tokio::time::sleep(NETWORK_WATCH).await;
        if let Some(address) = site.move_to(address::for_phones(bound))? {
            println!("Phones now open {address}, so reload the page on this machine");
        }
    }
}

async fn listen(address: SocketAddr) -> Result<TcpListener> {
    (TcpListener::bind(address).await)
        .with_context(|| format!("can't listen on {address}: choose another with --address"))
}
