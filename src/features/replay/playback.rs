//! How far a replay has been played, how fast, and where its marks are.

use std::collections::HashMap;

use bevy::prelude::*;
use minefield::{
    Cell, Entry, Event as GameEvent, Millis, Pointer,
    replay::{Hesitation, Mark, MarkKind, Replay},
};

use super::timeline::ReplayTimes;
use crate::{
    app::{Action, SlicedJob},
    board::ShownTime,
    ui::NamedValue,
};

/// The review marks so many of the longest hesitations.
const MARKED_HESITATIONS: usize = 3;

/// A replay that is to be watched.
#[derive(Clone)]
pub(crate) struct Showing {
    pub replay: Replay,
    /// It is the solution with the fewest clicks, by a player who knows the mines, so there is nothing to review.
    pub is_solution: bool,
    /// What follows when the player closes it.
    pub on_close: Option<Action>,
}

impl Showing {
    pub(crate) fn of(replay: Replay) -> Self {
        Self { replay, is_solution: false, on_close: None }
    }
}

/// The board shows a replay.
#[derive(Component)]
#[require(ShownTime)]
pub(crate) struct Playback {
    pub replay: Replay,
    pub(super) is_solution: bool,
    pub(super) on_close: Option<Action>,
    /// The figures up to the moment that shows, if the player wants them.
    pub figures: Vec<NamedValue>,
    pub is_playing: bool,
    pub marks: Vec<Mark>,
    /// The search for the marks, until it ends.
    pub(super) review: Option<SlicedJob<Vec<Mark>>>,
    pub hesitations: Vec<Hesitation>,
    /// The search for those, which follows the review.
    hesitation_search: Option<SlicedJob<Vec<Hesitation>>>,
    /// How many entries of the log should show.
    pub entries: usize,
    /// How many entries the board has had.
    pub(super) applied: usize,
    pub(super) times: ReplayTimes,
    /// How far the replay has come, as [`ReplayTimes`] counts.
    pub moment: f64,
    pub speed: f64,
    /// While the review is a quiz, this has the player's reply at each mistake so far, by its entry in the log.
    pub(super) replies: Option<HashMap<usize, Reply>>,
    last_update: Millis,
}

/// How the player answered a question of the quiz, with the cells that they opened.
#[derive(Clone)]
pub(super) enum Reply {
    Right(Vec<Cell>),
    Wrong(Vec<Cell>),
    Skipped,
}

#[derive(Clone, Copy)]
pub(super) enum Transport {
    PlayOrPause,
    Back,
    Forward,
    Speed(f64),
    NextMark,
    StartQuiz,
    NextQuestion,
    /// Goes to this share of the timeline, from 0 to 1.
    Seek(f32),
}

impl Playback {
    pub(super) fn new(Showing { replay, is_solution, on_close }: Showing, now: Millis) -> Self {
        Self {
            times: ReplayTimes::new(&replay),
            review: (!is_solution).then(|| SlicedJob::new(replay.review())),
            hesitation_search: (!is_solution).then(|| SlicedJob::new(replay.hesitations())),
            hesitations: Vec::new(),
            replay,
            is_solution,
            on_close,
            figures: Vec::new(),
            is_playing: true,
            marks: Vec::new(),
            entries: 0,
            applied: 0,
            moment: 0.0,
            speed: 1.0,
            replies: None,
            last_update: now,
        }
    }

    /// The time by the log's own clock, which also ran during the pauses.
    pub(super) fn log_time(&self) -> Millis {
        let latest = self.replay.log[..self.entries].last().map_or(0, |entry| entry.time);
        latest.saturating_add((self.moment - self.times.after(self.entries)) as Millis)
    }

    /// The mark at which the replay has stopped: before a guess, or after a flag.
    pub(super) fn mark(&self) -> Option<&Mark> {
        self.marks.iter().find(|mark| !self.is_playing && stop_for(mark) == self.entries)
    }

