//! Every route. Those under `/api/` are stable; those under `/page/` change with the page.

mod api;
mod play;
mod print;
mod solve;

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use ladder_query::Index;
use serde::Serialize;

use crate::assets;
use crate::engine::Engine;
use crate::reply::Refusal;

type State = axum::extract::State<Arc<Engine>>;

pub fn router(engine: Engine) -> Router {
    let no_route = "there is no such route; the API has /api/solve, /api/neighbors, /api/puzzle, \
                    /api/check and /api/stats";
    let no_method = "every route takes GET, with its parameters in the URL";
    assets::router()
        .route("/api/solve", get(api::solve))
        .route("/api/neighbors", get(api::neighbors))
        .route("/api/puzzle", get(api::puzzle))
        .route("/api/check", get(api::check))
        .route("/api/stats", get(api::stats))
        .route("/page/solve", get(solve::solution))
        .route("/page/game", get(play::game))
        .route("/page/guess", get(play::guess))
        .route("/page/hint", get(play::hint))
        .route("/page/worksheet", get(print::worksheet))
        .fallback(async move || Refusal::new(StatusCode::NOT_FOUND, no_route))
        .method_not_allowed_fallback(async move || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, no_method)
        })
        .with_state(Arc::new(engine))
}

/// A word as the page draws it, a letter to a tile. Only the index knows what a letter is.
#[derive(Serialize)]
struct Tiles(Vec<String>);

impl Tiles {
    fn of(index: &Index, word: &str) -> Self {
        Self(index.spelling().letters(word).map(str::to_owned).collect())
    }

    fn of_all(index: &Index, words: &[String]) -> Vec<Self> {
        words.iter().map(|word| Self::of(index, word)).collect()
    }
}
