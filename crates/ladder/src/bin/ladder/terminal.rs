//! Standard output for results, and standard error for everything else.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;

use crate::progress;

/// Buffered standard output. Flush it, or a failed write goes unnoticed.
pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(64 << 10, io::stdout().lock())
}

/// Writes a value as one line of JSON.
pub fn write_json(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, value)?;
    out.write_all(b"\n")
}

/// `style` if standard output shows colour, and no style if not.
pub fn on_stdout(style: Style) -> Style {
    if AutoStream::choice(&io::stdout()) == ColorChoice::Never { Style::new() } else { style }
}

/// Says something about the work that is not its result.
pub fn report(text: impl Display) {
    // There is nowhere to report a failure to report.
    progress::suspend(|| drop(writeln!(anstream::stderr(), "{text}")));
}

pub fn note(text: impl Display) {
    labelled("note", AnsiColor::Yellow, text);
}

pub fn error(text: impl Display) {
    labelled("error", AnsiColor::Red, text);
}

fn labelled(label: &str, color: AnsiColor, text: impl Display) {
    let style = color.on_default().bold();
    report(format_args!("{style}{label}:{style:#} {text}"));
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// `1 word`, `2 words`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}
