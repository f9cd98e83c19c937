//! Finds the connected groups among some cells, a stretch of a row at a time.

use std::ops::Range;

use crate::Size;

/// Cells that touch at a corner are connected.
pub(crate) struct Groups {
    size: Size,
    runs: Vec<Run>,
}

/// Members that follow each other in a row.
struct Run {
    row: usize,
    columns: Range<usize>,
    /// An earlier run of its group or, for the first, itself.
    link: usize,
}

impl Groups {
    /// `members` goes row by row.
    pub(crate) fn of(size: Size, members: &[bool]) -> Self {
        let width = usize::from(size.columns());
        let mut runs: Vec<Run> = Vec::new();
        // The first run that can still touch a later one.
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
                runs.push(Run { row, columns: start..end, link: new });
                while (runs[oldest].row + 1, runs[oldest].columns.end) < (row, start) {
                    oldest += 1;
                }
                for above in oldest.. {
                    if runs[above].row == row || runs[above].columns.start > end {
                        break;
                    }
                    let (one, other) = (first_of_group(&mut runs, above), first_of_group(&mut runs, new));
                    runs[one.max(other)].link = one.min(other);
                }
            }
        }

        Self { size, runs }
    }

    pub(crate) fn count(&self) -> u32 {
        self.runs.iter().enumerate().filter(|&(place, run)| run.link == place).count() as u32
    }

    /// The number of each member's group, from 0, row by row.
    pub(crate) fn labels(&self) -> Vec<Option<u32>> {
        let width = usize::from(self.size.columns());
        let (mut labels, mut next) = (vec![None; self.size.area()], 0..);
        for run in &self.runs {
            let linked = &self.runs[run.link];
            let label = labels[linked.row * width + linked.columns.start].or_else(|| next.next());
            labels[run.row * width..][run.columns.clone()].fill(label);
        }
        labels
    }
}

/// Halves the way for the next search.
fn first_of_group(runs: &mut [Run], mut run: usize) -> usize {
    while runs[run].link != run {
        runs[run].link = runs[runs[run].link].link;
        run = runs[run].link;
    }
    run
}
