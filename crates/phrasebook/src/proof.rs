//! Puts the lines of a proof into words, for the game and the command line alike.
//!
//! A sentence has a gap wherever it points at the board. [`Pointing`] says what goes into those gaps.

use minefield::coach::{Claim, Holds, Line, Pattern};

use crate::phrase::{Msg, Phrase, Ring, RingedNumber};

/// How a sentence points at the board.
#[derive(Clone, Copy)]
pub enum Pointing<'a> {
    /// The line's picture is in sight, so the words are "the outlined cells", or "this 2" with this ring.
    Picture(Ring),
    /// There is no picture, and this function names what is meant.
    Names(&'a dyn Fn(Referent) -> String),
}

/// The part of a [`Line`] that some words point at. Each example shows the words for a picture.
#[derive(Clone, Copy)]
pub enum Referent {
    /// "This 2" is the first of its numbers.
    Number,
    /// "The marked numbers" are all of them.
    Numbers,
    /// "The outlined cells" are those of all its groups.
    Outlined,
    /// "Inside" says that mines lie in the group that it brings in.
    Inside,
    /// "Outside the outline" says that they lie in the number's other cells.
    Outside,
    /// "Its unflagged cells outside the yellow outline" are those other cells. These words begin a sentence.
    Rest,
    /// "Its other cells are safe" is a clause that says what the line finds or supposes.
    Finding,
    /// "The 2 other cells" are the mines that it finds.
    FoundMines,
    /// "This" is the layout that it shows.
    Layout,
}

/// The name that players know a pattern by.
pub fn pattern_name(pattern: Pattern) -> Msg {
    match pattern {
        Pattern::Satisfied => Msg::PatternSatisfied,
        Pattern::Filled => Msg::PatternFilled,
        Pattern::OneOne => Msg::PatternOneOne,
        Pattern::OneTwo => Msg::PatternOneTwo,
        Pattern::OneTwoOne => Msg::PatternOneTwoOne,
        Pattern::OneTwoTwoOne => Msg::PatternOneTwoTwoOne,
        Pattern::Corner => Msg::PatternCorner,
        Pattern::Group => Msg::PatternGroup,
        Pattern::Chain => Msg::PatternChain,
        Pattern::Count => Msg::PatternCount,
        Pattern::Cases => Msg::PatternCases,
    }
}

/// What a group holds, in the few words of a label: "2 mines" or "at most 2".
pub fn group_label(holds: Holds) -> Phrase {
    let message = match holds {
        Holds::Exactly(_) => Msg::Mines,
        Holds::AtMost(_) => Msg::LabelAtMost,
        Holds::AtLeast(_) => Msg::LabelAtLeast,
    };
    message.phrase().number("mines", holds.mines())
}

/// Words a line. The `digit` is what its first number shows, and does not matter if it has none.
pub fn word_line(line: &Line, digit: u8, pointing: Pointing<'_>) -> Phrase {
    let sentence = LineWording { line, digit, pointing }.sentence();
    if line.supposition.is_some() && takes_then(line.claim) {
        Msg::WalkThen.phrase().nested("line", sentence)
    } else {
        sentence
    }
}

/// Whether the sentence needs a "then" to show that it rests on a supposition. The others say so in their own words.
fn takes_then(claim: Claim) -> bool {
    match claim {
        Claim::Reduced { .. }
        | Claim::Satisfied
        | Claim::Filled { .. }
        | Claim::Bounds { .. }
        | Claim::Passes { .. }
        | Claim::SatisfiedByGroups { .. }
        | Claim::FilledBeyondGroups { .. }
        | Claim::MinesLeft { .. }
        | Claim::GroupsHold { .. }
        | Claim::TotalUsedUp { .. }
        | Claim::TotalFills { .. } => true,
        Claim::Suppose
        | Claim::TooMany { .. }
        | Claim::TooFew { .. }
        | Claim::Refuted
        | Claim::Likewise
        | Claim::TotalExceeded
        | Claim::TotalUnmet
        | Claim::NoShortWalk { .. }
        | Claim::Layout { .. }
        | Claim::LayoutsAgree => false,
    }
}

