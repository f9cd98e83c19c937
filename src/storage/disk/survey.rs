//! Reads all that can be read of the data folder, and changes nothing there.
//!
//! It asks both files for each row by its number, so a damaged page costs no row beyond it.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

use super::{
    database::{Database, Fault},
    old_store::OldStore,
    records::Record,
    twins::{BATCH_LENGTH, Twin},
};
use crate::{
    app::{Msg, Phrase},
    board::GameId,
    storage::{forms::StoredReplay, ledger::SeenTexts, notes::StoredNotes},
};

/// Each of the functions that read must be called under the folder's lock, if there is one.
pub(super) struct Survey {
    files: Files,
    pub notes: StoredNotes,
    pub entries: Vec<String>,
    lost_entries: usize,
    replays: TableCursor,
    games_with_replay: HashSet<GameId>,
    old_store: Option<OldStore>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FileCondition {
    Sound,
    Missing,
    Damaged,
}

struct Files {
    folder: PathBuf,
    conditions: [FileCondition; 2],
}

/// How far a table has been read.
#[derive(Default)]
struct TableCursor {
    number: i64,
    /// The greatest number that either file is known to have had.
    last: i64,
    lost: usize,
}

impl Survey {
    /// Reads the notes and the entries. `damaged` is a file in which damage has already been met.
    pub(super) fn begin(folder: &Path, damaged: Option<Twin>) -> io::Result<Self> {
        let mut files = Files { folder: folder.into(), conditions: [FileCondition::Sound; 2] };
        damaged.into_iter().for_each(|twin| files.conditions[twin as usize] = FileCondition::Damaged);
        let databases = files.open()?;

        let mut notes = StoredNotes::new();
        for twin in [Twin::Copy, Twin::Main] {
            let mut own = StoredNotes::new();
            // The copy may be behind, so it only fills the gaps of a damaged main file.
            if files.ask(twin, &databases, |database| database.read_notes(&mut own))?.is_some() {
                notes.clear();
            }
            notes.extend(own);
        }
        let (mut walk, mut seen) = (TableCursor::default(), SeenTexts::default());
        let mut entries: Vec<String> = files.read_on(&mut walk, &databases, usize::MAX)?;
        let old_store = OldStore::open_if_changed(folder, &mut notes, &mut entries)?;
        entries.retain(|entry| seen.insert(entry));
        let (replays, games_with_replay) = (TableCursor::default(), HashSet::new());
        Ok(Self { files, notes, entries, lost_entries: walk.lost, replays, games_with_replay, old_store })
    }

    /// Returns `None` at the end. No game comes twice.
    pub(super) fn next_replays(&mut self) -> io::Result<Option<Vec<StoredReplay>>> {
        let databases = self.files.open()?;
        let mut batch: Vec<StoredReplay> = self.files.read_on(&mut self.replays, &databases, BATCH_LENGTH)?;
        if let Some(old_store) = self.old_store.as_mut().filter(|_| batch.is_empty()) {
            batch = old_store.next_replays();
        }
        let has_more = !batch.is_empty();
        batch.retain(|replay| self.games_with_replay.insert(replay.game));
        Ok(has_more.then_some(batch))
    }

    /// The share of the replays that have been read.
    pub(super) fn progress(&self) -> f32 {
        self.replays.number as f32 / self.replays.last.max(1) as f32
    }

    pub(super) fn condition(&self, twin: Twin) -> FileCondition {
        self.files.conditions[twin as usize]
    }

    /// The first file that has been found damaged.
    pub(super) fn damaged(&self) -> Option<Twin> {
        Twin::BOTH.into_iter().find(|&twin| self.condition(twin) == FileCondition::Damaged)
    }

    /// What has been found, for the log.
    pub(super) fn summary(&self) -> String {
        let (entries, replays) = (self.entries.len(), self.games_with_replay.len());
        let old = if self.old_store.is_some() { " and an older release's" } else { "" };
        format!("{entries} entries and {replays} replays, from the files {:?}{old}", self.files.conditions)
    }

