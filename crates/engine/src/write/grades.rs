//! Graded records, a line each.

use std::io::{self, Write};

use super::push_json_line;
use crate::grades::GradedRecord;

/// The forms in which [`Grades`](crate::Grades) are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum GradeFormat {
    /// A short sentence for each record.
    #[default]
    Text,
    /// A line of JSON for each.
    Jsonl,
}

impl GradeFormat {
    /// Writes a line for each record. [`Grades`](crate::Grades) has an example.
    ///
    /// # Errors
    ///
    /// If `out` cannot be written.
    pub fn write(self, records: &[GradedRecord], out: &mut dyn Write) -> io::Result<()> {
        let mut lines = Vec::new();
        for record in records {
            match self {
                Self::Text => writeln!(lines, "{record}")?,
                Self::Jsonl => push_json_line(&mut lines, record),
            }
        }
        out.write_all(&lines)
    }
}
