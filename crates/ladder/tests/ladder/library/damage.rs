//! A damaged index gives an error or the right answer, and nothing else.

use word_ladder::{ErrorKind, Index, Result};

use super::world::{Dice, World};

fn answers(file: &[u8], ends: &[String]) -> Result<Vec<String>> {
    let index = Index::from_bytes(file)?;
    let mut solver = index.solver();
    let answer = |two: &[String]| {
        let count = solver.count(&two[0], &two[1])?;
        Ok(format!("{count} {:?}", solver.ladder(&two[0], &two[1])?))
    };
    ends.windows(2).map(answer).collect()
}

fn verdict(file: &[u8]) -> Result<(), ErrorKind> {
    Index::from_bytes(file).and_then(|index| index.verify()).map_err(|error| error.kind())
}

#[test]
fn every_byte_of_a_small_index_is_covered() {
    let mut file = World::classic(["hot", "dot", "dog"].map(String::from).to_vec()).file(0);
    assert_eq!(verdict(&file), Ok(()));
    for at in 0..file.len() {
        file[at] ^= 0x10;
        let expected = match at {
            0..8 => ErrorKind::NotAnIndex,
            8..12 => ErrorKind::NewerVersion,
            _ => ErrorKind::Damaged,
        };
        assert_eq!(verdict(&file), Err(expected), "byte {at}");
        file[at] ^= 0x10;
        assert!(verdict(&file[..at]).is_err(), "cut at {at}");
    }
    file.push(0);
    assert_eq!(verdict(&file), Err(ErrorKind::Damaged));
}

#[test]
fn damage_never_changes_an_answer() {
    let mut dice = Dice::new(4);
    let world = World::classic(dice.words(900, "abcdef", 5..=5));
    let (sound, ends) = (world.file(400_000), &world.words[..4]);
    let right = answers(&sound, ends).unwrap();
    let (mut refused, mut untouched) = (0, 0);
    for _ in 0..300 {
        let mut file = sound.clone();
        let at = 12 + dice.below(file.len() - 12);
        file[at] ^= 1 << dice.below(8);
        assert_eq!(verdict(&file), Err(ErrorKind::Damaged));
        match answers(&file, ends) {
            Ok(found) => untouched += usize::from(found == right),
            Err(error) => refused += usize::from(error.kind() == ErrorKind::Damaged),
        }
    }
    assert!(refused > 0 && untouched > 0, "a question checks what it reads, and only that");
    assert_eq!(refused + untouched, 300);
}

#[test]
fn half_of_another_index_does_not_pass() {
    let world = World::classic(Dice::new(4).words(9000, "abcdef", 6..=6));
    let [old, new] = [1, 2].map(|seed| world.clone().with_counts(&mut Dice::new(seed)).file(0));
    assert_eq!(old.len(), new.len());
    let half = old.len() / 2;
    assert_eq!(verdict(&[&new[..half], &old[half..]].concat()), Err(ErrorKind::Damaged));
}
