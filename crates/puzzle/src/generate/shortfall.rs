//! Saying why a pack is short, and what would lengthen it.
//!
//! Each constraint is lifted in turn for a brief trial, and those that make no difference are left
//! out of the advice.

use ladder_format::Result;

use super::pool::USUAL_LETTERS;
use super::setter::Setter;
use super::{Request, fill};

/// The words that one trial may visit.
const TRIAL_EFFORT: u64 = 1_000_000;

pub fn explain(setter: &Setter, found: usize) -> Result<String> {
    let wanted = setter.request.count;
    let what = match found {
        _ if setter.was_cut_short() => {
            format!("the search reached its limit with {found} of {wanted} puzzles found")
        }
        0 => "no puzzle fits".to_owned(),
        1 => format!("only 1 puzzle fits, not {wanted}"),
        _ => format!("only {found} puzzles fit, not {wanted}"),
    };
    let (mut helpful, mut untested, mut useless) = (Vec::new(), Vec::new(), Vec::new());
    for (advice, trial) in relaxations(setter, found) {
        let mut trial = Setter::new(setter.index, &trial)?;
        if fill(&mut trial)?.len() > found {
            helpful.push(advice);
        } else if trial.was_cut_short() {
            untested.push(advice);
        } else {
            useless.push(advice);
        }
    }
    let advice = match [helpful, untested].into_iter().find(|advice| !advice.is_empty()) {
        Some(advice) => advice.join(", or "),
        None if useless.len() < 2 => "use a longer word list".to_owned(),
        None => format!("use a longer word list, or try several of: {}", useless.join(", ")),
    };
    Ok(format!("{what}; {advice}"))
}

/// Advice for each constraint in force, with the request that follows it.
fn relaxations(Setter { request, pool, .. }: &Setter, found: usize) -> Vec<(String, Request)> {
    let max_effort =
        Some(request.max_effort.map_or(TRIAL_EFFORT, |most| TRIAL_EFFORT.min(most / 4)));
    let mut all = Vec::new();
    let mut add = |advice: &str, relax: &dyn Fn(&mut Request)| {
        let mut trial = Request { count: found + 1, max_effort, ..(*request).clone() };
        relax(&mut trial);
        all.push((advice.to_owned(), trial));
    };
    match &request.steps {
        Some(steps) if found == 0 && *steps.start() > 1 => {
            add("ask for fewer --steps", &|trial| trial.steps = Some(1..=1));
        }
        Some(_) => add("widen --steps", &|trial| trial.steps = Some(1..=usize::MAX)),
        None => add("accept --steps 1", &|trial| trial.steps = Some(1..=usize::MAX)),
    }
    if request.unique {
        add("leave out --unique", &|trial| trial.unique = false);
    }
    if let Some(top) = pool.next_top() {
        let advice = format!("allow rarer words with --top {top} or more");
        add(&advice, &|trial| trial.narrowing.top = Some(u32::MAX));
    }
    if !request.narrowing.avoid.is_empty() {
        add("avoid fewer words", &|trial| trial.narrowing.avoid.clear());
    }
    if request.to.is_some() {
        add("pick another --to", &|trial| trial.to = None);
    } else if let Some(letters) = pool.letters {
        let other = (letters == USUAL_LETTERS).then_some(letters + 1);
        add("try other --letters", &|trial| trial.letters = other);
    }
    all
}
