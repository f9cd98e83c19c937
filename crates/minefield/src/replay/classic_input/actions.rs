//! Reduces a game to the clicks that it counted and to what each did, whatever device and rules it was played with.

use super::clock::FileClock;
use crate::{
    Cell, Clicks, Cover, Entry, Event, Grid, Phase, Point, Pointer,
    replay::{
        model::{DryRun, Replay},
        recording::Button,
    },
};

/// A click, a movement of the pointer, or the opening of a set-up position.
pub(super) struct InputAction {
    pub time: i64,
    pub at: Point,
    /// The button that makes the kind of click that was counted. The middle one stands for any chord.
    pub click: Option<Button>,
    /// The cells that changed, each with its new cover. There are none if the action was undone.
    pub covers: Vec<(Cell, Cover)>,
}

pub(super) fn of(replay: &Replay, clock: FileClock) -> Vec<InputAction> {
    let mut tracer = Tracer {
        playback: DryRun::new(&replay.layout),
        clock,
        actions: Vec::new(),
        first_counted: 0,
        right_press: None,
        first_click: None,
        undoable: Vec::new(),
    };
    for entry in &replay.log {
        let (Event::Moves(moves) | Event::FollowUp(moves)) = &entry.event else {
            tracer.play(entry);
            continue;
        };
        // Several moves are played one by one, and still make one group to undo.
        if matches!(entry.event, Event::Moves(_)) {
            tracer.play(&Entry::new(entry.time, Event::Moves(Vec::new())));
        }
        moves.iter().for_each(|&one| tracer.play(&Entry::new(entry.time, Event::FollowUp(vec![one]))));
    }
    for action in &mut tracer.actions[..tracer.first_counted] {
        (action.click, action.covers) = (None, Vec::new());
    }
    tracer.actions
}

/// Plays a log and collects its actions. The numbers in its fields are places in `actions`.
struct Tracer {
    playback: DryRun,
    clock: FileClock,
    actions: Vec<InputAction>,
    /// The actions before this one count for nothing, because they left the board without a mark before the start.
    first_counted: usize,
    /// The last right press that was counted, which a chord or a cancelled gesture may take off the count.
    right_press: Option<usize>,
    /// The click that waits for the mines to be laid.
    first_click: Option<usize>,
    undoable: Vec<Undoable>,
}

struct Undoable {
    action: usize,
    /// The number of the group that an undo would take back with it.
    undo_group: usize,
}

impl Tracer {
    fn play(&mut self, entry: &Entry) {
        let (phase_before, before) = (self.playback.game.phase(), self.playback.game.clicks());
        let changes = self.playback.apply(entry);
        let time = self.clock.time_of(entry, &self.playback);
        let DryRun { game, grid, .. } = &self.playback;
        let (after, undo_group) = (game.clicks(), game.undo_group_count());
        if after.right < before.right
            && let Some(press) = self.right_press.take()
        {
            self.actions[press].click = None;
        }

        let mut click = counted_click(before, after);
        let at = match (&entry.event, changes.first()) {
            (Event::Undo, _) => {
                while let Some(undone) = self.undoable.pop_if(|last| last.undo_group > undo_group) {
                    self.actions[undone.action].covers.clear();
                }
                return;
            }
            _ if game.is_paused() => return,
            (Event::Pointer(_, at), _) => *at,
            // The first click has its effect only now, which is when the clock starts.
            (Event::MinesLaid(_), Some(first)) => {
                click = Some(Button::Left);
                self.first_click.take().map_or(first.cell.centre(), |waiting| {
                    self.actions[waiting].click = None;
                    self.actions[waiting].at
                })
            }
            (Event::SetUp(_), Some(first)) => first.cell.centre(),
            (other, _) => match other.aimed_at(game.size()) {
                Some(cell) => cell.centre(),
                None => return self.note_reset(),
            },
        };

        let action = self.actions.len();
        if click.is_some() && matches!(entry.event, Event::Pointer(Pointer::RightPress, _)) {
            self.right_press = Some(action);
        }
        if phase_before == Phase::Ready {
            self.first_click = matches!(game.phase(), Phase::Dealing(_)).then_some(action);
        }
        if !changes.is_empty() {
            self.undoable.push(Undoable { action, undo_group });
        }
        let covers = changes.iter().map(|change| (change.cell, grid.cover(change.cell))).collect();
        self.actions.push(InputAction { time, at, click, covers });
        self.note_reset();
    }

    fn note_reset(&mut self) {
        let game = &self.playback.game;
        if game.phase() == Phase::Ready && game.clicks() == Clicks::default() {
            (self.first_counted, self.first_click) = (self.actions.len(), None);
        }
    }
}

fn counted_click(before: Clicks, after: Clicks) -> Option<Button> {
    Button::ALL.into_iter().find(|button| button.count_in(after) > button.count_in(before))
}
