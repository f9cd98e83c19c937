//! Marks that features put on cells, such as the numbers that a hint is about.

use bevy::prelude::*;
use minefield::{Cell, Phase};

use super::cell_tiles::CellTiles;
use crate::{
    app::AppSystems,
    board::{GameOver, Session},
    drawing::{Redrawn, Textures},
    layout::{Geometry, Panning, arrange_game},
    theme::{Highlight, SpriteId, Tile},
};

const DEPTH: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Highlights>().add_systems(
        Update,
        (
            clear_highlights.in_set(AppSystems::Clear),
            (highlight_start, bring_into_view).chain().in_set(AppSystems::Measure).before(arrange_game),
            draw_highlights.in_set(AppSystems::Draw),
        ),
    );
}

/// Features add to this list in every update, in [`AppSystems::Describe`].
#[derive(Resource, Default)]
pub(crate) struct Highlights(Vec<(Highlight, Cell)>);

impl Highlights {
    pub(crate) fn add(&mut self, highlight: Highlight, cells: &[Cell]) {
        self.0.extend(cells.iter().map(|&cell| (highlight, cell)));
    }

    pub(crate) fn cells(&self, wanted: Highlight) -> impl Iterator<Item = Cell> {
        self.0.iter().filter(move |(highlight, _)| *highlight == wanted).map(|&(_, cell)| cell)
    }

    /// The first cell that a card is about. A wrong flag is marked wherever it is, and leads the view nowhere.
    pub(crate) fn first_cell(&self) -> Option<Cell> {
        self.0.iter().find(|&&(highlight, _)| highlight != Highlight::WrongFlag).map(|&(_, cell)| cell)
    }

    /// The first cell of the proof, which is whatever is highlighted apart from a guess.
    pub(crate) fn proof_cell(&self) -> Option<Cell> {
        self.0.iter().find(|&&(highlight, _)| highlight != Highlight::Guess).or(self.0.last()).map(|&(_, cell)| cell)
    }
}

fn clear_highlights(mut highlights: ResMut<Highlights>) {
    highlights.0.clear();
}

/// Shows the only cell where the game can start, if there is one.
fn highlight_start(session: Res<Session>, mut highlights: ResMut<Highlights>) {
    if session.game.phase() == Phase::Ready && session.is_players() && highlights.0.is_empty() {
        highlights.add(Highlight::Safe, session.game.start().as_slice());
    }
}

fn bring_into_view(
    highlights: Res<Highlights>,
    mut before: Local<Option<Cell>>,
    (session, game_over): (Res<Session>, Option<Res<State<GameOver>>>),
    geometry: Res<Geometry>,
    mut panning: ResMut<Panning>,
) {
    // After a loss the view stays on the mine, even if the proof lies elsewhere.
    let stays = game_over.is_some() && session.is_players();
    let first = highlights.first_cell();
    if std::mem::replace(&mut *before, first) != first
        && let Some(cell) = first.filter(|&cell| !stays && !is_plain_to_see(cell, &geometry))
    {
        panning.centre_on(cell, &geometry);
    }
}

/// Whether the cell shows with two rows and columns around it, as far as the board has them.
fn is_plain_to_see(cell: Cell, geometry: &Geometry) -> bool {
    let around = geometry.cell(cell).inflate(2 * geometry.cell as i32).intersect(geometry.board);
    !geometry.is_overview() && geometry.viewport.union(around) == geometry.viewport
}

fn draw_highlights(
    highlights: Res<Highlights>,
    geometry: Res<Geometry>,
    mut textures: Textures,
    tiles: CellTiles,
    mut drawn: Redrawn<Vec<(SpriteId, IRect)>>,
) {
    let sprite = |highlight, cell| match (highlight, tiles.tile(cell)) {
        (Highlight::Numbers | Highlight::OtherNumbers | Highlight::KnownMine, _)
        | (_, Tile::Covered | Tile::Pressed) => SpriteId::Highlight(highlight),
        _ => SpriteId::HighlightAtEdge(highlight),
    };
    let is_in_view = |cell| !geometry.is_overview() && !geometry.cell(cell).intersect(geometry.viewport).is_empty();
    let in_view = highlights.0.iter().filter(|&&(_, cell)| is_in_view(cell));
    let shown = in_view.map(|&(highlight, cell)| (sprite(highlight, cell), geometry.cell(cell)));
    drawn.show(Some(shown.collect()), |sprites, root| {
        root.insert((Transform::default(), Visibility::default()));
        for &(sprite, area) in sprites {
            root.with_child(textures.sprite(sprite, area, DEPTH));
        }
    });
}