    /// Says which file was damaged and what that has cost, once everything has been read.
    pub(super) fn describe_damage(&self) -> Option<Phrase> {
        use FileCondition::*;
        let (entries, replays) = (self.lost_entries, self.replays.lost);
        let named = |message: Msg, twin: Twin| message.phrase().text("file", twin.file_name());
        let cost = match entries + replays {
            0 => Msg::StoreNothingLost.phrase(),
            _ => Msg::StoreLost.phrase().text("entries", entries).text("replays", replays),
        };
        match self.files.conditions {
            [Sound, Sound | Missing] | [Missing, Missing] => None,
            [Missing, Sound] => Some(named(Msg::StoreFileMissing, Twin::Main).followed_by(cost)),
            [Damaged, Sound] => Some(named(Msg::StoreFileDamaged, Twin::Main).followed_by(cost)),
            [Sound, Damaged] => Some(named(Msg::StoreFileDamaged, Twin::Copy).followed_by(cost)),
            [Damaged | Missing, Damaged] | [Damaged, Missing] => {
                let games = self.entries.iter().filter(|entry| entry.starts_with(r#"{"game":"#)).count();
                let notice = Msg::StoreBothDamaged.phrase().text("games", games);
                // The end of a table may be gone without a trace, so no loss is ruled out.
                Some(
                    if entries + replays > 0 { notice.followed_by(cost) } else { notice }
                        .followed_by(Msg::StoreRestoreAdvice),
                )
            }
        }
    }

    /// Says what could not be read of an older release's store, once everything has been read.
    pub(super) fn describe_old_damage(&self) -> Option<Phrase> {
        self.old_store.as_ref()?.describe_damage()
    }
}

type Databases = [Option<Database>; 2];

impl Files {
    fn open(&mut self) -> io::Result<Databases> {
        let mut databases = [None, None];
        for twin in Twin::BOTH {
            let path = self.folder.join(twin.file_name());
            if path.exists() {
                databases[twin as usize] = self.note_fault(twin, Database::open_for_reading(&path))?;
            } else {
                self.conditions[twin as usize] = FileCondition::Missing;
            }
        }
        Ok(databases)
    }

    /// Returns `None` if the file is missing or cannot answer.
    fn ask<T>(
        &mut self,
        twin: Twin,
        databases: &Databases,
        question: impl FnOnce(&Database) -> Result<T, Fault>,
    ) -> io::Result<Option<T>> {
        databases[twin as usize].as_ref().map_or(Ok(None), |database| self.note_fault(twin, question(database)))
    }

    fn note_fault<T>(&mut self, twin: Twin, answer: Result<T, Fault>) -> io::Result<Option<T>> {
        match answer {
            Ok(answer) => Ok(Some(answer)),
            Err(Fault::System(error)) => Err(error),
            Err(Fault::Damaged) => {
                self.conditions[twin as usize] = FileCondition::Damaged;
                Ok(None)
            }
        }
    }

    /// Reads on until it has `length` bytes or the table ends. Where the files have different rows, it takes both.
    fn read_on<R: Record>(
        &mut self,
        walk: &mut TableCursor,
        databases: &Databases,
        length: usize,
    ) -> io::Result<Vec<R>> {
        let last_copied = self.ask(Twin::Copy, databases, Database::last_number::<R>)?.unwrap_or(0);
        walk.last = self.ask(Twin::Main, databases, Database::last_number::<R>)?.unwrap_or(0).max(last_copied);
        let (mut records, mut read) = (Vec::new(), 0);
        while read < length {
            let number = walk.number + 1;
            let in_main = self.ask(Twin::Main, databases, |database| database.get::<R>(number))?.flatten();
            let in_copy = self.ask(Twin::Copy, databases, |database| database.get::<R>(number))?.flatten();
            if number > walk.last && in_main.is_none() && in_copy.is_none() {
                break;
            }
            // The main file is written first, so only the copy may end early.
            for (twin, lacks_row) in
                [(Twin::Main, in_main.is_none()), (Twin::Copy, in_copy.is_none() && number <= last_copied)]
            {
                if lacks_row && databases[twin as usize].is_some() {
                    self.conditions[twin as usize] = FileCondition::Damaged;
                }
            }
            walk.number = number;
            walk.lost += usize::from(in_main.is_none() && in_copy.is_none());
            let other = in_copy.filter(|copied| Some(copied) != in_main.as_ref());
            records.extend(in_main.into_iter().chain(other).inspect(|record| read += record.length()));
        }
        Ok(records)
    }
}
