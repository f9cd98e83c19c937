//! How far a replay has been played, how fast, and where its marks are.

use bevy::prelude::*;
use minefield::{
    Entry, Event as GameEvent, Millis, Pointer,
    replay::{Mark, MarkKind, Replay},
};

use crate::app::SlicedJob;

const SPEEDS: [f64; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];
/// How much is shown before the first open.
const LEAD_IN: Millis = 500;

/// This resource exists in `Screen::Replay`.
#[derive(Resource)]
pub(super) struct Playback {
    pub replay: Replay,
    pub is_playing: bool,
    pub marks: Vec<Mark>,
    /// The search for the marks, until it ends.
    pub review: Option<SlicedJob<Vec<Mark>>>,
    /// How many entries of the log should show.
    pub entries: usize,
    /// How many entries the board has had, or `None` if it does not show this replay yet.
    pub applied: Option<usize>,
    pub time: f64,
    start: Millis,
    speed: usize,
    last_update: Millis,
}

#[derive(Clone, Copy)]
pub(super) enum Transport {
    PlayOrPause,
    Back,
    Forward,
    Speed,
    NextMark,
    /// Goes to this share of the timeline, from 0 to 1.
    Seek(f32),
}

impl Playback {
    pub(super) fn new(replay: Replay, now: Millis) -> Self {
        let laid = replay.log.iter().find(|entry| matches!(entry.event, GameEvent::MinesLaid(_)));
        let start = laid.map_or(0, |entry| entry.time.saturating_sub(LEAD_IN));
        Self {
            review: Some(SlicedJob::new(replay.review())),
            replay,
            is_playing: true,
            marks: Vec::new(),
            entries: 0,
            applied: None,
            time: start as f64,
            start,
            speed: 0,
            last_update: now,
        }
    }

    pub(super) fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// Where a moment lies on the timeline, from 0 to 1.
    pub(super) fn share(&self, time: f64) -> f32 {
        ((time - self.start as f64) / (self.end() - self.start).max(1) as f64).clamp(0.0, 1.0) as f32
    }

    /// The mark at which the replay has stopped: before a guess, or after a flag.
    pub(super) fn mark(&self) -> Option<&Mark> {
        self.marks.iter().find(|mark| !self.is_playing && stop_for(mark) == self.entries)
    }

    /// Moves on with the clock. The recorded player's pauses are skipped.
    pub(super) fn advance(&mut self, now: Millis, is_in_pause: bool) {
        let passed = now - std::mem::replace(&mut self.last_update, now);
        if self.is_playing {
            let next = self.replay.log.get(self.entries).filter(|_| is_in_pause);
            self.seek(next.map_or(self.time + passed as f64 * self.speed(), |entry| entry.time as f64));
            self.is_playing = self.entries < self.replay.log.len();
        }
    }

    pub(super) fn steer(&mut self, transport: Transport, now: Millis) {
        let shown = self.entries;
        match transport {
            Transport::PlayOrPause => {
                if !self.is_playing && shown == self.replay.log.len() {
                    self.stop_at(Some(0));
                }
                (self.is_playing, self.last_update) = (!self.is_playing, now);
            }
            Transport::Back => self.stop_at(self.steps().take_while(|&step| step < shown).last().or(Some(0))),
            Transport::Forward => {
                let next = self.steps().find(|&step| step > shown);
                self.stop_at(next);
            }
            Transport::NextMark => {
                let stops = || self.marks.iter().map(stop_for);
                self.stop_at(stops().find(|&stop| stop > shown).or(stops().next()));
            }
            Transport::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Transport::Seek(share) => {
                self.seek(self.start as f64 + f64::from(share) * (self.end() - self.start) as f64)
            }
        }
    }

    fn end(&self) -> Millis {
        self.replay.log.last().map_or(0, |entry| entry.time).max(self.start)
    }

    fn seek(&mut self, time: f64) {
        self.time = time.clamp(self.start as f64, self.end() as f64);
        self.entries = self.replay.log.partition_point(|entry| entry.time as f64 <= self.time);
    }

    fn stop_at(&mut self, entries: Option<usize>) {
        self.is_playing = false;
        if let Some(entries) = entries {
            self.entries = entries;
            self.time = self.replay.log[..entries].last().map_or(0, |entry| entry.time).max(self.start) as f64;
        }
    }

    /// The counts of entries at which a click has just had its effect.
    fn steps(&self) -> impl Iterator<Item = usize> {
        let acts = |entry: &Entry| match entry.event {
            GameEvent::Pointer(pointer, _) => {
                matches!(pointer, Pointer::LeftRelease | Pointer::RightPress | Pointer::MiddleRelease)
            }
            GameEvent::Move(_) | GameEvent::Moves(_) | GameEvent::Undo | GameEvent::MinesLaid(_) => true,
            _ => false,
        };
        let log = &self.replay.log;
        let awaits_mines =
            |place: usize| matches!(log.get(place + 1).map(|next| &next.event), Some(GameEvent::MinesLaid(_)));
        (0..log.len())
            .filter(move |&place| acts(&log[place]) && !awaits_mines(place))
            .map(|place| place + 1)
            .chain([log.len()])
    }
}

fn stop_for(mark: &Mark) -> usize {
    mark.entry + usize::from(mark.kind == MarkKind::WrongFlag)
}
