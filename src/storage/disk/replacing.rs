//! Writes a file that the player has asked for, whole or not at all, and never in place of something that they need.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use super::folder::{describe_error, is_store_file};
use crate::{
    app::{Msg, Phrase},
    board::GameId,
    storage::{
        forms::{BackupError, StorableEntry, StoredEntry, Subject},
        restoring::{FirstPass, explain},
    },
};

/// What a backup may replace.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Replacing {
    /// It may replace only a backup that holds nothing which the new one lacks.
    OlderBackup,
    /// It may also replace a file of another kind, since the player has said so in the system's dialog.
    AllButFullerBackup,
    Anything,
}

pub(crate) fn save_file(path: &Path, bytes: &[u8]) -> Result<(), Phrase> {
    save_file_with(path, |file| file.write_all(bytes))
}

/// `fill` fails with `Interrupted` if the player has stopped it, and with `WouldBlock` if the store is held.
pub(super) fn save_file_with<T>(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<T>) -> Result<T, Phrase> {
    refuse_store_file(path)?;
    whole_file::write_with(path, fill).map_err(|error| explain_unwritten(path, &error))
}

/// Refuses to replace a file that does not start with these bytes.
pub(crate) fn check_kind(path: &Path, start: &[u8]) -> Result<(), Phrase> {
    let Some(file) = open_contents(path)? else { return Ok(()) };
    let mut found = Vec::new();
    file.take(start.len() as u64).read_to_end(&mut found).map_err(|error| explain_unwritten(path, &error))?;
    if found == start { Ok(()) } else { Err(refusal(path, Msg::ReplaceOtherKind, Replacing::OlderBackup)) }
}

/// What the backup that is to be replaced holds.
#[derive(Default)]
pub(super) struct ReplacedBackup {
    subjects: HashSet<Subject>,
    games_with_replay: HashSet<GameId>,
}

impl ReplacedBackup {
    /// Refuses a file that is no whole backup, unless `replacing` allows that.
    pub(super) fn read<E: StorableEntry>(path: &Path, replacing: Replacing) -> Result<Self, Phrase> {
        let Some(file) = open_contents(path)?.filter(|_| replacing != Replacing::Anything) else {
            return Ok(Self::default());
        };
        let mut pass = FirstPass::<_, E>::new(file, 0);
        let mut subjects = HashSet::new();
        loop {
            match pass.read_part() {
                Ok(true) => subjects.extend(pass.entries.drain(..).filter_map(|entry| StoredEntry::subject(&entry))),
                Ok(false) => return Ok(Self { subjects, games_with_replay: pass.games_with_replay }),
                Err(BackupError::NotABackup) if replacing == Replacing::AllButFullerBackup => {
                    return Ok(Self::default());
                }
                Err(BackupError::NotABackup) => return Err(refusal(path, Msg::ReplaceOtherKind, replacing)),
                Err(error) => return Err(refusal(path, explain(error).followed_by(Msg::ReplaceUnreadable), replacing)),
            }
        }
    }

    /// Says what would be lost, if a backup with these contents took its place.
    pub(super) fn loss(&self, subjects: &HashSet<Subject>, games_with_replay: &HashSet<GameId>) -> Option<Phrase> {
        let lacking = self.subjects.difference(subjects);
        let games = lacking.clone().filter(|subject| matches!(subject, Subject::Game(_))).count();
        let (training, replays) =
            (lacking.count() - games, self.games_with_replay.difference(games_with_replay).count());
        let loss = Msg::ReplaceFuller.phrase().text("games", games).text("replays", replays).text("training", training);
        (games + training + replays > 0).then_some(loss)
    }
}

pub(crate) fn refusal(path: &Path, cause: impl Into<Phrase>, replacing: Replacing) -> Phrase {
    let advice = if replacing == Replacing::OlderBackup { Msg::ReplaceByForce } else { Msg::ReplaceOtherName };
    Msg::ReplaceRefused.phrase().text("file", path.display()).followed_by(cause).followed_by(advice)
}

/// Returns `None` if there is nothing to lose: no file, an empty one, a pipe or a device.
fn open_contents(path: &Path) -> Result<Option<File>, Phrase> {
    refuse_store_file(path)?;
    let has_contents = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    has_contents.then(|| File::open(path)).transpose().map_err(|error| explain_unwritten(path, &error))
}

fn refuse_store_file(path: &Path) -> Result<(), Phrase> {
    if is_store_file(path) { Err(Msg::FileIsStore.phrase().text("file", path.display())) } else { Ok(()) }
}

fn explain_unwritten(path: &Path, error: &io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::Interrupted => Msg::FileStopped.into(),
        io::ErrorKind::WouldBlock => Msg::StoreLocked.into(),
        _ => Msg::FileNotWritten.phrase().text("file", path.display()).text("cause", describe_error(error)),
    }
}
