//! `minefield stats`: the figures of replays and boards.

use std::{fmt, path::PathBuf};

use clap::Args;
use minefield::{Phase, replay::Replay};
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::{failure::Failure, game_file::GameFile, output::Output};

#[derive(Args)]
pub(crate) struct Options {
    /// Replays (.avf, .rmv, .mvf, .evf, .rawvf) or boards (.mbf, .abf)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in &options.files {
        let name = path.display().to_string();
        match GameFile::open(path) {
            Ok(file) => output.print(&Report::new(name, &file))?,
            Err(error) => {
                outcome = Err(Failure::AlreadyReported);
                output.report_bad_file(&name, error)?;
            }
        }
    }
    outcome
}

struct Figure {
    key: &'static str,
    label: &'static str,
    value: Value,
}

fn figure(key: &'static str, label: &'static str, value: impl Into<Value>) -> Figure {
    Figure { key, label, value: value.into() }
}

struct Report(Vec<Figure>);

impl Report {
    fn new(name: String, file: &GameFile) -> Self {
        let (layout, size) = (file.layout(), file.layout().size());
        let mut figures = vec![
            figure("file", "File", name),
            figure("width", "Columns", size.columns()),
            figure("height", "Rows", size.rows()),
            figure("mines", "Mines", size.mines()),
            figure("bbbv", "3BV", layout.bbbv()),
            figure("openings", "Openings", layout.openings()),
            figure("islands", "Islands", layout.islands()),
            figure("zini", "ZiNi", layout.zini().finish()),
        ];
        if let GameFile::Replay(replay) = file {
            figures.extend(figures_of_play(replay));
        }
        Self(figures)
    }
}

fn figures_of_play(replay: &Replay) -> Vec<Figure> {
    let game = replay.statistics();
    let result = match game.phase {
        Phase::Won => "won",
        Phase::Lost => "lost",
        _ => "unfinished",
    };
    vec![
        figure("player", "Player", replay.player.as_str()),
        figure("result", "Result", result),
        figure("time_ms", "Time (ms)", game.time),
        figure("solved_bbbv", "Solved 3BV", game.solved_bbbv),
        figure("left", "Left clicks", game.clicks.left),
        figure("right", "Right clicks", game.clicks.right),
        figure("double", "Chords", game.clicks.double),
        figure("effective", "Effective clicks", game.effective_clicks),
        figure("bbbv_per_second", "3BV/s", game.bbbv_per_second()),
        figure("ioe", "IOE", game.ioe()),
        figure("correctness", "Correctness", game.correctness()),
        figure("throughput", "Throughput", game.throughput()),
        figure("estimated_seconds", "Estimated time (s)", game.estimated_seconds()),
        figure("rqp", "RQP", game.rqp()),
        figure("stnb", "STNB", game.stnb()),
        figure("path", "Path", game.path),
    ]
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|figure| (figure.key, &figure.value)))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Figure { label, value, .. } in &self.0 {
            let text = match value {
                Value::Null => "-".to_owned(),
                Value::String(text) => text.clone(),
                Value::Number(number) if number.is_f64() => format!("{:.3}", number.as_f64().unwrap_or_default()),
                whole => whole.to_string(),
            };
            writeln!(f, "{label:<20}{text}")?;
        }
        Ok(())
    }
}
