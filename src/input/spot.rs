//! What lies under the pointer or a finger.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    board::Session,
    menus::{Overlay, Targets},
    view::{Geometry, Track},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spot {
    Menus,
    Face,
    Track(Track),
    PausedBoard,
    /// Its cells are too small to aim at, so a click zooms in.
    FarBoard,
    /// Also the frame around it.
    Board,
}

#[derive(SystemParam)]
pub(super) struct Spots<'w, 's> {
    pub geometry: Res<'w, Geometry>,
    pub session: Res<'w, Session>,
    pub overlay: Res<'w, Overlay>,
    pub targets: Targets<'w, 's>,
}

impl Spots<'_, '_> {
    /// `face_reach` is how many of the frame's pixels the face may be missed by.
    pub(super) fn at(&self, pixel: IVec2, face_reach: i32) -> Spot {
        match () {
            () if self.overlay.is_open() || self.targets.is_on_fixture(pixel) => Spot::Menus,
            () if self.geometry.is_on_face(pixel, face_reach) => Spot::Face,
            () if let Some(track) = self.geometry.track_at(pixel) => Spot::Track(track),
            () if self.session.game.is_paused() => Spot::PausedBoard,
            () if self.geometry.is_dotted() => Spot::FarBoard,
            () => Spot::Board,
        }
    }
}
