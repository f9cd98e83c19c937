//! Short flourishes over the board. The tiles under them are already final, so they hold nothing up.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Cell, Cover, Millis};

use super::{
    cell_tiles::CellTiles,
    geometry::{Geometry, cells_of, centred_on, has, place},
    sheet::Sheet,
};
use crate::{
    board::{Effect, Moved, Revision, Session},
    clock::{Alarm, Clock, FRAME},
    schedule::Step,
    settings::Settings,
    theme::{Sign, SystemWishes, Tile, is_animated},
};

const DEPTH: f32 = 0.3;
/// More would cost frames on a huge screen of small cells.
const MOST_CELLS: usize = 2000;
/// In cells.
const WAVE_WIDTH: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    let is_on = |settings: Res<Settings>, wishes: Res<SystemWishes>| is_animated(&settings, *wishes);
    app.add_systems(Update, (start.run_if(is_on), play).chain().in_set(Step::Draw));
}

#[derive(Clone, Copy)]
enum Kind {
    /// The cover shrinks away.
    Lift,
    /// The tile swells and settles.
    Pop,
    /// A ring spreads and fades.
    Wave,
}

impl Kind {
    fn length(self) -> Millis {
        match self {
            Self::Lift => 110,
            Self::Pop => 180,
            Self::Wave => 420,
        }
    }

    /// How much later a cell starts for each cell further from the move, and the most.
    fn stagger(self) -> (f32, f32) {
        if let Self::Lift = self { (12.0, 130.0) } else { (22.0, 420.0) }
    }
}

#[derive(Component)]
struct Flourish {
    kind: Kind,
    cell: Cell,
    start: Millis,
    /// The next move ends it, lest it hide that move.
    revision: Revision,
}

#[derive(SystemParam)]
struct Stage<'w, 's> {
    cell_tiles: CellTiles<'w, 's>,
    geometry: Res<'w, Geometry>,
    clock: Res<'w, Clock>,
    sheet: Sheet<'w>,
    commands: Commands<'w, 's>,
}

fn start(mut moves: MessageReader<Moved>, mut stage: Stage) {
    let Some(Moved { changes, effect }) = moves.read().last().filter(|_| !stage.geometry.is_dotted()) else { return };
    let in_view = stage.geometry.cells_in_view();
    let changed =
        || changes.iter().map(|change| change.cell).filter(|&cell| has(in_view, place(cell))).take(MOST_CELLS);
    let showing = |cell_tiles: &CellTiles, tile| {
        cells_of(in_view).filter(|&cell| cell_tiles.tile(cell) == tile).take(MOST_CELLS).collect()
    };
    let Some(origin) = changed().next().filter(|&cell| stage.cell_tiles.session.game.size().contains(cell)) else {
        return;
    };
    let hits: Vec<Cell> =
        if *effect == Effect::Lost { showing(&stage.cell_tiles, Tile::MineExploded) } else { Vec::new() };
    let (kind, tile, cells) = match effect {
        // What the player aimed at shows at once.
        Effect::Opened => (Kind::Lift, Tile::Covered, changed().skip(1).collect()),
        Effect::Chorded => (Kind::Lift, Tile::Covered, changed().filter(|cell| !cell.touches(origin)).collect()),
        Effect::Marked(Cover::Flag) => (Kind::Pop, Tile::Flag, changed().collect()),
        Effect::Won => (Kind::Pop, Tile::Flag, showing(&stage.cell_tiles, Tile::Flag)),
        Effect::Lost => (Kind::Pop, Tile::Mine, showing(&stage.cell_tiles, Tile::Mine)),
        _ => return,
    };
    cells.into_iter().for_each(|cell| stage.spawn(kind, Sign::Tile(tile), cell, origin));
    hits.into_iter().for_each(|cell| stage.spawn(Kind::Wave, Sign::Ring, cell, cell));
}

impl Stage<'_, '_> {
    fn spawn(&mut self, kind: Kind, sign: Sign, cell: Cell, origin: Cell) {
        let (step, most) = kind.stagger();
        let delay = (step * place(cell).as_vec2().distance(place(origin).as_vec2())).min(most) as Millis;
        let side = self.geometry.cell * if sign == Sign::Ring { WAVE_WIDTH } else { 1.0 };
        let flourish =
            Flourish { kind, cell, start: self.clock.now() + delay, revision: self.cell_tiles.session.revision() };
        self.commands.spawn((flourish, Sprite::from_image(self.sheet.image(sign, IVec2::splat(side as i32)))));
    }
}

fn play(
    flourishes: Query<(Entity, &Flourish, &mut Sprite, &mut Transform)>,
    session: Res<Session>,
    geometry: Res<Geometry>,
    clock: Res<Clock>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    for (entity, flourish, mut sprite, mut transform) in flourishes {
        let progress = clock.now().saturating_sub(flourish.start) as f32 / flourish.kind.length() as f32;
        if progress >= 1.0 || flourish.revision != session.revision() || session.game.is_paused() {
            commands.entity(entity).despawn();
            continue;
        }
        let (scale, alpha) = match flourish.kind {
            Kind::Lift => (1.0 - progress * progress, 1.0 - 0.6 * progress),
            Kind::Pop => (1.0 + 1.4 * progress * (1.0 - progress), 1.0),
            Kind::Wave => (WAVE_WIDTH * progress.sqrt(), 1.0 - progress),
        };
        (sprite.custom_size, sprite.color) = (Some(Vec2::splat(scale * geometry.cell)), Color::WHITE.with_alpha(alpha));
        *transform = centred_on(geometry.cell(flourish.cell), DEPTH + 0.01 * scale);
        alarm.wake_at(clock.now() + FRAME);
    }
}
