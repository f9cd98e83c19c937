//! How large the board is drawn, and which part of it shows.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use minefield::Size;

use super::{
    geometry::{CELL, Geometry, Plan},
    readings::Readings,
    screen::Screen,
};
use crate::{board::Session, launch::Host, settings::Settings};

// Zooms, as multiples of the display's scale.
const USUAL: f32 = 2.0;
const LARGEST: f32 = 4.0;
/// Cells of 21 logical pixels. A finger cannot aim at smaller ones.
const SMALLEST_FOR_FINGER: f32 = 1.3;

#[derive(Resource)]
pub(crate) struct Panning {
    /// The board's top left corner, in physical pixels. Absent to centre the board.
    origin: Option<Vec2>,
    zoom: i32,
    zooms: RangeInclusive<i32>,
    /// The board and its zoom before any pinch. When they change, the view starts afresh.
    basis: Option<(Size, i32)>,
    room: IVec2,
}

impl Default for Panning {
    fn default() -> Self {
        Self { origin: None, zoom: 1, zooms: 1..=1, basis: None, room: IVec2::ZERO }
    }
}

impl Panning {
    pub(crate) fn zoom(&self) -> i32 {
        self.zoom
    }

    pub(crate) fn pan(&mut self, pixels: Vec2) {
        self.origin = self.origin.map(|origin| origin + pixels);
    }

    /// Takes the nearest whole zoom, and keeps what is at `pixel` there.
    pub(crate) fn zoom_about(&mut self, pixel: Vec2, zoom: f32) {
        let zoom = (zoom.round() as i32).clamp(*self.zooms.start(), *self.zooms.end());
        self.origin = self.origin.map(|origin| pixel + (origin - pixel) * zoom as f32 / self.zoom as f32);
        self.zoom = zoom;
    }
}

pub(super) fn arrange_game(
    screen: Res<Screen>,
    session: Res<Session>,
    settings: Res<Settings>,
    readings: Res<Readings>,
    mut panning: ResMut<Panning>,
    mut geometry: ResMut<Geometry>,
) {
    let size = session.game.size();
    let scaled = |zoom: f32| ((zoom * screen.scale).round() as i32).max(1);
    let wanted = settings.zoom.map_or(scaled(USUAL), i32::from);
    let at = |zoom| screen.plan(size, readings.digits, zoom);
    let fits = |plan: &Plan| plan.window(plan.board()).cmple(screen.room()).all();
    let whole = (2..=wanted).rev().map(at).find(fits).unwrap_or(at(1));

    let is_too_fine = screen.host == Host::Handheld
        && settings.zoom.is_none()
        && (whole.zoom as f32) < SMALLEST_FOR_FINGER * screen.scale;
    let usual = if is_too_fine { Plan { frame_zoom: scaled(SMALLEST_FOR_FINGER), ..at(wanted) } } else { whole };
    let basis = Some((size, usual.zoom));
    if std::mem::replace(&mut panning.basis, basis) != basis {
        (panning.origin, panning.zoom) = (None, usual.zoom);
    }
    // When a phone is turned, the middle of the view stays the middle.
    let room = std::mem::replace(&mut panning.room, screen.room());
    if screen.host != Host::Desktop {
        panning.pan((screen.room() - room).as_vec2() / 2.0);
    }
    let shows_all = (2..=usual.zoom).rev().find(|&zoom| fits(&Plan { zoom, ..usual })).unwrap_or(1);
    panning.zooms = shows_all..=scaled(LARGEST).max(usual.zoom);
    let plan = Plan { zoom: panning.zoom, ..usual };

    // A pinch never resizes a window.
    let most = if screen.host == Host::Desktop { usual.board() } else { plan.board() };
    let viewport = most.min(plan.board()).min((screen.room() - plan.surroundings()).max(IVec2::splat(CELL)));
    let spare = (screen.room() - plan.window(viewport)).max(IVec2::ZERO);
    let margin = if screen.host == Host::Desktop { IVec2::ZERO } else { spare / 2 };
    let arranged = Geometry::new(plan, viewport, margin, panning.origin.map(|origin| origin.round().as_ivec2()));
    // Fractions of a pixel are kept, or a slow drag would fall behind the finger.
    let corner = arranged.board.min.as_vec2();
    panning.origin = Some(panning.origin.map_or(corner, |origin| origin.clamp(corner - 0.49, corner + 0.49)));
    geometry.set_if_neq(arranged);
}
