//! Propagates a decisive limit back to the numbers that it rests on.
//!
//! A clue with nothing to spare puts each of its groups at its bound. The number behind such a group then has nothing to
//! spare either, which decides its other cells.

use super::{
    Claim, Holds,
    diagram::{CellValue, Decided, Mask},
    inference::{Draft, Inference, Outline},
    limits::{Limit, Limits, Support},
};

pub(super) struct BackPropagation<'a> {
    pub(super) limits: &'a Limits<'a>,
    /// What is decided, including what this propagation has found so far.
    pub(super) decided: Decided,
    /// The cells of every clue that the limit rests on.
    pub(super) reads: Mask,
}

impl BackPropagation<'_> {
    pub(super) fn through_supports_of(&mut self, limit: &Limit) -> Vec<Inference> {
        limit.supports.iter().flat_map(|&support| self.through(support)).collect()
    }

    fn through(&mut self, support: Support) -> Vec<Inference> {
        let Limits { diagram, all, .. } = self.limits;
        let limit = &all[support.limit];
        let mut outlines: Vec<Outline> =
            [support].iter().chain(&limit.supports).map(|&one| self.outline(one)).collect();
        let others = limit.cells & !support.cells;
        // A group would no longer be as it was drawn, or a supposition has led to a clash. The prover starts afresh there.
        if outlines.iter().any(|outline| outline.cells & self.decided.all() != 0)
            || others & self.decided.with(limit.value) != 0
        {
            return Vec::new();
        }
        let needs = diagram.needs(&diagram.clues[limit.clue], CellValue::Mine, self.decided) as u32;
        let finds = Decided::new(others & !self.decided.all(), limit.value.opposite());
        let claim = match (finds.all(), limit.value, &mut outlines[..]) {
            (0, _, [given, next]) => {
                next.is_new = true;
                Claim::Passes { needs, elsewhere: given.holds, holds: next.holds }
            }
            (0, ..) => return Vec::new(),
            (_, CellValue::Mine, _) => Claim::SatisfiedByGroups { needs },
            (_, CellValue::Safe, _) => {
                Claim::FilledBeyondGroups { needs, outlined: needs - diagram.count(finds.mines) as u32 }
            }
        };
        let draft = Draft { claim, clues: vec![limit.clue], outlines, finds };
        self.decided = self.decided.and(finds);
        let mut inferences = self.through_supports_of(limit);
        if finds.all() != 0 {
            inferences.insert(0, Inference { drafts: vec![draft], reads: self.reads, finds });
        } else if let Some(next) = inferences.first_mut() {
            next.drafts.insert(0, draft);
        }
        inferences
    }

    fn outline(&self, support: Support) -> Outline {
        Outline { cells: support.cells, holds: Holds::Exactly(self.limits.mines_at_bound(support)), is_new: false }
    }
}
