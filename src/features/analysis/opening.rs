//! The ways into the analysis board.

use bevy::prelude::*;
use minefield::{Phase, Seen, VisibleBoard, formats::mine};

use super::{brush::Brush, keeping::EditedPosition, picture::forget_picture, total::total_dialog};
use crate::{
    app::{Action, Msg, Phrase, PlatformRequest, Screen, ShowScreen},
    board::{AnyBoard, Board, PlayersGame, Replacement, Shown, ShownCells, show_position},
    features::coach::COACH_MENU,
    game::{
        modes::Arrival,
        practice::{as_aid, as_unasked_aid},
    },
    ui::{AddMenu, Item, Menu},
};

const MENU: Menu = Menu(Msg::ItemAnalysis);

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(COACH_MENU, 30, || {
        vec![Item::submenu(MENU), Item::new(Msg::ItemReadPicture, Action::trigger(PlatformRequest::ChoosePicture))]
    })
    .add_menu_items(MENU, 10, analysis_items);
}

fn analysis_items(board: Shown<AnyBoard>, edited: Res<EditedPosition>) -> Vec<Item> {
    let is_closed = board.editing.is_none();
    vec![
        // A pause hides the board, and so it must not be seen here either. Nor must an open puzzle be given away.
        Item::new(Msg::ItemAnalyseThis, Action::run(analyse_screen))
            .only_if(is_closed && !board.is_paused() && !board.awaits_answer()),
        Item::new(Msg::ItemAnalyseEmpty, Action::run(analyse_empty_board)),
        Item::new(Msg::ItemAnalyseLast, Action::run(analyse_again)).only_if(is_closed && edited.position.is_some()),
        Item::new(Msg::ItemAnalysePasted, Action::trigger(PlatformRequest::Paste)).new_group(),
        Item::new(Msg::ItemAnalyseFile, Action::trigger(PlatformRequest::ChooseFile)),
        Item::new(
            Msg::ItemAnalyseTotal,
            Action::run(|cells: ShownCells, mut commands: Commands| {
                total_dialog(&cells.as_seen()).show().perform(&mut commands)
            }),
        )
        .only_if(!is_closed)
        .new_group(),
    ]
}

fn analyse_screen(cells: ShownCells, mut commands: Commands) {
    commands.run_system_cached_with(analyse_position, (cells.as_seen(), Arrival::Asked));
}

fn analyse_empty_board(board: Shown<&Board>, mut commands: Commands) {
    commands.run_system_cached_with(analyse_position, (VisibleBoard::new(board.size()), Arrival::Asked));
}

fn analyse_again(edited: Res<EditedPosition>, mut commands: Commands) {
    if let Some(position) = edited.position.clone() {
        commands.run_system_cached_with(analyse_position, (position, Arrival::Asked));
    }
}

pub(crate) fn analyse_position(
    In((position, arrival)): In<(VisibleBoard, Arrival)>,
    mut brush: ResMut<Brush>,
    mut commands: Commands,
) {
    // A stray click must not change a position that the player has come to study.
    let is_blank = position.size().cells().all(|cell| position.get(cell) == Seen::Covered);
    brush.tile = is_blank.then_some(Seen::Number(1));
    commands.run_system_cached_with(
        enter_analysis,
        (Action::run(forget_picture).then(Action::run_with(open_analysis, position)), arrival),
    );
}

/// Any position could be that of the game in play, so while one runs the analysis board is an aid. A paste or a drop
/// is no request for help, so that is asked about each time.
pub(super) fn enter_analysis(
    In((open, arrival)): In<(Action, Arrival)>,
    game: PlayersGame,
    board: Shown<AnyBoard>,
    mut commands: Commands,
) {
    if board.is_refereed && board.phase() == Phase::Playing {
        as_aid(open).perform(&mut commands);
    } else if game.phase() == Phase::Playing && !game.is_practice() {
        commands.queue(ShowScreen(Screen::Play));
        if arrival == Arrival::Asked { as_aid(open) } else { as_unasked_aid(open, Msg::AskAnalyseInGame) }
            .perform(&mut commands);
    } else {
        open.perform(&mut commands);
    }
}

/// Shows the position in such a way that Undo brings back the one before it, even from an earlier sitting.
pub(super) fn open_analysis(
    In(position): In<VisibleBoard>,
    (board, cells): (Shown<AnyBoard>, ShownCells),
    edited: Res<EditedPosition>,
    mut commands: Commands,
) {
    let before = if board.editing.is_some() { Some(cells.as_seen()) } else { edited.position.clone() };
    commands.run_system_cached_with(show_position, Replacement { position, before });
}

/// Reads `.mine` text. It returns `None` if no line of the text is the size that a position starts with.
pub(crate) fn read_position(text: &[u8]) -> Option<Result<VisibleBoard, Phrase>> {
    let at_line = |line: usize, cause: Phrase| Msg::PositionBadLine.phrase().text("line", line).nested("cause", cause);
    Some(Err(match mine::read(text) {
        Ok(position) => return Some(Ok(position)),
        Err(mine::Error::Size { line, cause }) => at_line(line, cause.into()),
        Err(mine::Error::Symbol { line, found }) => {
            at_line(line, Msg::PositionBadCell.phrase().text("found", found.escape_debug()))
        }
        Err(mine::Error::RowLength { line, expected, found }) => {
            at_line(line, Msg::PositionBadRow.phrase().text("expected", expected).text("found", found))
        }
        Err(mine::Error::MissingRows { expected, found, .. }) => {
            Msg::PositionMissingRows.phrase().text("expected", expected).text("found", found)
        }
        Err(_) => return None,
    }))
}
