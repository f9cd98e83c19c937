//! Tries boards until one has the grade asked for: as dealt while that is promising, and then repaired.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::{
    Error, NoGuess, logic,
    repair::{self, Walk},
};
use crate::{Cell, FirstClick, Grade, Layout, Size, work::Meter};

/// The work after which a request is given up: a few seconds.
const BUDGET: u64 = 80_000_000;
/// The part of it that plain dealing may use: some tens of milliseconds.
const DEALING_BUDGET: u64 = 1_000_000;
/// After so many dead ends a fresh deal is the better hope.
const MOST_WALKS: u32 = 1000;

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
        let most = (self.size.area() - self.size.block(self.first).count()) as u32;
        if self.size.mines() > most {
            return Err(Error::TooDense { most });
        }
        while self.may_go_on() {
            let deals_plainly = is_worth_dealing(self.size) && self.meter.spent() < DEALING_BUDGET;
            let dealt = self.deal().await;
            let candidate = if deals_plainly { Some(dealt) } else { self.repair(dealt).await };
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

    async fn deal(&mut self) -> Layout {
        let layout = Layout::deal(self.size, FirstClick::Opening, self.first, self.rng.next_u64());
        self.meter.spend(20 + self.size.area() as u64 / 4).await;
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
