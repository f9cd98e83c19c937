//! Lays pictures over cells, and over their copies on a board that wraps.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::Cell;

use crate::{
    drawing::{Redrawn, Textures, centred_on},
    layout::{CellPlace, Geometry},
    theme::SpriteId,
};

pub(super) const OPACITY_OF_COPIES: f32 = 0.35;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct CellOverlay {
    sprite: SpriteId,
    cell: Cell,
    colour: Color,
}

impl CellOverlay {
    pub(super) fn new(sprite: SpriteId, cell: Cell) -> Self {
        Self { sprite, cell, colour: Color::WHITE }
    }

    /// The picture's colours are multiplied by this one.
    pub(super) fn coloured(self, colour: Color) -> Self {
        Self { colour, ..self }
    }
}

/// Each system that uses it has overlays of its own.
#[derive(SystemParam)]
pub(super) struct CellOverlays<'w, 's> {
    pub textures: Textures<'w>,
    geometry: Res<'w, Geometry>,
    drawn: Redrawn<'w, 's, Vec<(CellOverlay, CellPlace)>>,
}

impl CellOverlays<'_, '_> {
    /// Shows these in place of those that it showed before.
    pub(super) fn show(&mut self, depth: f32, overlays: impl Iterator<Item = CellOverlay>) {
        let geometry = &*self.geometry;
        let placed = overlays.flat_map(|overlay| {
            let faint = overlay.coloured(overlay.colour.with_alpha(OPACITY_OF_COPIES * overlay.colour.alpha()));
            let places = geometry.placements_of([overlay.cell]);
            places.map(move |placement| (if placement.is_copy { faint } else { overlay }, geometry.place(placement)))
        });
        let in_view = Vec::from_iter(placed.filter(|(_, place)| !place.area.intersect(geometry.viewport).is_empty()));
        self.drawn.show_sprites((!in_view.is_empty()).then_some(in_view), |in_view, root| {
            for &(CellOverlay { sprite, colour, .. }, CellPlace { area, silhouette }) in in_view {
                let image = self.textures.cell_image(sprite, silhouette, area.size());
                let sprite = Sprite { image, ..Sprite::from_color(colour, area.size().as_vec2()) };
                root.with_child((sprite, centred_on(area, depth)));
            }
        });
    }
}
