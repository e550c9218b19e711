//! Takes what Competitive Companion posts, and nothing that a web page does.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use banrye_base::text::{Message, excerpt, message};
use banrye_engine::problem::Task;
use oxhttp::model::header::{HOST, ORIGIN};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};

use crate::cli::loopback::{self, Refusal, header};

const PATIENCE: Duration = Duration::from_secs(5);
/// More than any contest has. While so many wait, no further one is taken.
const MOST_WAITING: usize = 256;
/// A browser sends the origin of whatever made the request.
const EXTENSIONS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// A problem, or why a request was refused.
pub type Received = Result<Task, Message>;

/// Gives the port too, which for 0 is any free one.
pub fn serve(port: u16) -> io::Result<(u16, Receiver<Received>)> {
    let (port, (sender, receiver)) = (loopback::free_port(port)?, mpsc::sync_channel(MOST_WAITING));
    loopback::serve(port, PATIENCE, move |request| respond(request, &sender))?;
    Ok((port, receiver))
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
    response
}

fn task_in(request: &mut Request<Body>) -> Result<Task, Refusal> {
    let page = header(request, ORIGIN)
        .filter(|origin| !EXTENSIONS.iter().any(|it| origin.starts_with(it)));
    // A page can also have its own name lead to this machine.
    let host = header(request, HOST).filter(|host| {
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
    serde_json::from_slice(&loopback::body(request)?).map_err(|error| {
        let error = excerpt(&error.to_string());
        (
            StatusCode::BAD_REQUEST,
            message!("it holds no problem ({error})", "문제가 들어 있지 않습니다({error})"),
        )
    })
}
