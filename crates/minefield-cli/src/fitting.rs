//! `minefield generate --fitting`: layouts that fit a position.

use std::{fmt, path::Path};

use minefield::solver::{self, Condition, DrawError};
use serde::Serialize;

use crate::{
    failure::Failure,
    options::{CellOption, SeedSeries, Threads},
    output::{Output, rows_of},
    parallel, progress, solve,
};

pub(crate) fn run(
    file: &Path,
    safe: Option<CellOption>,
    series: &SeedSeries,
    threads: &Threads,
    output: Output,
) -> Result<(), Failure> {
    let refuse = |cause: &dyn fmt::Display| Failure::Refused(format!("{}: {cause}", file.display()));
    let position = solve::first_position_in(file).map_err(|cause| refuse(&cause))?;
    let safe = safe.map(|cell| cell.on(position.size(), "--safe")).transpose()?;
    let (first_seed, bar) = (series.first_seed(), progress::bar(series.count));
    let draw = |number| {
        let seed = first_seed.wrapping_add(number);
        let layout = solver::draw(&position, Condition::AllSafe(safe.into_iter().collect()), seed).finish()?;
        Ok(Drawn { rows: rows_of(&layout), seed, bbbv: layout.bbbv() })
    };
    parallel::map_in_order(series.count, threads.count(), draw, |drawn| {
        let drawn = drawn.map_err(|cause| match cause {
            DrawError::Unmet => refuse(&"the cell of --safe is a mine in every layout that fits"),
            cause => refuse(&cause),
        })?;
        bar.inc(1);
        Ok(bar.suspend(|| output.print(&drawn))?)
    })
}

#[derive(Serialize)]
struct Drawn {
    rows: Vec<String>,
    seed: u64,
    bbbv: u32,
}

impl fmt::Display for Drawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "seed {}, 3BV {}\n{}", self.seed, self.bbbv, self.rows.join("\n"))
    }
}
