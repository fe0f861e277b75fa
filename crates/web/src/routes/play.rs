//! The referee of the Play view. It keeps nothing: every request carries the game so far.

use ladder_format::Moves;
use ladder_puzzle::Grader;
use ladder_query::{Index, Narrowing};
use serde::Serialize;

use super::{State, Tiles};
use crate::engine::{Cost, Engine};
use crate::params::Params;
use crate::reply::{Refusal, Reply, json};

/// The words so far, starting with the first end, and the word to reach.
struct Game {
    ladder: Vec<String>,
    goal: String,
}

#[derive(Serialize)]
struct Board {
    ladder: Vec<Tiles>,
    goal: Tiles,
    par: usize,
    /// A best ladder, once the game is over.
    best: Option<Vec<Tiles>>,
}

#[derive(Serialize)]
struct Verdict {
    word: String,
    /// Why the word cannot be played.
    refusal: Option<String>,
    /// Whether it is too short to be any step, as it is while the player is still typing.
    unfinished: bool,
}

#[derive(Serialize)]
struct Hint {
    next: Tiles,
    steps: usize,
}

pub async fn game(engine: State, mut params: Params) -> Reply {
    let game = Game::read(engine.index, &mut params)?;
    params.finish()?;
    engine.0.run(game.cost(), move |engine| Ok(json(&game.board(engine)?))).await
}

pub async fn guess(engine: State, mut params: Params) -> Reply {
    let (game, word) = (Game::read(engine.index, &mut params)?, params.word("word")?);
    params.finish()?;
    engine.0.run(game.cost(), move |engine| Ok(json(&game.verdict(engine.index, &word)?))).await
}

/// Answers `null` at a dead end.
pub async fn hint(engine: State, mut params: Params) -> Reply {
    let game = Game::read(engine.index, &mut params)?;
    params.finish()?;
    engine.0.run(game.cost(), move |engine| Ok(json(&game.hint(engine)?))).await
}

impl Game {
    fn read(index: &Index, params: &mut Params) -> Reply<Self> {
        let spell = |word: String| index.spelling().normalize(&word).into_owned();
        let words = [params.word("from")?].into_iter().chain(params.words("played")?);
        Ok(Self { ladder: words.map(spell).collect(), goal: spell(params.word("to")?) })
    }

    fn latest(&self) -> &str {
        self.ladder.last().expect("a game starts with a word")
    }

    fn cost(&self) -> Cost {
        Cost::of_search(&[&self.ladder[0], self.latest(), &self.goal])
    }

    /// The game is over once the goal is played, or a played word is one step from it.
    fn board(mut self, engine: &Engine) -> Reply<Board> {
        let (index, from) = (engine.index, self.ladder[0].clone());
        let par = engine.solve(&Narrowing::default(), |solver| {
            match solver.why_not(&from, &self.goal)? {
                Some(reason) => Err(Refusal::unmet(reason)),
                None if from == self.goal => Err(Refusal::unmet("its two words are the same")),
                None => Ok(solver.length(&from, &self.goal)? - 1),
            }
        })?;
        // A saved game may have been played with another dictionary, so only its legal start is kept.
        for word in self.ladder.split_off(1) {
            if self.refusal(index, &word)?.is_some() {
                break;
            }
            self.ladder.push(word);
        }
        if self.ladder.len() > 1 && index.rules().is_step(self.latest(), &self.goal) {
            self.ladder.push(self.goal.clone());
        }
        let is_over = self.latest() == self.goal;
        let best = if is_over { seemly_ladder(engine, &from, &self.goal, &[])? } else { None };
        Ok(Board {
            ladder: Tiles::of_all(index, &self.ladder),
            goal: Tiles::of(index, &self.goal),
            par,
            best: best.map(|best| Tiles::of_all(index, &best)),
        })
    }

    fn verdict(&self, index: &Index, text: &str) -> Reply<Verdict> {
        let word = index.spelling().normalize(text).into_owned();
        let letters = |word| index.spelling().letters(word).count();
        let may_remove = usize::from(index.moves().contains(Moves::ADD_REMOVE));
        let unfinished = letters(&word) + may_remove < letters(self.latest());
        Ok(Verdict { refusal: self.refusal(index, &word)?, unfinished, word })
    }

    fn refusal(&self, index: &Index, word: &str) -> Reply<Option<String>> {
        if self.ladder.iter().any(|played| played == word) {
            return Ok(Some(format!("{word} is already on your ladder")));
        }
        if !index.rules().is_step(self.latest(), word) {
            let grade = Grader::new(index, &Narrowing::default())?.grade(&[self.latest(), word])?;
            return Ok(grade.error.map(|error| error.reason));
        }
        let is_playable = word == self.goal || index.contains(word)?;
        Ok((!is_playable).then(|| format!("{word} is not in the dictionary")))
    }

    fn hint(&self, engine: &Engine) -> Reply<Option<Hint>> {
        let rest = seemly_ladder(engine, self.latest(), &self.goal, &self.ladder)?;
        Ok(rest.and_then(|rest| {
            Some(Hint { next: Tiles::of(engine.index, rest.get(1)?), steps: rest.len() - 1 })
        }))
    }
}

/// The shortest ladder without the `used` words. It has an offensive or sensitive word only if
/// every ladder does.
fn seemly_ladder(
    engine: &Engine,
    from: &str,
    to: &str,
    used: &[String],
) -> Reply<Option<Vec<String>>> {
    let offensive = || ladder_data::offensive_words().map(str::to_owned);
    let sensitive = ladder_data::sensitive_words().map(str::to_owned);
    for barred in [offensive().chain(sensitive).collect(), offensive().collect(), Vec::new()] {
        let mut narrowing = Narrowing::default();
        narrowing.avoid = barred;
        narrowing.avoid.extend_from_slice(used);
        let ladder = engine.solve(&narrowing, |solver| {
            Ok(solver.ladder(from, to)?.map(|ladder| ladder.to_vec()))
        })?;
        if ladder.is_some() {
            return Ok(ladder);
        }
    }
    Ok(None)
}
