//! How far the player has come. All of it follows from the history's entries of training, in the order of their times.

use std::{
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

use bevy::prelude::*;
use jiff::Timestamp;
use minefield::{Millis, coach::Pattern};

use super::{course::Lesson, mistake_book::MistakeBook, rating::Rating};
use crate::{
    app::AppSystems,
    game::results::{History, HistoryEntry, TrainingEntry, TrainingEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>()
        .add_systems(Update, follow_history.run_if(resource_changed::<History>).in_set(AppSystems::Clear));
}

#[derive(Resource, Default)]
pub(super) struct Progress {
    pub rating: Rating,
    /// The rating after each rated puzzle.
    pub ratings: Vec<RatingAt>,
    /// The rated puzzles of each pattern. Those that had no safe cell are under `None`.
    pub patterns: BTreeMap<Option<Pattern>, PatternRecord>,
    pub rush_record: Option<u32>,
    pub mistakes: MistakeBook,
    finished_lessons: HashSet<String>,
    entries: Vec<Arc<TrainingEntry>>,
    /// How many of the history's entries, of any kind, have been looked at.
    followed: usize,
}

pub(super) struct RatingAt {
    pub at: Timestamp,
    pub rating: u32,
}

#[derive(Default)]
pub(super) struct PatternRecord {
    pub tries: usize,
    /// How long each solved puzzle took.
    pub times: Vec<Millis>,
}

impl PatternRecord {
    pub(super) fn median_time(&self) -> Option<Millis> {
        let mut times = self.times.clone();
        times.sort_unstable();
        times.get(times.len() / 2).copied()
    }

    /// The share that was solved, drawn towards a half while there are few tries.
    fn likely_accuracy(&self) -> f64 {
        (self.times.len() + 1) as f64 / (self.tries + 2) as f64
    }
}

impl Progress {
    pub(super) fn has_finished(&self, lesson: Lesson) -> bool {
        self.finished_lessons.contains(lesson.id())
    }

    /// The pattern that is missed most often or, if none has been missed, the slowest.
    pub(super) fn weakest_pattern(&self) -> Option<Pattern> {
        let records = || self.patterns.iter().filter_map(|(&pattern, record)| Some((pattern?, record)));
        let missed = records().filter(|(_, record)| record.times.len() < record.tries);
        let weakest = missed.min_by(|one, other| one.1.likely_accuracy().total_cmp(&other.1.likely_accuracy()));
        weakest.or_else(|| records().max_by_key(|(_, record)| record.median_time())).map(|(pattern, _)| pattern)
    }

    fn add(&mut self, entry: Arc<TrainingEntry>) {
        match &entry.event {
            TrainingEvent::Lesson(id) => _ = self.finished_lessons.insert(id.clone()),
            TrainingEvent::Rush(solved) => self.rush_record = self.rush_record.max(Some(*solved)),
            TrainingEvent::Mistake { board, source } => self.mistakes.add(board, *source, entry.at),
            TrainingEvent::Repeat { board, solved } => self.mistakes.repeat(board, *solved, entry.at),
            TrainingEvent::Dismissed { board } => self.mistakes.dismiss(board),
            TrainingEvent::Puzzle { pattern, rating, solved, time } => {
                self.rating = self.rating.after(*rating, *solved);
                self.ratings.push(RatingAt { at: entry.at, rating: self.rating.shown() });
                // A pattern of a later release counts for the rating alone.
                if let Some(pattern) = pattern.as_deref().map_or(Some(None), |id| Pattern::from_id(id).map(Some)) {
                    let record = self.patterns.entry(pattern).or_default();
                    record.tries += 1;
                    record.times.extend(solved.then_some(*time));
                }
            }
        }
        self.entries.push(entry);
    }
}

fn follow_history(history: Res<History>, mut progress: ResMut<Progress>) {
    let as_training =
        |entry: &HistoryEntry| if let HistoryEntry::Training(entry) = entry { Some(entry.clone()) } else { None };
    let mut new: Vec<_> = history.entries()[progress.followed..].iter().filter_map(as_training).collect();
    let order = |entry: &Arc<TrainingEntry>| (entry.at, entry.id);
    // Entries from another device may be older than those that have been counted, and then all are counted again.
    if progress.entries.last().is_some_and(|latest| new.iter().any(|entry| order(entry) < order(latest))) {
        new.splice(..0, std::mem::take(&mut *progress).entries);
    }
    new.sort_by_key(order);
    new.into_iter().for_each(|entry| progress.add(entry));
    progress.followed = history.entries().len();
}
