//! Perfect play where few layouts are left: searches every guess and every number that it could show.

use std::{cmp::Reverse, collections::BTreeMap, pin::Pin};

use super::layouts::{Bits, Layouts};
use crate::{
    solver::{Analysis, clues::Spot, weight::Weight},
    work::Meter,
};

const MOST_LAYOUTS: f64 = 500.0;
/// Units of work, after which the search gives up.
const BUDGET: u64 = 500_000;

/// The cell that wins the most layouts, if the search is small enough and any cell can tell something.
pub(super) async fn best(analysis: &Analysis, meter: &Meter) -> Option<Spot> {
    if analysis.odds.layouts?.over(Weight::ONE) > MOST_LAYOUTS {
        return None;
    }
    let limit = meter.spent() + BUDGET;
    let layouts = Layouts::list(analysis, limit, meter).await?;
    let around = layouts.spots.iter().map(|&spot| layouts.around(&analysis.clues, spot)).collect();
    let mut search = Search { around, known: BTreeMap::new(), limit, meter };
    let play = search.best_play(&layouts.mines).await.ok()?;
    Some(layouts.spots[play.cell?])
}

struct Search<'a> {
    /// The unknown neighbours of each cell.
    around: Vec<Bits>,
    /// The wins of the sets of layouts that have been searched.
    known: BTreeMap<Vec<Bits>, usize>,
    limit: u64,
    meter: &'a Meter,
}

struct Play {
    /// `None` if no cell can tell the layouts apart.
    cell: Option<usize>,
    wins: usize,
}

struct OutOfWork;

type Wins<'a> = Pin<Box<dyn Future<Output = Result<usize, OutOfWork>> + Send + 'a>>;

impl Search<'_> {
    /// How many of the layouts perfect play wins. It is boxed because it recurses.
    fn wins(&mut self, layouts: Vec<Bits>) -> Wins<'_> {
        Box::pin(async move {
            if let Some(&wins) = self.known.get(&layouts) {
                return Ok(wins);
            }
            let wins = self.best_play(&layouts).await?.wins;
            self.known.insert(layouts, wins);
            Ok(wins)
        })
    }

    async fn best_play(&mut self, layouts: &[Bits]) -> Result<Play, OutOfWork> {
        self.meter.spend(10 + 2 * layouts.len() as u64).await;
        if self.meter.spent() > self.limit {
            return Err(OutOfWork);
        }
        // Betting on one layout wins that one.
        let mut best = Play { cell: None, wins: 1 };
        for (cell, survived) in self.options(layouts) {
            if survived <= best.wins {
                break;
            }
            let mut wins = survived;
            for alike in self.by_number(cell, layouts).into_iter().filter(|alike| alike.len() > 1) {
                wins -= alike.len() - self.wins(alike).await?;
                if wins <= best.wins {
                    break;
                }
            }
            if wins > best.wins {
                best = Play { cell: Some(cell), wins };
            }
        }
        Ok(best)
    }

    /// The cells worth opening, safest first, each with the count of layouts in which it is clear.
    fn options(&self, layouts: &[Bits]) -> Vec<(usize, usize)> {
        let ever_mined = layouts.iter().fold(0, |ever, mines| ever | mines);
        let varying = layouts.iter().fold(0, |varying, mines| varying | (mines ^ layouts[0]));
        let tells = |&cell: &usize| {
            let mut numbers = layouts.iter().filter_map(|&mines| self.number(cell, mines));
            self.around[cell] & varying != 0 && numbers.next().is_some_and(|first| numbers.any(|other| other != first))
        };
        let cells_of = |set: Bits| (0..self.around.len()).filter(move |cell| set >> cell & 1 == 1);
        // What can be learnt for nothing is never worse learnt first.
        if let Some(cell) = cells_of(!ever_mined).find(tells) {
            return vec![(cell, layouts.len())];
        }
        let survived = |cell: usize| layouts.iter().filter(|&mines| mines >> cell & 1 == 0).count();
        let mut options: Vec<_> = cells_of(varying).filter(tells).map(|cell| (cell, survived(cell))).collect();
        options.sort_by_key(|&(_, survived)| Reverse(survived));
        options
    }

    /// The layouts in which the cell is clear, by what it shows.
    fn by_number(&self, cell: usize, layouts: &[Bits]) -> [Vec<Bits>; 9] {
        let mut sets: [Vec<Bits>; 9] = Default::default();
        for &mines in layouts {
            if let Some(number) = self.number(cell, mines) {
                sets[number].push(mines);
            }
        }
        sets
    }

    /// What the cell shows, less the proved mines, or `None` if it is a mine.
    fn number(&self, cell: usize, mines: Bits) -> Option<usize> {
        (mines >> cell & 1 == 0).then(|| (mines & self.around[cell]).count_ones() as usize)
    }
}
