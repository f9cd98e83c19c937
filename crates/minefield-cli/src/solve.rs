//! `minefield solve`: what can be known about positions.

use std::path::PathBuf;

use clap::Args;
use minefield::formats::mine;

use crate::{failure::Failure, output::Output};

#[derive(Args)]
pub(crate) struct Flags {
    /// Positions in .mine text
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(flags: &Flags, output: Output) -> Result<(), Failure> {
    for file in &flags.files {
        let bytes = std::fs::read(file).map_err(|cause| Failure::Refused(cause.to_string()))?;
        let position = mine::read(&bytes).map_err(|cause| Failure::Refused(cause.to_string()))?;
        output.print(&mine::write(&position))?;
    }
    Ok(())
}
