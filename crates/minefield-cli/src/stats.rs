//! `minefield stats`: the figures of replays and boards.

use std::{fmt, path::PathBuf};

use clap::Args;
use minefield::{FewestClicks, Move, Phase, replay::Replay};
use serde::{Serialize, Serializer, ser::SerializeMap};
use serde_json::Value;

use crate::{
    failure::Failure,
    folders::{self, Wanted},
    game_file::{self, GameFile},
    output::{Coordinates, Output},
    progress,
};

#[derive(Args)]
pub(crate) struct Options {
    /// Replays (.avf, .rmv, .mvf, .evf, .rawvf), boards (.mbf, .abf, .board, .txt), or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also find the fewest clicks that clear each board, and list them
    #[arg(long)]
    fewest: bool,
}

pub(crate) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let games = Wanted {
        is_wanted: |file| game_file::replay_format(file).is_some() || game_file::is_named_as_board(file),
        if_none: "the folder holds no replay and no board",
    };
    folders::report_each(&options.files, &games, output, |path| {
        Ok(Report::new(path.display().to_string(), &GameFile::open(path)?, options))
    })
}

struct Statistic {
    key: &'static str,
    label: &'static str,
    value: Value,
}

fn figure(key: &'static str, label: &'static str, value: impl Into<Value>) -> Statistic {
    Statistic { key, label, value: value.into() }
}

struct Report {
    figures: Vec<Statistic>,
    fewest: Option<FewestClicks>,
}

impl Report {
    fn new(name: String, file: &GameFile, options: &Options) -> Self {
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
        if !size.is_plain() {
            figures.insert(1, figure("shape", "Shape", size.neighbourhood().to_string()));
        }
        if let GameFile::Replay(replay) = file {
            figures.extend(figures_of_play(replay));
        }
        Self { figures, fewest: options.fewest.then(|| progress::wait_for(layout.fewest_clicks())) }
    }
}

fn figures_of_play(replay: &Replay) -> Vec<Statistic> {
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
        figure("paused", "Paused", game.was_paused),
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
        let mut map = serializer.serialize_map(None)?;
        self.figures.iter().try_for_each(|figure| map.serialize_entry(figure.key, &figure.value))?;
        if let Some(FewestClicks { moves, is_exact, .. }) = &self.fewest {
            let clicks = moves.iter().map(|&click| (verb(click), click.cell().column, click.cell().row));
            map.serialize_entry("fewest", &moves.len())?;
            map.serialize_entry("fewest_exact", is_exact)?;
            map.serialize_entry("fewest_clicks", &clicks.collect::<Vec<_>>())?;
        }
        map.end()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Statistic { label, value, .. } in &self.figures {
            let text = match value {
                Value::Null => "-".to_owned(),
                Value::String(text) => text.clone(),
                Value::Number(number) if number.is_f64() => format!("{:.3}", number.as_f64().unwrap_or_default()),
                whole => whole.to_string(),
            };
            writeln!(f, "{label:<20}{text}")?;
        }
        let Some(FewestClicks { moves, is_exact, .. }) = &self.fewest else { return Ok(()) };
        writeln!(f, "{:<20}{}{}", "Fewest clicks", if *is_exact { "" } else { "at most " }, moves.len())?;
        for (number, &click) in (1..).zip(moves) {
            writeln!(f, "{number:>6}. {} {}", verb(click), Coordinates::from(click.cell()))?;
        }
        Ok(())
    }
}

fn verb(click: Move) -> &'static str {
    match click {
        Move::Open(_) => "open",
        Move::Chord(_) => "chord",
        _ => "flag",
    }
}
