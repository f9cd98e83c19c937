//! The moves that still stand, grouped into the steps that an undo takes back.

use crate::Change;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct UndoStack {
    /// The changes of each step since the start, including the first open.
    steps: Vec<Step>,
    /// Whether a follow-up would join the last step. It would not if the entry that it follows changed nothing.
    is_step_open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    changes: Vec<Change>,
    /// The place in `changes` where those of the step's last entry begin.
    last_entry: usize,
}

impl UndoStack {
    pub(super) fn close_step(&mut self) {
        self.is_step_open = false;
    }

    /// Adds the changes of an entry to the open step, or as a new one.
    pub(super) fn push(&mut self, changes: &[Change]) {
        match self.steps.last_mut().filter(|_| self.is_step_open) {
            Some(step) => {
                step.last_entry = step.changes.len();
                step.changes.extend(changes);
            }
            None => self.steps.push(Step { changes: changes.to_vec(), last_entry: 0 }),
        }
        self.is_step_open = true;
    }

    pub(super) fn pop(&mut self) -> Vec<Change> {
        self.steps.pop().map(|step| step.changes).unwrap_or_default()
    }

    pub(super) fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// The changes of the last entry that still stands.
    pub(super) fn last_changes(&self) -> &[Change] {
        self.steps.last().map_or(&[], |step| &step.changes[step.last_entry..])
    }
}
