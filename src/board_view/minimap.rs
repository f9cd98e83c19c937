//! Draws cells as single pixels, both in the minimap and on a board that is zoomed far out.
//!
//! Each pixel shows one cell, and cells between pixels are skipped, so the work depends on the picture's size alone.

use std::cell::LazyCell;

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::Cell;

use super::cell_tiles::{CellTiles, RepaintKey};
use crate::{
    app::AppSystems,
    board::ShownMoves,
    drawing::{Redrawn, centred_on},
    layout::{Geometry, cells_of, place, sides},
    theme::{Look, Picture, Tile},
};

pub(crate) const MINIMAP_DEPTH: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_minimap, draw_overview).in_set(AppSystems::Draw));
}

fn draw_minimap(geometry: Res<Geometry>, mut painter: MinimapPainter) {
    painter.show(geometry.minimap, MINIMAP_DEPTH);
}

fn draw_overview(geometry: Res<Geometry>, mut painter: MinimapPainter) {
    painter.show(geometry.is_overview().then_some(geometry.board), 0.0);
}

/// The mapping between cells and pixels, given the size of the board and the size of the image.
#[derive(Clone, Copy, PartialEq)]
struct Sampling {
    cells: IVec2,
    pixels: IVec2,
}

impl Sampling {
    fn cell_of(self, pixel: IVec2) -> Cell {
        let at = (2 * pixel + 1) * self.cells / (2 * self.pixels);
        Cell::new(at.x as u16, at.y as u16)
    }

    fn pixel_of(self, cell: Cell) -> IVec2 {
        ((2 * place(cell) + 1) * self.pixels / (2 * self.cells)).min(self.pixels - 1)
    }
}

/// The current image, and what it was painted from.
struct PaintedImage {
    image: Handle<Image>,
    repaint_key: RepaintKey,
    sampling: Sampling,
}

/// Draws the whole board as one sprite. Each system that uses it has an image of its own.
#[derive(SystemParam)]
struct MinimapPainter<'w, 's> {
    tiles: CellTiles<'w, 's>,
    look: Res<'w, Look>,
    moves: ShownMoves<'w, 's>,
    images: ResMut<'w, Assets<Image>>,
    painted: Local<'s, Option<PaintedImage>>,
    sprite: Redrawn<'w, 's, (Handle<Image>, IRect)>,
}

impl MinimapPainter<'_, '_> {
    /// Shows the whole board within `area`, or removes the sprite if `area` is `None`.
    fn show(&mut self, area: Option<IRect>, depth: f32) {
        let shown = area.map(|area| (self.paint(area.size()), area));
        self.moves.clear();
        self.painted.take_if(|_| shown.is_none());
        self.sprite.show(shown, |(image, area), root| {
            let sprite = Sprite { image: image.clone(), custom_size: Some(area.size().as_vec2()), ..default() };
            root.insert((sprite, centred_on(*area, depth)));
        });
    }

    /// Brings the image up to date and returns it. If few cells have changed, only their pixels are painted.
    fn paint(&mut self, size: IVec2) -> Handle<Image> {
        let cells = sides(self.tiles.board.size());
        let sampling = Sampling { cells, pixels: cells.min(size).max(IVec2::ONE) };
        let repaint_key = self.tiles.repaint_key(IRect::from_corners(IVec2::ZERO, cells));
        let changes: Vec<_> = self.moves.read().map(|moved| &moved.changes).collect();
        let count: usize = changes.iter().map(|changes| changes.len()).sum();
        let can_patch = count < sampling.pixels.element_product() as usize && !self.look.is_changed();
        self.painted.take_if(|old| !can_patch || old.repaint_key != repaint_key || old.sampling != sampling);

        let colours =
            LazyCell::new(|| Tile::all().map(|tile| self.look.dot(tile).to_srgba().to_u8_array()).collect::<Vec<_>>());
        let colour = |pixel| colours[usize::from(self.tiles.tile(sampling.cell_of(pixel)).layer())];
        let Some(painted) = &*self.painted else {
            let pixels = cells_of(IRect::from_corners(IVec2::ZERO, sampling.pixels)).map(place);
            let picture = Picture { size: sampling.pixels.as_uvec2(), pixels: pixels.map(colour).collect() };
            let image = self.images.add(Picture::stack(&[picture]));
            return self.painted.insert(PaintedImage { image, repaint_key, sampling }).image.clone();
        };
        if let Some(mut image) = (count > 0).then(|| self.images.get_mut(&painted.image)).flatten() {
            let data = image.data.as_deref_mut().unwrap_or_default().as_chunks_mut().0;
            for pixel in changes.into_iter().flatten().map(|change| sampling.pixel_of(change.cell)) {
                data[(pixel.y * sampling.pixels.x + pixel.x) as usize] = colour(pixel);
            }
        }
        painted.image.clone()
    }
}
