//! Removes a candidate chord if a shortest solution exists without it.

use arrayvec::ArrayVec;

use super::problem::{CandidateChord, ItemRole, Problem};
use crate::{board::MAX_BLOCK, job::Meter};

/// Removing one candidate can make another useless, but few go after this many rounds.
const ROUNDS: usize = 3;

pub(super) async fn remove_useless(problem: &mut Problem, meter: &Meter) {
    for _ in 0..ROUNDS {
        for index in 0..problem.candidates.len() {
            if !problem.is_kept(index) {
                continue;
            }
            let candidate = &problem.candidates[index];
            if never_pays(problem, candidate) || has_substitute(problem, candidate) {
                problem.remove(index);
            }
            meter.spend(8).await;
        }
    }
}

/// Whether leaving this chord out never adds a click, whichever others are chosen.
fn never_pays(problem: &Problem, candidate: &CandidateChord) -> bool {
    let (mut lone, mut links, mut own_flags) = (ArrayVec::new(), ArrayVec::new(), 0);
    for &item in &candidate.items {
        match problem.items[item].kind {
            ItemRole::Lone => lone.push(item),
            ItemRole::Mine => own_flags += usize::from(problem.items[item].toucher_count == 1),
            ItemRole::Hub | ItemRole::Settled => {}
        }
        links.extend(problem.link(candidate, item));
    }
    // The chord saves at most a click for each part that it joins, less one for the whole and one for itself.
    !has_parts(problem, &lone, &links, (3 + own_flags).saturating_sub(candidate.hubs.len()))
}

/// Whether some choice among `links` leaves `wanted` separate parts: chosen links, and lone numbers that none opens.
fn has_parts(
    problem: &Problem,
    lone: &ArrayVec<usize, MAX_BLOCK>,
    links: &ArrayVec<usize, MAX_BLOCK>,
    wanted: usize,
) -> bool {
    lone.len() >= wanted
        || links.iter().enumerate().any(|(position, &link)| {
            let chosen = &problem.candidates[link];
            let lone = lone.iter().copied().filter(|item| !chosen.items.contains(item)).collect();
            let links = links[..position]
                .iter()
                .copied()
                .filter(|&other| !problem.are_joined(chosen, &problem.candidates[other]));
            has_parts(problem, &lone, &links.collect(), wanted - 1)
        })
}

/// Whether a neighbour opens and joins all that this candidate does, and needs no other flag.
fn has_substitute(problem: &Problem, candidate: &CandidateChord) -> bool {
    let neighbours = problem.items[candidate.own].touchers.iter().map(|&other| &problem.candidates[other]);
    neighbours.filter(|other| other.own != candidate.own).any(|other| {
        other.items.iter().all(|&item| problem.items[item].kind != ItemRole::Mine || candidate.items.contains(&item))
            && candidate.items.iter().all(|&item| match problem.items[item].kind {
                ItemRole::Mine => true,
                ItemRole::Lone | ItemRole::Hub => other.items.contains(&item),
                ItemRole::Settled => problem
                    .link(candidate, item)
                    .is_none_or(|link| problem.are_joined(other, &problem.candidates[link])),
            })
    })
}
