//! What lies under the pointer or a finger.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    board::Session,
    layout::{Geometry, Track},
    ui::{Overlay, Targets},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hit {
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
pub(super) struct HitTest<'w, 's> {
    pub geometry: Res<'w, Geometry>,
    pub session: Res<'w, Session>,
    pub overlay: Res<'w, Overlay>,
    pub targets: Targets<'w, 's>,
}

impl HitTest<'_, '_> {
    /// `face_reach` is how many of the frame's pixels the face may be missed by.
    pub(super) fn at(&self, pixel: IVec2, face_reach: i32) -> Hit {
        match () {
            () if self.overlay.is_open() || self.targets.is_on_fixture(pixel) => Hit::Menus,
            () if self.geometry.is_on_face(pixel, face_reach) => Hit::Face,
            () if let Some(track) = self.geometry.track_at(pixel) => Hit::Track(track),
            () if self.session.game.is_paused() => Hit::PausedBoard,
            () if self.geometry.is_overview() => Hit::FarBoard,
            () => Hit::Board,
        }
    }
}
