//! Short animations over the board. The tiles under them are already final, so they hold nothing up.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Cell, Cover, Millis, geometry::Placement};

use super::cell_tiles::CellTiles;
use crate::{
    app::{Alarm, AppSystems, Clock, FRAME},
    board::{Board, Effect, GameState, Moved, Revision, Shown, ShownMoves, has_just_ended},
    drawing::{Textures, centred_on},
    layout::{CellPlace, Geometry},
    theme::{SpriteId, Tile, is_animated},
};

const DEPTH: f32 = 0.3;
/// Animating more cells would cost frames on a huge screen of small ones.
const MOST_CELLS: usize = 2000;
/// How wide an explosion's ring grows, in cells.
const EXPLOSION_WIDTH: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Won), animate_win.run_if(has_just_ended).run_if(is_animated))
        .add_systems(OnEnter(GameState::Lost), animate_loss.run_if(has_just_ended).run_if(is_animated))
        .add_systems(Update, (animate_move.run_if(is_animated), advance_animations).chain().in_set(AppSystems::Draw));
}

#[derive(Clone, Copy)]
enum Movement {
    /// The cover shrinks away.
    Shrink,
    /// The tile swells and settles.
    Swell,
    /// A ring spreads and fades.
    Spread,
}

impl Movement {
    fn length(self) -> Millis {
        match self {
            Self::Shrink => 110,
            Self::Swell => 180,
            Self::Spread => 420,
        }
    }

    /// How much later a cell starts at this distance from the move, which is in cells.
    fn delay(self, distance: f32) -> Millis {
        match self {
            Self::Shrink => (12.0 * distance).min(130.0) as Millis,
            Self::Swell | Self::Spread => (22.0 * distance).min(420.0) as Millis,
        }
    }
}

#[derive(Component)]
#[require(Name::new("Cell animation"))]
struct CellAnimation {
    movement: Movement,
    placement: Placement,
    start: Millis,
    /// The next move ends the animation, which might otherwise hide that move.
    revision: Revision,
}

#[derive(SystemParam)]
struct Animator<'w, 's> {
    cell_tiles: CellTiles<'w, 's>,
    geometry: Res<'w, Geometry>,
    clock: Res<'w, Clock>,
    textures: Textures<'w>,
    commands: Commands<'w, 's>,
}

fn animate_move(mut moves: ShownMoves, mut animator: Animator) {
    let Some(Moved { changes, effect, .. }) = moves.read().last() else { return };
    let Some(origin) = changes.first().map(|change| change.cell) else { return };
    let (movement, tile, at_once) = match effect {
        // What the player aimed at shows at once.
        Effect::Opened => (Movement::Shrink, Tile::Covered, 1),
        // The cells around a chord come before those of its flood fill.
        Effect::Chorded => {
            (Movement::Shrink, Tile::Covered, animator.cell_tiles.board.size().neighbourhood().most_neighbours())
        }
        Effect::Marked(Cover::Flag) => (Movement::Swell, Tile::Flag, 0),
        _ => return,
    };
    let geometry = *animator.geometry;
    let in_view = geometry.placements_of(changes.iter().skip(at_once).map(|change| change.cell));
    for placement in in_view.filter(|placement| !placement.is_copy).take(MOST_CELLS) {
        animator.spawn(movement, SpriteId::Tile(tile), placement, origin, ());
    }
}

fn animate_win(mut animator: Animator) {
    animator.animate_each(Tile::Flag, Movement::Swell, SpriteId::Tile(Tile::Flag), GameState::Won);
}

fn animate_loss(mut animator: Animator) {
    animator.animate_each(Tile::Mine, Movement::Swell, SpriteId::Tile(Tile::Mine), GameState::Lost);
    animator.animate_each(Tile::MineExploded, Movement::Spread, SpriteId::Explosion, GameState::Lost);
}

impl Animator<'_, '_> {
    /// Animates the cells in view that show this tile, outwards from the last move.
    fn animate_each(&mut self, tile: Tile, movement: Movement, sprite: SpriteId, state: GameState) {
        let board = &self.cell_tiles.board;
        let Some(origin) = board.last_played() else { return };
        let shows_tile = |&Placement { cell, is_copy, .. }: &Placement| {
            !is_copy && board.size().contains(cell) && self.cell_tiles.tile(cell) == tile
        };
        let in_view = self.geometry.placements_in(self.geometry.viewport);
        for placement in Vec::from_iter(in_view.filter(shows_tile).take(MOST_CELLS)) {
            self.spawn(movement, sprite, placement, origin, DespawnOnExit(state));
        }
    }

    fn spawn(&mut self, movement: Movement, sprite: SpriteId, placement: Placement, origin: Cell, more: impl Bundle) {
        let distance = (placement.middle - self.geometry.footprint.size.mosaic().middle(origin)).length();
        let start = self.clock.now() + movement.delay(distance as f32);
        let CellPlace { area, silhouette } = self.geometry.place(placement);
        let image = match sprite {
            SpriteId::Explosion => {
                self.textures.image(sprite, IVec2::splat((EXPLOSION_WIDTH * self.geometry.cell) as i32))
            }
            _ => self.textures.cell_image(sprite, silhouette, area.size()),
        };
        self.commands.spawn((
            CellAnimation { movement, placement, start, revision: self.cell_tiles.board.revision() },
            Sprite::from_image(image),
            more,
        ));
    }
}

fn advance_animations(
    animations: Query<(Entity, &CellAnimation, &mut Sprite, &mut Transform)>,
    board: Shown<&Board>,
    geometry: Res<Geometry>,
    clock: Res<Clock>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    for (entity, animation, mut sprite, mut transform) in animations {
        let progress = clock.now().saturating_sub(animation.start) as f32 / animation.movement.length() as f32;
        if progress >= 1.0 || animation.revision != board.revision() || board.is_paused() {
            commands.entity(entity).despawn();
            continue;
        }
        let (scale, alpha) = match animation.movement {
            Movement::Shrink => (1.0 - progress * progress, 1.0 - 0.6 * progress),
            Movement::Swell => (1.0 + 1.4 * progress * (1.0 - progress), 1.0),
            Movement::Spread => (EXPLOSION_WIDTH * progress.sqrt(), 1.0 - progress),
        };
        let area = geometry.place(animation.placement).area;
        let size =
            if let Movement::Spread = animation.movement { Vec2::splat(geometry.cell) } else { area.size().as_vec2() };
        (sprite.custom_size, sprite.color) = (Some(scale * size), Color::WHITE.with_alpha(alpha));
        *transform = centred_on(area, DEPTH + 0.01 * scale);
        alarm.wake_at(clock.now() + FRAME);
    }
}
