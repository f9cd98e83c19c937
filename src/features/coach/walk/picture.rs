//! What a line of a proof draws on the board.

use std::collections::HashSet;

use minefield::{
    Cell,
    coach::{Claim, Group, Holds, Line},
};

use super::{WalkAt, wording};
use crate::{
    app::Ring,
    board_view::{Emphasis, GroupLabel, Highlights, OutlinedGroup},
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
    let has_old_group = line.groups.iter().any(|group| !group.is_new);
    for group in &line.groups {
        let emphasis = if has_old_group && group.is_new { Emphasis::Strong } else { Emphasis::Plain };
        highlights.add_group(OutlinedGroup { emphasis, ..outline(&group.cells, group.holds) });
    }
    for group in groups_in_waiting(at) {
        highlights.add_group(OutlinedGroup { emphasis: Emphasis::Faint, ..outline(&group.cells, group.holds) });
    }
    let in_groups = line.groups.iter().flat_map(|group| &group.cells);
    highlights.focus = line.numbers.iter().chain(in_groups).chain(&line.mines).chain(&line.safe).next().copied();
}

/// The groups that earlier lines brought in and a later one needs. They stay in sight, unless this line's lie on them.
fn groups_in_waiting<'a>(at: &WalkAt<'a>) -> Vec<&'a Group> {
    let (earlier, rest) = at.walk.lines.split_at(at.place);
    let is_needed = |group: &Group| {
        rest[1..].iter().flat_map(|line| &line.groups).any(|later| !later.is_new && later.cells == group.cells)
    };
    let mut taken: HashSet<&Cell> = at.line().groups.iter().flat_map(|group| &group.cells).collect();
    let alike =
        earlier.iter().rev().filter(|line| line.supposition.is_none() || line.supposition == at.line().supposition);
    let mut waiting = Vec::new();
    for group in alike.flat_map(|line| &line.groups).filter(|group| is_needed(group)) {
        if group.cells.iter().all(|cell| !taken.contains(cell)) {
            taken.extend(&group.cells);
            waiting.push(group);
        }
    }
    waiting
}

fn mark_supposed(highlight: Highlight, cells: &[Cell], line: &Line, highlights: &mut Highlights) {
    let found: HashSet<&Cell> = line.safe.iter().chain(&line.mines).collect();
    // A line that finds no cell, such as a contradiction, is about all that has been supposed.
    let is_about_all = found.is_empty() || matches!(line.claim, Claim::Layout { .. });
    let (new, old): (Vec<Cell>, Vec<Cell>) = cells.iter().partition(|cell| is_about_all || found.contains(cell));
    highlights.add(highlight, &new);
    highlights.add_earlier(highlight, old);
}

/// An outline round the cells, with a label that says what they hold.
pub(crate) fn outline(cells: &[Cell], holds: Holds) -> OutlinedGroup {
    let sign = match holds {
        Holds::Exactly(mines) => format!("={mines}"),
        Holds::AtMost(mines) => format!("≤{mines}"),
        Holds::AtLeast(mines) => format!("≥{mines}"),
    };
    let label = GroupLabel { words: wording::group_label(holds), sign };
    OutlinedGroup { cells: cells.to_vec(), label: Some(label), emphasis: Emphasis::Plain }
}
