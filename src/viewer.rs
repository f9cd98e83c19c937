//! Plays a replay: its time, its speed and its marks.

use std::sync::Arc;

use bevy::prelude::*;
use minefield::{
    Entry, Event as GameEvent, Millis, Pointer,
    replay::{Mark, MarkKind, Replay},
};

use crate::{
    actions::{Action, Transport},
    board::{Deal, Level, NewGame, Play, Resume, SavedGame, Session, ShowReplay, StopWatching},
    clock::{Alarm, Clock, FRAME},
    jobs::Working,
    schedule::Step,
    settings::Settings,
    view::ShownPointer,
};

const SPEEDS: [f64; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];
/// How much is shown before the first open.
const LEAD_IN: Millis = 500;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewer>()
        .add_observer(watch)
        .add_observer(steer)
        .add_systems(PreUpdate, run.after(Step::Input).before(Step::Think));
}

#[derive(Event)]
pub(crate) struct Watch(pub Replay);

#[derive(Resource, Default)]
pub(crate) struct Viewer(pub Option<Showing>);

pub(crate) struct Showing {
    pub replay: Arc<Replay>,
    pub is_playing: bool,
    pub marks: Vec<Mark>,
    reviewing: Option<Working<Vec<Mark>>>,
    /// How many entries have been played.
    entries: usize,
    time: f64,
    start: Millis,
    speed: usize,
    last_update: Millis,
}

impl Showing {
    pub(crate) fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// Where a moment lies on the timeline, from 0 to 1.
    pub(crate) fn share(&self, time: f64) -> f32 {
        ((time - self.start as f64) / (self.end() - self.start).max(1) as f64).clamp(0.0, 1.0) as f32
    }

    pub(crate) fn progress(&self) -> f32 {
        self.share(self.time)
    }

    /// The mark at which it has stopped: before a guess, or after a flag.
    pub(crate) fn mark(&self) -> Option<&Mark> {
        self.marks.iter().find(|mark| !self.is_playing && stop_for(mark) == self.entries)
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

    fn request(&self) -> ShowReplay {
        ShowReplay { replay: self.replay.clone(), entries: self.entries, time: self.time as Millis }
    }
}

fn stop_for(mark: &Mark) -> usize {
    mark.entry + usize::from(mark.kind == MarkKind::WrongFlag)
}

fn watch(watch: On<Watch>, clock: Res<Clock>, mut viewer: ResMut<Viewer>, mut commands: Commands) {
    let replay = Arc::new(watch.0.clone());
    let laid = replay.log.iter().find(|entry| matches!(entry.event, GameEvent::MinesLaid(_)));
    let start = laid.map_or(0, |entry| entry.time.saturating_sub(LEAD_IN));
    let reviewing = Some(Working::new(replay.review()));
    let showing = Showing {
        replay,
        is_playing: true,
        marks: Vec::new(),
        reviewing,
        entries: 0,
        time: start as f64,
        start,
        speed: 0,
        last_update: clock.now(),
    };
    commands.trigger(viewer.0.insert(showing).request());
}

fn steer(
    action: On<Action>,
    session: Res<Session>,
    settings: Res<Settings>,
    clock: Res<Clock>,
    mut viewer: ResMut<Viewer>,
    mut commands: Commands,
) {
    let Some(showing) = viewer.0.as_mut().filter(|_| session.watched.is_some()) else { return };
    let now = showing.entries;
    match *action {
        Action::Dismiss => return commands.trigger(StopWatching),
        Action::Viewer(Transport::PlayOrPause) => {
            if !showing.is_playing && now == showing.replay.log.len() {
                showing.stop_at(Some(0));
            }
            (showing.is_playing, showing.last_update) = (!showing.is_playing, clock.now());
        }
        Action::Viewer(Transport::Back) => {
            showing.stop_at(showing.steps().take_while(|&step| step < now).last().or(Some(0)))
        }
        Action::Viewer(Transport::Forward) => {
            let next = showing.steps().find(|&step| step > now);
            showing.stop_at(next);
        }
        Action::Viewer(Transport::NextMark) => {
            let stops = || showing.marks.iter().map(stop_for);
            showing.stop_at(stops().find(|&stop| stop > now).or(stops().next()));
        }
        Action::Viewer(Transport::Speed) => showing.speed = (showing.speed + 1) % SPEEDS.len(),
        Action::Viewer(Transport::Seek(share)) => {
            showing.seek(showing.start as f64 + f64::from(share) * (showing.end() - showing.start) as f64);
        }
        Action::Viewer(Transport::PlayFromHere) => {
            let level = Level { size: session.game.size(), ..session.next };
            // It gives up the game that was waiting.
            commands.trigger(NewGame { level, deal: Deal::Random });
            commands.trigger(Resume(SavedGame { level, ..SavedGame::of(&session, showing.time as Millis) }));
            for event in [GameEvent::Aid, GameEvent::Rules(settings.rules), GameEvent::Resume] {
                commands.trigger(Play(event));
            }
            return;
        }
        _ => return,
    }
    commands.trigger(showing.request());
}

fn run(
    session: Res<Session>,
    clock: Res<Clock>,
    mut viewer: ResMut<Viewer>,
    mut pointer: ResMut<ShownPointer>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    viewer.0.take_if(|_| session.watched.is_none());
    let Some(showing) = &mut viewer.0 else {
        pointer.set_if_neq(ShownPointer::default());
        return;
    };
    if let Some(marks) = showing.reviewing.as_mut().and_then(Working::take_turn) {
        (showing.marks, showing.reviewing) = (marks, None);
    }
    let passed = clock.now() - std::mem::replace(&mut showing.last_update, clock.now());
    if showing.is_playing {
        // The player's pauses are skipped.
        let next = showing.replay.log.get(showing.entries).filter(|_| session.game.is_paused());
        showing.seek(next.map_or(showing.time + passed as f64 * showing.speed(), |entry| entry.time as f64));
        showing.is_playing = showing.entries < showing.replay.log.len();
        commands.trigger(showing.request());
    }
    if showing.is_playing || showing.reviewing.is_some() {
        alarm.wake_at(clock.now() + FRAME);
    }
    pointer.set_if_neq(ShownPointer::after(&showing.replay.log[..showing.entries]));
}
