//! The real program, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use asobiba_nostr::{Event, KIND, Keys, LONGEST_MESSAGE};
use nostr_relay_builder::prelude::{EventBuilder, Tag, Timestamp};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const PROGRAM: &str = env!("CARGO_BIN_EXE_asobiba-serve");

struct Server {
    child: Child,
    address: String,
    folder: TempDir,
}

impl Server {
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in [
            ("index.html", r#"<html data-release="abc"><title></title>"#),
            ("service-worker.js", ""),
            ("a.wasm", &"wasm".repeat(500)),
            (".secret", ""),
        ] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let mut child = Command::new(PROGRAM)
            .arg(folder.path())
            .args(["--address", "127.0.0.1:0"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        Self {
            address: line.split('/').nth(2).unwrap().into(),
            child,
            folder,
        }
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        stream
    }

    /// The head, in lower case, and the body.
    fn get(&self, path: &str, header: &str) -> (String, Vec<u8>) {
        let (mut stream, mut answer) = (self.stream(), Vec::new());
        write!(
            stream,
            "GET {path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n{header}\r\n\r\n"
        )
        .unwrap();
        stream.read_to_end(&mut answer).unwrap();
        let end = answer
            .windows(4)
            .position(|bytes| bytes == b"\r\n\r\n")
            .unwrap();
        (
            String::from_utf8_lossy(&answer[..end]).to_lowercase(),
            answer[end + 4..].into(),
        )
    }

    fn socket(&self) -> Socket {
        Socket(
            tungstenite::client(format!("ws://{}/", self.address), self.stream())
                .unwrap()
                .0,
        )
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

struct Socket(WebSocket<TcpStream>);

impl Socket {
    fn next(&mut self) -> Value {
        serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap()
    }

    fn ask(&mut self, message: Value) -> Value {
        self.0.send(Message::text(message.to_string())).unwrap();
        self.next()
    }

    fn takes(&mut self, event: &Value) -> bool {
        self.ask(json!(["EVENT", event]))[2].as_bool().unwrap()
    }
}

fn event(address: &str, seconds_on: i64, content: &str) -> Value {
    let time = Timestamp::now().as_secs().saturating_add_signed(seconds_on);
    json!(Event::new(
        &Keys::new(&[1; 32]).unwrap(),
        time,
        address.into(),
        content.into()
    ))
}

fn request(address: &str) -> Value {
    json!(["REQ", "s", { "kinds": [KIND], "#d": [address] }])
}

#[test]
fn it_serves_the_site_compressed_and_nothing_else() {
    let server = Server::start();
    let (head, page) = server.get("/?from=chat", "Accept: */*");
    assert!(
        head.contains("text/html")
            && String::from_utf8(page)
                .unwrap()
                .contains(r#"<meta name="relay" content=".">"#)
    );

    let (head, zipped) = server.get("/a.wasm", "Accept-Encoding: gzip, deflate");
    assert!(
        head.contains("content-type: application/wasm") && head.contains("content-encoding: gzip")
    );
    assert_eq!(
        std::io::read_to_string(flate2::read::GzDecoder::new(&zipped[..])).unwrap(),
        "wasm".repeat(500)
    );
    let (head, squeezed) = server.get("/a.wasm", "Accept-Encoding: gzip, br");
    assert_eq!(
        std::io::read_to_string(brotli::Decompressor::new(&squeezed[..], 4096)).unwrap(),
        "wasm".repeat(500)
    );
    let tag = head
        .lines()
        .find_map(|line| line.strip_prefix("etag: w/"))
        .unwrap();
    assert!(
        server
            .get("/a.wasm", &format!("If-None-Match: W/{tag}"))
            .0
            .contains(" 304 ")
    );

    let beside = format!(
        "/../{}/a.wasm",
        server.folder.path().file_name().unwrap().display()
    );
    for path in ["/.secret", "/missing", &beside] {
        assert!(
            server.get(path, "Accept: */*").0.contains(" 404 "),
            "{path}"
        );
    }
}

#[test]
fn a_wrong_folder_or_a_busy_port_is_named() {
    let (server, empty) = (Server::start(), TempDir::new().unwrap());
    let only_a_page = TempDir::new().unwrap();
    let page = |folder: &TempDir| folder.path().join("index.html");
    std::fs::copy(page(&server.folder), page(&only_a_page)).unwrap();
    for (folder, cause) in [
        (empty.path(), "holds no site"),
        (only_a_page.path(), "holds no site"),
        (&empty.path().join("dsit"), "there is no folder"),
        (server.folder.path(), "choose another with --address"),
    ] {
        let output = Command::new(PROGRAM)
            .arg(folder)
            .args(["--address", &server.address])
            .output()
            .unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn it_passes_on_a_rooms_events_and_keeps_the_latest() {
    let server = Server::start();
    let [mut early, mut late, mut sender] = [(); 3].map(|()| server.socket());
    assert_eq!(early.ask(request("r:a")), json!(["EOSE", "s"]));
    let [old, elsewhere, new] = [
        event("r:a", 0, "old"),
        event("q:a", 0, "other"),
        event("r:a", 5, "new"),
    ];
    assert!(
        [&old, &elsewhere, &new]
            .into_iter()
            .all(|event| sender.takes(event))
    );
    assert!(!sender.takes(&old));
    assert_eq!([&early.next()[2], &early.next()[2]], [&old, &new]);
    assert_eq!(
        [late.ask(request("r:a")), late.next()],
        [json!(["EVENT", "s", new]), json!(["EOSE", "s"])]
    );
}

#[test]
fn it_takes_only_the_sites_own_events_and_lists_no_rooms() {
    let server = Server::start();
    let mut socket = server.socket();
    let keys = nostr_relay_builder::prelude::Keys::generate();
    let foreign = |kind: u16, tags: Vec<Tag>| {
        json!(
            EventBuilder::new(kind.into(), "")
                .tags(tags)
                .sign_with_keys(&keys)
                .unwrap()
        )
    };
    let mut forged = event("r:a", 0, "one");
    forged["content"] = "two".into();
    for refused in [
        foreign(1, vec![]),
        foreign(30_078, vec![Tag::identifier("r:a")]),
        foreign(KIND, vec![Tag::identifier("no room")]),
        foreign(
            KIND,
            vec![Tag::identifier("r:a"), Tag::hashtag("b"), Tag::hashtag("c")],
        ),
        event("r:a", -31 * 86_400, "expired"),
        forged,
    ] {
        assert!(!socket.takes(&refused), "{refused}");
    }
    for filter in [
        json!({}),
        json!({ "kinds": [KIND] }),
        json!({ "#d": ["r:a", "q:a"] }),
    ] {
        assert_eq!(socket.ask(json!(["REQ", "s", filter]))[0], "CLOSED");
    }
    assert!(socket.takes(&foreign(KIND, vec![Tag::identifier("r:a")])));
}

#[test]
fn what_is_past_a_limit_is_refused_with_its_cause() {
    let server = Server::start();
    assert!(
        server
            .socket()
            .takes(&event("r:a", 0, &"a".repeat(LONGEST_MESSAGE - 1000)))
    );
    for message in [
        json!(["EVENT", event("r:a", 1, &"a".repeat(LONGEST_MESSAGE))]),
        json!(["COUNT", "s", {}]),
        json!("nonsense"),
    ] {
        let notice = server.socket().ask(message);
        assert!(
            notice[0] == "NOTICE" && notice[1].as_str().unwrap().starts_with("invalid"),
            "{notice}"
        );
    }

    let mut socket = server.socket();
    let answers =
        ["a", "b", "c", "d", "e"].map(|room| socket.ask(request(&format!("{room}:a")))[0].clone());
    assert_eq!(answers, ["EOSE", "EOSE", "EOSE", "EOSE", "NOTICE"]);

    let (mut socket, again) = (server.socket(), event("r:b", 0, "again"));
    let taken = (0..1100).take_while(|_| socket.takes(&again)).count();
    assert_eq!(taken, 600);
    let mut answers = (0..2500).map(|_| socket.ask(request("r:c")));
    assert!(answers.any(|answer| answer == json!(["NOTICE", "rate-limited: too many messages"])));
}
