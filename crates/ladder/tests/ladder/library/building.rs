//! What goes into an index, and what comes out.

use word_ladder::{Builder, ErrorKind, Index, Narrowing, Spelling};

use super::world::{Dice, World};

#[test]
fn the_bytes_depend_on_neither_order_nor_threads() {
    let mut dice = Dice::new(9);
    let mut world = World::classic(dice.words(9000, "abcdéfgh", 3..=6)).with_counts(&mut dice);
    (world.game.add_remove, world.game.anagram) = (true, true);
    let on_threads = |threads, world: &World| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| world.file(16 << 20))
    };
    let first = on_threads(1, &world);
    assert!(Index::from_bytes(&first).unwrap().table_count() > 0);
    world.words.sort();
    assert!(first == on_threads(2, &world));
    world.words.extend_from_within(..500);
    world.words.reverse();
    assert!(first == on_threads(5, &world));
}

#[test]
fn tables_keep_to_their_budget() {
    let world = World::classic(Dice::new(2).words(2500, "abcdef", 4..=6));
    let bare = world.index(0).size();
    for budget in [1, 100_000, 200_000, 400_000, 800_000] {
        // Each 16 KiB has a checksum, and each section some padding and a line in the header.
        assert!(world.index(budget).size() - bare <= budget + budget / 100);
    }
    assert!(world.index(800_000).table_count() > 1);
}

#[test]
fn a_letter_is_what_a_reader_sees() {
    let length = |spelling, words: [&str; 2]| {
        let index = Builder::new().spelling(spelling).build(words).unwrap();
        index.solver().length(words[0], words[1]).unwrap()
    };
    for words in [["año", "ano"], ["AN\u{303}O", "ano"], ["कमल", "कीमल"], ["日本", "日光"]]
    {
        assert_eq!(length(Spelling::default(), words), 2, "{words:?}");
    }
    assert_eq!(length(Spelling::default().fold_accents(""), ["año", "ano"]), 1);
    assert_eq!(length(Spelling::default().fold_accents("ñ"), ["añó", "ano"]), 2);
    assert_eq!(length(Spelling::default(), ["ship", "tip"]), 0);
    assert_eq!(length(Spelling::default().units(["sh"]), ["ship", "tip"]), 2);
}

#[test]
fn an_alphabet_may_have_more_than_256_letters() {
    let letters = ('\u{4e00}'..).take(300);
    let words: Vec<String> = letters.map(|letter| format!("{letter}{letter}好")).collect();
    let index = Builder::new().build(words.iter().map(String::as_str).chain(["一丁好"])).unwrap();
    assert_eq!(index.neighbors("一丁好").unwrap(), ["一一好", "丁丁好"]);
    assert_eq!(index.components().count(), 299);
}

#[test]
fn mistakes_have_kinds() {
    let kind = |words: &[&str]| Builder::new().build(words).unwrap_err().kind();
    assert_eq!(kind(&[]), ErrorKind::NoWords);
    assert_eq!(kind(&["cat", "ice cream"]), ErrorKind::InvalidWord);

    let index = Builder::new().skip_invalid().build(["cat", "ice cream"]).unwrap();
    assert_eq!(index.word_count(), 1);
    let mut solver = index.solver();
    assert_eq!(solver.length("", "cat").unwrap_err().kind(), ErrorKind::InvalidWord);
    assert_eq!(solver.easiest("cat", "cot").unwrap_err().kind(), ErrorKind::NoCommonness);
    assert_eq!(solver.all("cat", "cot", 11).unwrap_err().kind(), ErrorKind::InvalidOptions);
    let mut narrowing = Narrowing::default();
    narrowing.top = Some(5);
    assert_eq!(solver.narrow(&narrowing).unwrap_err().kind(), ErrorKind::NoCommonness);
}
