//! Cells as dots: in the minimap, and on a board that is zoomed far out.
//!
//! Each pixel shows one cell, and cells between pixels are skipped, so the work depends on the picture's size alone.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::Cell;

use super::{
    geometry::{Geometry, centred_on, has, place, sides},
    looks::{Looks, Scene},
};
use crate::{
    board::Moved,
    schedule::Step,
    theme::{Look, Picture, Tile},
};

pub(super) const MINIMAP_DEPTH: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_minimap, draw_far_board).in_set(Step::Draw));
}

fn draw_minimap(geometry: Res<Geometry>, mut dots: Dots) {
    let cells = IRect::from_corners(IVec2::ZERO, sides(dots.looks.session.game.size()));
    dots.show(geometry.minimap.map(|area| Patch { cells, area }), MINIMAP_DEPTH);
}

fn draw_far_board(geometry: Res<Geometry>, mut dots: Dots) {
    let cells = geometry.cells_in_view();
    dots.show(geometry.is_dotted().then(|| Patch { cells, area: geometry.cells(cells) }), 0.0);
}

/// Columns and rows, and where they show.
#[derive(Clone, Copy)]
struct Patch {
    cells: IRect,
    area: IRect,
}

impl Patch {
    fn resolution(self) -> IVec2 {
        self.cells.size().min(self.area.size()).max(IVec2::ONE)
    }

    fn cell_of(self, dot: IVec2) -> Cell {
        let at = self.cells.min + (2 * dot + 1) * self.cells.size() / (2 * self.resolution());
        Cell::new(at.x as u16, at.y as u16)
    }

    fn dot_of(self, cell: Cell) -> IVec2 {
        (2 * (place(cell) - self.cells.min) + 1) * self.resolution() / (2 * self.cells.size())
    }
}

struct Drawn {
    sprite: Entity,
    image: Handle<Image>,
    scene: Scene,
    area: IRect,
}

#[derive(SystemParam)]
struct Dots<'w, 's> {
    looks: Looks<'w, 's>,
    look: Res<'w, Look>,
    moves: MessageReader<'w, 's, Moved>,
    images: ResMut<'w, Assets<Image>>,
    drawn: Local<'s, Option<Drawn>>,
    commands: Commands<'w, 's>,
}

impl Dots<'_, '_> {
    fn show(&mut self, patch: Option<Patch>, depth: f32) {
        let changes: Vec<_> = self.moves.read().map(|moved| &moved.changes).collect();
        let count: usize = changes.iter().map(|changes| changes.len()).sum();
        let is_current = |drawn: &mut Drawn| {
            patch.is_some_and(|patch| {
                let is_few = count < patch.resolution().element_product() as usize;
                is_few && drawn.area == patch.area && drawn.scene == self.looks.scene(patch.cells)
            }) && !self.look.is_changed()
        };
        if let Some(outdated) = self.drawn.take_if(|drawn| !is_current(drawn)) {
            self.commands.entity(outdated.sprite).despawn();
        }
        let Some(patch) = patch.filter(|_| count > 0 || self.drawn.is_none()) else { return };
        let size = patch.resolution();
        let colours: Vec<_> = Tile::all().map(|tile| self.look.dot(tile).to_srgba().to_u8_array()).collect();
        let colour = |dot| colours[usize::from(self.looks.tile(patch.cell_of(dot)).layer())];

        if let Some(mut image) = self.drawn.as_ref().and_then(|drawn| self.images.get_mut(&drawn.image)) {
            let pixels = image.data.as_deref_mut().unwrap_or_default().as_chunks_mut().0;
            let cells = changes.into_iter().flatten().map(|change| change.cell);
            for dot in cells.filter(|&cell| has(patch.cells, place(cell))).map(|cell| patch.dot_of(cell)) {
                pixels[(dot.y * size.x + dot.x) as usize] = colour(dot);
            }
            return;
        }
        let pixels = (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y))).map(colour).collect();
        let image = self.images.add(Picture::stack(&[Picture { size: size.as_uvec2(), pixels }]));
        let sprite = Sprite { image: image.clone(), custom_size: Some(patch.area.size().as_vec2()), ..default() };
        let sprite = self.commands.spawn((sprite, centred_on(patch.area, depth))).id();
        *self.drawn = Some(Drawn { sprite, image, scene: self.looks.scene(patch.cells), area: patch.area });
    }
}
