//! Finds the connected groups in a set of cells, by a union-find over the runs of cells in each row.

use std::ops::Range;

use crate::Size;

/// The connected groups of a set of cells. Neighbours are connected.
pub(crate) struct ConnectedGroups {
    size: Size,
    runs: Vec<Run>,
}

/// A stretch of consecutive members in one row.
struct Run {
    row: usize,
    columns: Range<usize>,
    /// The index of an earlier run in the same group. The first run of a group has its own index.
    parent: usize,
}

impl ConnectedGroups {
    /// Groups the cells for which `members`, which lists the board row by row, is true.
    pub(crate) fn of(size: Size, members: &[bool]) -> Self {
        if size.is_plain() { Self::by_runs(size, members) } else { Self::by_cells(size, members) }
    }

    /// Makes each member a run of its own, and joins it to its earlier neighbours.
    fn by_cells(size: Size, members: &[bool]) -> Self {
        let (mut runs, mut run_of) = (Vec::new(), vec![None; size.area()]);
        for (cell, _) in size.cells().zip(members).filter(|&(_, &is_member)| is_member) {
            let (new, column) = (runs.len(), usize::from(cell.column));
            runs.push(Run { row: cell.row.into(), columns: column..column + 1, parent: new });
            for earlier in size.neighbours(cell).filter_map(|near| run_of[size.index(near)]) {
                join(&mut runs, earlier as usize, new);
            }
            run_of[size.index(cell)] = Some(new as u32);
        }
        Self { size, runs }
    }

    /// The fast path for plain squares, where a whole run is joined to those that touch it in the row above.
    fn by_runs(size: Size, members: &[bool]) -> Self {
        let width = usize::from(size.columns());
        let mut runs: Vec<Run> = Vec::new();
        // This is the index of the first run that can still touch a later one.
        let mut oldest = 0;
        for (row, cells) in members.chunks(width).enumerate() {
            let mut end = 0;
            for stretch in cells.chunk_by(|a, b| a == b) {
                let start = end;
                end += stretch.len();
                if !stretch[0] {
                    continue;
                }
                let new = runs.len();
                runs.push(Run { row, columns: start..end, parent: new });
                while (runs[oldest].row + 1, runs[oldest].columns.end) < (row, start) {
                    oldest += 1;
                }
                for above in oldest.. {
                    if runs[above].row == row || runs[above].columns.start > end {
                        break;
                    }
                    join(&mut runs, above, new);
                }
            }
        }

        Self { size, runs }
    }

    pub(crate) fn count(&self) -> u32 {
        self.runs.iter().enumerate().filter(|&(index, run)| run.parent == index).count() as u32
    }

    /// For each cell, row by row, the number of its group. Groups are numbered from 0, and other cells have `None`.
    pub(crate) fn labels(&self) -> Vec<Option<u32>> {
        let width = usize::from(self.size.columns());
        let (mut labels, mut next) = (vec![None; self.size.area()], 0..);
        for run in &self.runs {
            let parent = &self.runs[run.parent];
            let label = labels[parent.row * width + parent.columns.start].or_else(|| next.next());
            labels[run.row * width..][run.columns.clone()].fill(label);
        }
        labels
    }
}

#[inline]
fn join(runs: &mut [Run], one: usize, other: usize) {
    let (one, other) = (find_root(runs, one), find_root(runs, other));
    runs[one.max(other)].parent = one.min(other);
}

/// Returns the first run of a run's group, and halves the path to it for the next search.
fn find_root(runs: &mut [Run], mut run: usize) -> usize {
    while runs[run].parent != run {
        runs[run].parent = runs[runs[run].parent].parent;
        run = runs[run].parent;
    }
    run
}
