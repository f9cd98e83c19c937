//! Plays perfectly where few layouts are left, by searching every guess and every number that it could show.

use std::{cmp::Reverse, collections::HashMap, pin::Pin};

use super::{
    cell_mask::{CellMask, cells, clear_at, ever_mined, fingerprint, varying},
    layout_list::LayoutList,
};
use crate::{
    job::Meter,
    solver::{clues::CellId, evaluation::Evaluation, weight::Weight},
};

const MAX_LAYOUTS: f64 = 4000.0;
/// The units of work after which the search gives up.
const BUDGET: u64 = 4_000_000;

/// Returns the cell that wins the most layouts, if the search is small enough and some cell gives information.
pub(super) async fn best(evaluation: &Evaluation, meter: &Meter) -> Option<CellId> {
    if evaluation.probabilities.layouts?.divided_by(Weight::ONE) > MAX_LAYOUTS {
        return None;
    }
    let limit = meter.spent() + BUDGET;
    let mut layouts = LayoutList::list(evaluation, limit, meter).await?;
    let around = layouts.cell_ids.iter().map(|&cell_id| layouts.around(&evaluation.clues, cell_id)).collect();
    let mut search = EndGameSearch { all: layouts.all(), around, known: HashMap::new(), limit, meter };
    let play = search.best_play(&mut layouts.mines, 0).await.ok()?;
    Some(layouts.cell_ids[play.cell?])
}

/// A search that counts the layouts that a play wins. A count that does not exceed `wins_to_beat` is only an upper
/// bound.
struct EndGameSearch<'a> {
    all: CellMask,
    /// The unknown neighbours of each cell.
    around: Vec<CellMask>,
    /// The sets of layouts that have been searched, by [`fingerprint`].
    known: HashMap<u64, Wins>,
    limit: u64,
    meter: &'a Meter,
}

#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

struct PlayOn {
    /// The cell to open, or `None` if no guess beats both `wins_to_beat` and betting on a single layout.
    cell: Option<usize>,
    wins: usize,
}

struct OverBudget;

/// The future of a count of wins, which is boxed because the search recurses.
type WinsFuture<'a> = Pin<Box<dyn Future<Output = Result<usize, OverBudget>> + Send + 'a>>;

impl EndGameSearch<'_> {
    async fn best_play(&mut self, layouts: &mut [CellMask], wins_to_beat: usize) -> Result<PlayOn, OverBudget> {
        self.meter.spend(10 + layouts.len() as u64).await;
        if self.meter.spent() > self.limit {
            return Err(OverBudget);
        }
        // Opening a safe cell that gives information first is never worse than guessing first.
        if let Some(cell) = self.free_cell(layouts) {
            return Ok(PlayOn { cell: Some(cell), wins: self.wins_after(cell, layouts, wins_to_beat).await? });
        }
        // Betting on a single layout wins that one, so there is always at least one win.
        let mut best = PlayOn { cell: None, wins: wins_to_beat.max(1) };
        let mut tried: CellMask = 0;
        for (cell, survived) in safest_first(layouts) {
            if survived <= best.wins {
                break;
            }
            let clear = clear_at(cell, layouts);
            // If a cell that was already tried is clear whenever this one is, it was at least as good a start.
            let is_dominated = tried & !ever_mined(clear) != 0;
            if is_dominated || !self.distinguishes(cell, clear) {
                continue;
            }
            tried |= 1 << cell;
            let wins = self.wins_after(cell, clear, best.wins).await?;
            if wins > best.wins {
                best = PlayOn { cell: Some(cell), wins };
            }
        }
        Ok(best)
    }

    /// Counts the wins after opening a cell that is clear in all of the layouts.
    fn wins_after<'a>(&'a mut self, cell: usize, layouts: &'a mut [CellMask], wins_to_beat: usize) -> WinsFuture<'a> {
        Box::pin(async move {
            self.meter.spend(5 + layouts.len() as u64).await;
            let around = self.around[cell];
            let number = |mines: &CellMask| (mines & around).count_ones();
            layouts.sort_unstable_by_key(number);
            let (mut wins, mut unsearched) = (0, Vec::new());
            for alike in layouts.chunk_by_mut(|a, b| number(a) == number(b)) {
                match self.wins_without_search(alike) {
                    Wins::Exactly(exact) => wins += exact,
                    Wins::AtMost(most) => {
                        wins += most;
                        unsearched.push((alike, most));
                    }
                }
            }
            // Small sets are searched first, because they are the cheapest way to show that this cell cannot win.
            unsearched.sort_by_key(|(alike, _)| alike.len());
            for (alike, most) in unsearched {
                if wins <= wins_to_beat {
                    break;
                }
                wins -= most;
                let to_beat = wins_to_beat.saturating_sub(wins);
                let found = self.best_play(alike, to_beat).await?.wins;
                let known = if found > to_beat { Wins::Exactly(found) } else { Wins::AtMost(found) };
                self.known.insert(fingerprint(alike), known);
                wins += found;
            }
            Ok(wins)
        })
    }

    /// Returns the wins, or an upper bound on them, without a search.
    fn wins_without_search(&self, layouts: &[CellMask]) -> Wins {
        let survivors = || match self.free_cell(layouts) {
            Some(_) => layouts.len(),
            None => safest_first(layouts)[0].1,
        };
        match layouts.len() {
            1 => Wins::Exactly(1),
            2 => Wins::Exactly(1 + usize::from(self.free_cell(layouts).is_some())),
            _ => self.known.get(&fingerprint(layouts)).copied().unwrap_or_else(|| Wins::AtMost(survivors())),
        }
    }

    /// Finds a cell that is clear in all of the layouts, and whose number tells some of them apart.
    fn free_cell(&self, layouts: &[CellMask]) -> Option<usize> {
        let varying = varying(layouts);
        let mut clear = cells(self.all & !ever_mined(layouts));
        clear.find(|&cell| self.around[cell] & varying != 0 && self.distinguishes(cell, layouts))
    }

    fn distinguishes(&self, cell: usize, layouts: &[CellMask]) -> bool {
        let number = |mines: &CellMask| (mines & self.around[cell]).count_ones();
        layouts.iter().any(|mines| number(mines) != number(&layouts[0]))
    }
}

/// Lists the cells that are mines in only some layouts, each with the count of layouts in which it is clear.
fn safest_first(layouts: &[CellMask]) -> Vec<(usize, usize)> {
    let varying = varying(layouts);
    let mut survived = [layouts.len(); CellMask::BITS as usize];
    layouts.iter().flat_map(|mines| cells(mines & varying)).for_each(|cell| survived[cell] -= 1);
    let mut guesses = Vec::with_capacity(varying.count_ones() as usize);
    guesses.extend(cells(varying).map(|cell| (cell, survived[cell])));
    guesses.sort_by_key(|&(_, survived)| Reverse(survived));
    guesses
}
