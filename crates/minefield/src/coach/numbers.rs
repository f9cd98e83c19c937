//! Picks the sets of numbers that an argument might use.

use std::collections::{BTreeSet, VecDeque};

use super::{knowledge::Knowledge, step::sorted};
use crate::{Cell, job::Meter};

/// Returns every number that touches an unknown cell.
pub(super) async fn frontier(knowledge: &Knowledge<'_>, meter: &Meter) -> Vec<Cell> {
    let mut numbers = Vec::new();
    for cell in knowledge.size().cells() {
        if knowledge.number(cell).is_some() && knowledge.unknown_around(cell).next().is_some() {
            numbers.push(cell);
        }
        meter.spend(2).await;
    }
    numbers
}

/// Returns the numbers that touch any unknown cell among `cells`.
pub(super) async fn around(
    cells: impl Iterator<Item = &Cell>,
    knowledge: &Knowledge<'_>,
    meter: &Meter,
) -> BTreeSet<Cell> {
    let mut numbers = BTreeSet::new();
    for &cell in cells {
        if knowledge.is_unknown(cell) {
            numbers.extend(knowledge.numbers_around(cell));
        }
        meter.spend(5).await;
    }
    numbers
}

/// Returns every set that extends one of `sets` by a number that shares a cell with it.
pub(super) async fn with_one_more(
    sets: &BTreeSet<Vec<Cell>>,
    knowledge: &Knowledge<'_>,
    meter: &Meter,
) -> BTreeSet<Vec<Cell>> {
    let mut larger = BTreeSet::new();
    for set in sets {
        for number in sorted(set.iter().flat_map(|&number| knowledge.numbers_linked_to(number))) {
            if !set.contains(&number) {
                larger.insert(sorted(set.iter().copied().chain([number])));
            }
            meter.spend(15).await;
        }
    }
    larger
}

/// Lists, for each start in turn, the numbers that are linked to it through shared cells, nearest first and each once.
/// The list ends after `most` numbers.
pub(super) async fn linked_to(starts: &[Cell], most: usize, knowledge: &Knowledge<'_>, meter: &Meter) -> Vec<Cell> {
    let (mut order, mut seen) = (Vec::new(), BTreeSet::new());
    for &start in starts {
        let mut queue = VecDeque::from_iter(seen.insert(start).then_some(start));
        while order.len() < most
            && let Some(number) = queue.pop_front()
        {
            order.push(number);
            queue.extend(knowledge.numbers_linked_to(number).filter(|&linked| seen.insert(linked)));
            meter.spend(30).await;
        }
    }
    order
}
