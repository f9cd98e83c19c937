//! The rows of a dialog in which the mode is chosen.

use minefield::Grade;

use super::mode::{Boards, GuessRule, Mode};
use crate::{
    app::Msg,
    ui::{Dialog, Item, SettingRow},
};

const GRADES: [(Option<Grade>, Msg, Msg); 4] = [
    (None, Msg::GradeAny, Msg::GradeAnyWhy),
    (Some(Grade::Single), Msg::GradeSingle, Msg::GradeSingleWhy),
    (Some(Grade::Pair), Msg::GradePair, Msg::GradePairWhy),
    (Some(Grade::Deep), Msg::GradeDeep, Msg::GradeDeepWhy),
];

/// `with_mode` gives the dialog as it is with another mode.
pub(crate) fn mode_rows(mode: Mode, with_mode: impl Fn(Mode) -> Dialog) -> impl Iterator<Item = SettingRow> {
    [Some(category_row(mode, &with_mode)), no_guess_row(mode, &with_mode), grade_row(mode, &with_mode)]
        .into_iter()
        .flatten()
}

fn category_row(chosen: Mode, with_mode: impl Fn(Mode) -> Dialog) -> SettingRow {
    let modes = [
        (Mode::default(), Msg::ModeClassicWhy),
        (Boards::NoGuess(chosen.grade()).into(), Msg::ModeNoGuessWhy),
        (GuessRule::Fair.into(), Msg::ModeFairWhy),
        (GuessRule::Strict.into(), Msg::ModeStrictWhy),
    ];
    let is_chosen = |mode: Mode| mode.category() == chosen.category();
    let item = |(mode, _): (Mode, Msg)| {
        Item::new(mode.category().name(), with_mode(if is_chosen(mode) { chosen } else { mode }))
            .ticked(is_chosen(mode))
    };
    let (_, explanation) = modes.into_iter().find(|&(mode, _)| is_chosen(mode)).unwrap_or(modes[0]);
    SettingRow::list(Msg::ModeTitle, explanation, modes.map(item))
}

fn no_guess_row(mode: Mode, with_mode: impl Fn(Mode) -> Dialog) -> Option<SettingRow> {
    let other = Mode::new(if mode.needs_no_guess() { Boards::Random } else { Boards::NoGuess(None) }, mode.guesses());
    let toggle = with_mode(other).show();
    let row = SettingRow::switch_by(Msg::ModeNoGuessBoards, Msg::ModeNoGuessBoardsWhy, mode.needs_no_guess(), toggle);
    (mode.guesses() == GuessRule::Strict).then_some(row)
}

fn grade_row(mode: Mode, with_mode: impl Fn(Mode) -> Dialog) -> Option<SettingRow> {
    let with_grade = |grade| with_mode(Mode::new(Boards::NoGuess(grade), mode.guesses()));
    let item = |(grade, name, _)| Item::new(name, with_grade(grade)).ticked(grade == mode.grade());
    let (_, _, explanation) = GRADES.into_iter().find(|&(grade, ..)| mode.needs_no_guess() && grade == mode.grade())?;
    Some(SettingRow::list(Msg::GradeTitle, explanation, GRADES.map(item)))
}
