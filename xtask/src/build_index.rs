//! `cargo xtask build-index`: builds `ladder` and runs `ladder index`.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{self, Command};

use anyhow::Result;

use crate::workspace;

/// The flags of `cargo xtask build-index`.
#[derive(clap::Args)]
pub struct Args {
    /// The word list [default: data/english.tsv]
    list: Option<PathBuf>,
    /// The index to write [default: the list's name with .idx, in the current folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// More flags for `ladder index`
    #[arg(last = true)]
    flags: Vec<OsString>,
}

pub fn run(mut args: Args) -> Result<()> {
    let list = args.list.unwrap_or_else(|| {
        // The list's numbers are levels and not counts, but the built-in data has them as such.
        if !args.flags.iter().any(|flag| flag.to_string_lossy().starts_with("--frequencies")) {
            args.flags.push("--frequencies=english".into());
        }
        shortened(workspace::root().join("data/english.tsv"))
    });
    let name = list.file_name().filter(|&name| name != "-").unwrap_or("words".as_ref());
    let output = args.output.unwrap_or_else(|| Path::new(name).with_extension("idx"));

    let mut ladder = Command::new(workspace::build_ladder()?);
    let status = ladder.arg("index").arg(list).arg("-o").arg(&output).args(args.flags).status()?;
    if !status.success() {
        process::exit(status.code().unwrap_or(2));
    }
    eprintln!("\nAsk it about any two words:");
    println!("cargo run --release -- solve cold warm --index {}", quoted(&output));
    Ok(())
}

/// `path` from the current folder, if it is under it.
fn shortened(path: PathBuf) -> PathBuf {
    let here = env::current_dir().unwrap_or_default();
    path.strip_prefix(here).map(Path::to_owned).unwrap_or(path)
}

/// `path` as one word for a shell.
fn quoted(path: &Path) -> String {
    let text = path.to_string_lossy();
    if text.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
        text.into_owned()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
