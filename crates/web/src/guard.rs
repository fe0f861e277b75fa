//! What stands around every route: the check of `Host`, and the headers that confine the page.

use std::net::IpAddr;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use ladder_puzzle::WORKSHEET_STYLE;
use sha2::{Digest, Sha256};

use crate::reply::Refusal;

#[derive(Clone)]
struct Guard {
    loopback_only: bool,
    policy: HeaderValue,
}

/// Guards `router`, which is served on `address`.
pub fn around(router: Router, address: IpAddr) -> Router {
    let loopback_only = address.to_canonical().is_loopback();
    router.layer(from_fn_with_state(Guard { loopback_only, policy: policy() }, guard))
}

async fn guard(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let mut response = if guard.loopback_only && !is_for_loopback(&request) {
        let reason = "this server answers only to localhost and loopback addresses; \
                      start it with --host to serve other names";
        Refusal::new(StatusCode::FORBIDDEN, reason).into_response()
    } else {
        next.run(request).await
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, guard.policy);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // The next server on this port may have other words, or a newer page.
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}

/// Any web site can point a name of its own at 127.0.0.1, and then read what is served there.
/// The port is not checked, since a tunnel may change it.
fn is_for_loopback(request: &Request) -> bool {
    let host = request.headers().get(header::HOST);
    host.and_then(|host| Authority::try_from(host.as_bytes()).ok()).is_some_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost")
            || name.parse().is_ok_and(|address: IpAddr| address.to_canonical().is_loopback())
    })
}

/// The worksheet must stand alone as a file, so its style is inline and is allowed by its hash.
fn policy() -> HeaderValue {
    let worksheet = BASE64_STANDARD.encode(Sha256::digest(WORKSHEET_STYLE));
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{worksheet}'; \
         img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; \
         frame-ancestors 'none'"
    );
    // Static bytes are shared between threads without a reference count.
    HeaderValue::from_static(policy.leak())
}
