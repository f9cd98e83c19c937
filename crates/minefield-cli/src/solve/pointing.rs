//! Says the lines of a proof as the game does, but points at cells by their coordinates.
//!
//! The line that first names a group lists its cells, and later lines use its letter alone.

use std::sync::LazyLock;

use minefield::{
    Cell, Seen, VisibleBoard,
    coach::{Line, Pattern},
};
use phrasebook::{
    Language, Translator,
    proof::{self, Pointing, Referent},
};

const MAX_WORDS: usize = 25;
/// A list names this many cells before it only counts the rest, or all of a number's neighbours if those are more.
const USUALLY_LISTED: usize = 8;

static ENGLISH: LazyLock<Translator> = LazyLock::new(|| Translator::new(Language::ENGLISH));

pub(super) fn title(pattern: Pattern) -> String {
    ENGLISH.say(proof::pattern_name(pattern))
}

/// Words a line. If that takes too many words, the cells of each list are run together.
pub(super) fn sentence(line: &Line, position: &VisibleBoard) -> String {
    let digit = match line.numbers.first().map(|&cell| position.get(cell)) {
        Some(Seen::Number(digit)) => digit,
        Some(Seen::Covered | Seen::Flag) | None => 0,
    };
    let neighbourhood = position.size().neighbourhood();
    let most_listed = USUALLY_LISTED.max(neighbourhood.most_neighbours());
    let word = |lists| {
        let name = |referent| CellNamer { line, digit, lists, most_listed }.name(referent);
        ENGLISH.paragraph(&[proof::word_line(neighbourhood.shape, line, digit, Pointing::Names(&name))])
    };
    let spaced = word(ListStyle::Spaced);
    if spaced.split(' ').count() <= MAX_WORDS { spaced } else { word(ListStyle::RunTogether) }
}

#[derive(Clone, Copy)]
enum ListStyle {
    /// "(1,0), (2,0) and (3,0)"
    Spaced,
    /// "(1,0),(2,0),(3,0)"
    RunTogether,
}

struct CellNamer<'a> {
    line: &'a Line,
    /// What the line's first number shows.
    digit: u8,
    lists: ListStyle,
    most_listed: usize,
}

impl CellNamer<'_> {
    fn name(&self, referent: Referent) -> String {
        let Line { numbers, groups, supposition, .. } = self.line;
        let new_groups = || groups.iter().filter(|group| group.is_new);
        match referent {
            Referent::Number => format!("the {} at {}", self.digit, self.list(numbers.iter().take(1))),
            Referent::Numbers if numbers.is_empty() => "the numbers".to_owned(),
            Referent::Numbers => format!("the numbers at {}", self.list(numbers)),
            Referent::OnlyCells => format!("only {}", self.list(new_groups().flat_map(|group| &group.cells))),
            Referent::NewGroup => {
                new_groups().map(|group| format!("group {} [{}]", group.letter, self.list(&group.cells))).collect()
            }
            Referent::Finding => self.finding(),
            Referent::Layout => match supposition.as_ref().map_or(&[][..], |layout| &layout.mines) {
                [] => "the one with no mine here".to_owned(),
                mines @ [_] => format!("the one with a mine at {}", self.list(mines)),
                mines => format!("the one with mines at {}", self.list(mines)),
            },
        }
    }

    fn finding(&self) -> String {
        let clause = |cells: &[Cell], one: &str, many: &str| {
            (!cells.is_empty()).then(|| format!("{} {}", self.list(cells), if cells.len() == 1 { one } else { many }))
        };
        let clauses =
            [clause(&self.line.mines, "is a mine", "are mines"), clause(&self.line.safe, "is safe", "are safe")];
        clauses.into_iter().flatten().collect::<Vec<_>>().join(", and ")
    }

    fn list<'a>(&self, cells: impl IntoIterator<Item = &'a Cell>) -> String {
        let mut cells = cells.into_iter();
        let listed = cells.by_ref().take(self.most_listed);
        let mut names: Vec<String> = listed.map(|cell| format!("({},{})", cell.column, cell.row)).collect();
        if let ListStyle::RunTogether = self.lists {
            names = vec![names.join(",")];
        }
        if let unlisted @ 1.. = cells.count() {
            names.push(format!("{unlisted} more"));
        }
        match &names[..] {
            [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
            _ => names.concat(),
        }
    }
}
