//! Puts the lines of a proof into words.

use minefield::coach::{Claim, Holds, Line, Pattern};

use crate::app::{Msg, Phrase, RingedNumber};

pub(crate) fn pattern_name(pattern: Pattern) -> Msg {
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
        _ => Msg::PatternCases,
    }
}

pub(super) fn group_label(holds: Holds) -> Phrase {
    let message = match holds {
        Holds::Exactly(_) => Msg::Mines,
        Holds::AtMost(_) => Msg::LabelAtMost,
        Holds::AtLeast(_) => Msg::LabelAtLeast,
    };
    message.phrase().number("mines", holds.mines())
}

/// Such as "at most 2 mines".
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

/// `number` is the first of the line's numbers, if it has any.
pub(super) fn word_line(line: &Line, number: Option<RingedNumber>) -> Phrase {
    let found = line.safe.len() + line.mines.len();
    let (outcome, marked) = match (line.safe.is_empty(), line.mines.is_empty()) {
        (true, _) => (Msg::WalkAreMines, Msg::WalkCrossed),
        (false, true) => (Msg::WalkAreSafe, Msg::WalkTicked),
        (false, false) => (Msg::WalkAreSafe, Msg::WalkTickedAndCrossed),
    };
    let mut sentence = word_claim(line, number.map_or(0, |number| number.digit.into()))
        .number("cells", found as f64)
        .nested("are", outcome.phrase().number("cells", found as f64))
        .nested("marked", marked.phrase().number("cells", found as f64))
        .count("groups", &line.groups)
        .count("numbers", &line.numbers);
    if let Some(number) = number {
        sentence = sentence.ringed("number", number);
    }
    let follows_supposition = !matches!(
        line.claim,
        Claim::Suppose
            | Claim::Refuted
            | Claim::Likewise
            | Claim::Layout { .. }
            | Claim::TooMany { .. }
            | Claim::TooFew { .. }
            | Claim::TotalExceeded
            | Claim::TotalUnmet
    );
    match line.supposition.is_some() && follows_supposition {
        true => Msg::WalkThen.phrase().nested("line", sentence),
        false => sentence,
    }
}

fn word_claim(line: &Line, digit: u32) -> Phrase {
    let needing = |message: Msg, needs: u32| {
        let wanted = if needs == digit { Msg::Mines } else { Msg::MoreMines };
        message.phrase().nested("needs", wanted.phrase().number("mines", needs))
    };
    let supposed = line.supposition.as_ref().map_or(0, |all| all.safe.len() + all.mines.len());
    match line.claim {
        Claim::Reduced { has, needs } => Msg::WalkReduced.phrase().nested("has", mines(has)).number("needs", needs),
        Claim::Satisfied => Msg::WalkSatisfied.phrase().number("digit", digit),
        Claim::Filled { needs } => needing(Msg::WalkFilled, needs),
        Claim::Bounds { needs, holds: Holds::Exactly(_) } => needing(Msg::WalkHoldsAll, needs).number("count", needs),
        Claim::Bounds { needs, holds: holds @ Holds::AtMost(_) } => {
            needing(Msg::WalkAllows, needs).nested("holds", amount(holds))
        }
        Claim::Bounds { needs, holds } => {
            needing(Msg::WalkLacksRoom, needs).number("room", needs - holds.mines()).nested("holds", amount(holds))
        }
        Claim::Passes { needs, elsewhere, holds } => {
            needing(Msg::WalkPasses, needs).nested("elsewhere", group_label(elsewhere)).nested("holds", amount(holds))
        }
        Claim::SatisfiedByGroups { needs } => needing(Msg::WalkSatisfiedByGroups, needs).number("count", needs),
        Claim::FilledBeyondGroups { needs, outlined } => {
            needing(Msg::WalkFilledBeyondGroups, needs).number("outlined", outlined)
        }
        Claim::Suppose if supposed > 1 => Msg::WalkSupposeToo.phrase(),
        Claim::Suppose => Msg::WalkSuppose.phrase(),
        Claim::TooMany { least } => Msg::WalkTooMany.phrase().nested("mines", mines(least)),
        Claim::TooFew { most } => Msg::WalkTooFew.phrase().number("most", most),
        Claim::Refuted if line.supposition.is_some() => Msg::WalkRefutedWithin.phrase(),
        Claim::Refuted => Msg::WalkRefuted.phrase(),
        Claim::Likewise => Msg::WalkLikewise.phrase(),
        Claim::MinesLeft { left } => Msg::WalkMinesLeft.phrase().number("left", left),
        Claim::GroupsHold { holds } => Msg::WalkGroupsHold.phrase().nested("holds", amount(holds)),
        Claim::TotalUsedUp { left } => Msg::WalkTotalUsedUp.phrase().number("left", left),
        Claim::TotalFills { left, outlined } => {
            Msg::WalkTotalFills.phrase().number("left", left).number("outlined", outlined)
        }
        Claim::TotalExceeded => Msg::WalkTotalExceeded.phrase(),
        Claim::TotalUnmet => Msg::WalkTotalUnmet.phrase(),
        Claim::NoShortWalk { layouts, uses_total } => {
            let clues = if uses_total { Msg::WalkNumbersAndTotal } else { Msg::WalkNumbers };
            let counted = |count| Msg::WalkFewLayouts.phrase().number("layouts", count);
            layouts.map_or(Msg::WalkManyLayouts.phrase(), counted).nested("clues", clues)
        }
        Claim::Layout { ordinal } => Msg::WalkLayout.phrase().number("ordinal", ordinal),
        _ => Msg::WalkLayoutsAgree.phrase(),
    }
}
