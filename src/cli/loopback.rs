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
