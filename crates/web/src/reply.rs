//! The two kinds of reply: an answer in JSON, and a refusal with its reason.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use ladder_query::{Error, ErrorKind};
use serde::Serialize;

pub type Reply<T = Response> = Result<T, Refusal>;

/// `value` as one line of JSON, as the commands print it.
pub fn json(value: &impl Serialize) -> Response {
    let mut body = serde_json::to_vec(value).expect("answers have only strings for keys");
    body.push(b'\n');
    ([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], body).into_response()
}

/// Why a request gets no answer.
#[derive(Debug, Serialize)]
pub struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    pub error: String,
}

impl Refusal {
    pub fn new(status: StatusCode, reason: impl Into<String>) -> Self {
        Self { status, error: reason.into() }
    }

    /// The request is malformed, or past a limit that can be seen from the request alone.
    pub fn bad(reason: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, reason)
    }

    /// The request is sound, but this dictionary cannot meet it, or not with the work allowed.
    pub fn unmet(reason: impl Into<String>) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, reason)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error.kind() {
            ErrorKind::InvalidWord | ErrorKind::InvalidOptions => Self::bad(error.to_string()),
            ErrorKind::NoCommonness => Self::unmet(error.to_string()),
            _ => Self::new(StatusCode::INTERNAL_SERVER_ERROR, error.to_string()),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, json(&self)).into_response()
    }
}
