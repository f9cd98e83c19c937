//! Keeps the window the size of the game, and the camera at one unit to a physical pixel.

use bevy::{prelude::*, window::WindowPosition};

use super::{
    arranging::{PANEL_ROOM, arrange_game},
    extra_room::ExtraRoom,
    geometry::Geometry,
    panning::Panning,
    readings::{Readings, take_readings},
    room::Room,
    sizing::Sizing,
};
use crate::{app::AppSystems, board::AddGameResource, theme::Look};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Geometry>()
        .add_restored_resource::<Panning>()
        .add_game_resource::<Readings>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, clear_to_theme.run_if(resource_changed::<Look>).in_set(AppSystems::Draw))
        .add_systems(Update, (take_readings, arrange_game, fit_window).chain().in_set(AppSystems::Measure));
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}

fn clear_to_theme(look: Res<Look>, mut clear: ResMut<ClearColor>) {
    clear.0 = look.palette.frame;
}

fn fit_window(
    geometry: Res<Geometry>,
    extra: Res<ExtraRoom>,
    room: Res<Room>,
    mut sizing: ResMut<Sizing>,
    (mut window, mut projection): (Single<&mut Window>, Single<&mut Projection>),
    mut asked_for: Local<IVec2>,
    mut home: Local<Option<IVec2>>,
) {
    let size = geometry.frame.max.max(extra.most());
    let before = std::mem::replace(&mut *asked_for, size);
    if before == size && !room.is_changed() {
        return;
    }
    if room.is_snug {
        sizing.note_request(size.as_vec2() / room.scale);
        window.resolution.set_physical_resolution(size.x as u32, size.y as u32);
        if let WindowPosition::At(corner) = window.position {
            // A window that had to move to stay on the screen goes back once the menu closes.
            let is_temporary = size != geometry.frame.max;
            let wanted = home.take().unwrap_or(corner);
            let lowest = room.area.max - size;
            // A board that has to move anyway leaves room for the panels under it.
            let spare = if !is_temporary && wanted.y > lowest.y { (PANEL_ROOM * room.scale) as i32 } else { 0 };
            let fitting = wanted.min((lowest - IVec2::Y * spare).max(room.area.min));
            *home = (is_temporary && fitting != wanted).then_some(wanted);
            if size.cmpgt(before).any() || wanted != corner {
                window.position.set(fitting);
            }
        }
    }
    // Written even if equal, which makes the camera take the new size in this same frame.
    **projection = Projection::Orthographic(OrthographicProjection {
        viewport_origin: Vec2::Y,
        scale: room.scale,
        ..OrthographicProjection::default_2d()
    });
}
