//! Works out the [`Geometry`] from the board, the room and the panning.

use bevy::prelude::*;
use minefield::Size;

use super::{
    geometry::{CELL, Digits, Geometry, Plan, SMALLEST_TILE, sides},
    panning::{Panning, Zooms},
    readings::Readings,
    room::Room,
    zoom::ChosenZoom,
};
use crate::{app::Host, board::Session};

// Zooms, as multiples of the display's scale.
const USUAL: f32 = 2.0;
const LARGEST: f32 = 4.0;
/// Cells of 21 logical pixels. A finger cannot aim at smaller ones.
const SMALLEST_FOR_FINGER: f32 = 1.3;
/// Logical pixels left under a board that could use them, for the coach and the statistics.
pub(super) const PANEL_ROOM: f32 = 110.0;

pub(crate) fn arrange_game(
    room: Res<Room>,
    session: Res<Session>,
    zoom: Res<ChosenZoom>,
    readings: Res<Readings>,
    mut panning: ResMut<Panning>,
    mut geometry: ResMut<Geometry>,
    mut room_before: Local<Option<IVec2>>,
) {
    let size = session.game.size();
    let usual = usual_plan(&room, size, readings.digits, zoom.0);
    let is_whole = usual.window(usual.board()).cmple(room.size()).all();
    let kept_free = if room.is_snug && !is_whole { PANEL_ROOM * room.scale } else { 0.0 };
    let most = (room.size() - usual.surroundings() - kept_free as i32).max(IVec2::splat(CELL));

    let is_fitted = !panning.is_partial() && panning.cell < panning.zooms.usual;
    let fitting = fitting_cell(size, most).min(usual.cell);
    let zooms = Zooms { fitting, usual: usual.cell, largest: ((scaled(&room, LARGEST) * CELL) as f32).max(usual.cell) };
    if panning.board.replace(size) != Some(size) || panning.zooms.usual != usual.cell {
        (panning.origin, panning.cell, panning.before_fit) = (None, usual.cell, None);
    } else if is_fitted || panning.cell < fitting {
        panning.cell = fitting;
    }
    panning.zooms = zooms;
    // When a phone is turned or a window resized, the middle of the view stays the middle.
    let size_now = (!room.is_snug).then(|| room.size());
    if let (Some(old), Some(new)) = (*room_before, size_now) {
        panning.pan((new - old).as_vec2() / 2.0);
    }
    *room_before = size_now;

    let plan = Plan { cell: panning.cell, ..usual };
    // Zooming never resizes a window.
    let viewport = most.min(if room.is_snug { usual.board() } else { usual.board().max(plan.board()) });
    let margin = if room.is_snug { IVec2::ZERO } else { (room.size() - plan.window(viewport)).max(IVec2::ZERO) / 2 };
    let mut arranged = Geometry::new(plan, viewport, margin, panning.origin.map(|origin| origin.round().as_ivec2()));
    // A resumed game opens where it was left.
    if let (None, Some(cell)) = (panning.origin, session.last_played()) {
        let origin = arranged.board.min + arranged.viewport.center() - arranged.cell(cell).center();
        arranged = Geometry::new(plan, viewport, margin, Some(origin));
    }
    // Fractions of a pixel are kept, or a slow drag would fall behind the finger.
    let corner = arranged.board.min.as_vec2();
    panning.origin = Some(panning.origin.map_or(corner, |origin| origin.clamp(corner - 0.49, corner + 0.49)));
    geometry.set_if_neq(arranged);
}

fn scaled(room: &Room, zoom: f32) -> i32 {
    ((zoom * room.scale).round() as i32).max(1)
}

/// The board shrinks to fit, as far as 1×. If that is not enough, it pans at its normal size.
fn usual_plan(room: &Room, size: Size, digits: Digits, chosen: Option<u8>) -> Plan {
    let at = |zoom| room.plan(size, digits, zoom);
    let fits = |plan: &Plan, spare: f32| {
        (plan.window(plan.board()) + IVec2::Y * (spare * room.scale) as i32).cmple(room.size()).all()
    };
    let wanted = chosen.map_or(scaled(room, USUAL), i32::from);
    // Whoever enlarges the window wants a larger game.
    let may_grow = chosen.is_none() && room.host == Host::Desktop && !room.is_snug;
    let grown = (wanted..=scaled(room, LARGEST)).rev().map(at).find(|plan| may_grow && fits(plan, PANEL_ROOM));
    let is_for_finger = room.host == Host::Handheld && chosen.is_none();
    let least = if is_for_finger { (SMALLEST_FOR_FINGER * room.scale).ceil() as i32 } else { 1 };
    grown.or_else(|| (least..=wanted).rev().map(at).find(|plan| fits(plan, 0.0))).unwrap_or_else(|| {
        let largest = if is_for_finger { scaled(room, SMALLEST_FOR_FINGER) } else { wanted };
        let leaves_room = |&zoom: &i32| at(zoom).window(room.size() / 2).cmple(room.size()).all();
        Plan { frame_zoom: (1..=largest).rfind(leaves_room).unwrap_or(1), ..at(wanted) }
    })
}

/// The largest side of a cell at which the whole board shows.
fn fitting_cell(size: Size, viewport: IVec2) -> f32 {
    // Half a pixel less, lest rounding make the board a pixel too long.
    let exact = ((viewport.as_vec2() - 0.5) / sides(size).as_vec2()).min_element();
    match (viewport / sides(size)).min_element() {
        whole @ CELL.. => (whole / CELL * CELL) as f32,
        whole if whole as f32 >= SMALLEST_TILE => whole as f32,
        _ => exact,
    }
}
