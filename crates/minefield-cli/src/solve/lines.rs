//! Puts the lines of a walk into plain English, with coordinates in place of a picture. None is over 25 words.

use minefield::{
    Cell, Position, Seen,
    coach::{Claim, Holds, Line, Pattern},
};

use super::words::{count, mines_left, singular_or_plural};

/// The most cells that a line names. That is all of a number's neighbours.
const MAX_LISTED: usize = 8;

pub(super) fn title(pattern: Pattern) -> String {
    match pattern {
        Pattern::Satisfied => "A satisfied number".to_owned(),
        Pattern::Filled => "A filled number".to_owned(),
        Pattern::Group => "A group of numbers".to_owned(),
        Pattern::Chain => "A chain".to_owned(),
        Pattern::Count => "Count the mines".to_owned(),
        Pattern::Cases => "Try a case".to_owned(),
        named => format!("The {} pattern", named.id()),
    }
}

pub(super) fn sentence(line: &Line, position: &Position) -> String {
    let mut text = LineWording { line, position }.text();
    text[..1].make_ascii_uppercase();
    text + "."
}

struct LineWording<'a> {
    line: &'a Line,
    position: &'a Position,
}

impl LineWording<'_> {
    fn text(&self) -> String {
        let (number, found) = (self.number(), self.found());
        let then = if self.line.supposition.is_some() { "then " } else { "" };
        match self.line.claim {
            Claim::Reduced { has, needs } => {
                format!("{number} already touches {}, so it acts as a {needs}", count(has, "mine"))
            }
            Claim::Satisfied => format!("{then}{number} needs no more mines, so {found}"),
            Claim::Filled { needs } => {
                format!("{then}{number} has just enough cells for {}, so {found}", self.more(needs))
            }
            Claim::Bounds { holds: Holds::Exactly(mines), .. } => {
                format!("{number} has {} among {}", self.more(mines), self.new_group())
            }
            Claim::Bounds { holds: Holds::AtMost(mines), .. } => {
                format!("{number} lets {} hold {} at most", self.new_group(), count(mines, "mine"))
            }
            Claim::Bounds { needs, holds } => self.passing(Holds::AtMost(needs - holds.mines()), holds),
            Claim::Passes { elsewhere, holds, .. } => self.passing(elsewhere, holds),
            Claim::SatisfiedByGroups { .. } => format!("{} {number}, so {found}", self.groups("satisfies", "satisfy")),
            Claim::FilledBeyondGroups { needs, outlined } => {
                format!(
                    "{number} needs {}, so {found}, and {} {outlined}",
                    self.more(needs),
                    self.groups("holds", "hold")
                )
            }
            Claim::Suppose if self.line.safe.is_empty() => format!("suppose {} were a mine", list(&self.line.mines)),
            Claim::Suppose => format!("suppose {} were safe", list(&self.line.safe)),
            Claim::TooMany { least } => format!("but then {number} would touch at least {}", count(least, "mine")),
            Claim::TooFew { most: 0 } => format!("but then {number} could touch no mine"),
            Claim::TooFew { most } => format!("but then {number} could touch {} at most", count(most, "mine")),
            Claim::Refuted if self.line.supposition.is_some() => format!("so, under the earlier supposition, {found}"),
            Claim::Likewise => format!("by the same argument, {found}"),
            Claim::MinesLeft { left } => format!("{then}{}", mines_left(left)),
            Claim::GroupsHold { holds } => {
                format!("the numbers at {} put {} in separate groups", list(&self.line.numbers), amount(holds))
            }
            Claim::TotalUsedUp { .. } if self.line.groups.is_empty() => format!("so {found}"),
            Claim::TotalUsedUp { .. } => {
                format!("{} every mine that is left, so {found}", self.groups("takes", "take"))
            }
            Claim::TotalFills { .. } if self.line.groups.is_empty() => {
                format!("only as many cells are left, so {found}")
            }
            Claim::TotalFills { left, outlined } => {
                format!("{} only {outlined} of the {left}, so {found}", self.groups("takes", "take"))
            }
            Claim::TotalExceeded => "but then the board would hold too many mines".to_owned(),
            Claim::TotalUnmet => "but then the board would have no room for all its mines".to_owned(),
            Claim::NoShortWalk { layouts, uses_total } => self.no_short_walk(layouts, uses_total),
            Claim::Layout { ordinal } => {
                let mines = self.line.supposition.as_ref().map_or(&[][..], |layout| &layout.mines);
                format!(
                    "layout {ordinal} has {} at {}",
                    singular_or_plural(mines.len(), "a mine", "mines"),
                    list(mines)
                )
            }
            Claim::LayoutsAgree => format!("in every layout that fits, {found}"),
            _ => format!("so {found}"),
        }
    }

    fn passing(&self, elsewhere: Holds, holds: Holds) -> String {
        format!(
            "{} gets {} elsewhere, which leaves {} for {}",
            self.number(),
            amount(elsewhere),
            bound(holds),
            self.new_group()
        )
    }

    fn no_short_walk(&self, layouts: Option<u32>, uses_total: bool) -> String {
        let numbers = count(self.line.numbers.len() as u32, "number");
        let clues = if uses_total { format!("{numbers} and the mine total") } else { numbers };
        match layouts {
            Some(layouts) => format!("there is no short proof, but {clues} allow only {}", count(layouts, "layout")),
            None => format!("there is no short proof: it takes every layout of {clues}"),
        }
    }

    /// Names the first ringed number, as in "the 2 at (0,1)".
    fn number(&self) -> String {
        match self.line.numbers.first().map(|&cell| (cell, self.position.get(cell))) {
            Some((cell, Seen::Number(number))) => format!("the {number} at {}", place(cell)),
            _ => String::new(),
        }
    }

    /// Says "1 more mine" if the number has some already, and else "1 mine".
    fn more(&self, needs: u32) -> String {
        let is_reduced =
            |&cell: &Cell| matches!(self.position.get(cell), Seen::Number(shown) if u32::from(shown) > needs);
        count(needs, if self.line.numbers.iter().any(is_reduced) { "more mine" } else { "mine" })
    }

    fn new_group(&self) -> String {
        self.line.groups.iter().find(|group| group.is_new).map(|group| list(&group.cells)).unwrap_or_default()
    }

    /// Makes the groups of the earlier lines the subject of a verb.
    fn groups(&self, singular: &str, plural: &str) -> String {
        if self.line.groups.len() == 1 { format!("that group {singular}") } else { format!("those groups {plural}") }
    }

    fn found(&self) -> String {
        let Line { safe, mines, .. } = self.line;
        let most = if safe.is_empty() || mines.is_empty() { MAX_LISTED } else { MAX_LISTED / 2 - 1 };
        let clause = |cells: &[Cell], one, many| {
            (!cells.is_empty())
                .then(|| format!("{} {}", list_up_to(most, cells), singular_or_plural(cells.len(), one, many)))
        };
        let clauses = [clause(mines, "is a mine", "are mines"), clause(safe, "is safe", "are safe")];
        clauses.into_iter().flatten().collect::<Vec<_>>().join(", and ")
    }
}

fn bound(holds: Holds) -> String {
    match holds {
        Holds::Exactly(mines) => mines.to_string(),
        Holds::AtMost(mines) => format!("at most {mines}"),
        Holds::AtLeast(mines) => format!("at least {mines}"),
    }
}

fn amount(holds: Holds) -> String {
    format!("{} {}", bound(holds), singular_or_plural(holds.mines() as usize, "mine", "mines"))
}

fn list(cells: &[Cell]) -> String {
    list_up_to(MAX_LISTED, cells)
}

fn list_up_to(most: usize, cells: &[Cell]) -> String {
    super::words::list_up_to(most, cells, place)
}

/// A cell without a space in it, so that a line stays short.
fn place(cell: Cell) -> String {
    format!("({},{})", cell.column, cell.row)
}
