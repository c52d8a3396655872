//! Takes one POST from a connection, and answers it.

use super::message::Message;
use crate::common::text;
use anyhow::{Result, anyhow};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

const LARGEST_HEAD: u64 = 16 << 10;
const LARGEST_BODY: u64 = 16 << 20;
/// Any web page can make the browser POST to this machine, but cannot choose its Origin.
const EXTENSIONS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// An HTTP status, and the reason in words.
struct HttpError(&'static str, String);

fn bad(reason: impl std::fmt::Display) -> HttpError {
    HttpError("400 Bad Request", reason.to_string())
}

/// The answer waits for `keep`, so a problem that has been answered for is never lost.
pub fn receive(mut stream: TcpStream, keep: impl FnOnce(Message)) -> Result<()> {
    stream.set_read_timeout(Some(Duration::from_secs(5)))?;
    let message = read(&stream).map(keep);
    let (status, reason) = match &message {
        Ok(()) => ("200 OK", ""),
        Err(HttpError(status, reason)) => (*status, reason.as_str()),
    };
    let head = format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Type: text/plain\r\n");
    // If the sender has stopped waiting, its problem is wanted all the same.
    let _ = write!(stream, "{head}Content-Length: {}\r\n\r\n{reason}", reason.len());
    message.map_err(|HttpError(_, reason)| {
        // Closing on unread bytes would reset the connection, and lose the answer.
        let _ = stream.shutdown(Shutdown::Write);
        let _ = io::copy(&mut stream.take(4 * LARGEST_BODY), &mut io::sink());
        anyhow!("refused a request: {}", text::excerpt(reason.as_bytes(), 1))
    })
}

fn read(mut stream: &TcpStream) -> Result<Message, HttpError> {
    let mut reader = BufReader::new(stream).take(LARGEST_HEAD);
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") && !head.ends_with(b"\n\n") {
        if reader.read_until(b'\n', &mut head).map_err(bad)? == 0 {
            return Err(bad("its headers are cut off or too long"));
        }
    }
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    request.parse(&head).map_err(bad)?;
    let header = |name: &str| {
        let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        found.map(|header| String::from_utf8_lossy(header.value))
    };

    let is_web_page = |origin: &str| !EXTENSIONS.iter().any(|scheme| origin.starts_with(scheme));
    if let Some(origin) = header("Origin").filter(|origin| is_web_page(origin)) {
        return Err(HttpError("403 Forbidden", format!("it comes from a web page, {origin}")));
    } else if request.method != Some("POST") {
        return Err(HttpError("405 Method Not Allowed", "it is not a POST".into()));
    }
    let length: u64 = match header("Content-Length").map(|length| length.parse()) {
        Some(Ok(length @ ..=LARGEST_BODY)) => length,
        Some(Ok(_)) => {
            return Err(HttpError("413 Content Too Large", "its body is over 16 MB".into()));
        }
        _ => return Err(HttpError("411 Length Required", "it has no valid Content-Length".into())),
    };
    if header("Expect").is_some() {
        stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n").map_err(bad)?;
    }
    reader.set_limit(length);
    let mut body = Vec::new();
    reader.read_to_end(&mut body).map_err(bad)?;
    serde_json::from_slice(&body)
        .map_err(|error| bad(format!("it is not a problem in JSON: {error}")))
}
