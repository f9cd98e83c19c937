//! Writes a decisive limit out as draft lines.

use super::{
    Claim, GroupFact, Holds,
    back_propagation::BackPropagation,
    diagram::{CellValue, Decided, Mask},
    limits::{Limit, Limits, Support},
};

/// A thought in terms of a diagram, before it is spelt out in lines.
#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    pub(super) claim: Claim,
    /// The clue that it speaks of, as an index into the diagram's.
    pub(super) clue: Option<usize>,
    pub(super) groups: Vec<DraftGroup>,
    pub(super) finds: Decided,
    /// Whether it is one item in a tally for the mine total. Such items do not count towards a proof's length.
    pub(super) is_tallied: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct DraftGroup {
    pub(super) cells: Mask,
    pub(super) fact: GroupFact,
}

/// The lines that lead to one finding or one contradiction.
#[derive(Clone)]
pub(super) struct Inference {
    pub(super) drafts: Vec<Draft>,
    /// The cells whose earlier findings it may rely on.
    pub(super) reads: Mask,
    pub(super) finds: Decided,
}

impl Draft {
    /// A line that speaks of no clue.
    pub(super) fn bare(claim: Claim, finds: Decided) -> Self {
        Self { claim, clue: None, groups: Vec::new(), finds, is_tallied: false }
    }

    /// A line about a clue that decides no cell.
    pub(super) fn about(clue: usize, claim: Claim, groups: Vec<DraftGroup>) -> Self {
        Self { clue: Some(clue), groups, ..Self::bare(claim, Decided::default()) }
    }
}

/// How long a proof is, for choosing between proofs and for giving up on one.
pub(super) fn length(drafts: &[Draft]) -> usize {
    drafts.iter().filter(|draft| !draft.is_tallied).count()
}

/// What the given groups hold between them, if there are any.
pub(super) fn given_sum(groups: &[DraftGroup]) -> Option<Holds> {
    groups.iter().filter_map(|group| group.fact.given()).reduce(Holds::plus)
}

/// Explains a decisive limit. Further inferences follow the first if it settles the numbers that it rests on.
pub(super) fn explain(limit: &Limit, limits: &Limits<'_>) -> Vec<Inference> {
    let mut writer = Writer { limits, drafts: Vec::new() };
    if writer.is_total(limit) {
        writer.write_tally(limit);
    } else {
        limit.supports.iter().for_each(|&support| writer.write_support(support, false));
    }
    let groups = limits.given_groups(limit);
    let claim = writer.conclusion(limit, &groups);
    let finds = if limit.is_broken() { Decided::default() } else { Decided::new(limit.cells, limit.value.opposite()) };
    writer.drafts.push(Draft { finds, ..Draft::about(limit.clue, claim, groups) });

    let clues = limits.diagram.clues.iter().enumerate().filter(|(index, _)| limit.clues >> index & 1 == 1);
    let reads = clues.fold(0, |mask, (_, clue)| mask | clue.cells);
    let mut inferences = vec![Inference { drafts: writer.drafts, reads, finds }];
    if !limit.is_broken() {
        let mut back_propagation = BackPropagation { limits, decided: limits.decided.and(finds), reads };
        inferences.extend(back_propagation.through_supports_of(limit));
    }
    inferences
}

struct Writer<'a> {
    limits: &'a Limits<'a>,
    drafts: Vec<Draft>,
}

impl Limits<'_> {
    /// A limit's supports, for a line that builds on them.
    pub(super) fn given_groups(&self, limit: &Limit) -> Vec<DraftGroup> {
        let given =
            |&support: &Support| DraftGroup { cells: support.cells, fact: GroupFact::Given(self.holds(support)) };
        limit.supports.iter().map(given).collect()
    }

    fn holds(&self, support: Support) -> Holds {
        let (limit, mines) = (&self.all[support.limit], self.mines_at_bound(support));
        let is_exact = support.cells == limit.cells && limit.supports.iter().all(|&given| self.holds(given).is_exact());
        match limit.value {
            _ if is_exact => Holds::Exactly(mines),
            CellValue::Mine => Holds::AtMost(mines),
            CellValue::Safe => Holds::AtLeast(mines),
        }
    }
}

