//! A server that only this computer can reach.

use std::io::{self, Read};
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use banrye_base::text::{Message, message};
use oxhttp::Server;
use oxhttp::model::header::{AsHeaderName, CONNECTION};
use oxhttp::model::{Body, HeaderValue, Request, Response, StatusCode};

pub const LARGEST_BODY: usize = 4 << 20;
const MOST_CONNECTIONS: usize = 256;

/// With why.
pub type Refusal = (StatusCode, Message);

/// That port if it is free, or for 0 any that is.
pub fn free_port(port: u16) -> io::Result<u16> {
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr()?.port())
}

/// Until the process ends. A connection that is silent for longer than `patience` gets an error.
pub fn serve(
    port: u16,
    patience: Duration,
    respond: impl Fn(&mut Request<Body>) -> Response<Body> + Send + Sync + 'static,
) -> io::Result<()> {
    let server = Server::new(move |request| {
        let mut response = respond(request);
        response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
        response
    });
    let server = server.bind((Ipv4Addr::LOCALHOST, port)).with_global_timeout(patience);
    server.with_max_concurrent_connections(MOST_CONNECTIONS).spawn().map(drop)
}

pub fn header(request: &Request<Body>, name: impl AsHeaderName) -> Option<String> {
    request.headers().get(name).map(|it| String::from_utf8_lossy(it.as_bytes()).into_owned())
}

pub fn body(request: &mut Request<Body>) -> Result<Vec<u8>, Refusal> {
    let (body, largest, mut bytes) = (request.body_mut(), LARGEST_BODY as u64, Vec::new());
    let broken = |_| (StatusCode::BAD_REQUEST, message!("it broke off", "도중에 끊겼습니다"));
    if body.len().is_some_and(|it| it > largest)
        || body.take(largest + 1).read_to_end(&mut bytes).map_err(broken)? > LARGEST_BODY
    {
        let most = LARGEST_BODY >> 20;
        let why = message!("it is over {most} MiB", "{most} MiB를 넘습니다");
        return Err((StatusCode::PAYLOAD_TOO_LARGE, why));
    }
    Ok(bytes)
}

/// Whether another user than ours or root has a connection to this port of ours. Only Linux tells.
pub fn has_a_stranger(port: u16) -> bool {
    let tables = ["/proc/net/tcp", "/proc/net/tcp6"].map(std::fs::read_to_string);
    has_a_stranger_in(&String::from_iter(tables.into_iter().flatten()), port)
}

/// A socket's row has its two ends as the second and third words, then its state, and its owner as
/// the eighth.
fn has_a_stranger_in(table: &str, port: u16) -> bool {
    const LISTENING: &str = "0A";
    let port = format!(":{port:04X}");
    let address = format!("{:08X}{port}", u32::from_ne_bytes(Ipv4Addr::LOCALHOST.octets()));
    let rows = table.lines().map(|it| Vec::from_iter(it.split_whitespace()));
    let rows = Vec::from_iter(rows.filter(|it| it.len() > 7));
    let ours = rows.iter().find(|it| it[1] == address && it[3] == LISTENING).map(|it| it[7]);
    rows.iter().any(|it| it[2].ends_with(&port) && it[7] != "0" && Some(it[7]) != ours)
}

#[cfg(test)]
mod tests {
    use super::has_a_stranger_in;

    #[test]
    fn a_stranger_is_a_client_of_another_user_than_the_listeners_or_root() {
        let has_one = |client_of: &str, owner: u32| {
            let table = format!(
                "sl local_address rem_address st tx_queue rx_queue tr tm->when retrnsmt uid\n\
                 0: 0100007F:1F90 00000000:0000 0A 0:0 0:0 0 1000 0 11\n\
                 1: 0100007F:C001 0100007F:{client_of} 01 0:0 0:0 0 {owner} 0 12\n"
            );
            has_a_stranger_in(&table, 8080)
        };
        assert!(has_one("1F90", 1001));
        assert!(!has_one("1F90", 1000) && !has_one("1F90", 0) && !has_one("1F91", 1001));
    }
}
