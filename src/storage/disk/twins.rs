//! The store's two files while they are sound. The main file commits each write first, so the copy is never ahead.

use std::{
    collections::{BTreeSet, HashSet},
    io,
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
};

use super::{
    database::{Database, Fault},
    folder::{COPY_FILE, MAIN_FILE},
    records::Record,
};
use crate::storage::{
    forms::StoredReplay,
    notes::{NoteChanges, StoredNotes},
};

/// This many bytes of rows are read or written under one lock, and held in memory at once.
pub(super) const BATCH_LENGTH: usize = 16 << 20;
/// This many bytes of the two files' entries are compared at once.
const COMPARED_LENGTH: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Twin {
    Main,
    Copy,
}

impl Twin {
    pub(super) const BOTH: [Self; 2] = [Self::Main, Self::Copy];

    pub(super) fn file_name(self) -> &'static str {
        match self {
            Self::Main => MAIN_FILE,
            Self::Copy => COPY_FILE,
        }
    }

    fn blame(self) -> impl Fn(Fault) -> Trouble {
        move |fault| match fault {
            Fault::Damaged => Trouble::NeedsRebuilding { damaged: Some(self) },
            Fault::System(error) => Trouble::System(error),
        }
    }
}

pub(super) enum Trouble {
    /// With no damaged file named, one is missing, the two differ, or an older release's data waits to be carried over.
    NeedsRebuilding {
        damaged: Option<Twin>,
    },
    System(io::Error),
}

impl Trouble {
    pub(super) const OUT_OF_STEP: Self = Self::NeedsRebuilding { damaged: None };
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

/// The last entry that a window has read. A rebuilt store may have another at that number.
#[derive(Default)]
pub(super) struct Bookmark {
    number: i64,
    entry: Option<String>,
}

pub(super) struct Twins {
    main: Database,
    copy: Database,
    copy_path: PathBuf,
}

impl Twins {
    /// The caller holds the lock.
    pub(super) fn open(folder: &Path) -> Result<Self, Trouble> {
        let open = |twin: Twin| {
            let path = folder.join(twin.file_name());
            if path.try_exists()? { Database::open(&path).map_err(twin.blame()) } else { Err(Trouble::OUT_OF_STEP) }
        };
        Ok(Self { main: open(Twin::Main)?, copy: open(Twin::Copy)?, copy_path: folder.join(COPY_FILE) })
    }

    /// Passes on each entry after the bookmark, or all if the store has been rebuilt without some, and moves the
    /// bookmark. The copy must have the same entries.
    pub(super) fn read_entries(&self, bookmark: &mut Bookmark, mut take: impl FnMut(&str)) -> Result<(), Trouble> {
        self.renew_copy()?;
        if self.main.get(bookmark.number).map_err(Twin::Main.blame())? != bookmark.entry {
            *bookmark = Bookmark::default();
        }
        loop {
            let mut batch: Vec<String> =
                self.main.after(bookmark.number, COMPARED_LENGTH).map_err(Twin::Main.blame())?;
            if batch != self.copy.after::<String>(bookmark.number, COMPARED_LENGTH).map_err(Twin::Copy.blame())? {
                return Err(Trouble::OUT_OF_STEP);
            } else if batch.is_empty() {
                return Ok(());
            }
            batch.iter().for_each(|entry| take(entry));
            *bookmark = Bookmark { number: bookmark.number + batch.len() as i64, entry: batch.pop() };
        }
    }

    /// Reads the note with this key and those under it, which both files must agree on.
    pub(super) fn notes_under(&self, key: &str) -> Result<StoredNotes, Trouble> {
        let notes = self.main.notes_under(key).map_err(Twin::Main.blame())?;
        let copied = self.copy.notes_under(key).map_err(Twin::Copy.blame())?;
        if notes == copied { Ok(notes) } else { Err(Trouble::OUT_OF_STEP) }
    }

    /// Reads and verifies all the notes, and gives the copy those that it lacks.
    pub(super) fn read_notes(&self) -> Result<StoredNotes, Trouble> {
        let (mut notes, mut copied) = (StoredNotes::new(), StoredNotes::new());
        self.main.read_notes(&mut notes).map_err(Twin::Main.blame())?;
        self.copy.read_notes(&mut copied).map_err(Twin::Copy.blame())?;
        if copied != notes {
            let removed: BTreeSet<String> = copied.keys().filter(|key| !notes.contains_key(*key)).cloned().collect();
            let mut written = notes.clone();
            // A removal also takes the notes under its key, so after one all are written.
            written.retain(|key, note| !removed.is_empty() || copied.get(key) != Some(note));
            let changes = NoteChanges { removed, written };
            self.copy.change(|| self.copy.change_notes(&changes)).map_err(Twin::Copy.blame())?;
        }
        Ok(notes)
    }

    /// Adds the entries, and each replay that the store lacks, in one transaction, and counts those replays in `added`.
    /// The copy must be up to date.
    pub(super) fn add(&self, entries: &[String], replays: &[StoredReplay], added: &mut usize) -> Result<(), Trouble> {
        let (mut new, mut games) = (Vec::new(), HashSet::new());
        let find_new = || {
            for replay in replays {
                if games.insert(replay.game) && self.main.replay_of(replay.game)?.is_none() {
                    new.push(replay);
                }
            }
            Ok(())
        };
        self.main.change(find_new).map_err(Twin::Main.blame())?;
        let append = |database: &Database| database.append(entries).and_then(|()| database.append(new.iter().copied()));

        // The two files are written side by side, but the copy commits only once the main file has.
        thread::scope(|scope| {
            let ((tell_copy, main_has_committed), path) = (mpsc::channel(), &self.copy_path);
            let copying = scope.spawn(move || {
                let copy = Database::open(path)?;
                copy.change(|| append(&copy).and_then(|()| Ok(main_has_committed.recv().map_err(io::Error::other)?)))
            });
            self.main.change(|| append(&self.main)).map_err(Twin::Main.blame())?;
            *added += new.len();
            tell_copy.send(()).ok();
            copying.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).map_err(Twin::Copy.blame())
        })
    }

    pub(super) fn change_notes(&self, changes: &NoteChanges) -> Result<(), Trouble> {
        self.main.change(|| self.main.change_notes(changes)).map_err(Twin::Main.blame())?;
        self.copy.change(|| self.copy.change_notes(changes)).map_err(Twin::Copy.blame())
    }

    /// Gives the copy the entries and replays that a kill or a full disk has kept from it.
    fn renew_copy(&self) -> Result<(), Trouble> {
        loop {
            let (entries, replays) = (self.uncopied::<String>()?, self.uncopied::<StoredReplay>()?);
            if entries.is_empty() && replays.is_empty() {
                return Ok(());
            }
            let append = || self.copy.append(&entries).and_then(|()| self.copy.append(&replays));
            self.copy.change(append).map_err(Twin::Copy.blame())?;
        }
    }

    fn uncopied<R: Record>(&self) -> Result<Vec<R>, Trouble> {
        let copied = self.copy.last_number::<R>().map_err(Twin::Copy.blame())?;
        let in_copy = self.copy.get::<R>(copied).map_err(Twin::Copy.blame())?;
        if in_copy != self.main.get(copied).map_err(Twin::Main.blame())? {
            return Err(Trouble::OUT_OF_STEP);
        }
        self.main.after(copied, BATCH_LENGTH).map_err(Twin::Main.blame())
    }
}
