//! Tries other symbols for the drawings: to mend a position that no layout fits, and to see what the rules confirm.

use std::cmp::Reverse;

use minefield::Meter;

use super::{blanks::Kind, draft::Draft, glyphs::Drawing};
use crate::cells::Symbol;

/// The most drawings that are read otherwise than the network would, to make a position possible.
const MOST_CHANGES: usize = 6;
/// The most other readings that are tried at a time.
const MOST_TRIES: usize = 12;
/// A symbol that is less likely than this does not replace a clear one.
const LEAST_CHANCE: f32 = 0.004;
const EMPTY_CELLS_TO_A_FAULT: usize = 2;
/// A symbol that is this likely casts doubt on the one that was read, unless the rules speak against it.
const RIVAL_CHANCE: f32 = 0.04;

/// Changes the drawings that remove the most faults. Each that would do as well becomes doubtful.
pub(super) async fn mend<'a>(mut draft: Draft<'a>, drawings: &mut [Drawing], meter: &Meter) -> Draft<'a> {
    for _ in 0..MOST_CHANGES {
        let is_suspect = draft.around_faults();
        let is_possible = |drawing: &Drawing, symbol| {
            // A smudge can hide every trace of a number.
            let may_be_hidden = matches!(symbol, Symbol::Number(1..)) && drawing.is_doubtful;
            (may_be_hidden || drawing.chances.of(symbol) >= LEAST_CHANCE)
                && drawing.cells.iter().any(|&cell| is_suspect[cell])
        };
        let mut tries = Vec::new();
        for (index, symbol) in others(drawings, is_possible).into_iter().take(MOST_TRIES) {
            tries.push((faults_with(&draft, drawings, index, symbol, meter).await, index, symbol));
        }
        let best = tries.iter().min_by_key(|(faults, ..)| faults).filter(|(faults, ..)| *faults < draft.faults.len());
        let Some(&(fewest, index, symbol)) = best else { break };
        drawings[index].symbol = symbol;
        draft = draft.again(drawings, meter).await;
        let as_good = tries.iter().filter(|(faults, ..)| *faults == fewest);
        as_good.for_each(|&(_, index, _)| drawings[index].is_doubtful = true);
    }
    draft
}

/// Doubts the drawings that were read with little margin over a symbol that fits the rules as well.
pub(super) async fn doubt_unconfirmed(draft: &Draft<'_>, drawings: &mut [Drawing], meter: &Meter) {
    let is_rival = |drawing: &Drawing, symbol| !drawing.is_doubtful && drawing.chances.of(symbol) >= RIVAL_CHANCE;
    for (tries, (index, symbol)) in others(drawings, is_rival).into_iter().enumerate() {
        if tries >= MOST_TRIES || faults_with(draft, drawings, index, symbol, meter).await <= draft.faults.len() {
            drawings[index].is_doubtful = true;
        }
    }
}

/// Lists the drawings with each other symbol that is wanted, likeliest first.
fn others(drawings: &[Drawing], is_wanted: impl Fn(&Drawing, Symbol) -> bool) -> Vec<(usize, Symbol)> {
    let mut readings = Vec::new();
    for (index, drawing) in drawings.iter().enumerate() {
        let symbols = Symbol::ALL.into_iter().filter(|&symbol| symbol != drawing.symbol && is_wanted(drawing, symbol));
        readings.extend(symbols.map(|symbol| (index, symbol)));
    }
    readings.sort_by_key(|&(index, symbol)| Reverse(drawings[index].chances.of(symbol).to_bits()));
    readings
}

/// Counts the faults with another symbol for a drawing. Empty cells that it would cover count too, or else covering
/// them would mend anything.
async fn faults_with(
    draft: &Draft<'_>,
    drawings: &mut [Drawing],
    index: usize,
    symbol: Symbol,
    meter: &Meter,
) -> usize {
    let before = std::mem::replace(&mut drawings[index].symbol, symbol);
    let other = draft.again(drawings, meter).await;
    drawings[index].symbol = before;
    let lost = draft.blank_cells(Kind::Empty).len().saturating_sub(other.blank_cells(Kind::Empty).len());
    other.faults.len() + lost / EMPTY_CELLS_TO_A_FAULT
}
