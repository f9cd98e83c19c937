//! Strings inferences together into a proof: directly if it can, else by a supposition, and else by cases within one.

use super::{
    Claim,
    diagram::{CellValue, Decided, Diagram, Mask, bits},
    inference::{self, Draft, Inference},
    limits::Limits,
};
use crate::job::Meter;

/// The units of work after which a step counts as having no short walk.
const BUDGET: u64 = 1_000_000;
/// The most times that one supposition is split into cases.
const MAX_SPLITS: usize = 2;

/// Inferences that each build on those before.
#[derive(Clone)]
struct Reasoning {
    inferences: Vec<Inference>,
    decided: Decided,
    /// Whether the last inference is a contradiction.
    is_broken: bool,
}

pub(super) struct Prover<'a> {
    diagram: &'a Diagram,
    meter: &'a Meter,
    deadline: u64,
}

impl<'a> Prover<'a> {
    pub(super) fn new(diagram: &'a Diagram, meter: &'a Meter) -> Self {
        Self { diagram, meter, deadline: meter.spent() + BUDGET }
    }

    /// Proves the `goal`, which must follow from the clues, and as many of the cells in `also` as follow directly.
    pub(super) async fn prove(&self, goal: Decided, also: Mask) -> Option<Vec<Draft>> {
        let wanted = goal.all() | also;
        let mut reasoning = Reasoning::new(Decided::default());
        loop {
            self.infer(&mut reasoning, Some(wanted)).await;
            let missing = goal.all() & !reasoning.decided.all();
            let Some(cell) = bits(missing).next() else { return Some(reasoning.needed_for(wanted).drafts) };
            let value = if goal.mines & cell == 0 { CellValue::Safe } else { CellValue::Mine };
            let mut inference = self.refute_by_cases(reasoning.decided, cell, value.opposite()).await?;
            let alike = bits(missing & !cell).filter(|&other| self.diagram.are_alike(cell, other)).sum();
            if alike != 0 {
                inference.drafts.push(Draft::bare(Claim::Likewise, Decided::new(alike, value)));
                inference.finds = Decided::new(cell | alike, value);
            }
            reasoning.push(inference);
        }
    }

    /// Draws direct inferences until the `wanted` cells are decided, a clue is broken, or nothing more follows.
    async fn infer(&self, reasoning: &mut Reasoning, wanted: Option<Mask>) {
        while !reasoning.is_broken
            && wanted.is_none_or(|wanted| wanted & !reasoning.decided.all() != 0)
            && self.meter.spent() <= self.deadline
        {
            let mut limits = Limits::new(self.diagram, reasoning.decided);
            let decisive = limits.find_decisive(wanted.unwrap_or_default());
            self.meter.spend(limits.work).await;
            let Some(limit) = decisive else { return };
            inference::explain(&limit, &limits).into_iter().for_each(|inference| reasoning.push(inference));
            reasoning.is_broken = limit.is_broken();
        }
    }

    async fn suppose(&self, decided: Decided, cell: Mask, value: CellValue) -> Reasoning {
        let mut reasoning = Reasoning::new(decided.and(Decided::new(cell, value)));
        self.infer(&mut reasoning, None).await;
        reasoning
    }

    /// Shows that a cell cannot have this value, splitting the supposition into cases where it leads nowhere.
    async fn refute_by_cases(&self, decided: Decided, cell: Mask, value: CellValue) -> Option<Inference> {
        let mut reasoning = self.suppose(decided, cell, value).await;
        for _ in 0..MAX_SPLITS {
            if !reasoning.is_broken {
                reasoning = self.best_split(&reasoning).await?;
            }
        }
        reasoning.into_refutation(cell, value)
    }

    /// Rules out one case for some cell and goes on with the other. It takes the cell that ends the matter soonest.
    async fn best_split(&self, reasoning: &Reasoning) -> Option<Reasoning> {
        let mut splits = Vec::new();
        for cell in bits(self.diagram.touched() & !reasoning.decided.all()) {
            for value in CellValue::BOTH {
                let case = self.suppose(reasoning.decided, cell, value).await;
                if let Some(refutation) = case.into_refutation(cell, value) {
                    let mut split = reasoning.clone();
                    split.push(refutation);
                    self.infer(&mut split, None).await;
                    splits.push(split);
                }
            }
        }
        splits.into_iter().min_by_key(|split| (!split.is_broken, inference::length(&split.needed_for(0).drafts)))
    }
}

impl Reasoning {
    fn new(decided: Decided) -> Self {
        Self { inferences: Vec::new(), decided, is_broken: false }
    }

    fn push(&mut self, inference: Inference) {
        self.decided = self.decided.and(inference.finds);
        self.inferences.push(inference);
    }

    /// Joins the last inference, those that decide `wanted` cells, and those that any of them rely on.
    fn needed_for(&self, wanted: Mask) -> Inference {
        let mut reads = wanted;
        let mut kept: Vec<&Inference> = Vec::new();
        for inference in self.inferences.iter().rev() {
            if inference.finds.all() & reads != 0 || (kept.is_empty() && wanted == 0) {
                reads |= inference.reads;
                kept.push(inference);
            }
        }
        let drafts = kept.into_iter().rev().flat_map(|inference| inference.drafts.iter().cloned()).collect();
        Inference { drafts, reads, finds: self.decided }
    }

    /// Turns reasoning from a supposed value into the inference of the opposite, if it ends in a contradiction.
    fn into_refutation(self, cell: Mask, supposed: CellValue) -> Option<Inference> {
        let Inference { mut drafts, reads, .. } = self.is_broken.then(|| self.needed_for(0))?;
        let finds = Decided::new(cell, supposed.opposite());
        drafts.insert(0, Draft::bare(Claim::Suppose, Decided::new(cell, supposed)));
        drafts.push(Draft::bare(Claim::Refuted, finds));
        Some(Inference { drafts, reads, finds })
    }
}
