//! Cells as dots: in the minimap, and on a board that is zoomed far out.
//!
//! Each pixel shows one cell, and cells between pixels are skipped, so the work depends on the picture's size alone.

use std::cell::LazyCell;

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::Cell;

use super::cell_tiles::{CellTiles, Scenery};
use crate::{
    app::AppSystems,
    board::Moved,
    drawing::{Redrawn, centred_on},
    layout::{Geometry, cells_of, place, sides},
    theme::{Look, Picture, Tile},
};

pub(crate) const MINIMAP_DEPTH: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_minimap, draw_far_board).in_set(AppSystems::Draw));
}

fn draw_minimap(geometry: Res<Geometry>, mut dots: Dots) {
    dots.show(geometry.minimap, MINIMAP_DEPTH);
}

fn draw_far_board(geometry: Res<Geometry>, mut dots: Dots) {
    dots.show(geometry.is_overview().then_some(geometry.board), 0.0);
}

/// Which cell each dot shows.
#[derive(Clone, Copy, PartialEq)]
struct Sampling {
    cells: IVec2,
    dots: IVec2,
}

impl Sampling {
    fn cell_of(self, dot: IVec2) -> Cell {
        let at = (2 * dot + 1) * self.cells / (2 * self.dots);
        Cell::new(at.x as u16, at.y as u16)
    }

    fn dot_of(self, cell: Cell) -> IVec2 {
        ((2 * place(cell) + 1) * self.dots / (2 * self.cells)).min(self.dots - 1)
    }
}

struct Painted {
    image: Handle<Image>,
    scenery: Scenery,
    sampling: Sampling,
}

#[derive(SystemParam)]
struct Dots<'w, 's> {
    tiles: CellTiles<'w, 's>,
    look: Res<'w, Look>,
    moves: MessageReader<'w, 's, Moved>,
    images: ResMut<'w, Assets<Image>>,
    painted: Local<'s, Option<Painted>>,
    sprite: Redrawn<'w, 's, (Handle<Image>, IRect)>,
}

impl Dots<'_, '_> {
    /// The whole board, within `area`.
    fn show(&mut self, area: Option<IRect>, depth: f32) {
        let shown = area.map(|area| (self.paint(area.size()), area));
        self.moves.clear();
        self.painted.take_if(|_| shown.is_none());
        self.sprite.show(shown, |(image, area), root| {
            let sprite = Sprite { image: image.clone(), custom_size: Some(area.size().as_vec2()), ..default() };
            root.insert((sprite, centred_on(*area, depth)));
        });
    }

    /// Brings the picture up to date.
    fn paint(&mut self, size: IVec2) -> Handle<Image> {
        let cells = sides(self.tiles.session.game.size());
        let sampling = Sampling { cells, dots: cells.min(size).max(IVec2::ONE) };
        let scenery = self.tiles.scenery(IRect::from_corners(IVec2::ZERO, cells));
        let changes: Vec<_> = self.moves.read().map(|moved| &moved.changes).collect();
        let count: usize = changes.iter().map(|changes| changes.len()).sum();
        let is_mendable = count < sampling.dots.element_product() as usize && !self.look.is_changed();
        self.painted.take_if(|old| !is_mendable || old.scenery != scenery || old.sampling != sampling);

        let colours =
            LazyCell::new(|| Tile::all().map(|tile| self.look.dot(tile).to_srgba().to_u8_array()).collect::<Vec<_>>());
        let colour = |dot| colours[usize::from(self.tiles.tile(sampling.cell_of(dot)).layer())];
        let Some(painted) = &*self.painted else {
            let dots = cells_of(IRect::from_corners(IVec2::ZERO, sampling.dots)).map(place);
            let picture = Picture { size: sampling.dots.as_uvec2(), pixels: dots.map(colour).collect() };
            let image = self.images.add(Picture::stack(&[picture]));
            return self.painted.insert(Painted { image, scenery, sampling }).image.clone();
        };
        if let Some(mut image) = (count > 0).then(|| self.images.get_mut(&painted.image)).flatten() {
            let pixels = image.data.as_deref_mut().unwrap_or_default().as_chunks_mut().0;
            for dot in changes.into_iter().flatten().map(|change| sampling.dot_of(change.cell)) {
                pixels[(dot.y * sampling.dots.x + dot.x) as usize] = colour(dot);
            }
        }
        painted.image.clone()
    }
}
