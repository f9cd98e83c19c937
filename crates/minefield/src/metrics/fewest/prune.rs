//! Thins out the states of a sweep.

use super::{dominance::dominates, outlook::Outlook, state::State};
use crate::job::Meter;

/// Keeps at most `most` states, the cheapest first, and returns whether all that were dropped were dominated.
pub(super) async fn prune(states: &mut Vec<State>, outlook: &Outlook, most: usize, meter: &Meter) -> bool {
    let least = states.iter().map(|state| state.clicks).min().unwrap_or(0);
    // The keys put a state before those that it is likely to dominate.
    let mut keys = Vec::new();
    for (index, state) in states.iter_mut().enumerate() {
        state.groups.iter_mut().for_each(|group| *group = outlook.with_borders(*group));
        let reach: u32 = state.groups.iter().map(|group| group.count_ones()).sum();
        let promise = (4 * outlook.assets(state).count_ones() + reach) as u16;
        keys.push(((state.clicks - least) as u64) << 48 | u64::from(!promise) << 32 | index as u64);
    }
    keys.sort_unstable();
    meter.spend(keys.len() as u64).await;

    let all = std::mem::take(states);
    for key in keys {
        let state = &all[key as u32 as usize];
        let (assets, mut glances, mut comparisons) = (outlook.assets(state), 0, 0);
        let is_dominated = states.iter().rev().any(|kept| {
            // A state that lacks many more assets than it has clicks to spare is seldom worth comparing.
            let is_close = (assets & !outlook.assets(kept)).count_ones() as i32 <= state.clicks - kept.clicks + 1;
            glances += 1;
            comparisons += u64::from(is_close);
            is_close && dominates(kept, state, outlook)
        });
        meter.spend(1 + glances / 16 + comparisons).await;
        if !is_dominated {
            if states.len() == most {
                return false;
            }
            states.push(state.clone());
        }
    }
    true
}