    /// The hesitation at whose end the replay has stopped.
    pub(super) fn hesitation(&self) -> Option<Hesitation> {
        self.hesitations.iter().copied().find(|hesitation| !self.is_playing && hesitation.entry == self.entries)
    }

    /// Goes on with the search for marks and hesitations. Returns whether there is more to do.
    pub(super) fn search(&mut self) -> bool {
        if let Some(marks) = self.review.as_mut().and_then(SlicedJob::advance) {
            (self.marks, self.review) = (marks, None);
        }
        if self.review.is_none()
            && let Some(mut found) = self.hesitation_search.as_mut().and_then(SlicedJob::advance)
        {
            found.truncate(MARKED_HESITATIONS);
            (self.hesitations, self.hesitation_search) = (found, None);
        }
        self.hesitation_search.is_some()
    }

    pub(super) fn mistakes(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.kind == MarkKind::NeedlessGuess)
    }

    /// The mistakes that the quiz has yet to ask about.
    pub(super) fn questions(&self) -> impl Iterator<Item = &Mark> {
        self.mistakes().filter(|mark| self.replies.as_ref().is_some_and(|replies| !replies.contains_key(&mark.entry)))
    }

    /// The mistake before which the replay waits for a better move.
    pub(super) fn open_question(&self) -> Option<&Mark> {
        self.questions().find(|mark| !self.is_playing && stop_for(mark) == self.entries)
    }

    pub(super) fn advance(&mut self, now: Millis) {
        let passed = now - std::mem::replace(&mut self.last_update, now);
        if self.is_playing {
            let next_question = self.questions().map(stop_for).find(|&stop| stop >= self.entries);
            self.seek(self.moment + passed as f64 * self.speed);
            self.is_playing = self.entries < self.replay.log.len();
            if next_question.is_some_and(|stop| stop <= self.entries) {
                self.stop_at(next_question);
            }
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
                let stops = || self.marks.iter().map(stop_for).chain(self.hesitations.iter().map(|wait| wait.entry));
                self.stop_at(stops().filter(|&stop| stop > shown).min().or(stops().min()));
            }
            Transport::StartQuiz => {
                self.replies = Some(HashMap::new());
                self.steer(Transport::NextQuestion, now);
            }
            Transport::NextQuestion => {
                let next = self.questions().map(stop_for).next();
                self.replies.take_if(|_| next.is_none());
                self.stop_at(next.or(Some(self.replay.log.len())));
            }
            Transport::Speed(speed) => self.speed = speed,
            Transport::Seek(share) => self.seek(f64::from(share) * self.times.end()),
        }
    }

    fn seek(&mut self, moment: f64) {
        self.moment = moment.min(self.times.end());
        self.entries = self.times.entries_by(self.moment);
    }

    fn stop_at(&mut self, entries: Option<usize>) {
        self.is_playing = false;
        if let Some(entries) = entries {
            // A stop before a guess or after a hesitation skips the thinking, so that the slider stands at its mark.
            let before_guess = self.marks.iter().any(|mark| mark.entry == entries && stop_for(mark) == entries);
            let skips = before_guess || self.hesitations.iter().any(|wait| wait.entry == entries);
            let latest = if skips { self.times.after(entries + 1) - 1.0 } else { 0.0 };
            (self.entries, self.moment) = (entries, self.times.after(entries).max(latest));
        }
    }

    /// The counts of entries at which a click has just had its effect.
    fn steps(&self) -> impl Iterator<Item = usize> {
        let acts = |entry: &Entry| match entry.event {
            GameEvent::Pointer(pointer, _) => {
                matches!(pointer, Pointer::LeftRelease | Pointer::RightPress | Pointer::MiddleRelease)
            }
            GameEvent::Move(_)
            | GameEvent::Moves(_)
            | GameEvent::FollowUp(_)
            | GameEvent::SetUp(_)
            | GameEvent::Undo
            | GameEvent::MinesLaid(_) => true,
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
