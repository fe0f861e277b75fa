//! Each cap lets a request reach it, and refuses one that passes it.

use super::{Server, cube, maze};
use crate::cli::sandbox::{EXAMPLE, Sandbox};

#[test]
fn words_and_lists_are_capped() {
    let server = Server::start(EXAMPLE);
    for route in ["solve?to=cog&from=", "solve?from=hit&to=cog&avoid=", "check?ladder=hot,"] {
        let word = |letters| format!("/api/{route}{}", "%C3%B1".repeat(letters));
        server.json(&word(100));
        server.get(&word(101)).refuses(400, "up to 100 characters");
    }
    for route in ["solve?from=hit&to=cog&avoid=", "check?ladder="] {
        let list = |words| format!("/api/{route}{}", vec!["hot"; words].join(","));
        server.json(&list(500));
        server.get(&list(501)).refuses(400, "has 501 words; give up to 500");
    }
    server.get(&format!("/api/stats?{}", "x".repeat(40_000))).refuses(414, "32768 bytes");
}

#[test]
fn results_are_capped() {
    let server = cube(8);
    let all = "/api/solve?from=aaaaaaaa&to=bbbbbbbb&all";
    let answer = server.json(&format!("{all}&limit=1000"));
    assert_eq!(answer["ladders"].as_array().unwrap().len(), 1000);
    assert_eq!(
        (answer["count"].as_str(), answer["truncated"].as_bool()),
        (Some("40320"), Some(true))
    );
    for too_many in ["limit=1001", "limit=0"] {
        server.get(&format!("{all}&{too_many}")).refuses(400, "from 1 to 1000");
    }
    server.get(&format!("{all}&extra=11")).refuses(400, "from 0 to 10");

    assert_eq!(server.json("/api/puzzle?count=100").as_array().unwrap().len(), 100);
    for route in ["/api/puzzle", "/page/worksheet"] {
        server.get(&format!("{route}?count=101")).refuses(400, "from 1 to 100");
    }
}

#[test]
fn work_is_capped() {
    let (server, endless) = maze();
    server.get(endless).refuses(422, "too much work");
    server.get("/api/stats?diameter").refuses(400, "ladder stats --diameter");
}

#[test]
fn the_search_for_an_easiest_ladder_is_capped() {
    // All three-letter words from 47 letters: a component so large that any search needs a worker.
    let letters = || ('a'..='z').chain('а'..='ф');
    let pairs = || letters().flat_map(|a| letters().map(move |b| format!("{a}{b}")));
    let words: String =
        pairs().flat_map(|ab| letters().map(move |c| format!("{ab}{c}\n"))).collect();
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", words);
    sandbox.run("index words.txt -o words.idx --table-budget 0 --frequencies english").exits(0);
    let server = Server::spawn(&mut sandbox.command("serve --port 0 --index words.idx"));
    server.get("/api/solve?from=cat&to=do%D1%8F&easiest").refuses(422, "leave out easiest");
    assert_eq!(server.json("/api/solve?from=cat&to=do%D1%8F")["steps"], 3);
}
