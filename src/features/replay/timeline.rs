//! Where each entry of a replay's log lies on its timeline. The timeline is the game's own clock, so it has no pauses.

use minefield::{Cell, Game, Millis, Phase, PlainGrid, Rules, replay::Replay};

/// How much is shown before the first open, at most.
const LEAD_IN: Millis = 500;

pub(super) struct ReplayTimes {
    /// The moment of each entry, counted from the start of the lead-in.
    moments: Vec<Millis>,
    lead_in: Millis,
    pub first_open: Option<Cell>,
}

impl ReplayTimes {
    pub(super) fn new(replay: &Replay) -> Self {
        let size = replay.layout.size();
        let (mut game, mut grid) = (Game::new(size, Rules::RANKED), PlainGrid::new(size));
        let (mut start, mut clocks) = (None, Vec::new());
        for entry in &replay.log {
            game.apply(entry.clone(), &mut grid);
            match game.phase() {
                Phase::Ready | Phase::Dealing(_) => {}
                _ => {
                    start.get_or_insert(entry.time);
                    clocks.push(game.elapsed(entry.time));
                }
            }
        }
        let start = start.unwrap_or_default();
        let (lead_in, before_start) = (start.min(LEAD_IN), &replay.log[..replay.log.len() - clocks.len()]);
        let early = before_start.iter().map(|entry| lead_in.saturating_sub(start.saturating_sub(entry.time)));
        let moments = early.chain(clocks.into_iter().map(|clock| clock.saturating_add(lead_in))).collect();
        Self { moments, lead_in, first_open: game.first_open() }
    }

    /// The moment at which this many entries have happened.
    pub(super) fn after(&self, entries: usize) -> f64 {
        self.moments[..entries].last().map_or(0.0, |&moment| moment as f64)
    }

    pub(super) fn end(&self) -> f64 {
        self.after(self.moments.len())
    }

    /// How many entries have happened by this moment.
    pub(super) fn entries_by(&self, moment: f64) -> usize {
        self.moments.partition_point(|&other| other as f64 <= moment)
    }

    /// Where a moment lies on the timeline, from 0 to 1.
    pub(super) fn share(&self, moment: f64) -> f32 {
        (moment / self.end().max(1.0)) as f32
    }

    /// What the game's clock shows at a moment.
    pub(super) fn clock(&self, moment: f64) -> Millis {
        (moment as Millis).saturating_sub(self.lead_in)
    }
}
