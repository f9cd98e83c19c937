//! The moves that still stand, in the groups that an undo takes back.

use crate::Change;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct UndoStack {
    /// The changes of each group since the start, including the first open.
    groups: Vec<UndoGroup>,
    /// Whether a follow-up would join the last group. It would not if the entry that it follows changed nothing.
    is_group_open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct UndoGroup {
    changes: Vec<Change>,
    /// The place in `changes` where those of the group's last entry begin.
    last_entry: usize,
}

impl UndoStack {
    pub(super) fn close_group(&mut self) {
        self.is_group_open = false;
    }

    /// Adds the changes of an entry to the open group, or as a new one.
    pub(super) fn push(&mut self, changes: &[Change]) {
        match self.groups.last_mut().filter(|_| self.is_group_open) {
            Some(group) => {
                group.last_entry = group.changes.len();
                group.changes.extend(changes);
            }
            None => self.groups.push(UndoGroup { changes: changes.to_vec(), last_entry: 0 }),
        }
        self.is_group_open = true;
    }

    pub(super) fn pop(&mut self) -> Vec<Change> {
        self.groups.pop().map(|group| group.changes).unwrap_or_default()
    }

    pub(super) fn group_count(&self) -> usize {
        self.groups.len()
    }

    /// The changes of the last entry that still stands.
    pub(super) fn last_changes(&self) -> &[Change] {
        self.groups.last().map_or(&[], |group| &group.changes[group.last_entry..])
    }
}
