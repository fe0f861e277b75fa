//! The Print view's worksheet.

use ladder_puzzle::Worksheet;
use serde::Serialize;

use super::State;
use super::api::{make_puzzles, puzzle_request};
use crate::engine::Cost;
use crate::limits;
use crate::params::Params;
use crate::reply::{Reply, json};

#[derive(Serialize)]
struct Sheet {
    html: String,
    /// How many puzzles it has, which may be fewer than were asked for.
    puzzles: usize,
}

pub async fn worksheet(engine: State, mut params: Params) -> Reply {
    let count = params.number("count", 1..=limits::PUZZLES)?.unwrap_or(1);
    let request = puzzle_request(engine.index, count, &mut params)?;
    let options = Worksheet { title: params.text("title")?, ..Worksheet::default() };
    params.finish()?;
    let reply = engine.0.run(Cost::Slow, move |engine| {
        let puzzles = make_puzzles(engine.index, &request)?.puzzles;
        let html = ladder_puzzle::worksheet(engine.index, &puzzles, &options);
        Ok(json(&Sheet { html, puzzles: puzzles.len() }))
    });
    reply.await
}
