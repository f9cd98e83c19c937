//! What a line of a proof draws on the board.

use std::collections::HashSet;

use minefield::{
    Cell,
    coach::{Claim, Group, Line},
};

use super::WalkAt;
use crate::{
    app::Ring,
    board_view::{Emphasis, Highlights, OutlinedGroup},
    theme::Highlight,
};

pub(super) fn ring_numbers(numbers: &[Cell], ring: Ring, highlights: &mut Highlights) {
    highlights.add(Highlight::Ringed(ring), numbers);
}

/// What the line finds is bright, and what earlier lines found is faint. On the last line all that is proved is bright.
pub(super) fn mark_cells(at: &WalkAt, highlights: &mut Highlights) {
    let line = at.line();
    for earlier in at.walk.lines[..at.place].iter().filter(|earlier| earlier.supposition.is_none()) {
        for (highlight, cells) in [(Highlight::Safe, &earlier.safe), (Highlight::Mine, &earlier.mines)] {
            match at.is_last() {
                true => highlights.add(highlight, cells),
                false => highlights.add_earlier(highlight, cells.iter().copied()),
            }
        }
    }
    match &line.supposition {
        None => {
            highlights.add(Highlight::Safe, &line.safe);
            highlights.add(Highlight::Mine, &line.mines);
        }
        Some(supposed) => {
            mark_supposed(Highlight::SupposedSafe, &supposed.safe, line, highlights);
            mark_supposed(Highlight::SupposedMine, &supposed.mines, line, highlights);
        }
    }
    let builds_on_others = line.groups.iter().any(|group| group.fact.given().is_some());
    for group in &line.groups {
        let stands_out = builds_on_others && group.fact.given().is_none();
        highlights.add_group(lettered(group, if stands_out { Emphasis::Strong } else { Emphasis::Plain }));
    }
    groups_in_waiting(at).into_iter().for_each(|group| highlights.add_group(lettered(group, Emphasis::Faint)));
    let in_groups = line.groups.iter().flat_map(|group| &group.cells);
    highlights.focus = line.numbers.iter().chain(in_groups).chain(&line.mines).chain(&line.safe).next().copied();
}

/// The groups of earlier lines, whose letters may still be on the card. They stay in sight until one of their cells is
/// decided or wears another letter. Those that a later line needs go first, and then the latest.
fn groups_in_waiting<'a>(at: &WalkAt<'a>) -> Vec<&'a Group> {
    let (so_far, later) = at.walk.lines.split_at(at.place + 1);
    let is_needed =
        |group: &Group| later.iter().flat_map(|line| &line.groups).any(|later| later.letter == group.letter);
    // A group that was named under a supposition is forgotten when that ends.
    let since_refuted = so_far.iter().rposition(|line| line.claim == Claim::Refuted).unwrap_or(0);
    let in_force =
        so_far.iter().enumerate().filter(|(place, line)| line.supposition.is_none() || *place > since_refuted);
    let mut groups: Vec<&Group> = in_force.rev().flat_map(|(_, line)| &line.groups).collect();
    groups.sort_by_key(|group| !is_needed(group));

    let proved = so_far.iter().filter(|line| line.supposition.is_none()).flat_map(|line| [&line.safe, &line.mines]);
    let supposed = at.line().supposition.iter().flat_map(|supposed| [&supposed.safe, &supposed.mines]);
    let lettered = at.line().groups.iter().map(|group| &group.cells);
    let mut taken: HashSet<&Cell> = proved.chain(supposed).chain(lettered).flatten().collect();
    groups.retain(|group| {
        let is_free = group.cells.iter().all(|cell| !taken.contains(cell));
        taken.extend(group.cells.iter().filter(|_| is_free));
        is_free
    });
    groups
}

fn mark_supposed(highlight: Highlight, cells: &[Cell], line: &Line, highlights: &mut Highlights) {
    let found: HashSet<&Cell> = line.safe.iter().chain(&line.mines).collect();
    // A line that finds no cell, such as a contradiction, is about all that has been supposed.
    let is_about_all = found.is_empty() || matches!(line.claim, Claim::Layout { .. });
    let (new, old): (Vec<Cell>, Vec<Cell>) = cells.iter().partition(|cell| is_about_all || found.contains(cell));
    highlights.add(highlight, &new);
    highlights.add_earlier(highlight, old);
}

fn lettered(group: &Group, emphasis: Emphasis) -> OutlinedGroup {
    OutlinedGroup { cells: group.cells.clone(), label: Some(group.letter), emphasis }
}

/// An outline round cells that a sentence points at without naming them.
pub(crate) fn outline(cells: &[Cell]) -> OutlinedGroup {
    OutlinedGroup { cells: cells.to_vec(), label: None, emphasis: Emphasis::Plain }
}
