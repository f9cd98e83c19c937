//! Puts the lines of a walk into plain English, with coordinates in place of a picture. None is over 25 words.

use minefield::{
    Cell, Seen, VisibleBoard,
    coach::{Claim, Group, Holds, Line, Pattern},
};

use super::words::{count, list_up_to, mines_left, singular_or_plural};

const MAX_WORDS: usize = 25;
/// The most cells that a list names. That is all of a number's neighbours.
const MAX_LISTED: usize = 8;

pub(super) fn title(pattern: Pattern) -> String {
    match pattern {
        Pattern::Satisfied => "A finished number".to_owned(),
        Pattern::Filled => "Just enough cells".to_owned(),
        Pattern::Corner => "A corner".to_owned(),
        Pattern::Group => "A group of numbers".to_owned(),
        Pattern::Chain => "A chain".to_owned(),
        Pattern::Count => "Count the mines".to_owned(),
        Pattern::Cases => "A proof by cases".to_owned(),
        named => format!("The {} pattern", named.id()),
    }
}

/// Words a line, with lists that are as full as its length allows.
pub(super) fn sentence(line: &Line, position: &VisibleBoard) -> String {
    let with_lists_of = |most_listed| LineWording { line, position, most_listed }.text();
    let mut wordings = (2..=MAX_LISTED).rev().map(with_lists_of);
    let mut text = wordings.find(|text| text.split(' ').count() <= MAX_WORDS).unwrap_or_else(|| with_lists_of(1));
    text[..1].make_ascii_uppercase();
    text + "."
}

struct LineWording<'a> {
    line: &'a Line,
    position: &'a VisibleBoard,
    /// The most cells that a list names before it only counts the rest.
    most_listed: usize,
}

