//! The lines for a step that has no short walk. They say so, and show the layouts that fit if those are few.

use super::{
    Claim, Line, Supposition,
    diagram::{CellValue, Decided, Diagram, bits},
};
use crate::{
    coach::{argument::Argument, step::sorted},
    job::Meter,
};

/// The most layouts that are shown.
const MAX_LAYOUTS: usize = 6;
/// The units of work after which the layouts count as too many.
const BUDGET: u64 = 200_000;

pub(super) async fn lines(argument: &Argument, diagram: Option<&Diagram>, meter: &Meter) -> Vec<Line> {
    let layouts = match diagram {
        Some(diagram) => few_layouts(diagram, meter).await,
        None => None,
    };
    let line = |claim| Line {
        numbers: sorted(argument.clues.numbers.iter().copied()),
        known_mines: argument.known_mines.clone(),
        ..Line::new(claim)
    };
    let count = layouts.as_ref().map(|layouts| layouts.len() as u32);
    let mut lines = vec![line(Claim::NoShortWalk { layouts: count, uses_total: argument.clues.total })];
    for (ordinal, layout) in (1..).zip(layouts.into_iter().flatten()) {
        lines.push(Line { supposition: Some(layout), ..line(Claim::Layout { ordinal }) });
    }
    lines.push(Line { safe: argument.safe.clone(), mines: argument.mines.clone(), ..line(Claim::LayoutsAgree) });
    lines
}

/// Lists the ways to fill the cells around the numbers, unless there are too many.
async fn few_layouts(diagram: &Diagram, meter: &Meter) -> Option<Vec<Supposition>> {
    let deadline = meter.spent() + BUDGET;
    let (mut layouts, mut partial) = (Vec::new(), vec![Decided::default()]);
    while let Some(decided) = partial.pop() {
        meter.spend(1 + diagram.clues.len() as u64).await;
        let can_be_met = |clue| CellValue::BOTH.iter().all(|&value| diagram.needs(clue, value, decided) >= 0);
        if !diagram.clues.iter().all(can_be_met) {
            continue;
        }
        match bits(diagram.touched() & !decided.all()).next() {
            Some(cell) => partial.extend(CellValue::BOTH.map(|value| decided.and(Decided::new(cell, value)))),
            None => layouts
                .push(Supposition { safe: diagram.cells_of(decided.safe), mines: diagram.cells_of(decided.mines) }),
        }
        if layouts.len() > MAX_LAYOUTS || meter.spent() > deadline {
            return None;
        }
    }
    Some(layouts)
}
