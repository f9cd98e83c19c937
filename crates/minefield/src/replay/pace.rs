//! How fast a game opened its safe cells, for another game to race against.

use super::model::Replay;
use crate::{Millis, Phase};

/// The times at which a won game had opened each twentieth of its safe cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace([Millis; Pace::STAGES]);

impl Pace {
    pub(crate) const STAGES: usize = 20;

    /// The pace of a game that opened its cells evenly, and ended at this time.
    pub fn even(time: Millis) -> Self {
        Self(std::array::from_fn(|stage| time.saturating_mul(stage as Millis + 1) / Self::STAGES as Millis))
    }

    /// Returns `None` if a time is earlier than the one before it.
    pub(crate) fn from_times(times: [Millis; Self::STAGES]) -> Option<Self> {
        times.is_sorted().then_some(Self(times))
    }

    pub(crate) fn times(&self) -> &[Millis; Self::STAGES] {
        &self.0
    }

    /// The time of the whole game.
    pub fn time(&self) -> Millis {
        self.0[Self::STAGES - 1]
    }

    /// The share of the safe cells that was open at this time, from 0 to 1.
    pub fn share_at(&self, time: Millis) -> f64 {
        let done = self.0.partition_point(|&reached| reached <= time);
        let (from, to) = (self.time_after(done), self.0.get(done));
        let part = to.map_or(0.0, |&to| (time - from) as f64 / (to - from) as f64);
        (done as f64 + part) / Self::STAGES as f64
    }

    /// The time at which this share of the safe cells was open.
    pub fn time_at(&self, share: f64) -> Millis {
        let stages = share.clamp(0.0, 1.0) * Self::STAGES as f64;
        let (from, to) = (self.time_after(stages.floor() as usize), self.time_after(stages.ceil() as usize));
        from + (stages.fract() * (to - from) as f64) as Millis
    }

    fn time_after(&self, stages: usize) -> Millis {
        self.0[..stages].last().copied().unwrap_or(0)
    }
}

impl Replay {
    /// The game's pace. It is `None` unless the game was won.
    pub fn pace(&self) -> Option<Pace> {
        let mut times = Vec::new();
        let end = self.play(|_, _, now| {
            let stages = (now.game.cleared() * Pace::STAGES as f64) as usize;
            times.resize(stages.max(times.len()), now.time());
        });
        Pace::from_times(times.try_into().ok().filter(|_| end.game.phase() == Phase::Won)?)
    }
}
