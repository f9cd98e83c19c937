//! The player chooses a cell, and the coach proves it safe or a mine, or gives its risk.

use bevy::prelude::*;
use minefield::{
    Cell, Phase,
    coach::{self, CellAnswer},
};

use super::{
    autoplay::close_coach,
    menu::{COACH_KEYS, COACH_MENU},
    risks::percent,
    stepping::why_button,
    topic::{Coach, Topic},
};
use crate::{
    app::{Action, AppSystems, Msg, SlicedJob, Toast},
    board::{AnyBoard, AnyBoardItem, Board, Pick, Picked, Picking, Shown, ShownCells},
    board_view::Highlights,
    features::practice::{Aids, as_aid},
    theme::Highlight,
    ui::{AddKeyActions, AddMenu, Card, Cards, Item, KeyAction, PushButton, Urgency},
};

const ASK_KEY: KeyAction = KeyAction::new("ask", Msg::AskCellTitle, "q");

pub(super) fn plugin(app: &mut App) {
    app.add_key_actions(COACH_KEYS, &[ASK_KEY])
        .add_menu_items(COACH_MENU, 11, ask_item)
        .add_observer(take_cell)
        .add_systems(Update, show_card.in_set(AppSystems::Describe));
}

/// The analysis board has a tile for this.
fn takes_question(board: &AnyBoardItem) -> bool {
    board.is_playable() && board.phase() == Phase::Playing && board.editing.is_none()
}

fn ask_item(board: Shown<AnyBoard>, aids: Aids) -> Vec<Item> {
    vec![Item::new(Msg::ItemAskCell, ask_action()).key(ASK_KEY).only_if(takes_question(&board) && aids.are_allowed())]
}

fn ask_action() -> Action {
    close_coach().then(Action::run(|board: Shown<Entity>, mut commands: Commands| {
        commands.entity(*board).insert(Picking::ForQuestion);
    }))
}

/// Gives the board's input back to the rules, whichever tool has it.
pub(super) fn stop_picking(board: Shown<Entity>, mut commands: Commands) {
    commands.entity(*board).remove::<Picking>();
}

/// Only the answer is an aid, so a player who thinks better of asking has lost nothing.
fn take_cell(picked: On<Picked>, cells: ShownCells, mut commands: Commands) {
    match *picked {
        Picked { tool: Picking::ForQuestion, pick: Pick::Open(cell) } if cells.is_open(cell) => {
            commands.write_message(Toast(Msg::AskCellChoose.into()));
        }
        Picked { tool: Picking::ForQuestion, pick: Pick::Open(cell) } => {
            Action::run(stop_picking).then(as_aid(Action::run_with(answer, cell))).perform(&mut commands);
        }
        _ => {}
    }
}

fn answer(In(cell): In<Cell>, board: Shown<&Board>, cells: ShownCells, mut coach: Shown<&mut Coach>) {
    coach.take_up(Topic::Asking(SlicedJob::new(coach::ask(&cells.as_seen(), cell)), cell), &board);
    coach.advance_job();
}

fn show_card(
    (board, coach): (Shown<AnyBoard>, Shown<&Coach>),
    mut cards: ResMut<Cards>,
    mut highlights: ResMut<Highlights>,
) {
    let card = Card::new(Msg::AskCellTitle).closed_by(close_coach().then(Action::run(stop_picking)));
    let card = match coach.topic() {
        _ if !takes_question(&board) || coach.is_walking() => return,
        _ if board.picking == Some(&Picking::ForQuestion) => card.says(vec![Msg::AskCellChoose.into()]),
        Topic::Asking(..) => card.says(vec![Msg::CoachThinking.into()]),
        Topic::Answer(answer, cell) => {
            let again = PushButton::new(Msg::ButtonAskAgain, ask_action());
            let (mark, words, button) = match *answer {
                CellAnswer::Safe(_) => (Highlight::Safe, Msg::AskCellSafe.into(), why_button()),
                CellAnswer::Mine(_) => (Highlight::Mine, Msg::AskCellMine.into(), why_button()),
                CellAnswer::Unsettled { risk, is_exact } => {
                    let words = if is_exact { Msg::AskCellUnsettled } else { Msg::AskCellTooHard };
                    (Highlight::Played, words.phrase().nested("risk", percent(risk)), again)
                }
            };
            highlights.add(mark, &[*cell]);
            highlights.focus = Some(*cell);
            card.says(vec![words]).with_title_button(button.main())
        }
        _ => return,
    };
    cards.add(if board.is_live { Urgency::Advice } else { Urgency::Proof }, card.steady());
}
