//! `minefield review`: the guesses and the wrong flags in replays.

use std::{
    error::Error,
    fmt::{self, Display, Formatter},
    path::{Path, PathBuf},
};

use clap::Args;
use minefield::{
    Millis,
    replay::{Mark, MarkKind},
};
use serde::Serialize;

use crate::{
    failure::Failure,
    folders::{self, Wanted},
    game_file::{self, GameFile},
    output::{Coordinates, Output, risk_text},
    progress,
};

#[derive(Args)]
pub(crate) struct Options {
    /// Replays (.avf, .rmv, .mvf, .evf, .rawvf), or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let replays =
        Wanted { is_wanted: |file| game_file::replay_format(file).is_some(), if_none: "the folder holds no replay" };
    folders::report_each(&options.files, &replays, output, Report::of)
}

#[derive(Serialize)]
struct Report {
    file: String,
    marks: Vec<Remark>,
}

#[derive(Serialize)]
struct Remark {
    time_ms: Millis,
    kind: &'static str,
    cells: Vec<Coordinates>,
    #[serde(skip_serializing_if = "Option::is_none")]
    risk: Option<f64>,
    #[serde(skip)]
    label: &'static str,
}

impl Report {
    fn of(path: &Path) -> Result<Self, Box<dyn Error>> {
        let GameFile::Replay(replay) = GameFile::open(path)? else {
            return Err("it is a board, which has no moves to review".into());
        };
        let marks = progress::wait_with_bar(replay.review());
        Ok(Self { file: path.display().to_string(), marks: marks.into_iter().map(Remark::from).collect() })
    }
}

impl From<Mark> for Remark {
    fn from(mark: Mark) -> Self {
        let (kind, label) = match mark.kind {
            MarkKind::NeedlessGuess => ("needless", "needless guess"),
            MarkKind::ForcedGuess => ("forced", "forced guess"),
            MarkKind::WrongFlag => ("wrong-flag", "wrong flag"),
        };
        let cells = mark.cells.into_iter().map(Coordinates::from).collect();
        Self { time_ms: mark.time, kind, cells, risk: mark.risk, label }
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.marks.len() {
            0 => writeln!(f, "{}: no guess and no wrong flag", self.file)?,
            1 => writeln!(f, "{}: 1 mark", self.file)?,
            marks => writeln!(f, "{}: {marks} marks", self.file)?,
        }
        self.marks.iter().try_for_each(|remark| writeln!(f, "{remark}"))
    }
}

impl Display for Remark {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let cells: Vec<String> = self.cells.iter().map(Coordinates::to_string).collect();
        write!(f, "{:>9.3} s  {} at {}", self.time_ms as f64 / 1000.0, self.label, cells.join(", "))?;
        match self.risk {
            None => Ok(()),
            Some(1.0) => write!(f, ", on a provable mine"),
            Some(risk) => write!(f, ", with a risk of {}", risk_text(risk)),
        }
    }
}
