//! This library's count beside its plain search, both without tables.

use anyhow::Result;
use word_ladder::Index;

const SOUND: &str = "the index is sound";

pub fn run_search() -> Result<()> {
    let (index, pairs) = (Index::open("plain.idx")?, crate::read_pairs()?);
    let mut solver = index.solver();
    let solve = |[from, to]: &[String; 2]| {
        solver.ladder(from, to).expect(SOUND).map_or(0, |ladder| ladder.length())
    };
    crate::time(&pairs, solve, |_, length| length);
    Ok(())
}

pub fn run_count() -> Result<()> {
    let index = Index::open("plain.idx")?;
    let (mut counter, mut measurer) = (index.solver(), index.solver());
    crate::time(
        &crate::read_pairs()?,
        |[from, to]| counter.count(from, to).expect(SOUND),
        |[from, to], count| {
            if count == 0.into() { 0 } else { measurer.length(from, to).expect(SOUND) }
        },
    );
    Ok(())
}