impl Writer<'_> {
    /// Writes the lines that find what a support holds, beginning with those that it rests on.
    fn write_support(&mut self, support: Support, is_tallied: bool) {
        let limit = &self.limits.all[support.limit];
        limit.supports.iter().for_each(|&given| self.write_support(given, false));
        let mut groups = self.limits.given_groups(limit);
        let (needs, holds, given) = (self.needs(limit) as u32, self.limits.holds(support), given_sum(&groups));
        let others = self.limits.diagram.count(limit.cells & !support.cells) as u32;
        let claim = match (given, holds) {
            (None, Holds::Exactly(_) | Holds::AtMost(_)) => Claim::Bounds { needs, holds },
            (Some(_), _) | (None, Holds::AtLeast(_)) => Claim::Passes { needs, given, others, holds },
        };
        groups.push(DraftGroup { cells: support.cells, fact: GroupFact::Found(holds) });
        let draft = Draft { is_tallied, ..Draft::about(limit.clue, claim, groups) };
        if !self.drafts.contains(&draft) {
            self.drafts.push(draft);
        }
    }

    /// States the mines left, finds what each support of the total holds, and adds those up.
    fn write_tally(&mut self, limit: &Limit) {
        if let Ok(left) = u32::try_from(self.needs(limit)) {
            self.drafts.push(Draft::about(limit.clue, Claim::MinesLeft { left }, Vec::new()));
        }
        let limits = self.limits;
        let is_plain = |support: &&Support| limits.all[support.limit].supports.is_empty();
        // The plain groups count as one line between them, which is their sum if there are several.
        let has_many_plain = limit.supports.iter().filter(is_plain).count() > 1;
        for support in &limit.supports {
            self.write_support(*support, has_many_plain && is_plain(&support));
        }
        let groups = limits.given_groups(limit);
        if let Some(holds) = given_sum(&groups).filter(|_| groups.len() > 1) {
            let sum = Draft::bare(Claim::GroupsHold { holds }, Decided::default());
            self.drafts.push(Draft { groups, is_tallied: !has_many_plain, ..sum });
        }
    }

    fn conclusion(&self, limit: &Limit, groups: &[DraftGroup]) -> Claim {
        let in_groups = given_sum(groups).map_or(0, Holds::mines);
        if limit.is_broken() {
            let Limits { diagram, decided, .. } = self.limits;
            let clue = &diagram.clues[limit.clue];
            let least = clue.known_mines + diagram.count(clue.cells & decided.mines) as u32 + in_groups;
            let cells = diagram.count(limit.cells) as u32;
            let needs = cells + limit.most.unsigned_abs();
            return match (self.is_total(limit), limit.value) {
                (true, CellValue::Mine) => Claim::TotalExceeded,
                (true, CellValue::Safe) => Claim::TotalUnmet { needs, cells },
                (false, CellValue::Mine) => Claim::TooMany { least },
                (false, CellValue::Safe) => Claim::TooFew { needs, cells },
            };
        }
        let needs = self.needs(limit) as u32;
        match (self.is_total(limit), limit.value, groups) {
            (true, CellValue::Mine, _) => Claim::TotalUsedUp { left: needs },
            (true, CellValue::Safe, _) => Claim::TotalFills { left: needs, in_groups },
            (false, CellValue::Mine, []) => Claim::Satisfied,
            (false, CellValue::Safe, []) => Claim::Filled { needs },
            (false, CellValue::Mine, _) => Claim::SatisfiedByGroups { needs },
            (false, CellValue::Safe, _) => Claim::FilledBeyondGroups { needs, in_groups },
        }
    }

    fn needs(&self, limit: &Limit) -> i32 {
        let Limits { diagram, decided, .. } = self.limits;
        diagram.needs(&diagram.clues[limit.clue], CellValue::Mine, *decided)
    }

    fn is_total(&self, limit: &Limit) -> bool {
        self.limits.diagram.clues[limit.clue].number.is_none()
    }
}
