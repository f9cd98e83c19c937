//! Decides the candidates one by one, and keeps every state that may lead to the fewest clicks.

use super::{
    order,
    outlook::Outlook,
    problem::{Area, CellKinds, Problem},
    prune::prune,
    reduction,
    slots::SweepFront,
    state::State,
};
use crate::job::Meter;

/// The states that are kept at a step once nothing can be proved any more.
const STATES_WITHOUT_PROOF: usize = 100;

/// The budget of a sweep.
#[derive(Clone, Copy)]
pub(super) struct SweepBudget {
    /// The most states that are kept at a step.
    pub states: usize,
    /// The units of work after which the proof is given up.
    pub work: u64,
}

/// A chord that some state has chosen.
struct ChosenChord {
    candidate: u32,
    /// The place in the trail of the chord before it. Place 0 stands for none.
    previous: u32,
}

/// Sets the best chords of the area in `chorded`, and returns whether they are proved to be the best.
pub(super) async fn choose(
    cell_kinds: &CellKinds<'_>,
    area: Area,
    budget: SweepBudget,
    chorded: &mut [bool],
    meter: &Meter,
) -> bool {
    let mut problem = Problem::of(cell_kinds, area, meter).await;
    reduction::remove_useless(&mut problem, meter).await;
    let order = order::narrow_order(&problem, meter).await;

    let (mut front, mut states) = (SweepFront::new(&problem), vec![State::default()]);
    let mut trail = vec![ChosenChord { candidate: 0, previous: 0 }];
    let (mut is_exact, mut after_pruning) = (true, 1);
    for &candidate in &order {
        let transition = front.advance(candidate);
        is_exact &= !transition.is_overfull && meter.spent() < budget.work;
        for index in 0..states.len() {
            match states[index].chord(&transition).filter(|_| !transition.is_overfull) {
                Some(mut state) => {
                    trail.push(ChosenChord { candidate: candidate as u32, previous: state.last_chord });
                    state.last_chord = trail.len() as u32 - 1;
                    state.forget(&transition);
                    states.push(state);
                }
                None => is_exact = false,
            }
            states[index].forget(&transition);
            meter.spend(1).await;
        }
        // Pruning is the slow part, so it waits until the states have grown by half.
        if 2 * states.len() > 3 * after_pruning {
            let most = if is_exact { budget.states } else { budget.states.min(STATES_WITHOUT_PROOF) };
            is_exact &= prune(&mut states, &Outlook::of(&front), most, meter).await;
            meter.spend(30).await;
            after_pruning = states.len();
        }
    }

    let mut place = states.iter().min_by_key(|state| state.clicks).map_or(0, |best| best.last_chord);
    while place != 0 {
        let ChosenChord { candidate, previous } = trail[place as usize];
        chorded[area.size.index(problem.candidates[candidate as usize].cell)] = true;
        place = previous;
    }
    is_exact
}
