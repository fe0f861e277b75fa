//! The page's files, embedded in the binary. No request is ever answered from the disk.

use axum::Router;
use axum::body::Bytes;
use axum::http::header;
use axum::routing::{MethodRouter, get};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "api.js",
    "base.css",
    "board.js",
    "diagram.css",
    "diagram.js",
    "dom.js",
    "icon.svg",
    "ladder.css",
    "ladder.js",
    "play.js",
    "print.js",
    "saved-games.js",
    "solve.js",
    "views.css",
];

const LAYOUT: &str = include_str!("../page/layout.html");

/// Each view's path, name and content.
const VIEWS: [(&str, &str, &str); 3] = [
    ("/", "Solve", include_str!("../page/solve.html")),
    ("/play", "Play", include_str!("../page/play.html")),
    ("/print", "Print", include_str!("../page/print.html")),
];

pub fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let mut router = Router::new();
    for (name, text) in FILES {
        router = router.route(&format!("/page/{name}"), file(name, text.as_bytes().into()));
    }
    for (path, name, content) in VIEWS {
        let link = format!("<a href=\"{path}\">{name}");
        let html = LAYOUT
            .replace("<title>", &format!("<title>{name} · "))
            .replace(&link, &link.replace('>', " aria-current=\"page\">"))
            .replace("<!-- view -->", content);
        router = router.route(path, file("layout.html", html.into()));
    }
    router
}

fn file<S: Clone + Send + Sync + 'static>(name: &str, content: Bytes) -> MethodRouter<S> {
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    get(async move || ([(header::CONTENT_TYPE, kind)], content))
}