struct LineWording<'a> {
    line: &'a Line,
    digit: u8,
    pointing: Pointing<'a>,
}

impl LineWording<'_> {
    fn sentence(&self) -> Phrase {
        let line = self.line;
        let outlined = || self.point(Referent::Outlined, Msg::PicturedOutlined);
        let numbers = || self.point(Referent::Numbers, Msg::PicturedNumbers);
        let found = |pictured| self.point(Referent::Finding, pictured);
        let finding = |message: Msg, pictured| message.phrase().nested("found", found(pictured));
        let supposed = line.supposition.as_ref().map_or(0, |all| all.safe.len() + all.mines.len());
        match line.claim {
            Claim::Reduced { has, needs } => {
                self.about_number(Msg::WalkReduced).nested("has", mines(has)).number("needs", needs)
            }
            Claim::Satisfied => self
                .about_number(Msg::WalkSatisfied)
                .number("digit", self.digit)
                .nested("found", found(if self.digit == 0 { Msg::PicturedCovered } else { Msg::PicturedOther })),
            Claim::Filled { needs } => {
                self.needing(Msg::WalkFilled, needs).nested("found", found(Msg::PicturedLastCells))
            }
            Claim::Bounds { needs, holds: Holds::Exactly(_) } => {
                self.needing(Msg::WalkHoldsAll, needs).nested("outlined", outlined())
            }
            Claim::Bounds { needs, holds: holds @ Holds::AtMost(_) } => {
                self.needing(Msg::WalkAllows, needs).nested("outlined", outlined()).nested("holds", amount(holds))
            }
            Claim::Bounds { needs, holds: holds @ Holds::AtLeast(least) } => self
                .needing(Msg::WalkLacksRoom, needs)
                .number("room", needs - least)
                .nested("outside", self.point(Referent::Outside, Msg::PicturedOutside))
                .nested("holds", amount(holds))
                .nested("inside", self.point(Referent::Inside, Msg::PicturedInside)),
            Claim::Passes { needs, elsewhere, holds } => self
                .needing(Msg::WalkPasses, needs)
                .nested("rest", self.point(Referent::Rest, Msg::PicturedRest))
                .nested("elsewhere", group_label(elsewhere))
                .nested("holds", amount(holds))
                .nested("inside", self.point(Referent::Inside, Msg::PicturedInsideNew)),
            Claim::SatisfiedByGroups { needs } => self
                .needing(Msg::WalkSatisfiedByGroups, needs)
                .nested("outlined", outlined())
                .nested("found", found(Msg::PicturedOther)),
            Claim::FilledBeyondGroups { needs, outlined: most } => {
                let pictured = if line.groups.len() == 1 { Msg::PicturedOutlined } else { Msg::PicturedOutlines };
                self.needing(Msg::WalkFilledBeyondGroups, needs)
                    .nested("outlined", self.point(Referent::Outlined, pictured))
                    .number("most", most)
                    .nested("found", found(Msg::PicturedOther))
            }
            Claim::Suppose if supposed > 1 => finding(Msg::WalkSupposeToo, Msg::PicturedNewlyDashed),
            Claim::Suppose => finding(Msg::WalkSuppose, Msg::PicturedDashed),
            Claim::TooMany { least } => self.about_number(Msg::WalkTooMany).nested("mines", mines(least)),
            Claim::TooFew { most } => self.about_number(Msg::WalkTooFew).number("most", most),
            Claim::Refuted if line.supposition.is_some() => finding(Msg::WalkRefutedWithin, Msg::PicturedNewlyDashed),
            Claim::Refuted => finding(Msg::WalkRefuted, self.ticks_and_crosses()),
            Claim::Likewise => finding(Msg::WalkLikewise, Msg::PicturedNewlyMarked),
            Claim::MinesLeft { left } => Msg::WalkMinesLeft.phrase().number("left", left),
            Claim::GroupsHold { holds } => self
                .about_number(Msg::WalkGroupsHold)
                .count("count", &line.numbers)
                .nested("numbers", numbers())
                .nested("holds", amount(holds))
                .nested("outlined", outlined()),
            Claim::TotalUsedUp { .. } if line.groups.is_empty() => finding(Msg::WalkNoneLeft, Msg::PicturedAllOthers),
            Claim::TotalUsedUp { left } => finding(Msg::WalkTotalUsedUp, Msg::PicturedAllOutside)
                .number("left", left)
                .nested("outlined", outlined()),
            Claim::TotalFills { .. } if line.groups.is_empty() => finding(Msg::WalkNoMoreCells, Msg::PicturedEach),
            Claim::TotalFills { left, outlined: most } => Msg::WalkTotalFills
                .phrase()
                .nested("outlined", outlined())
                .number("most", most)
                .number("left", left)
                .nested("others", self.point(Referent::FoundMines, Msg::PicturedOtherCells)),
            Claim::TotalExceeded => Msg::WalkTotalExceeded.phrase(),
            Claim::TotalUnmet => Msg::WalkTotalUnmet.phrase(),
            Claim::NoShortWalk { layouts, uses_total } => {
                let with_total = Msg::WalkNumbersAndTotal.phrase().nested("numbers", numbers());
                let counted = |count| Msg::WalkFewLayouts.phrase().number("layouts", count);
                let sentence = layouts.map_or(Msg::WalkManyLayouts.phrase(), counted);
                sentence.nested("clues", if uses_total { with_total } else { numbers() })
            }
            Claim::Layout { ordinal } => Msg::WalkLayout
                .phrase()
                .nested("shown", self.point(Referent::Layout, Msg::PicturedLayout))
                .number("ordinal", ordinal),
            Claim::LayoutsAgree => finding(Msg::WalkLayoutsAgree, self.ticks_and_crosses()),
        }
    }

    /// Begins a sentence about the line's number.
    fn about_number(&self, message: Msg) -> Phrase {
        message.phrase().nested("number", self.point(Referent::Number, Msg::PicturedNumber))
    }

    /// Begins a sentence that says how many mines the number needs, or how many more if it has some already.
    fn needing(&self, message: Msg, needs: u32) -> Phrase {
        let wanted = if needs == u32::from(self.digit) { Msg::Mines } else { Msg::MoreMines };
        self.about_number(message).nested("needs", wanted.phrase().number("mines", needs)).number("count", needs)
    }

    /// The words that point at a part of the line. The message `pictured` has them for a reader who sees the picture.
    fn point(&self, referent: Referent, pictured: Msg) -> Phrase {
        let ring = match self.pointing {
            Pointing::Picture(ring) => ring,
            Pointing::Names(name) => return Phrase::verbatim(name(referent)),
        };
        let Line { numbers, safe, mines, .. } = self.line;
        let with_cells = |message: Msg| message.phrase().number("cells", (safe.len() + mines.len()) as f64);
        let are = with_cells(if safe.is_empty() { Msg::PicturedAreMines } else { Msg::PicturedAreSafe });
        let words = with_cells(pictured).nested("are", are);
        match (referent, numbers.first()) {
            (Referent::Number, Some(&cell)) => words.ringed("digit", RingedNumber { cell, digit: self.digit, ring }),
            _ => words,
        }
    }

    /// The message that reads out the marks on the cells that the line has proved.
    fn ticks_and_crosses(&self) -> Msg {
        match (self.line.safe.is_empty(), self.line.mines.is_empty()) {
            (true, _) => Msg::PicturedCrossed,
            (false, true) => Msg::PicturedTicked,
            (false, false) => Msg::PicturedTickedAndCrossed,
        }
    }
}

/// What a group holds, in the words of a sentence: "exactly 2 mines" or "at most 2 mines".
fn amount(holds: Holds) -> Phrase {
    let message = match holds {
        Holds::Exactly(_) => Msg::AmountExactly,
        Holds::AtMost(_) => Msg::AmountAtMost,
        Holds::AtLeast(_) => Msg::AmountAtLeast,
    };
    message.phrase().nested("mines", mines(holds.mines()))
}

fn mines(count: u32) -> Phrase {
    Msg::Mines.phrase().number("mines", count)
}
