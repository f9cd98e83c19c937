//! The size of the cells, zooming, showing the whole of a large board, and full screen.

mod fit_button;

use bevy::prelude::*;

use fit_button::draw_fit_button;

use crate::{
    app::{Action, AppSystems, Msg, PlatformRequest},
    board_view::KeyCursor,
    layout::{ChosenZoom, Geometry, Panning},
    ui::{AddKeyActions, AddMenu, Item, KeyAction, KeyGroup, Menu},
};

const MENU: Menu = Menu(Msg::ItemZoom);
const ZOOM_IN_KEY: KeyAction = KeyAction::new("zoom-in", Msg::UsageZoomIn, "+ =");
const ZOOM_OUT_KEY: KeyAction = KeyAction::new("zoom-out", Msg::UsageZoomOut, "-");
const FIT_KEY: KeyAction = KeyAction::new("fit", Msg::ButtonFit, "0");
const FULL_SCREEN_KEY: KeyAction = KeyAction::new("full-screen", Msg::UsageFullScreen, "F11");

pub(super) fn plugin(app: &mut App) {
    app.add_key_actions(KeyGroup::VIEW, &[ZOOM_IN_KEY, ZOOM_OUT_KEY, FIT_KEY, FULL_SCREEN_KEY])
        .add_menu_items(Menu::OPTIONS, 20, || vec![Item::submenu(MENU).new_group()])
        .add_menu_items(MENU, 10, size_items)
        .add_systems(Update, draw_fit_button.in_set(AppSystems::Draw));
}

fn size_items(chosen: Res<ChosenZoom>) -> Vec<Item> {
    let automatic = Item::choice(Msg::ItemZoomAutomatic, ChosenZoom(None), &chosen);
    let fixed = |zoom| Item::choice(Msg::ItemZoomFixed.phrase().number("zoom", zoom), ChosenZoom(Some(zoom)), &chosen);
    let view = [
        Item::new(Msg::ItemZoomIn, zoom_action(Panning::zoom_in)).key(ZOOM_IN_KEY).new_group(),
        Item::new(Msg::ItemZoomOut, zoom_action(Panning::zoom_out)).key(ZOOM_OUT_KEY),
        Item::new(Msg::ItemFit, zoom_action(Panning::toggle_fit)).key(FIT_KEY),
        Item::new(Msg::ItemFullScreen, Action::trigger(PlatformRequest::ToggleFullScreen)).key(FULL_SCREEN_KEY),
    ];
    [automatic].into_iter().chain((1..=ChosenZoom::MOST).map(fixed)).chain(view).collect()
}

type ZoomAbout = fn(&mut Panning, Vec2);

fn zoom_action(zoom: ZoomAbout) -> Action {
    Action::run_with(zoom_about_cursor, zoom)
}

/// Keeps the keyboard's cursor in its place, or else the middle of the view.
fn zoom_about_cursor(
    In(zoom): In<ZoomAbout>,
    cursor: Res<KeyCursor>,
    geometry: Res<Geometry>,
    mut panning: ResMut<Panning>,
) {
    zoom(&mut panning, cursor.0.map_or(geometry.viewport, |cell| geometry.cell(cell)).as_rect().center());
}
