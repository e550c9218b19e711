//! Which requests get in. The page runs whatever is pasted, so it is closed to other users of this
//! computer, who can reach the port, and to other sites, which can make the browser send requests.

use std::io;
use std::sync::Arc;

use banrye_base::fault::Result;
use banrye_base::text::{Locale, message};
use oxhttp::model::header::{
    AUTHORIZATION, CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, LOCATION, ORIGIN,
    REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use super::{Desk, calls};
use crate::cli::loopback::{self, Refusal, header};
use crate::report::app::ASSETS;

/// The editor writes styles and a font of its own into the page.
const POLICY: &str = "default-src 'none'; script-src 'self'; worker-src 'self'; connect-src 'self'; \
    style-src 'self' 'unsafe-inline'; img-src data:; font-src data:; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub struct Gate {
    port: u16,
    token: String,
    /// Stands for the token once, and not while another user is connected. Anyone can read the
    /// arguments that a browser is started with.
    ticket: Mutex<Option<String>>,
    /// Unless a request names another.
    locale: Locale,
}

/// So many random bytes, in hexadecimal.
pub fn random<const BYTES: usize>() -> Result<String> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(hex::encode(bytes))
}

/// By their digests, so that the time it takes tells nothing of the secret.
fn is_same(secret: &str, given: Option<&str>) -> bool {
    given.is_some_and(|it| Sha256::digest(it) == Sha256::digest(secret))
}

impl Gate {
    pub fn new(port: u16, locale: Locale) -> Result<Self> {
        Ok(Self { port, token: random::<24>()?, ticket: Some(random::<24>()?).into(), locale })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    /// Leads to [`Self::url`], once.
    pub fn invitation(&self) -> String {
        let ticket = self.ticket.lock().clone().unwrap_or_default();
        format!("http://127.0.0.1:{}/?ticket={ticket}", self.port)
    }

    pub fn respond(&self, request: &mut Request<Body>, desk: &Arc<Desk>) -> Response<Body> {
        let locale = match parameter(request, "locale").as_deref() {
            Some("ko") => Locale::Korean,
            Some("en") => Locale::English,
            _ => self.locale,
        };
        self.admit(request, desk, locale).unwrap_or_else(|(status, why)| {
            response(status, "text/plain", why.get(locale).to_owned(), None)
        })
    }

    fn admit(
        &self,
        request: &mut Request<Body>,
        desk: &Arc<Desk>,
        locale: Locale,
    ) -> Result<Response<Body>, Refusal> {
        self.require_our_own_page(request)?;
        let ok = |kind, body: Body| Ok(response(StatusCode::OK, kind, body, None));
        let path = request.uri().path().to_owned();
        match (request.method(), &*path) {
            (&Method::GET, "/") => {
                let ticket = parameter(request, "ticket");
                let holds = |it: &mut String| {
                    is_same(it, ticket.as_deref()) && !loopback::has_a_stranger(self.port)
                };
                if self.ticket.lock().take_if(holds).is_some() {
                    return Ok(response(StatusCode::SEE_OTHER, "text/plain", "", Some(self.url())));
                }
                self.require_the_token(parameter(request, "token").as_deref())?;
                let page = calls::shell(desk, parameter(request, "work"), locale);
                let page = page.map_err(|it| (StatusCode::INTERNAL_SERVER_ERROR, it.summary()))?;
                ok("text/html", page.into())
            }
            (&Method::POST, "/api") => {
                let token = header(request, AUTHORIZATION);
                self.require_the_token(token.as_deref().and_then(|it| it.strip_prefix("Bearer ")))?;
                let call = serde_json::from_slice(&loopback::body(request)?).map_err(|error| {
                    (StatusCode::BAD_REQUEST, banrye_base::file::framed(&error.to_string()))
                })?;
                ok("application/json", calls::answer(desk, call, locale).to_string().into())
            }
            (&Method::GET, _) if let Some((_, text)) = ASSETS.iter().find(|it| it.0 == path) => ok(
                if path.ends_with(".css") { "text/css" } else { "text/javascript" },
                (*text).into(),
            ),
            _ => {
                Err((StatusCode::NOT_FOUND, message!("There is no such page.", "없는 주소입니다.")))
            }
        }
    }

    /// Another site can have its own name lead to this computer, and a browser then sends that name.
    fn require_our_own_page(&self, request: &Request<Body>) -> Result<(), Refusal> {
        // A browser leaves HTTP's usual port out.
        let port = if self.port == 80 { String::new() } else { format!(":{}", self.port) };
        let is_ours = |host: &String| {
            ["127.0.0.1", "localhost"].iter().any(|it| *host == format!("{it}{port}"))
        };
        let host = header(request, HOST).filter(is_ours);
        match host.is_some_and(|host| {
            header(request, ORIGIN).is_none_or(|it| it == format!("http://{host}"))
        }) {
            true => Ok(()),
            false => Err((
                StatusCode::FORBIDDEN,
                message!(
                    "Only banrye's own page, on this computer, may ask.",
                    "이 컴퓨터에서 연 banrye 페이지의 요청만 받습니다."
                ),
            )),
        }
    }

    fn require_the_token(&self, given: Option<&str>) -> Result<(), Refusal> {
        match is_same(&self.token, given) {
            true => Ok(()),
            false => Err((
                StatusCode::FORBIDDEN,
                message!(
                    "This address is incomplete or out of date. Use the one that `banrye open` has printed.",
                    "주소가 잘렸거나 예전 것입니다. `banrye open`이 출력한 주소로 여세요."
                ),
            )),
        }
    }
}

/// None of ours needs decoding.
fn parameter(request: &Request<Body>, name: &str) -> Option<String> {
    let mut pairs = request.uri().query()?.split('&');
    pairs.find_map(|it| it.strip_prefix(name)?.strip_prefix('=')).map(str::to_owned)
}

fn response(
    status: StatusCode,
    kind: &str,
    body: impl Into<Body>,
    location: Option<String>,
) -> Response<Body> {
    let builder = Response::builder()
        .status(status)
        .header(CONTENT_TYPE, format!("{kind}; charset=utf-8"))
        .header(CONTENT_SECURITY_POLICY, POLICY)
        .header(X_CONTENT_TYPE_OPTIONS, "nosniff")
        // The page's address holds the token. Under `no-referrer`, its own origin could be sent as `null`.
        .header(REFERRER_POLICY, "same-origin")
        .header(CACHE_CONTROL, "no-store")
        .header("Cross-Origin-Resource-Policy", "same-origin")
        .header("Cross-Origin-Opener-Policy", "same-origin");
    let builder = location.into_iter().fold(builder, |builder, it| builder.header(LOCATION, it));
    builder.body(body.into()).expect("the headers are our own")
}
