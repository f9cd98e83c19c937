//! Keeps the window the size of the game, and the camera at one unit to a physical pixel.

use bevy::{prelude::*, window::WindowPosition};

use super::{
    frame::FACE_GREY,
    geometry::Geometry,
    readings::{Readings, take_readings},
    screen::Screen,
};
use crate::{
    board::Session,
    notices::NotSaving,
    schedule::Step,
    settings::Settings,
    texts::{Msg, Texts},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(FACE_GREY))
        .init_resource::<Geometry>()
        .init_resource::<Readings>()
        .init_resource::<RoomForPanels>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (take_readings, arrange_game, fit_window, title_window).chain().in_set(Step::Measure));
}

/// The size that open menus and dialogs need, in physical pixels. The window grows to it for as long as they show.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct RoomForPanels(pub IVec2);

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}

fn arrange_game(
    screen: Res<Screen>,
    session: Res<Session>,
    settings: Res<Settings>,
    readings: Res<Readings>,
    mut geometry: ResMut<Geometry>,
) {
    geometry.set_if_neq(screen.fit(session.game.size(), readings.digits, settings.zoom));
}

fn fit_window(
    geometry: Res<Geometry>,
    panels: Res<RoomForPanels>,
    screen: Res<Screen>,
    mut window: Single<&mut Window>,
    mut projection: Single<&mut Projection>,
) {
    // Asking only on a change leaves the last word to a tiling window manager.
    if !(geometry.is_changed() || panels.is_changed() || screen.is_changed()) {
        return;
    }
    let size = geometry.frame.max.max(panels.0);
    let grows = size.cmpgt(window.physical_size().as_ivec2()).any();
    window.resolution.set_physical_resolution(size.x as u32, size.y as u32);
    if let (true, WindowPosition::At(corner)) = (grows, window.position) {
        window.position.set(corner.min((screen.area.max - size).max(screen.area.min)));
    }
    // Written even if equal, which makes the camera take the new size in this same frame.
    **projection = Projection::Orthographic(OrthographicProjection {
        viewport_origin: Vec2::Y,
        scale: screen.scale,
        ..OrthographicProjection::default_2d()
    });
}

fn title_window(
    texts: Res<Texts>,
    session: Res<Session>,
    not_saving: Option<Res<NotSaving>>,
    mut window: Single<&mut Window>,
) {
    let title = texts.say(match not_saving {
        Some(_) => Msg::TitleNotSaving,
        None if session.is_practice() => Msg::TitlePractice,
        None => Msg::Title,
    });
    if window.title != title {
        window.title = title;
    }
}
