//! Puts a step of an explanation into plain English, with coordinates.

use minefield::{
    Cell, Seen, VisibleBoard,
    coach::{Bound, Reason, Step},
};

use crate::output::Coordinates;

/// The most cells that a list names. A longer list ends in a count of the rest.
const MAX_LISTED: usize = 10;

pub(super) fn explain(step: &Step, position: &VisibleBoard) -> String {
    let words = StepWording { step, position };
    let mut text = format!("{}. So {}.", words.argument(), words.conclusion());
    text[..1].make_ascii_uppercase();
    text
}

struct StepWording<'a> {
    step: &'a Step,
    position: &'a VisibleBoard,
}

impl StepWording<'_> {
    fn argument(&self) -> String {
        let numbers = &self.step.numbers[..];
        let all = self.names(numbers);
        match self.step.reason {
            Reason::Satisfied { number: 0 } => format!("{all} touches no mine"),
            Reason::Satisfied { number } => format!("{all} already touches {}", count(number.into(), "mine")),
            Reason::Filled { number } => format!("{all} touches only {}", count(number.into(), "covered cell")),
            Reason::Compared { ref needing, needed, ref limiting, allowed, .. } => {
                let (needs, limit) = (self.needs(needing, needed), self.names(limiting));
                if self.step.mines.is_empty() {
                    format!("{needs}, with no room but in cells shared with {limit}, which can take no more than that")
                } else {
                    format!("{needs}, and the cells shared with {limit} can hold at most {allowed}")
                }
            }
            Reason::TotalUsedUp { .. } if numbers.is_empty() => "no mine is left to find".to_owned(),
            Reason::TotalUsedUp { left } => format!("{}, and only {}", self.needs(numbers, left), mines_left(left)),
            Reason::TotalOverflows { left, .. } if numbers.is_empty() => {
                format!("{}, and only {}", mines_left(left), count(left, "cell"))
            }
            Reason::TotalOverflows { left, allowed } => format!(
                "{}, and the cells around {all} can hold at most {allowed}, which leaves {} for as many other cells",
                mines_left(left),
                left - allowed
            ),
            Reason::BreaksNumber { number, needed, would_get } => {
                let others: Vec<Cell> = numbers.iter().copied().filter(|&other| other != number).collect();
                format!(
                    "{}, but {}, every way to satisfy {} would give it {}",
                    self.needs(&[number], needed),
                    self.assumption(),
                    self.names(&others),
                    bound(would_get)
                )
            }
            Reason::BreaksTotal { left, would_hold } => format!(
                "{}, but {}, every way to satisfy {all} and fill the other cells would place {}",
                mines_left(left),
                self.assumption(),
                bound(would_hold)
            ),
        }
    }

    fn assumption(&self) -> String {
        let (cells, otherwise) = match &self.step.safe[..] {
            [] => (&self.step.mines[..], "safe"),
            safe => (safe, "a mine"),
        };
        format!("if {}{} were {otherwise}", singular_or_plural(cells.len(), "", "any of "), list(cells, coordinates))
    }

    fn conclusion(&self) -> String {
        let clause = |cells: &[Cell], one, many| {
            (!cells.is_empty())
                .then(|| format!("{} {}", list(cells, coordinates), singular_or_plural(cells.len(), one, many)))
        };
        let mines = clause(&self.step.mines, "is a mine", "are mines");
        let safe = clause(&self.step.safe, "is safe", "are safe");
        match (mines, safe) {
            (Some(mines), Some(safe)) => format!("{mines}, the shared cells hold all that they can, and {safe}"),
            (mines, safe) => mines.or(safe).unwrap_or_default(),
        }
    }

    /// Makes a clause such as "the 2 at (0, 1) needs 1 more mine".
    fn needs(&self, numbers: &[Cell], mines: u32) -> String {
        let has_some = self
            .step
            .known_mines
            .iter()
            .any(|&mine| numbers.iter().any(|&number| self.position.size().touches(number, mine)));
        let mines = count(mines, if has_some { "more mine" } else { "mine" });
        let verb = singular_or_plural(numbers.len(), " needs", ", which share no cell, need");
        format!("{}{verb} {mines}", self.names(numbers))
    }

    fn names(&self, numbers: &[Cell]) -> String {
        list(numbers, |cell| match self.position.get(cell) {
            Seen::Number(number) => format!("the {number} at {}", coordinates(cell)),
            Seen::Covered | Seen::Flag => coordinates(cell),
        })
    }
}

fn list(cells: &[Cell], name: impl Fn(Cell) -> String) -> String {
    list_up_to(MAX_LISTED, cells, name)
}

/// Names the cells as a list in a sentence. Past the first `most`, it only counts them.
pub(super) fn list_up_to(most: usize, cells: &[Cell], name: impl Fn(Cell) -> String) -> String {
    let mut names: Vec<String> = cells.iter().copied().take(most).map(name).collect();
    if cells.len() > most {
        names.push(format!("{} more", cells.len() - most));
    }
    match &names[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => names.concat(),
    }
}

fn coordinates(cell: Cell) -> String {
    Coordinates::from(cell).to_string()
}

pub(super) fn count(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", singular_or_plural(count as usize, "", "s"))
}

pub(super) fn mines_left(mines: u32) -> String {
    format!("{} {} left", count(mines, "mine"), singular_or_plural(mines as usize, "is", "are"))
}

fn bound(bound: Bound) -> String {
    match bound {
        Bound::AtLeast(mines) => format!("at least {mines}"),
        Bound::AtMost(0) => "none".to_owned(),
        Bound::AtMost(mines) => format!("at most {mines}"),
        Bound::NeverExact => "too many or too few".to_owned(),
    }
}

pub(super) fn singular_or_plural<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}
