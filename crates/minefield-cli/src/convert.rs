//! `minefield convert`: a replay or a board in another format.

use std::{
    error::Error,
    fs, io,
    path::{Path, PathBuf},
};

use clap::Args;
use minefield::{
    formats::{mbf, plain_only::PlainFormat},
    replay::{self, WriteError},
};

use crate::{
    failure::Failure,
    game_file::{GameFile, is_board, replay_format},
};

#[derive(Args)]
pub(crate) struct Options {
    /// A replay or a board
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Its extension picks .evf, .rawvf or .mbf
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let refusal = |path: &Path, error| Failure::Refused(format!("{}: {error}", path.display()));
    let file = GameFile::open(&options.input).map_err(|error| refusal(&options.input, error))?;
    save(&file, options).map_err(|error| refusal(&options.output, error))
}

fn save(file: &GameFile, Options { input, output }: &Options) -> Result<(), Box<dyn Error>> {
    if output.canonicalize().is_ok_and(|output| input.canonicalize().is_ok_and(|input| input == output)) {
        return Err("it is the input, whose checksum and details would be lost".into());
    }
    let bytes = match (file, replay_format(output)) {
        _ if is_board(output) => {
            PlainFormat::Mbf.check(file.layout().size())?;
            mbf::write(file.layout()).ok_or(WriteError::TooBig)?
        }
        (GameFile::Replay(replay), Some(format)) => replay::write(format, replay)?,
        (GameFile::Board(_), Some(_)) => return Err("a board has no moves, so it can be written only as .mbf".into()),
        (_, None) => return Err("its name does not end in .evf, .rawvf or .mbf".into()),
    };
    // `convert *.evf` on two replays names the second as the output.
    let is_same_kind =
        input.extension().zip(output.extension()).is_some_and(|(one, other)| one.eq_ignore_ascii_case(other));
    if is_same_kind && output.is_file() {
        keep_aside(output, &bytes)?;
    }
    Ok(whole_file::write(output, &bytes)?)
}

/// Copies a file to a free name beside it, unless its replacement would lose nothing of it.
fn keep_aside(path: &Path, replacement: &[u8]) -> io::Result<()> {
    let old = fs::read(path)?;
    if old.is_empty() || old == replacement {
        return Ok(());
    }
    let mut names = (1..).map(|number: u64| path.with_added_extension(format!("old-{number}")));
    let copy = names.find(|name| !name.exists()).expect("no folder has that many files");
    whole_file::write(&copy, &old)?;
    eprintln!("{}: the file that was there is kept as {}", path.display(), copy.display());
    Ok(())
}
