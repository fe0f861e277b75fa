//! Grading a record, which may also say what its ends, par and number of solutions are.

use ladder_format::{Result, printable};

use crate::{Fault, Grade, Grader, Record};

impl Grader<'_> {
    /// Grades a record's ladder, if it has one, and fails the record if anything it states is false.
    pub fn audit(&mut self, record: &Record) -> Result<Grade> {
        let spelling = self.index.spelling();
        let no_words = || Ok(Grade::faulty(None, "the ladder has no words".into()));
        let [Some(from), Some(to)] =
            record.ends().map(|end| end.map(|end| spelling.normalize(end)))
        else {
            return no_words();
        };
        let mut grade = match record.ladder.as_deref() {
            Some([]) => return no_words(),
            Some([_]) => {
                let reason = "the ladder has only one word; put all its words on one line";
                return Ok(Grade::faulty(None, reason.into()));
            }
            Some(ladder) => {
                let ends =
                    [("starts", &ladder[0], &from), ("ends", &ladder[ladder.len() - 1], &to)];
                for (verb, word, stated) in ends {
                    if spelling.normalize(word) != *stated {
                        let [word, stated] = [word, &**stated].map(printable);
                        let reason = format!("the ladder {verb} at {word:.40}, not {stated:.40}");
                        return Ok(Grade::faulty(None, reason));
                    }
                }
                self.grade(ladder)?
            }
            None => self.grade_ends(&from, &to)?,
        };
        if let Some(par) = grade.par
            && let Some(reason) = self.misstatement(record, &from, &to, par)?
        {
            (grade.valid, grade.error) = (false, Some(Fault { step: None, reason }));
        }
        Ok(grade)
    }

    /// A puzzle that comes without a solution is valid if it has one.
    fn grade_ends(&mut self, from: &str, to: &str) -> Result<Grade> {
        for end in [from, to] {
            if let Some(reason) = self.objection(None, end, true)? {
                return Ok(Grade::faulty(None, reason));
            }
        }
        Ok(match self.par(from, to)? {
            Some(par) => Grade { valid: true, par: Some(par), ..Grade::default() },
            None => {
                let why = self.solver.why_not(from, to)?.unwrap_or_default();
                Grade::faulty(None, format!("there is no ladder: {why}"))
            }
        })
    }

    fn misstatement(
        &mut self,
        record: &Record,
        from: &str,
        to: &str,
        par: usize,
    ) -> Result<Option<String>> {
        if let Some(steps) = record.steps.filter(|&steps| steps != par as u64) {
            return Ok(Some(format!("par is {par}, not the {steps} stated")));
        }
        let Some(stated) = record.solutions else { return Ok(None) };
        let count = self.solver.count(from, to)?;
        Ok((count.to_u64() != Some(stated))
            .then(|| format!("the number of solutions is {count}, not the {stated} stated")))
    }
}
