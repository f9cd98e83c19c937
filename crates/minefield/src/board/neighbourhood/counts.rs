//! Counts the marked cells around every cell of a board at once.

use crate::Size;

/// Counts, for each cell, how many of it and its neighbours are `marked`. Both lists go row by row.
pub(crate) fn count_in_blocks(size: Size, marked: &[bool]) -> Vec<u8> {
    if size.is_plain() {
        return count_on_squares(size.columns().into(), marked);
    }
    let mut counts = vec![0; size.area()];
    for (cell, _) in size.cells().zip(marked).filter(|&(_, &is_marked)| is_marked) {
        size.block(cell).for_each(|near| counts[size.index(near)] += 1);
    }
    counts
}

/// Adding whole slices, first down and then across, lets the processor sum many cells at a time.
fn count_on_squares(columns: usize, marked: &[bool]) -> Vec<u8> {
    let add_both_sides = |sums: &mut [u8], terms: &[u8], distance: usize| {
        sums.iter_mut().zip(&terms[distance..]).for_each(|(sum, term)| *sum += term);
        sums[distance..].iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
    };
    let own: Vec<u8> = marked.iter().map(|&is_marked| is_marked.into()).collect();
    let mut down = own.clone();
    add_both_sides(&mut down, &own, columns);
    let mut blocks = down.clone();
    for (sums, terms) in blocks.chunks_exact_mut(columns).zip(down.chunks_exact(columns)) {
        add_both_sides(sums, terms, 1);
    }
    blocks
}
