//! Moves mines under the covered cells, as fair and strict guesses call for.

use crate::{Cell, Cover, Grid, Layout, Size};

/// Gives each of these cells the opposite content, and brings the counts up to date.
///
/// It changes nothing, and returns `None`, if that would change the total or anything that is open.
pub(super) fn move_mines(flipped: &[Cell], size: Size, grid: &mut impl Grid) -> Option<()> {
    let old = Layout::of(size, grid)?;
    let (emptied, filled): (Vec<Cell>, Vec<Cell>) = flipped.iter().partition(|&&cell| old.is_mine(cell));
    let mut mined = old.mined().to_vec();
    emptied.iter().for_each(|&cell| mined[size.index(cell)] = false);
    let new = Layout::new(size, old.mines().filter(|&mine| mined[size.index(mine)]).chain(filled.clone())).ok()?;

    let (before, after) = (old.counts(), new.counts());
    let recounted = || size.cells().zip(&after).filter(|&(cell, &count)| before[size.index(cell)] != count);
    if recounted().map(|(cell, _)| cell).chain(flipped.iter().copied()).any(|cell| grid.cover(cell) == Cover::Open) {
        return None;
    }
    emptied.iter().for_each(|&cell| grid.remove_mine(cell));
    filled.iter().for_each(|&cell| grid.set_mine(cell));
    recounted().for_each(|(cell, &count)| grid.set_adjacent(cell, count));
    Some(())
}
