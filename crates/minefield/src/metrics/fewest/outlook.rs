//! What the undecided chords can do to the items on the front.

use super::{
    problem::ItemRole,
    slots::{FrontItems, SLOTS, SweepFront, bits},
    state::State,
};

/// The facts about a front that comparing two states needs. The arrays go by slot.
pub(super) struct Outlook {
    /// The lone numbers and the hubs.
    units: FrontItems,
    pub hubs: FrontItems,
    /// For a mine or a unit, items that every later chord which touches it also touches.
    pub touched_with: [FrontItems; SLOTS],
    /// For a candidate or a hub, items that are touched whenever a group is joined through it.
    pub touched_by_joining: [FrontItems; SLOTS],
    /// For a candidate or a hub, the others that are connected to it whenever groups are joined through both.
    pub adjacent: [FrontItems; SLOTS],
}

impl Outlook {
    pub(super) fn of(front: &SweepFront) -> Self {
        let none = [0; SLOTS];
        let mut outlook = Self { units: 0, hubs: 0, touched_with: none, touched_by_joining: none, adjacent: none };
        for slot in front.slots() {
            let item = front.item_in(slot);
            outlook.units |= FrontItems::from(matches!(item.kind, ItemRole::Lone | ItemRole::Hub)) << slot;
            if item.kind == ItemRole::Hub {
                outlook.hubs |= 1 << slot;
                outlook.touched_by_joining[slot] = 1 << slot;
            } else if item.kind != ItemRole::Settled {
                let blocks = item.touchers.iter().filter_map(|&toucher| front.block_if_undecided(toucher));
                outlook.touched_with[slot] = blocks.fold(!0, |shared, block| shared & block);
            }
        }
        for slot in front.slots() {
            if let Some(block) = front.item_in(slot).candidate.and_then(|own| front.block_if_undecided(own)) {
                (outlook.touched_by_joining[slot], outlook.adjacent[slot]) = (block, block);
                bits(block & outlook.hubs).for_each(|hub| outlook.adjacent[hub] |= 1 << slot);
            }
        }
        for hub in bits(outlook.hubs) {
            let border = outlook.adjacent[hub];
            bits(border).for_each(|slot| outlook.adjacent[slot] |= border);
        }
        outlook
    }

    /// The items that each make a later chord a click cheaper: the flagged mines, and the units that are not open.
    pub(super) fn assets(&self, state: &State) -> FrontItems {
        state.touched ^ self.units
    }

    /// Adds to what a group reaches the candidates beside its hubs, so that equal groups have equal masks.
    pub(super) fn with_borders(&self, group: FrontItems) -> FrontItems {
        bits(group & self.hubs).fold(group, |group, hub| group | self.adjacent[hub])
    }
}