impl LineWording<'_> {
    fn text(&self) -> String {
        let (number, found, then) = (self.number(), self.found(), self.then());
        let (given, new) = (self.outlined(|group| !group.is_new), self.outlined(|group| group.is_new));
        match self.line.claim {
            Claim::Reduced { has, needs } => {
                format!("{then}{number} already touches {}, so it acts as a {needs}", count(has, "mine"))
            }
            Claim::Satisfied => match self.shown() {
                0 => format!("{number} touches no mine, so {found}"),
                1 => format!("{then}{number} has its mine, so {found}"),
                _ => format!("{then}{number} has all its mines, so {found}"),
            },
            Claim::Filled { needs } => {
                format!(
                    "{then}{number} needs {} and has only {} left, so {found}",
                    self.more(needs),
                    count(needs, "cell")
                )
            }
            Claim::Bounds { holds: Holds::Exactly(mines), .. } => {
                format!("{number} has exactly {} among {new}", self.more(mines))
            }
            Claim::Bounds { holds: Holds::AtMost(mines), .. } => {
                format!("{number} lets {new} hold {} at most", count(mines, "mine"))
            }
            Claim::Bounds { needs, holds } => {
                let room = self.more(needs - holds.mines());
                format!("{number} has room for only {room} elsewhere, so it has {} among {new}", bound(holds))
            }
            Claim::Passes { elsewhere, holds, .. } => {
                let source = if elsewhere.mines() == self.mines_given() { &given } else { "its other cells" };
                format!("{number} gets {} from {source}, which leaves {} for {new}", amount(elsewhere), bound(holds))
            }
            Claim::SatisfiedByGroups { needs } => {
                format!("{number} must get {} from {given}. That is all it needs, so {found}", count(needs, "mine"))
            }
            Claim::FilledBeyondGroups { needs, outlined } => {
                format!("{number} needs {} but can get only {outlined} from {given}, so {found}", self.more(needs))
            }
            Claim::Suppose if self.line.safe.is_empty() => {
                format!("suppose {} were a mine", self.list(&self.line.mines))
            }
            Claim::Suppose => format!("suppose {} were safe", self.list(&self.line.safe)),
            Claim::TooMany { least } => format!("but then {number} would touch at least {}", count(least, "mine")),
            Claim::TooFew { most: 0 } => format!("but then {number} could touch no mine"),
            Claim::TooFew { most } => format!("but then {number} could touch only {}", count(most, "mine")),
            Claim::Refuted if self.line.supposition.is_some() => format!("so, under the earlier supposition, {found}"),
            Claim::Likewise => format!("by the same argument, {found}"),
            Claim::MinesLeft { left: 0 } => format!("{then}no mine is left to find"),
            Claim::MinesLeft { left } => format!("{then}{} to find", mines_left(left)),
            Claim::GroupsHold { holds } => {
                format!("the numbers at {} put {} in separate groups", self.list(&self.line.numbers), amount(holds))
            }
            Claim::TotalUsedUp { .. } if self.line.groups.is_empty() => format!("so {found}"),
            Claim::TotalUsedUp { .. } => format!("that accounts for every mine, so {found}"),
            Claim::TotalFills { .. } if self.line.groups.is_empty() => {
                format!("only as many cells are left, so {found}")
            }
            Claim::TotalFills { left, outlined } => {
                format!("that accounts for only {outlined} of the {left}. The rest fill the other cells, so {found}")
            }
            Claim::TotalExceeded => "but then the board would hold too many mines".to_owned(),
            Claim::TotalUnmet => "but then the board would have no room for all its mines".to_owned(),
            Claim::NoShortWalk { layouts, uses_total } => self.no_short_walk(layouts, uses_total),
            Claim::Layout { ordinal } => {
                let mines = self.line.supposition.as_ref().map_or(&[][..], |layout| &layout.mines);
                format!(
                    "layout {ordinal} has {} at {}",
                    singular_or_plural(mines.len(), "a mine", "mines"),
                    self.list(mines)
                )
            }
            Claim::LayoutsAgree => format!("in every layout that fits, {found}"),
            _ => format!("so {found}"),
        }
    }

    fn no_short_walk(&self, layouts: Option<u32>, uses_total: bool) -> String {
        let numbers = format!("the numbers at {}", self.list(&self.line.numbers));
        let clues = if uses_total { format!("the mine total and {numbers}") } else { numbers };
        match layouts {
            Some(layouts) => format!("there is no short proof, but {clues} allow only {}", count(layouts, "layout")),
            None => format!("there is no short proof: it takes every layout that fits {clues}"),
        }
    }

    /// The word that marks a line as following from a supposition.
    fn then(&self) -> &'static str {
        if self.line.supposition.is_some() { "then " } else { "" }
    }

    /// What the first ringed number shows.
    fn shown(&self) -> u32 {
        match self.line.numbers.first().map(|&cell| self.position.get(cell)) {
            Some(Seen::Number(number)) => number.into(),
            _ => 0,
        }
    }

    /// Names the first ringed number, as in "the 2 at (0,1)".
    fn number(&self) -> String {
        self.line.numbers.first().map(|&cell| format!("the {} at {}", self.shown(), place(cell))).unwrap_or_default()
    }

    /// Says "1 more mine" if the number has some already, and else "1 mine".
    fn more(&self, mines: u32) -> String {
        let supposed = self.line.supposition.iter().flat_map(|supposed| &supposed.mines);
        let mut earlier = supposed.filter(|mine| !self.line.mines.contains(mine)).chain(&self.line.known_mines);
        let has_some =
            earlier.any(|mine| self.line.numbers.iter().any(|&number| self.position.size().touches(*mine, number)));
        count(mines, if has_some { "more mine" } else { "mine" })
    }

    /// Names the cells of some of the line's groups.
    fn outlined(&self, is_wanted: impl Fn(&&Group) -> bool) -> String {
        let groups = self.line.groups.iter().filter(is_wanted);
        self.list(&groups.flat_map(|group| &group.cells).copied().collect::<Vec<_>>())
    }

    /// The mines in the groups that earlier lines brought in.
    fn mines_given(&self) -> u32 {
        self.line.groups.iter().filter(|group| !group.is_new).map(|group| group.holds.mines()).sum()
    }

    fn found(&self) -> String {
        let Line { safe, mines, supposition, .. } = self.line;
        let clause = |cells: &[Cell], content: &str| {
            let verb = if supposition.is_some() { "would be" } else { singular_or_plural(cells.len(), "is", "are") };
            (!cells.is_empty()).then(|| format!("{} {verb} {content}", self.list(cells)))
        };
        let clauses = [clause(mines, singular_or_plural(mines.len(), "a mine", "mines")), clause(safe, "safe")];
        clauses.into_iter().flatten().collect::<Vec<_>>().join(", and ")
    }

    fn list(&self, cells: &[Cell]) -> String {
        list_up_to(self.most_listed, cells, place)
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

/// A cell without a space in it, so that a line stays short.
fn place(cell: Cell) -> String {
    format!("({},{})", cell.column, cell.row)
}
