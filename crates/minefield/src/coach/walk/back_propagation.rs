//! Propagates a decisive limit back to the numbers that it rests on.
//!
//! A clue with nothing to spare puts each of its groups at its bound. The number behind such a group then has nothing to
//! spare either, which decides its other cells.

use super::{
    Claim, GroupFact, Holds,
    diagram::{CellValue, Decided, Mask},
    inference::{Draft, DraftGroup, Inference},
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
        let exactly = |support| Holds::Exactly(self.limits.mines_at_bound(support));
        let mut groups = vec![DraftGroup { cells: support.cells, fact: GroupFact::Given(exactly(support)) }];
        groups.extend(self.limits.given_groups(limit));
        let others = limit.cells & !support.cells;
        // A group would no longer be as it was drawn, or a supposition has led to a clash. The prover starts afresh there.
        if groups.iter().any(|group| group.cells & self.decided.all() != 0)
            || others & self.decided.with(limit.value) != 0
        {
            return Vec::new();
        }
        let needs = diagram.needs(&diagram.clues[limit.clue], CellValue::Mine, self.decided) as u32;
        let finds = Decided::new(others & !self.decided.all(), limit.value.opposite());
        let claim = match (finds.all(), limit.value, &limit.supports[..]) {
            (0, _, &[next]) => {
                groups[1].fact = GroupFact::Found(exactly(next));
                Claim::Passes { needs, given: Some(exactly(support)), others: 0, holds: exactly(next) }
            }
            (0, ..) => return Vec::new(),
            (_, CellValue::Mine, _) => Claim::SatisfiedByGroups { needs },
            (_, CellValue::Safe, _) => {
                Claim::FilledBeyondGroups { needs, in_groups: needs - diagram.count(finds.mines) as u32 }
            }
        };
        let draft = Draft { finds, ..Draft::about(limit.clue, claim, groups) };
        self.decided = self.decided.and(finds);
        let mut inferences = self.through_supports_of(limit);
        if finds.all() != 0 {
            inferences.insert(0, Inference { drafts: vec![draft], reads: self.reads, finds });
        } else if let Some(next) = inferences.first_mut() {
            next.drafts.insert(0, draft);
        }
        inferences
    }
}
