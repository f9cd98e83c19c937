//! Answers a long press where the finger does not hide it: a ring around the cell, and its new tile above.

use bevy::prelude::*;
use minefield::{Cell, Millis};

use super::cell_tiles::CellTiles;
use crate::{
    app::{Alarm, AppSystems, Clock},
    drawing::{Redrawn, Textures},
    layout::{Geometry, Room},
    theme::{SpriteId, Tile},
};

const SHOWN_FOR: Millis = 500;
// Logical pixels.
const RING: f32 = 92.0;
const TILE: f32 = 48.0;
const COLOUR: Color = Color::srgb_u8(0xFF, 0x8C, 0x00);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LatestLongPress>()
        .add_observer(note_long_press)
        .add_systems(Update, draw_ring.in_set(AppSystems::Draw));
}

#[derive(Event)]
pub(crate) struct LongPressed(pub Cell);

#[derive(Resource, Default)]
struct LatestLongPress {
    cell: Option<Cell>,
    until: Millis,
}

fn note_long_press(pressed: On<LongPressed>, clock: Res<Clock>, mut latest: ResMut<LatestLongPress>) {
    *latest = LatestLongPress { cell: Some(pressed.0), until: clock.now() + SHOWN_FOR };
}

fn draw_ring(
    (latest, clock, mut alarm): (Res<LatestLongPress>, Res<Clock>, ResMut<Alarm>),
    cell_tiles: CellTiles,
    geometry: Res<Geometry>,
    room: Res<Room>,
    mut textures: Textures,
    mut pulse: Redrawn<(Vec2, Tile)>,
) {
    let cell = latest.cell.filter(|&cell| clock.now() < latest.until && cell_tiles.session.game.size().contains(cell));
    if cell.is_some() {
        alarm.wake_at(latest.until);
    }
    let shown = cell.map(|cell| (geometry.cell(cell).as_rect().center() / room.scale, cell_tiles.tile(cell)));
    pulse.show(shown, |&(centre, tile), root| {
        let square = |corner: Vec2, side: f32| Node {
            position_type: PositionType::Absolute,
            left: px(corner.x),
            top: px(corner.y),
            width: px(side),
            height: px(side),
            ..default()
        };
        let ring =
            Node { border: UiRect::all(px(5)), border_radius: BorderRadius::MAX, ..square(centre - RING / 2.0, RING) };
        let above = square(Vec2::new((RING - TILE) / 2.0 - 5.0, -TILE - 2.0), TILE);
        let image = textures.image(SpriteId::Tile(tile), IVec2::splat((TILE * room.scale) as i32));
        let tile = (above, ImageNode::new(image), Outline::new(px(3), px(0), COLOUR));
        root.insert((ring, BorderColor::all(COLOUR), GlobalZIndex(3), children![tile]));
    });
}
