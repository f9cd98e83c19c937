//! Goes through the files that a command is given, and the files in its folders.

use std::{
    error::Error,
    fmt::Display,
    fs, io,
    path::{Path, PathBuf},
};

use serde::Serialize;

use crate::{failure::Failure, output::Output};

/// The files of a folder that a command reads.
pub(crate) struct Wanted {
    pub is_wanted: fn(&Path) -> bool,
    /// The complaint about a folder that has none.
    pub if_none: &'static str,
}

/// Prints a report on each file. A bad file or folder is reported, and the others still get their turn.
pub(crate) fn report_each<Report: Display + Serialize>(
    arguments: &[PathBuf],
    wanted: &Wanted,
    output: Output,
    report_on: impl Fn(&Path) -> Result<Report, Box<dyn Error>>,
) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for Found { path, problem } in arguments.iter().flat_map(|argument| find(argument, wanted)) {
        match problem.map_or_else(|| report_on(&path), Err) {
            Ok(report) => output.print(&report)?,
            Err(error) => {
                outcome = Err(Failure::AlreadyReported);
                output.report_bad_file(&path.display().to_string(), error)?;
            }
        }
    }
    outcome
}

/// A file to read, or a folder that has a problem.
struct Found {
    path: PathBuf,
    problem: Option<Box<dyn Error>>,
}

/// Lists the wanted files in a folder tree, sorted by path. Links to folders are not followed, since they may loop.
fn find(argument: &Path, wanted: &Wanted) -> Vec<Found> {
    if !argument.is_dir() {
        return vec![Found { path: argument.into(), problem: None }];
    }
    let (mut found, mut folders) = (Vec::new(), vec![argument.to_owned()]);
    while let Some(folder) = folders.pop() {
        let take = |entry: io::Result<fs::DirEntry>| {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                folders.push(entry.path());
            } else if (wanted.is_wanted)(&entry.path()) {
                found.push(Found { path: entry.path(), problem: None });
            }
            Ok(())
        };
        if let Err(error) = fs::read_dir(&folder).and_then(|mut entries| entries.try_for_each(take)) {
            found.push(Found { path: folder, problem: Some(error.into()) });
        }
    }
    if found.is_empty() {
        found.push(Found { path: argument.into(), problem: Some(wanted.if_none.into()) });
    }
    found.sort_by(|one, other| one.path.cmp(&other.path));
    found
}
