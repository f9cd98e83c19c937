//! `minefield review`: the guesses and the wrong flags in replays.

use std::{
    error::Error,
    fmt::{self, Display, Formatter},
    num::NonZeroU32,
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
    /// The number of unproved moves that were too hard to judge.
    #[serde(skip_serializing_if = "Option::is_none")]
    unjudged: Option<NonZeroU32>,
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
        let review = progress::wait_with_bar(replay.full_review());
        Ok(Self {
            file: path.display().to_string(),
            marks: review.marks.into_iter().map(Remark::from).collect(),
            unjudged: NonZeroU32::new(review.unjudged),
        })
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
            0 if self.unjudged.is_none() => writeln!(f, "{}: no guess and no wrong flag", self.file)?,
            1 => writeln!(f, "{}: 1 mark", self.file)?,
            marks => writeln!(f, "{}: {marks} marks", self.file)?,
        }
        self.marks.iter().try_for_each(|remark| writeln!(f, "{remark}"))?;
        self.unjudged.map_or(Ok(()), |moves| writeln!(f, "The board was too tangled to judge {moves} of the moves."))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_with_unjudged_moves_is_not_said_to_have_no_guess() {
        let report = Report { file: "a.evf".into(), marks: Vec::new(), unjudged: NonZeroU32::new(2) };
        assert_eq!(report.to_string(), "a.evf: 0 marks\nThe board was too tangled to judge 2 of the moves.\n");
        assert_eq!(serde_json::to_string(&report).unwrap(), r#"{"file":"a.evf","marks":[],"unjudged":2}"#);
    }
}
