//! What a choice among the decided candidates means for the others.

use arrayvec::ArrayVec;

use super::slots::{FrontItems, Transition};

/// A state with more groups on the front than this is dropped, and the proof with it.
const MOST_GROUPS: usize = 10;

/// A choice of chords, reduced to its cost and to what it leaves on the front.
#[derive(Clone, Default)]
pub(super) struct State {
    /// The clicks that the choice takes if nothing more is chorded, less those that it takes to chord nothing.
    pub clicks: i32,
    /// The mines on the front that are flagged, and the units that are open.
    pub touched: FrontItems,
    /// For each connected group of chords, the candidates and hubs through which a later chord can join it.
    pub groups: ArrayVec<FrontItems, MOST_GROUPS>,
    /// The place of its last chord in the sweep's trail.
    pub last_chord: u32,
}

impl State {
    /// The state after chording the transition's candidate, or `None` if it would have too many groups.
    pub(super) fn chord(&self, transition: &Transition) -> Option<Self> {
        let (flags, saved) =
            ((transition.mines & !self.touched).count_ones(), (transition.units & !self.touched).count_ones());
        // One click is the chord, and one starts its group.
        let mut clicks = self.clicks + 2 + flags as i32 - saved as i32;
        let (mut groups, mut joined) = (ArrayVec::new(), transition.reach);
        for &group in &self.groups {
            if group & transition.joins == 0 {
                groups.push(group);
            } else {
                joined |= group;
                clicks -= 1;
            }
        }
        groups.try_push(joined).ok()?;
        Some(Self {
            clicks,
            touched: self.touched | transition.mines | transition.units,
            groups,
            last_chord: self.last_chord,
        })
    }

    /// Drops what no longer matters after the transition.
    pub(super) fn forget(&mut self, transition: &Transition) {
        self.touched &= !transition.retired;
        self.groups.retain(|group| {
            *group &= !transition.closed;
            *group != 0
        });
    }
}
