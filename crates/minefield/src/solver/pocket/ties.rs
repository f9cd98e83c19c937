//! Finds which tangles the mine total ties together, so that one can gain the mines that another loses.

use std::collections::BTreeMap;

use super::tangle::{Tangle, counterweights};
use crate::{job::Meter, solver::sway::Sway};

/// The most sets of tangles of which every combination is tried for a settled count of mines.
const MOST_TO_COMBINE: usize = 16;

/// A tangle whose count of mines is not the same in every layout.
pub(super) struct Varying {
    pub(super) tangle: Tangle,
    /// A number of mines by which its count differs between two layouts, if one is known.
    pub(super) change: Option<usize>,
}

/// The smallest gap between two counts of mines that some layout has, given the flow through each count.
pub(super) fn smallest_change(by_mines: &[Option<Sway>]) -> Option<usize> {
    let counts = || (0..by_mines.len()).filter(|&mines| by_mines[mines].is_some());
    counts().zip(counts().skip(1)).map(|(fewer, more)| more - fewer).min()
}

/// Joins the tangles into the smallest sets whose counts of mines are settled.
///
/// If there are too many combinations to try, the sets stay unsettled, which leaves a guess in them undecided.
pub(super) async fn join_by_total(varying: Vec<Varying>, meter: &Meter) -> Option<Vec<Tangle>> {
    let (mut sets, mut open): (Vec<_>, Vec<_>) =
        join_equal_changes(varying, meter).await.into_iter().partition(Tangle::is_settled);
    while (1..=MOST_TO_COMBINE).contains(&open.len()) {
        let mut joined = open.remove(0);
        let sways: Vec<Sway> = open.iter().map(|tangle| tangle.sway).collect();
        meter.spend((1 << open.len()) / 16).await;
        for place in counterweights(joined.sway, &sways)?.into_iter().rev() {
            joined.absorb(open.remove(place), meter).await;
        }
        sets.push(joined);
    }
    sets.extend(open);
    Some(sets)
}

/// Joins the tangles whose counts can change by the same number of mines, since no settled set can separate them.
///
/// Suppose that a settled set held one and not the other. Any layout of the set would then go with any layout of the
/// rest, so the one could gain those mines while the other lost them. That would change the set's count.
async fn join_equal_changes(varying: Vec<Varying>, meter: &Meter) -> Vec<Tangle> {
    let (mut by_change, mut others) = (BTreeMap::<usize, Tangle>::new(), Vec::new());
    for Varying { tangle, change } in varying {
        match change {
            Some(change) => by_change.entry(change).or_default().absorb(tangle, meter).await,
            None => others.push(tangle),
        }
    }
    by_change.into_values().chain(others).collect()
}

#[cfg(test)]
mod tests {
    use std::num::Wrapping;

    use super::*;
    use crate::{Job, solver::pocket::tangle::Unsure};

    /// Joins pairs of single cells whose sways cancel, and returns the size of each set and whether it is settled.
    fn join_pairs(pairs: u32, change: Option<usize>) -> Vec<(usize, bool)> {
        let varying = (0..2 * pairs).map(move |cell_id| {
            let (mut tangle, sway) = (Tangle::default(), Wrapping(1 << (cell_id / 2)));
            tangle.add(cell_id, Unsure { risk: 0.5, sway: if cell_id % 2 == 0 { sway } else { -sway } });
            Varying { tangle, change }
        });
        let sets = Job::new(|meter| async move { join_by_total(varying.collect(), &meter).await }).finish().unwrap();
        sets.iter().map(|set| (set.cells.len(), set.is_settled())).collect()
    }

    #[test]
    fn tangles_are_joined_only_where_a_tie_is_proved() {
        assert_eq!(join_pairs(8, None), [(2, true); 8]);
        assert_eq!(join_pairs(9, None), [(1, false); 18]);
        assert_eq!(join_pairs(9, Some(1)), [(18, true)]);
    }
}
