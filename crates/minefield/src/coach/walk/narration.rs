//! Spells each draft out in lines of one thought each, and completes their pictures.

use super::{
    Claim, Group, GroupFact, GroupLetter, Line, Supposition,
    diagram::{CellValue, Clue, Decided, Diagram},
    inference::{Draft, DraftGroup, given_sum},
    settling::with_settling,
};
use crate::{
    Cell,
    coach::{knowledge::Knowledge, step::sorted},
};

/// The groups of these lines get their letters when the whole walk is put together.
pub(super) fn lines(drafts: Vec<Draft>, diagram: &Diagram, knowledge: &Knowledge<'_>) -> Vec<Line> {
    let mut narrator = Narrator {
        diagram,
        knowledge,
        proved: Told::default(),
        supposed: Vec::new(),
        announced: vec![0; diagram.clues.len()],
        lines: Vec::new(),
    };
    with_settling(drafts).iter().for_each(|draft| narrator.tell(draft));
    narrator.lines
}

struct Narrator<'a> {
    diagram: &'a Diagram,
    knowledge: &'a Knowledge<'a>,
    proved: Told,
    /// For each open supposition, all that holds under it and is not proved.
    supposed: Vec<Told>,
    /// For each clue, how many mines the reader last heard that it touches.
    announced: Vec<u32>,
    lines: Vec<Line>,
}

/// What the reader has been told.
#[derive(Clone, Default)]
struct Told {
    cells: Decided,
    /// What each group was found to hold, with the clue that showed it.
    groups: Vec<(usize, DraftGroup)>,
}

impl Narrator<'_> {
    fn tell(&mut self, draft: &Draft) {
        let number = draft.clue.filter(|&clue| self.diagram.clues[clue].number.is_some());
        if let Some(clue) = number.filter(|_| !draft.groups.is_empty()) {
            let is_told = |group: &DraftGroup| {
                self.has_brought_in(clue, group) && self.told_groups().any(|(_, told)| told == group)
            };
            let mut found = draft.groups.iter().filter(|group| matches!(group.fact, GroupFact::Found(_))).peekable();
            // A draft that only repeats what the reader has heard of this number is left out.
            if found.peek().is_some() && found.all(is_told) {
                return;
            }
            self.lead_up_to(draft, clue);
        }
        self.write(draft);
    }

    /// Writes the lines that prepare for a draft about a number and its groups.
    fn lead_up_to(&mut self, draft: &Draft, clue: usize) {
        let (number, decided) = (&self.diagram.clues[clue], self.decided());
        let needs = self.diagram.needs(number, CellValue::Mine, decided) as u32;
        let has = number.known_mines + self.diagram.count(number.cells & decided.mines) as u32;
        let is_settling = matches!(draft.claim, Claim::GroupsFull { .. } | Claim::GroupsCapped { .. });
        if std::mem::replace(&mut self.announced[clue], has) != has && has > 0 && !is_settling && !draft.is_tallied {
            self.write(&Draft::about(clue, Claim::Reduced { has, needs }, Vec::new()));
        }
        let mut groups = draft.groups.clone();
        if let Claim::Passes { others, .. } = draft.claim {
            for group in groups.iter_mut().filter(|group| group.fact.given().is_none()) {
                group.fact = GroupFact::Pending;
            }
            self.write(&Draft::about(clue, Claim::Divides { needs, others }, groups));
        } else if let Some(given) = given_sum(&groups).filter(|_| !is_settling && !self.is_plain_return(draft, clue)) {
            self.write(&Draft::about(clue, Claim::Weighs { needs, given }, groups));
        }
    }

    /// Whether the draft only says that a number is satisfied by the one group that it brought in itself.
    fn is_plain_return(&self, draft: &Draft, clue: usize) -> bool {
        matches!((draft.claim, &draft.groups[..]), (Claim::SatisfiedByGroups { .. }, [group]) if self.has_brought_in(clue, group))
    }

    fn has_brought_in(&self, clue: usize, group: &DraftGroup) -> bool {
        self.told_groups().any(|(source, told)| (*source, told.cells) == (clue, group.cells))
    }

    fn write(&mut self, draft: &Draft) {
        let diagram = self.diagram;
        let clue = draft.clue.map(|clue| &diagram.clues[clue]);
        let known_mines = clue.map_or_else(Vec::new, |clue| self.known_mines(clue));
        let known_safe = clue.map_or_else(Vec::new, |clue| self.known_safe(clue));
        if draft.claim == Claim::Suppose {
            self.supposed.push(self.supposed.last().cloned().unwrap_or_default());
        } else if draft.claim == Claim::Refuted {
            self.supposed.pop();
        }
        let told = self.supposed.last_mut().unwrap_or(&mut self.proved);
        told.cells = told.cells.and(draft.finds);
        let found = draft.groups.iter().filter(|group| matches!(group.fact, GroupFact::Found(_)));
        told.groups.extend(found.filter_map(|&group| Some((draft.clue?, group))));

        let groups = draft.groups.iter().map(|group| Group {
            letter: GroupLetter::default(),
            cells: diagram.cells_of(group.cells),
            fact: group.fact,
            is_new: false,
        });
        self.lines.push(Line {
            claim: draft.claim,
            numbers: clue.and_then(|clue| clue.number).into_iter().collect(),
            groups: groups.collect(),
            known_mines,
            known_safe,
            safe: diagram.cells_of(draft.finds.safe),
            mines: diagram.cells_of(draft.finds.mines),
            supposition: self.supposed.last().map(|supposed| Supposition {
                safe: diagram.cells_of(supposed.cells.safe),
                mines: diagram.cells_of(supposed.cells.mines),
            }),
        });
    }

    fn told_groups(&self) -> impl Iterator<Item = &(usize, DraftGroup)> {
        [&self.proved].into_iter().chain(self.supposed.last()).flat_map(|told| &told.groups)
    }

    fn decided(&self) -> Decided {
        self.proved.cells.and(self.supposed.last().map(|supposed| supposed.cells).unwrap_or_default())
    }

    fn known_mines(&self, clue: &Clue) -> Vec<Cell> {
        let mut mines = self.diagram.cells_of(clue.cells & self.proved.cells.mines);
        match clue.number {
            Some(number) => mines.extend(self.knowledge.mines_around(number)),
            None => mines.extend(self.knowledge.mines()),
        }
        sorted(mines.into_iter())
    }

    /// The diagram lacks the cells that earlier arguments have proved safe.
    fn known_safe(&self, clue: &Clue) -> Vec<Cell> {
        let Some(number) = clue.number else { return Vec::new() };
        let others = self.diagram.cells_of(clue.cells & !self.proved.cells.safe);
        sorted(self.knowledge.unknown_around(number).filter(|cell| !others.contains(cell)))
    }
}
