//! Adds the lines that say why a bound on a group becomes an exact count.
//!
//! A clue with nothing to spare puts each of its groups at its bound. That is said only of the groups whose exact count a
//! later line uses.

use std::collections::BTreeMap;

use super::{
    Claim, GroupFact, Holds,
    diagram::Mask,
    inference::{Draft, DraftGroup, given_sum},
};

/// The most groups that one line settles, which keeps it short.
const MOST_SETTLED: usize = 3;

pub(super) fn with_settling(drafts: Vec<Draft>) -> Vec<Draft> {
    // The drafts are read backwards. These groups' exact counts are used further on, and have yet to be found.
    let mut wanted: Vec<Mask> = Vec::new();
    let mut backwards = Vec::new();
    for draft in drafts.into_iter().rev() {
        let mut settled: BTreeMap<u32, Vec<Mask>> = BTreeMap::new();
        for &DraftGroup { cells, fact } in &draft.groups {
            let is_wanted = wanted.contains(&cells);
            match fact {
                GroupFact::Given(Holds::Exactly(_)) => wanted.push(cells),
                GroupFact::Found(Holds::Exactly(_)) => wanted.retain(|&other| other != cells),
                // A line that decides cells from groups is one whose clue has nothing to spare.
                GroupFact::Given(bound) if is_wanted && draft.finds.all() != 0 => {
                    wanted.retain(|&other| other != cells);
                    settled.entry(bound.mines()).or_default().push(cells);
                }
                GroupFact::Given(_) | GroupFact::Found(_) | GroupFact::Pending => {}
            }
        }
        for (&each, groups) in settled.iter().rev() {
            backwards.extend(groups.chunks(MOST_SETTLED).rev().filter_map(|chosen| settling(&draft, chosen, each)));
        }
        backwards.push(draft);
    }
    backwards.reverse();
    backwards
}

/// The line that follows `tight`, and finds that the `chosen` groups of it hold `each` mines apiece.
fn settling(tight: &Draft, chosen: &[Mask], each: u32) -> Option<Draft> {
    let claim = match given_sum(&tight.groups)? {
        Holds::AtMost(needs) => Claim::GroupsFull { needs, each },
        Holds::AtLeast(_) | Holds::Exactly(_) => Claim::GroupsCapped { each },
    };
    let mut groups = tight.groups.clone();
    for group in groups.iter_mut().filter(|group| chosen.contains(&group.cells)) {
        group.fact = GroupFact::Found(Holds::Exactly(each));
    }
    Some(Draft::about(tight.clue?, claim, groups))
}
