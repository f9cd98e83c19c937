//! The records besides the best time.

use super::result::GameResult;

/// Something that a win can be the best at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Feat {
    Speed,
    Efficiency,
    TimeWithoutFlags,
    TimeForBbbv(u32),
}

/// The win that is the best at a feat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FeatRecord {
    pub feat: Feat,
    pub game: GameResult,
    /// Whether any other win competes in this feat.
    pub has_rival: bool,
}

impl Feat {
    /// The feats that a win competes in. A pause could buy time to think, so it leaves only efficiency.
    pub(super) fn open_to(win: &GameResult) -> impl Iterator<Item = Self> + use<> {
        let timed = win.tally.filter(|_| !win.paused);
        [
            timed.and(win.speed()).map(|_| Self::Speed),
            win.ioe().map(|_| Self::Efficiency),
            timed.filter(|_| win.has_flags() == Some(false)).map(|_| Self::TimeWithoutFlags),
            timed.map(|tally| Self::TimeForBbbv(tally.bbbv)),
        ]
        .into_iter()
        .flatten()
    }

    /// Of two wins that are as good, the earlier is the better.
    pub(super) fn is_better(self, win: &GameResult, other: &GameResult) -> bool {
        let by_merit = match self {
            Self::Speed => win.speed().partial_cmp(&other.speed()),
            Self::Efficiency => win.ioe().partial_cmp(&other.ioe()),
            Self::TimeWithoutFlags | Self::TimeForBbbv(_) => Some(other.time.cmp(&win.time)),
        };
        by_merit.is_some_and(|by_merit| by_merit.then(other.order().cmp(&win.order())).is_gt())
    }
}
