//! Explains a shape in the first game on it, and has the setting that shows which cells a number counts.

use std::collections::BTreeSet;

use bevy::prelude::*;
use minefield::{Neighbourhood, Shape};
use serde::{Deserialize, Serialize};

use crate::{
    app::{Action, AddSetting, AppSystems, Msg, Phrase, Setting},
    board::{Board, GameEnded, Live, Shown},
    board_view::CountedCells,
    game::levels::explain_shape,
    ui::{AddSettingRows, Card, Cards, Item, SettingRow, SettingsPage, Urgency},
};

const WRAPPING: &str = "wrap";

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<ExplainedShapes>()
        .add_setting_rows(SettingsPage::Look, 40, counted_row)
        .add_observer(note_finished_game)
        .add_systems(Update, show_explanation.in_set(AppSystems::Describe));
}

/// The ids of the shapes that need no more explaining, and [`WRAPPING`] if that needs none.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
struct ExplainedShapes(BTreeSet<String>);

impl Setting for ExplainedShapes {
    const KEY: &'static str = "explained-shapes";
}

impl ExplainedShapes {
    /// What is still to be explained about a board, each with the name that it is stored under.
    fn missing(&self, Neighbourhood { shape, wraps }: Neighbourhood) -> Vec<(&'static str, Msg)> {
        let topics = [
            (shape != Shape::Squares).then(|| (shape.id(), explain_shape(shape))),
            wraps.then_some((WRAPPING, Msg::WrapWhy)),
        ];
        topics.into_iter().flatten().filter(|(id, _)| !self.0.contains(*id)).collect()
    }
}

fn show_explanation(board: Shown<&Board, With<Live>>, explained: Res<ExplainedShapes>, mut cards: ResMut<Cards>) {
    let neighbourhood = board.size().neighbourhood();
    let lines: Vec<Phrase> = explained.missing(neighbourhood).into_iter().map(|(_, line)| line.into()).collect();
    if !lines.is_empty() {
        cards.add(
            Urgency::Offer,
            Card::new(neighbourhood).says(lines).closed_by(Action::run_with(note_explained, neighbourhood)),
        );
    }
}

fn note_finished_game(ended: On<GameEnded>, boards: Query<&Board>, mut commands: Commands) {
    if let Ok(board) = boards.get(ended.entity) {
        commands.run_system_cached_with(note_explained, board.size().neighbourhood());
    }
}

fn note_explained(In(neighbourhood): In<Neighbourhood>, mut explained: ResMut<ExplainedShapes>) {
    for (id, _) in explained.missing(neighbourhood) {
        explained.0.insert(id.into());
    }
}

fn counted_row(current: Res<CountedCells>) -> Vec<SettingRow> {
    let choices = [
        (Msg::CountedEverywhere, CountedCells::OnEveryBoard),
        (Msg::CountedOnShapes, CountedCells::ExceptOnPlainSquares),
        (Msg::CountedWhereApart, CountedCells::OnlyWhereApart),
    ];
    vec![SettingRow::list(
        Msg::SettingCounted,
        Msg::SettingCountedWhy,
        choices.map(|(name, value)| Item::choice(name, value, &current)),
    )]
}
