//! Tries boards until one has the grade asked for: as dealt while that is promising, and then repaired.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::{
    board::row_cost,
    coin_toss, logic,
    repair::{self, Walk},
};
use crate::{Cell, FirstClick, Grade, Layout, Size, job::Meter};

/// The work after which a request is given up: a few seconds.
const BUDGET: u64 = 60_000_000;
/// The part of it that plain dealing may use: some tens of milliseconds.
const DEALING_BUDGET: u64 = 1_000_000;
/// The work that trying a board takes, however small it is.
const SET_UP_COST: u64 = 30;
/// After so many dead ends a fresh deal is the better hope.
const MOST_WALKS: u32 = 25;

/// A board that has been cleared from its first cell without a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoGuess {
    /// The mines.
    pub layout: Layout,
    /// The least logic that clears it.
    pub grade: Grade,
}

/// Why there is no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The mines leave no room for the opening.
    #[error("a no-guess board of this size holds at most {most} mines when it starts at this cell")]
    TooDense {
        /// The most mines that leave room.
        most: u32,
    },
    /// The work budget is spent. There may be no such board at all.
    #[error("no board that needs no guess was found; try another number of mines or another grade")]
    NotFound,
}

pub(super) struct Search {
    size: Size,
    first: Cell,
    wanted: Option<Grade>,
    rng: ChaCha8Rng,
    meter: Meter,
}

impl Search {
    pub(super) fn new(size: Size, first: Cell, wanted: Option<Grade>, seed: u64, meter: Meter) -> Self {
        Self { size, first, wanted, rng: ChaCha8Rng::seed_from_u64(seed), meter }
    }

    pub(super) async fn run(mut self) -> Result<NoGuess, Error> {
        if !self.size.contains(self.first) {
            return Err(Error::NotFound);
        }
        let most = self.room() as u32;
        if self.size.mines() > most {
            return Err(Error::TooDense { most });
        }
        while self.may_go_on() {
            let deals_plainly = is_worth_dealing(self.size) && self.meter.spent() < DEALING_BUDGET;
            let dealt = self.deal().await;
            let candidate = match deals_plainly {
                true => (!coin_toss::is_found(&dealt)).then_some(dealt),
                false => self.repair(dealt).await,
            };
            if let Some(layout) = candidate
                && let Some(grade) = self.verify(&layout).await
            {
                return Ok(NoGuess { layout, grade });
            }
        }
        Err(Error::NotFound)
    }

    fn may_go_on(&self) -> bool {
        self.meter.spent() < BUDGET
    }

    fn report_progress(&self) {
        self.meter.report(self.meter.spent() as f32 / BUDGET as f32);
    }

    /// The cells outside the opening.
    fn room(&self) -> usize {
        self.size.area() - self.size.block(self.first).count()
    }

    async fn deal(&mut self) -> Layout {
        let layout = Layout::deal(self.size, FirstClick::Opening, self.first, self.rng.next_u64());
        self.meter.spend(SET_UP_COST + u64::from(self.size.rows()) * row_cost(self.size)).await;
        self.report_progress();
        layout
    }

    async fn repair(&mut self, mut layout: Layout) -> Option<Layout> {
        let grade = self.wanted.unwrap_or(Grade::Pair);
        for _ in 0..MOST_WALKS {
            let walk = repair::walk(&layout, self.first, grade, &mut self.rng, &self.meter).await;
            self.report_progress();
            match walk {
                Walk::Cleared(repaired) => return Some(repaired),
                Walk::Stuck(breached) if self.may_go_on() => layout = breached,
                Walk::Stuck(_) => break,
            }
        }
        None
    }

    /// The board's grade, found afresh, if it is one that was asked for.
    async fn verify(&self, layout: &Layout) -> Option<Grade> {
        let grade = logic::least(layout, self.first, self.wanted.unwrap_or(Grade::Deep), &self.meter).await?;
        self.wanted.is_none_or(|wanted| wanted == grade).then_some(grade)
    }
}

/// The share of deals that need no guess falls about exponentially with mines × density³, which is 0.9 on Expert.
fn is_worth_dealing(size: Size) -> bool {
    u128::from(size.mines()).pow(4) <= 2 * (size.area() as u128).pow(3)
}
