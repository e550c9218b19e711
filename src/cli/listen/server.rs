//! Takes what Competitive Companion posts, and nothing that a web page does.

use std::io::{self, Read};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use banrye_base::text::{Message, excerpt, message};
use banrye_engine::problem::Task;
use oxhttp::Server;
use oxhttp::model::header::{CONNECTION, HOST, ORIGIN};
use oxhttp::model::{Body, HeaderValue, Method, Request, Response, StatusCode};

const LARGEST_MIB: u64 = 4;
/// A connection that is silent for so long is closed.
const PATIENCE: Duration = Duration::from_secs(5);
const MOST_CONNECTIONS: usize = 256;
/// More than any contest has. While so many wait, no further one is taken.
const MOST_WAITING: usize = 256;
/// A browser sends the origin of whatever made the request.
const EXTENSIONS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// A problem, or why a request was refused.
pub type Received = Result<Task, Message>;

/// On loopback only, until the process ends. Gives the port too, which for 0 is any free one.
pub fn serve(port: u16) -> io::Result<(u16, Receiver<Received>)> {
    let address = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr()?;
    let (sender, receiver) = mpsc::sync_channel(MOST_WAITING);
    let server = Server::new(move |request| respond(request, &sender)).bind(address);
    server
        .with_global_timeout(PATIENCE)
        .with_max_concurrent_connections(MOST_CONNECTIONS)
        .spawn()?;
    Ok((address.port(), receiver))
}

/// The extension waits only half a second, so the folder is made after the answer.
fn respond(request: &mut Request<Body>, sender: &SyncSender<Received>) -> Response<Body> {
    let (status, received) = match task_in(request) {
        Ok(task) => (StatusCode::OK, Ok(task)),
        Err((status, why)) => (status, Err(why)),
    };
    let status =
        if sender.try_send(received).is_ok() { status } else { StatusCode::SERVICE_UNAVAILABLE };
    let mut response = Response::new(Body::empty());
    *response.status_mut() = status;
    response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
    response
}

fn task_in(request: &mut Request<Body>) -> Result<Task, (StatusCode, Message)> {
    let header = |name| {
        request.headers().get(name).map(|it| String::from_utf8_lossy(it.as_bytes()).into_owned())
    };
    let page = header(ORIGIN).filter(|origin| !EXTENSIONS.iter().any(|it| origin.starts_with(it)));
    // A page can also have its own name lead to this machine.
    let host = header(HOST).filter(|host| {
        !["localhost", "127.0.0.1"].contains(&host.split(':').next().unwrap_or_default())
    });
    if let Some(page) = page.or(host).as_deref().map(excerpt) {
        return Err((
            StatusCode::FORBIDDEN,
            message!("it came from a web page ({page})", "웹 페이지({page})가 보낸 요청입니다"),
        ));
    }
    if request.method() != Method::POST {
        return Err((
            StatusCode::METHOD_NOT_ALLOWED,
            message!("it is no POST", "POST 요청이 아닙니다"),
        ));
    }
    let (body, largest, mut bytes) = (request.body_mut(), LARGEST_MIB << 20, Vec::new());
    let is_too_large = body.len().is_some_and(|it| it > largest) || {
        let read = body.take(largest + 1).read_to_end(&mut bytes);
        read.map_err(|_| (StatusCode::BAD_REQUEST, message!("it broke off", "도중에 끊겼습니다")))?
            as u64
            > largest
    };
    if is_too_large {
        return Err((
            StatusCode::PAYLOAD_TOO_LARGE,
            message!("it is over {LARGEST_MIB} MiB", "{LARGEST_MIB} MiB를 넘습니다"),
        ));
    }
    serde_json::from_slice(&bytes).map_err(|error| {
        let error = excerpt(&error.to_string());
        (
            StatusCode::BAD_REQUEST,
            message!("it holds no problem ({error})", "문제가 들어 있지 않습니다({error})"),
        )
    })
}
