//! `minefield solve`: what can be known about positions.

mod answer;
mod pointing;

use std::{
    error::Error,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use clap::Args;
use minefield::{VisibleBoard, formats::mine};

use self::answer::SolveReport;
use crate::{failure::Failure, output::Output};

/// The most bytes that are read of a file. The largest board fits several times over, with spaces and in UTF-16.
const MAX_FILE_LENGTH: u64 = 16 << 20;

/// A position, or why there is none.
type ReadResult = Result<VisibleBoard, Box<dyn Error>>;

#[derive(Args)]
pub(crate) struct Options {
    /// Give the steps that prove a safe cell
    #[arg(long)]
    explain: bool,
    /// Positions in .mine text; - reads one after another from standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in &options.files {
        let file = path.display().to_string();
        for result in positions_in(path) {
            match result.and_then(|position| Ok(SolveReport::new(&file, position, options.explain)?)) {
                Ok(answer) => output.print(&answer)?,
                Err(error) => {
                    outcome = Err(Failure::AlreadyReported);
                    output.report_bad_file(&file, error)?;
                }
            }
        }
    }
    outcome
}

pub(crate) fn first_position_in(path: &Path) -> ReadResult {
    positions_in(path).next().unwrap_or_else(|| Err(mine::Error::NoHeader.into()))
}

fn positions_in(path: &Path) -> Box<dyn Iterator<Item = ReadResult>> {
    if path != Path::new("-") {
        return Box::new([read_file(path)].into_iter());
    }
    let mut positions = mine::read_each(io::stdin().lock().bytes().map_while(Result::ok)).fuse();
    let first = positions.next().unwrap_or(Err(mine::Error::NoHeader));
    Box::new([first].into_iter().chain(positions).map(|position| Ok(position?)))
}

fn read_file(path: &Path) -> ReadResult {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_LENGTH).read_to_end(&mut bytes)?;
    Ok(mine::read(&bytes)?)
}
