//! Turns the solver's reasoning into messages for the player.

use minefield::{
    coach::{Bound, Reason, Step},
    solver::{Guess, GuessReason},
};

use crate::app::{Msg, Phrase};

/// Formats a risk as a percentage from 0.1 to 99.9, so that an uncertain cell never reads as 0% or 100%.
pub(super) fn percent(risk: f64) -> Phrase {
    let figure = format!("{:.1}", (100.0 * risk).clamp(0.1, 99.9));
    Msg::Percent.phrase().text("percent", figure.trim_end_matches(".0"))
}

pub(super) fn where_to_look(step: &Step) -> Phrase {
    if step.total { Msg::HintLookTotal } else { Msg::HintLook }.phrase().count("numbers", &step.numbers)
}

pub(super) fn reason(step: &Step) -> Phrase {
    let phrase = match &step.reason {
        Reason::Satisfied { number } => Msg::ReasonSatisfied.phrase().number("number", *number),
        Reason::Filled { number } => Msg::ReasonFilled.phrase().number("number", *number),
        Reason::Compared { needing, needed, limiting, allowed, .. } => {
            let message = match (step.mines.is_empty(), step.safe.is_empty()) {
                (true, _) => Msg::ReasonComparedSafe,
                (false, true) => Msg::ReasonComparedMines,
                (false, false) => Msg::ReasonComparedBoth,
            };
            let blue = Msg::GroupNeeds.phrase().count("numbers", needing).number("needed", *needed);
            let orange = Msg::GroupAllows.phrase().count("numbers", limiting);
            message.phrase().nested("blue", blue).nested("orange", orange).number("allowed", *allowed)
        }
        Reason::TotalUsedUp { left } => Msg::ReasonTotalUsedUp.phrase().number("left", *left),
        Reason::TotalOverflows { left, allowed } => {
            Msg::ReasonTotalOverflows.phrase().number("left", *left).number("allowed", *allowed)
        }
        Reason::BreaksNumber { needed, would_get, .. } => {
            contradiction(Msg::ReasonBreaksNumber, step, *would_get).number("needed", *needed)
        }
        Reason::BreaksTotal { left, would_hold } => {
            contradiction(Msg::ReasonBreaksTotal, step, *would_hold).number("left", *left)
        }
    };
    phrase
        .count("numbers", &step.numbers)
        .count("mines", &step.mines)
        .nested("safe", Msg::SoSafe.phrase().count("cells", &step.safe))
        .nested("mined", Msg::SoMines.phrase().count("cells", &step.mines))
}

/// Words a proof by contradiction: if the step's cells were otherwise, a number or the mine total could not be met.
fn contradiction(message: Msg, step: &Step, bound: Bound) -> Phrase {
    let (supposing, cells) = if step.safe.is_empty() { (Msg::IfSafe, &step.mines) } else { (Msg::IfMine, &step.safe) };
    let bound = match bound {
        Bound::AtLeast(mines) => Msg::BoundAtLeast.phrase().number("mines", mines),
        Bound::AtMost(mines) => Msg::BoundAtMost.phrase().number("mines", mines),
        Bound::NeverExact => Msg::BoundNeverExact.phrase(),
    };
    message.phrase().nested("supposing", supposing.phrase().count("cells", cells)).nested("bound", bound)
}

/// Explains why the advised guess is not the safest cell. Returns `None` if the two risks read the same.
pub(super) fn why_not_safest(guess: &Guess) -> Option<Phrase> {
    let why = match guess.reason {
        GuessReason::FiftyFifty => Msg::GuessFiftyFifty,
        GuessReason::LookAhead => Msg::GuessLookAhead,
        GuessReason::EndGame => Msg::GuessEndGame,
        _ => return None,
    };
    let least = percent(guess.least_risk);
    (least != percent(guess.risk)).then(|| Msg::HintNotSafest.phrase().nested("least", least).nested("why", why))
}
