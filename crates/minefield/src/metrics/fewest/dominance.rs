//! Tells whether one state is at least as good as another, whatever is chorded later.

use super::{
    outlook::Outlook,
    slots::{FrontItems, bits},
    state::State,
};

/// Whether `one` ends with no more clicks than `other` after any later chords. It may fail to see that it does.
///
/// Each advantage of `other` can win back one click of the lead that `one` has.
pub(super) fn dominates(one: &State, other: &State, outlook: &Outlook) -> bool {
    let (ours, theirs) = (outlook.assets(one), outlook.assets(other));
    let mut lead = Lead { clicks: other.clicks - one.clicks, assets: ours & !theirs };
    bits(theirs & !ours).for_each(|slot| lead.concede(outlook.touched_with[slot]));

    let mut unmatched = one.groups.clone();
    for &group in &other.groups {
        if lead.clicks < 0 {
            return false;
        }
        let overlapping = unmatched.iter_mut().filter(|own| **own & group != 0);
        if let Some(own) = overlapping.max_by_key(|own| (**own & group).count_ones()) {
            lead.concede_joins(group & !std::mem::take(own), outlook);
        } else if one.groups.iter().any(|own| group & !own == 0) {
            // One of our groups stands in for two of theirs, which a later chord could join.
            lead.concede(0);
        } else {
            lead.concede_joins(group, outlook);
        }
    }
    lead.clicks >= 0
}

/// How far one state is ahead of another.
struct Lead {
    clicks: i32,
    /// The assets that only the leading state has, and that have not yet made up for anything.
    assets: FrontItems,
}

impl Lead {
    /// Gives up a click for an advantage that the other state cannot use without touching all of `touched`. If one of
    /// those is an asset of ours, that makes up for it.
    fn concede(&mut self, touched: FrontItems) {
        match bits(self.assets & touched).next() {
            Some(slot) => self.assets ^= 1 << slot,
            None => self.clicks -= 1,
        }
    }

    /// Accounts for the places where only the other state's group can be joined. Places that are all connected to each
    /// other count once.
    fn concede_joins(&mut self, mut places: FrontItems, outlook: &Outlook) {
        while places != 0 {
            let (mut connected, mut touched) = (places, !0);
            // A hub goes first, because it takes its whole border along.
            while let Some(slot) = bits(connected & outlook.hubs).next().or_else(|| bits(connected).next()) {
                places ^= 1 << slot;
                connected &= outlook.adjacent[slot] & places;
                touched &= outlook.touched_by_joining[slot];
            }
            self.concede(touched);
        }
    }
}
