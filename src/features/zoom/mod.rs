//! The size of the cells, zooming, showing the whole of a large board, and full screen.

mod cell_size;

use bevy::prelude::*;

use cell_size::cell_size_row;

use crate::{
    app::{Action, AppSystems, Msg, PlatformRequest},
    board::Shown,
    board_view::KeyCursor,
    layout::{Geometry, Panning},
    theme::Icon,
    ui::{AddKeyActions, AddMenu, AddSettingRows, Item, KeyAction, KeyGroup, Menu, PushButton, SettingsPage, Tools},
};

const ZOOM_IN_KEY: KeyAction = KeyAction::new("zoom-in", Msg::UsageZoomIn, "+ =");
const ZOOM_OUT_KEY: KeyAction = KeyAction::new("zoom-out", Msg::UsageZoomOut, "-");
const FIT_KEY: KeyAction = KeyAction::new("fit", Msg::ButtonFit, "0");
const FULL_SCREEN_KEY: KeyAction = KeyAction::new("full-screen", Msg::UsageFullScreen, "F11");

pub(super) fn plugin(app: &mut App) {
    app.add_key_actions(KeyGroup::VIEW, &[ZOOM_IN_KEY, ZOOM_OUT_KEY, FIT_KEY, FULL_SCREEN_KEY])
        .add_menu_items(Menu::OPTIONS, 20, view_items)
        .add_setting_rows(SettingsPage::Look, 20, cell_size_row)
        .add_systems(Update, add_fit_tool.in_set(AppSystems::Describe));
}

/// Only a board that pans at its usual size has this tool, so the strip changes only with the level.
fn add_fit_tool(panning: Shown<&Panning>, mut tools: ResMut<Tools>) {
    if panning.is_needed() {
        let label = if panning.is_partial() { Msg::ButtonFit } else { Msg::ButtonUnfit };
        tools.add(50, Icon::Corners, PushButton::new(label, zoom_action(Panning::toggle_fit)));
    }
}

fn view_items() -> Vec<Item> {
    vec![
        Item::new(Msg::ItemZoomIn, zoom_action(Panning::zoom_in)).key(ZOOM_IN_KEY).new_group(),
        Item::new(Msg::ItemZoomOut, zoom_action(Panning::zoom_out)).key(ZOOM_OUT_KEY),
        Item::new(Msg::ItemFit, zoom_action(Panning::toggle_fit)).key(FIT_KEY),
        Item::new(Msg::ItemFullScreen, Action::trigger(PlatformRequest::ToggleFullScreen)).key(FULL_SCREEN_KEY),
    ]
}

type ZoomAbout = fn(&mut Panning, Vec2);

fn zoom_action(zoom: ZoomAbout) -> Action {
    Action::run_with(zoom_about_cursor, zoom)
}

/// Keeps the keyboard's cursor in its place, or else the middle of the view.
fn zoom_about_cursor(
    In(zoom): In<ZoomAbout>,
    cursor: Shown<&KeyCursor>,
    geometry: Res<Geometry>,
    mut panning: Shown<&mut Panning>,
) {
    zoom(&mut panning, cursor.0.map_or(geometry.viewport, |cell| geometry.cell(cell)).as_rect().center());
}
