//! Perfect play where few layouts are left: searches every guess and every number that it could show.

use std::{cmp::Reverse, collections::HashMap, pin::Pin};

use super::{
    bits::{Bits, cells, clear_at, ever_mined, fingerprint, varying},
    layouts::Layouts,
};
use crate::{
    job::Meter,
    solver::{clues::Spot, survey::Survey, weight::Weight},
};

const MOST_LAYOUTS: f64 = 4000.0;
/// Units of work, after which the search gives up.
const BUDGET: u64 = 4_000_000;

/// The cell that wins the most layouts, if the search is small enough and any cell can tell something.
pub(super) async fn best(survey: &Survey, meter: &Meter) -> Option<Spot> {
    if survey.odds.layouts?.over(Weight::ONE) > MOST_LAYOUTS {
        return None;
    }
    let limit = meter.spent() + BUDGET;
    let mut layouts = Layouts::list(survey, limit, meter).await?;
    let around = layouts.spots.iter().map(|&spot| layouts.around(&survey.clues, spot)).collect();
    let mut search = Search { all: layouts.all(), around, known: HashMap::new(), limit, meter };
    let play = search.best_play(&mut layouts.mines, 0).await.ok()?;
    Some(layouts.spots[play.cell?])
}

/// It counts the layouts that a play wins. A count that does not beat the `rival` is only an upper bound.
struct Search<'a> {
    all: Bits,
    /// The unknown neighbours of each cell.
    around: Vec<Bits>,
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

struct Play {
    /// `None` if no guess beats both the rival and a blind bet.
    cell: Option<usize>,
    wins: usize,
}

struct OutOfWork;

/// Boxed because the search recurses.
type Counting<'a> = Pin<Box<dyn Future<Output = Result<usize, OutOfWork>> + Send + 'a>>;

impl Search<'_> {
    async fn best_play(&mut self, layouts: &mut [Bits], rival: usize) -> Result<Play, OutOfWork> {
        self.meter.spend(10 + layouts.len() as u64).await;
        if self.meter.spent() > self.limit {
            return Err(OutOfWork);
        }
        // What can be learnt for nothing is never worse learnt first.
        if let Some(cell) = self.free_cell(layouts) {
            return Ok(Play { cell: Some(cell), wins: self.wins_after(cell, layouts, rival).await? });
        }
        // A blind bet on one layout wins that one.
        let mut best = Play { cell: None, wins: rival.max(1) };
        let mut tried: Bits = 0;
        for (cell, survived) in safest_first(layouts) {
            if survived <= best.wins {
                break;
            }
            let clear = clear_at(cell, layouts);
            // A cell that is clear whenever this one is would have been no worse a start.
            let is_outdone = tried & !ever_mined(clear) != 0;
            if is_outdone || !self.tells(cell, clear) {
                continue;
            }
            tried |= 1 << cell;
            let wins = self.wins_after(cell, clear, best.wins).await?;
            if wins > best.wins {
                best = Play { cell: Some(cell), wins };
            }
        }
        Ok(best)
    }

    /// The wins after opening a cell that is clear in all of the layouts.
    fn wins_after<'a>(&'a mut self, cell: usize, layouts: &'a mut [Bits], rival: usize) -> Counting<'a> {
        Box::pin(async move {
            self.meter.spend(5 + layouts.len() as u64).await;
            let around = self.around[cell];
            let number = |mines: &Bits| (mines & around).count_ones();
            layouts.sort_unstable_by_key(number);
            let (mut wins, mut unsearched) = (0, Vec::new());
            for alike in layouts.chunk_by_mut(|a, b| number(a) == number(b)) {
                match self.at_a_glance(alike) {
                    Wins::Exactly(exact) => wins += exact,
                    Wins::AtMost(most) => {
                        wins += most;
                        unsearched.push((alike, most));
                    }
                }
            }
            // Small sets are the cheapest way to fall behind the rival.
            unsearched.sort_by_key(|(alike, _)| alike.len());
            for (alike, most) in unsearched {
                if wins <= rival {
                    break;
                }
                wins -= most;
                let to_beat = rival.saturating_sub(wins);
                let found = self.best_play(alike, to_beat).await?.wins;
                let known = if found > to_beat { Wins::Exactly(found) } else { Wins::AtMost(found) };
                self.known.insert(fingerprint(alike), known);
                wins += found;
            }
            Ok(wins)
        })
    }

    /// What can be said without a search.
    fn at_a_glance(&self, layouts: &[Bits]) -> Wins {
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

    /// A cell that is clear in all of the layouts, and tells some of them apart.
    fn free_cell(&self, layouts: &[Bits]) -> Option<usize> {
        let varying = varying(layouts);
        let mut clear = cells(self.all & !ever_mined(layouts));
        clear.find(|&cell| self.around[cell] & varying != 0 && self.tells(cell, layouts))
    }

    fn tells(&self, cell: usize, layouts: &[Bits]) -> bool {
        let number = |mines: &Bits| (mines & self.around[cell]).count_ones();
        layouts.iter().any(|mines| number(mines) != number(&layouts[0]))
    }
}

/// The cells that could go either way, each with the count of layouts in which it is clear.
fn safest_first(layouts: &[Bits]) -> Vec<(usize, usize)> {
    let varying = varying(layouts);
    let mut survived = [layouts.len(); Bits::BITS as usize];
    layouts.iter().flat_map(|mines| cells(mines & varying)).for_each(|cell| survived[cell] -= 1);
    let mut guesses = Vec::with_capacity(varying.count_ones() as usize);
    guesses.extend(cells(varying).map(|cell| (cell, survived[cell])));
    guesses.sort_by_key(|&(_, survived)| Reverse(survived));
    guesses
}
