//! What releases 0.1.0 and 0.2.0 kept in `localStorage`, which is carried over into IndexedDB and never changed.

use super::local_storage::LocalStorage;
use crate::{
    app::Phrase,
    storage::{
        changes::Changes,
        forms::{StorableEntry, StoredEntry},
        notes::{NoteChanges, StoredNotes},
        old_layout::{self, MARK_KEY, OldLosses, OldSlot, OldValues, PAGE_PREFIXES, REPLAY_PREFIX},
        slots,
    },
};

/// Returns the changes that carry the old data over, unless that has been done since it last changed. The mark that
/// says so is among them, so a page that is closed half way starts again.
pub(super) fn carry_over<E: StorableEntry>(
    storage: &LocalStorage,
    notes: &StoredNotes,
    notices: &mut Vec<Phrase>,
) -> Changes<E> {
    let prefixes = PAGE_PREFIXES.into_iter().chain([REPLAY_PREFIX, slots::KEY_PREFIX]);
    let lengths: Vec<usize> = prefixes.map(|prefix| storage.length_of_values(prefix)).collect();
    let mark = format!("{lengths:?}");
    if lengths.iter().all(|&length| length == 0) || notes.get(MARK_KEY) == Some(&mark) {
        return Changes::default();
    }
    let (settings, mut losses) = (old_layout::read_settings(storage), OldLosses::default());
    let entries = old_layout::read_entries(storage, &mut losses);
    let games = old_layout::games_with_replays(storage).into_iter();
    let replays = games.filter_map(|game| old_layout::read_replay(storage, game, &mut losses)).collect();

    let mut new_notes = StoredNotes::from([(MARK_KEY.into(), mark)]);
    for name in storage.names_after(slots::KEY_PREFIX).iter().filter(|name| !name.contains('/')) {
        let key = format!("{}{name}", slots::KEY_PREFIX);
        if !notes.contains_key(&key) {
            new_notes.extend(
                OldSlot::read(storage, &key, &settings, &mut losses).into_iter().flat_map(|slot| slot.into_notes(&key)),
            );
        }
    }
    notices.extend((losses != OldLosses::default()).then(|| losses.describe(old_layout::games_among(&entries).len())));
    let entries = entries.into_iter().map(StoredEntry::read).collect();
    Changes { entries, replays, notes: NoteChanges::writing(new_notes), ..Changes::default() }
}
