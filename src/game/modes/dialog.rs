//! The dialog where the mode is chosen.

use bevy::prelude::*;
use minefield::Grade;

use super::{
    mode::{Boards, GuessRule, Mode},
    starting::{NextGame, choose_mode},
};
use crate::{
    app::{Action, Msg},
    ui::{AddMenu, ButtonKind, Dialog, Form, Item, Menu, PushButton, Response, SettingRow},
};

const GRADES: [(Option<Grade>, Msg, Msg); 4] = [
    (None, Msg::GradeAny, Msg::GradeAnyWhy),
    (Some(Grade::Single), Msg::GradeSingle, Msg::GradeSingleWhy),
    (Some(Grade::Pair), Msg::GradePair, Msg::GradePairWhy),
    (Some(Grade::Deep), Msg::GradeDeep, Msg::GradeDeepWhy),
];

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(Menu::GAME, 20, || vec![Item::new(Msg::ItemMode, Dialog::new(mode_form)).new_group()]);
}

fn mode_form(next: Res<NextGame>) -> Form {
    let mut form = Form { is_pinned: true, ..Form::new(Msg::ModeTitle) };
    for (mode, explanation) in [
        (Mode::default(), Msg::ModeClassicWhy),
        (Boards::NoGuess(next.mode.grade()).into(), Msg::ModeNoGuessWhy),
        (GuessRule::Fair.into(), Msg::ModeFairWhy),
        (GuessRule::Strict.into(), Msg::ModeStrictWhy),
    ] {
        let (name, is_chosen) = (mode.category().name(), mode.category() == next.mode.category());
        let button = PushButton::new(name, Response::StayAndDo(choose(if is_chosen { next.mode } else { mode })));
        form.add_row(name, explanation, vec![button.kind(ButtonKind::Radio).on(is_chosen)]);
    }
    for SettingRow { name, explanation, buttons } in
        [no_guess_row(next.mode), grade_row(next.mode)].into_iter().flatten()
    {
        form.add_row(name, explanation, buttons);
    }
    form.okay()
}

fn choose(mode: Mode) -> Action {
    Action::run_with(choose_mode, mode)
}

fn no_guess_row(mode: Mode) -> Option<SettingRow> {
    let other = Mode::new(if mode.needs_no_guess() { Boards::Random } else { Boards::NoGuess(None) }, mode.guesses());
    let row =
        SettingRow::switch_by(Msg::ModeNoGuessBoards, Msg::ModeNoGuessBoardsWhy, mode.needs_no_guess(), choose(other));
    (mode.guesses() == GuessRule::Strict).then_some(row)
}

fn grade_row(mode: Mode) -> Option<SettingRow> {
    let with_grade = |grade| Mode::new(Boards::NoGuess(grade), mode.guesses());
    let item = |(grade, name, _)| {
        Item::new(name, Response::StayAndDo(choose(with_grade(grade)))).ticked(grade == mode.grade())
    };
    let (_, _, explanation) = GRADES.into_iter().find(|&(grade, ..)| mode.needs_no_guess() && grade == mode.grade())?;
    Some(SettingRow::list(Msg::GradeTitle, explanation, GRADES.map(item)))
}
