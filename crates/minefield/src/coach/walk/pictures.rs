//! Completes the picture of each draft line, and says each reduction aloud before it is used.

use super::{
    Claim, Group, Line, Supposition,
    diagram::{Clue, Decided, Diagram},
    inference::Draft,
};
use crate::{
    Cell,
    coach::{knowledge::Knowledge, step::sorted},
};

pub(super) fn lines(drafts: &[Draft], diagram: &Diagram, knowledge: &Knowledge<'_>) -> Vec<Line> {
    let mut painter = PictureMaker { diagram, knowledge, proved: Decided::default(), supposed: Vec::new() };
    // This holds, for each clue, how many mines the reader last heard that it touches.
    let mut announced = vec![0; diagram.clues.len()];
    let mut lines = Vec::new();
    for draft in drafts {
        if let (Some(needs), &[clue]) = (needs_in_comparison(draft.claim), &draft.clues[..]) {
            let has = painter.mines_around(&diagram.clues[clue]);
            if std::mem::replace(&mut announced[clue], has) != has && has > 0 {
                let reduction = Draft::bare(Claim::Reduced { has, needs }, Decided::default());
                lines.push(painter.paint(&Draft { clues: vec![clue], ..reduction }));
            }
        }
        lines.push(painter.paint(draft));
    }
    lines
}

/// What the number still needs, in a claim that weighs it against another.
fn needs_in_comparison(claim: Claim) -> Option<u32> {
    match claim {
        Claim::Bounds { needs, .. }
        | Claim::Passes { needs, .. }
        | Claim::SatisfiedByGroups { needs }
        | Claim::FilledBeyondGroups { needs, .. } => Some(needs),
        Claim::Reduced { .. }
        | Claim::Satisfied
        | Claim::Filled { .. }
        | Claim::Suppose
        | Claim::TooMany { .. }
        | Claim::TooFew { .. }
        | Claim::Refuted
        | Claim::Likewise
        | Claim::MinesLeft { .. }
        | Claim::GroupsHold { .. }
        | Claim::TotalUsedUp { .. }
        | Claim::TotalFills { .. }
        | Claim::TotalExceeded
        | Claim::TotalUnmet
        | Claim::NoShortWalk { .. }
        | Claim::Layout { .. }
        | Claim::LayoutsAgree => None,
    }
}

struct PictureMaker<'a> {
    diagram: &'a Diagram,
    knowledge: &'a Knowledge<'a>,
    proved: Decided,
    /// For each open supposition, all that holds under it and is not proved.
    supposed: Vec<Decided>,
}

impl PictureMaker<'_> {
    fn paint(&mut self, draft: &Draft) -> Line {
        let diagram = self.diagram;
        let clues = || draft.clues.iter().map(|&clue| &diagram.clues[clue]);
        let known_mines = sorted(clues().flat_map(|clue| self.known_mines(clue)));
        if draft.claim == Claim::Suppose {
            self.supposed.push(self.supposed.last().copied().unwrap_or_default());
        } else if draft.claim == Claim::Refuted {
            self.supposed.pop();
        }
        let decided = self.supposed.last_mut().unwrap_or(&mut self.proved);
        *decided = decided.and(draft.finds);

        let groups = draft.outlines.iter().map(|outline| Group {
            cells: diagram.cells_of(outline.cells),
            holds: outline.holds,
            is_new: outline.is_new,
        });
        Line {
            claim: draft.claim,
            numbers: sorted(clues().filter_map(|clue| clue.number)),
            groups: groups.collect(),
            known_mines,
            safe: diagram.cells_of(draft.finds.safe),
            mines: diagram.cells_of(draft.finds.mines),
            supposition: self.supposed.last().map(|supposed| Supposition {
                safe: diagram.cells_of(supposed.safe),
                mines: diagram.cells_of(supposed.mines),
            }),
        }
    }

    fn known_mines(&self, clue: &Clue) -> Vec<Cell> {
        let mut mines = self.diagram.cells_of(clue.cells & self.proved.mines);
        match clue.number {
            Some(number) => mines.extend(self.knowledge.mines_around(number)),
            None => mines.extend(self.knowledge.mines()),
        }
        mines
    }

    fn mines_around(&self, clue: &Clue) -> u32 {
        let mines = self.proved.mines | self.supposed.last().map_or(0, |supposed| supposed.mines);
        clue.known_mines + self.diagram.count(clue.cells & mines) as u32
    }
}
