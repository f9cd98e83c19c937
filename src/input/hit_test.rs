//! What lies under the pointer or a finger.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    board::{AnyBoard, Shown},
    layout::{Geometry, Track, area_contains},
    ui::{Cards, Overlay, Targets},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hit {
    /// The menu bar or the dock, or anything at all while a menu or a dialog is open.
    Menus,
    Face,
    Track(Track),
    PausedBoard,
    /// The cells are too small to aim at, so a click zooms in.
    FarBoard,
    /// The board, and the frame around it.
    Board,
}

#[derive(SystemParam)]
pub(super) struct HitTest<'w, 's> {
    pub geometry: Res<'w, Geometry>,
    pub board: Shown<'w, 's, AnyBoard>,
    pub overlay: Res<'w, Overlay>,
    pub cards: Res<'w, Cards>,
    pub targets: Targets<'w, 's>,
}

impl HitTest<'_, '_> {
    pub(super) fn at(&self, pixel: IVec2) -> Hit {
        match () {
            () if self.overlay.is_open() || self.targets.at(pixel).is_some() => Hit::Menus,
            () if area_contains(self.geometry.face, pixel) => Hit::Face,
            () if let Some(track) = self.geometry.track_at(pixel) => Hit::Track(track),
            () if self.board.is_paused() && self.is_on_cells(pixel) => Hit::PausedBoard,
            () if self.geometry.is_overview() && self.is_on_cells(pixel) => Hit::FarBoard,
            () => Hit::Board,
        }
    }

    pub(super) fn is_on_cells(&self, pixel: IVec2) -> bool {
        area_contains(self.geometry.viewport.intersect(self.geometry.board), pixel)
    }
}
