//! Marks that features put on cells, such as the numbers that a hint is about.

use bevy::prelude::*;
use minefield::{Cell, Phase};

use crate::{
    app::AppSystems,
    board::{GameOver, Session},
    drawing::{Redrawn, Textures},
    layout::{Geometry, Panning, arrange_game},
    theme::{Highlight, SpriteId},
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
#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Highlights(Vec<(Highlight, Cell)>);

impl Highlights {
    pub(crate) fn add(&mut self, highlight: Highlight, cells: &[Cell]) {
        self.0.extend(cells.iter().map(|&cell| (highlight, cell)));
    }

    pub(crate) fn cells(&self, wanted: Highlight) -> impl Iterator<Item = Cell> {
        self.0.iter().filter(move |(highlight, _)| *highlight == wanted).map(|&(_, cell)| cell)
    }

    pub(crate) fn first_cell(&self) -> Option<Cell> {
        self.0.first().map(|&(_, cell)| cell)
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
    mut before: Local<Highlights>,
    (session, game_over): (Res<Session>, Option<Res<State<GameOver>>>),
    geometry: Res<Geometry>,
    mut panning: ResMut<Panning>,
) {
    if *before == *highlights {
        return;
    }
    *before = highlights.clone();
    // On a huge board the proof may lie far from the explosion, which the player wants to see first.
    let stays = game_over.is_some() && session.is_players() && geometry.is_vast();
    if let Some(cell) = highlights.first_cell().filter(|&cell| !stays && !is_plain_to_see(cell, &geometry)) {
        panning.centre_on(cell, &geometry);
    }
}

fn is_plain_to_see(cell: Cell, geometry: &Geometry) -> bool {
    let around = geometry.cell(cell).inflate(2 * geometry.cell as i32);
    let is_under_minimap = geometry.minimap.is_some_and(|map| !map.intersect(around).is_empty());
    !geometry.is_overview() && !is_under_minimap && geometry.viewport.union(around) == geometry.viewport
}

fn draw_highlights(
    highlights: Res<Highlights>,
    geometry: Res<Geometry>,
    mut textures: Textures,
    mut drawn: Redrawn<Vec<(Highlight, IRect)>>,
) {
    let areas = highlights.0.iter().map(|&(highlight, cell)| (highlight, geometry.cell(cell)));
    let in_view = areas.filter(|(_, area)| !geometry.is_overview() && !area.intersect(geometry.viewport).is_empty());
    drawn.show(Some(in_view.collect()), |highlights, root| {
        root.insert((Transform::default(), Visibility::default()));
        for &(highlight, area) in highlights {
            root.with_child(textures.sprite(SpriteId::Highlight(highlight), area, DEPTH));
        }
    });
}
