//! Which boards are cleared, and which are open.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::campaign::Stage;

use super::keeping::KeptAttempt;
use crate::{
    app::AppSystems,
    game::results::{History, HistoryEntry, TrainingEvent},
};

/// So many of the boards that are not cleared are open, so that one hard board never blocks the way.
const OPEN_AHEAD: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClearedStages>()
        .add_systems(Update, follow_history.run_if(resource_changed::<History>).in_set(AppSystems::Clear));
}

/// The better way counts, so it does not matter in which order the entries merge.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Clearing {
    WithHelp,
    /// It took no slip and no hint, which earns a star.
    Clean,
}

#[derive(Resource, Default)]
struct ClearedStages {
    stages: BTreeMap<Stage, Clearing>,
    /// How many of the history's entries, of any kind, have been looked at.
    followed: usize,
}

fn follow_history(history: Res<History>, mut cleared: ResMut<ClearedStages>) {
    for entry in &history.entries()[std::mem::replace(&mut cleared.followed, history.entries().len())..] {
        if let HistoryEntry::Training(entry) = entry
            && let TrainingEvent::Campaign { board, clean } = entry.event
            && let Some(stage) = Stage::new(board)
        {
            let new = if clean { Clearing::Clean } else { Clearing::WithHelp };
            cleared.stages.entry(stage).and_modify(|old| *old = new.max(*old)).or_insert(new);
        }
    }
}

/// How far the player has come.
#[derive(SystemParam)]
pub(crate) struct Campaign<'w> {
    cleared: Res<'w, ClearedStages>,
    kept: Res<'w, KeptAttempt>,
}

impl Campaign<'_> {
    pub(super) fn clearing(&self, stage: Stage) -> Option<Clearing> {
        self.cleared.stages.get(&stage).copied()
    }

    pub(crate) fn count_cleared(&self) -> usize {
        self.cleared.stages.len()
    }

    pub(crate) fn count_stars(&self) -> usize {
        self.cleared.stages.values().filter(|&&clearing| clearing == Clearing::Clean).count()
    }

    /// The open boards that are not cleared.
    pub(super) fn ahead(&self) -> impl Iterator<Item = Stage> {
        Stage::all().filter(|&stage| self.clearing(stage).is_none()).take(OPEN_AHEAD)
    }

    /// The board that the player has left unfinished.
    pub(super) fn begun(&self) -> Option<Stage> {
        self.kept.stage()
    }

    /// The board to go on with. There is none once all are cleared.
    pub(crate) fn next(&self) -> Option<Stage> {
        self.begun().filter(|&stage| self.clearing(stage).is_none()).or(self.ahead().next())
    }

    /// The board to play after this one. One that was passed over comes last.
    pub(super) fn after(&self, stage: Stage) -> Option<Stage> {
        self.ahead().find(|&other| other > stage).or(self.ahead().find(|&other| other != stage))
    }
}
