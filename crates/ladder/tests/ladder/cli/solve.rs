use serde_json::json;

use super::sandbox::{EXAMPLE, Sandbox};

#[test]
fn the_classic_example() {
    let run = Sandbox::new().run(&format!("solve hit cog {EXAMPLE} --format json")).exits(0);
    let ladder = ["hit", "hot", "dot", "dog", "cog"];
    let answer = json!({"from": "hit", "to": "cog", "length": 5, "steps": 4, "ladder": ladder});
    assert_eq!(run.says(&["hit is not in the dictionary"]).json(), answer);
}
