//! Drops the steps of a proof that its last step does not need.

use std::collections::BTreeSet;

use super::{
    argument::{Argument, Goal},
    knowledge::Knowledge,
    search::Proof,
};
use crate::job::Meter;

/// The most numbers in an argument that is searched again for spare ones.
const MAX_RECHECKED_NUMBERS: usize = 8;

/// Shortens a proof of the goal. Past the `budget`, steps are kept without testing whether they are needed.
pub(super) async fn prune(proof: Proof, goal: &Goal, knowledge: &Knowledge<'_>, budget: u64, meter: &Meter) -> Proof {
    let mut proof = steps_referred_to(proof);
    let deadline = meter.spent() + budget;
    // An argument counts every known mine that it touches, but may hold without some of them.
    for index in (0..proof.earlier.len()).rev() {
        let mut before = knowledge.clone();
        proof.earlier[..index].iter().for_each(|argument| before.learn(&argument.mines));
        meter.spend(3 * index as u64).await;
        if let Some(rest) = argue_again(&proof.earlier[index + 1..], &proof.last, before, goal, meter).await {
            proof.earlier.splice(index.., rest.earlier);
            proof.last = rest.last;
        }
        if meter.spent() > deadline {
            break;
        }
    }
    proof
}

/// Keeps the last step, and the earlier steps whose mines it relies on, directly or not.
fn steps_referred_to(proof: Proof) -> Proof {
    let mut counted: BTreeSet<_> = proof.last.known_mines.iter().copied().collect();
    let mut earlier = Vec::new();
    for argument in proof.earlier.into_iter().rev() {
        if argument.mines.iter().any(|mine| counted.contains(mine)) {
            counted.extend(&argument.known_mines);
            earlier.push(argument);
        }
    }
    earlier.reverse();
    Proof { earlier, last: proof.last }
}

/// Rebuilds the arguments from the same clues and other known mines. Returns `None` if they no longer reach the goal.
async fn argue_again(
    arguments: &[Argument],
    last: &Argument,
    mut known: Knowledge<'_>,
    goal: &Goal,
    meter: &Meter,
) -> Option<Proof> {
    let mut earlier = Vec::new();
    for Argument { clues, .. } in arguments.iter().chain([last]) {
        let Some(argument) = Argument::new(clues, &known, goal, meter).await else { continue };
        if argument.reached(goal).is_some() {
            return Some(Proof { earlier, last: without_spare_numbers(argument, &known, goal, meter).await });
        }
        known.learn(&argument.mines);
        earlier.push(argument);
    }
    None
}

/// Drops the numbers that an argument needed only for some other cell than the one that now reaches the goal.
async fn without_spare_numbers(mut argument: Argument, known: &Knowledge<'_>, goal: &Goal, meter: &Meter) -> Argument {
    if !(2..=MAX_RECHECKED_NUMBERS).contains(&argument.clues.numbers.len()) {
        return argument;
    }
    for index in (0..argument.clues.numbers.len()).rev() {
        let mut clues = argument.clues.clone();
        clues.numbers.remove(index);
        let smaller = Argument::new(&clues, known, goal, meter).await;
        argument = smaller.filter(|smaller| smaller.reached(goal).is_some()).unwrap_or(argument);
    }
    argument
}
