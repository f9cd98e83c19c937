//! Writes a decisive limit out as draft lines.

use super::{
    Claim, Holds,
    back_propagation::BackPropagation,
    diagram::{CellValue, Decided, Mask},
    limits::{Limit, Limits, Support},
};

/// A line in terms of a diagram, before its picture is complete.
#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    pub(super) claim: Claim,
    /// The clues that it speaks of, as indices into the diagram's.
    pub(super) clues: Vec<usize>,
    pub(super) outlines: Vec<Outline>,
    pub(super) finds: Decided,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Outline {
    pub(super) cells: Mask,
    pub(super) holds: Holds,
    pub(super) is_new: bool,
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
        Self { claim, clues: Vec::new(), outlines: Vec::new(), finds }
    }
}

/// Explains a decisive limit. Further inferences follow the first if it settles the numbers that it rests on.
pub(super) fn explain(limit: &Limit, limits: &Limits<'_>) -> Vec<Inference> {
    let mut writer = Writer { limits, drafts: Vec::new() };
    let mut outlines = if writer.is_total(limit) { writer.groups_for_total(limit) } else { writer.groups(limit) };
    let claim = writer.conclusion(limit, &outlines);
    let mut finds = Decided::default();
    if !limit.is_broken() {
        finds = Decided::new(limit.cells, limit.value.opposite());
        // The clue has nothing to spare, so each group is at its bound.
        outlines.iter_mut().for_each(|outline| outline.holds = Holds::Exactly(outline.holds.mines()));
    }
    writer.drafts.push(Draft { claim, clues: vec![limit.clue], outlines, finds });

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

impl Writer<'_> {
    /// Writes the lines that bring in a limit's supports, and returns their outlines for the line that builds on them.
    fn groups(&mut self, limit: &Limit) -> Vec<Outline> {
        limit.supports.iter().map(|&support| self.group(support)).collect()
    }

    fn group(&mut self, support: Support) -> Outline {
        let limit = &self.limits.all[support.limit];
        let mut outlines = self.groups(limit);
        let (needs, holds) = (self.needs(limit) as u32, self.holds(support, &outlines));
        let elsewhere = match holds {
            Holds::Exactly(mines) => Holds::Exactly(needs - mines),
            Holds::AtMost(mines) => Holds::AtLeast(needs - mines),
            Holds::AtLeast(mines) => Holds::AtMost(needs - mines),
        };
        let claim = if outlines.is_empty() {
            Claim::Bounds { needs, holds }
        } else {
            Claim::Passes { needs, elsewhere, holds }
        };
        let outline = Outline { cells: support.cells, holds, is_new: true };
        outlines.push(outline);
        let draft = Draft { claim, clues: vec![limit.clue], outlines, finds: Decided::default() };
        if !self.drafts.contains(&draft) {
            self.drafts.push(draft);
        }
        Outline { is_new: false, ..outline }
    }

    /// Does the same as [`Writer::groups`], but states the mines left, and gives one line to all the plain groups.
    fn groups_for_total(&mut self, limit: &Limit) -> Vec<Outline> {
        if let Ok(left) = u32::try_from(self.needs(limit)) {
            let draft = Draft::bare(Claim::MinesLeft { left }, Decided::default());
            self.drafts.push(Draft { clues: vec![limit.clue], ..draft });
        }
        let (plain, handed_on): (Vec<Support>, Vec<Support>) =
            limit.supports.iter().partition(|support| self.limits.all[support.limit].supports.is_empty());
        if plain.len() < 2 {
            return self.groups(limit);
        }
        let outline =
            |&support: &Support| Outline { cells: support.cells, holds: self.holds(support, &[]), is_new: true };
        let mut outlines: Vec<Outline> = plain.iter().map(outline).collect();
        self.drafts.push(Draft {
            claim: Claim::GroupsHold { holds: sum(&outlines) },
            clues: plain.iter().map(|support| self.limits.all[support.limit].clue).collect(),
            outlines: outlines.clone(),
            finds: Decided::default(),
        });
        outlines.iter_mut().for_each(|outline| outline.is_new = false);
        outlines.extend(handed_on.into_iter().map(|support| self.group(support)));
        outlines
    }

    /// What a support holds, given the groups that its own limit rests on.
    fn holds(&self, support: Support, given: &[Outline]) -> Holds {
        let limit = &self.limits.all[support.limit];
        let mines = self.limits.mines_at_bound(support);
        let is_exact = support.cells == limit.cells && matches!(sum(given), Holds::Exactly(_));
        match limit.value {
            _ if is_exact => Holds::Exactly(mines),
            CellValue::Mine => Holds::AtMost(mines),
            CellValue::Safe => Holds::AtLeast(mines),
        }
    }

    fn conclusion(&self, limit: &Limit, outlines: &[Outline]) -> Claim {
        let outlined = sum(outlines).mines();
        if limit.is_broken() {
            let Limits { diagram, decided, .. } = self.limits;
            let clue = &diagram.clues[limit.clue];
            let counted = clue.known_mines + diagram.count(clue.cells & decided.mines) as u32 + outlined;
            return match (self.is_total(limit), limit.value) {
                (true, CellValue::Mine) => Claim::TotalExceeded,
                (true, CellValue::Safe) => Claim::TotalUnmet,
                (false, CellValue::Mine) => Claim::TooMany { least: counted },
                (false, CellValue::Safe) => Claim::TooFew { most: counted + diagram.count(limit.cells) as u32 },
            };
        }
        let needs = self.needs(limit) as u32;
        match (self.is_total(limit), limit.value, outlines) {
            (true, CellValue::Mine, _) => Claim::TotalUsedUp { left: needs },
            (true, CellValue::Safe, _) => Claim::TotalFills { left: needs, outlined },
            (false, CellValue::Mine, []) => Claim::Satisfied,
            (false, CellValue::Safe, []) => Claim::Filled { needs },
            (false, CellValue::Mine, _) => Claim::SatisfiedByGroups { needs },
            (false, CellValue::Safe, _) => Claim::FilledBeyondGroups { needs, outlined },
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

/// What the supports of one limit hold between them. Those that are not exact are all bounded on the same side.
fn sum(outlines: &[Outline]) -> Holds {
    let mines = outlines.iter().map(|outline| outline.holds.mines()).sum();
    let loose = outlines.iter().find_map(|outline| match outline.holds {
        Holds::Exactly(_) => None,
        Holds::AtMost(_) => Some(Holds::AtMost(mines)),
        Holds::AtLeast(_) => Some(Holds::AtLeast(mines)),
    });
    loose.unwrap_or(Holds::Exactly(mines))
}
